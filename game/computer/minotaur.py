"""The computer as Hunt's Minotaur. It is slower than a flame, so it cuts trains and heads flames off."""

from collections.abc import Callable

from game.computer.cutting import likely_route
from game.maze.grid import Cell, Maze
from game.maze.search import Search, Threat, breadth_first, distances
from game.rules.level import Level
from game.rules.party.minotaur import lunge_wait_ticks
from game.rules.player.trains import moth_points
from game.rules.space import CELL_UNITS, nearest_cell
from game.rules.state import IDLE, Activity, Command, Player, State

_FLEE_STEPS = 6
_POUNCE_STEPS = 2
_LUNGE_STEPS = 5
_LONGEST_DETOUR_STEPS = 6
_LEAST_CUT_MOTHS = 2.5
_CATCH_WORTH = 9  # on the scale of a train's length squared
_NO_ROUTE_STEPS = 99

Steps = Callable[[Cell], int]
"""From the Minotaur."""


def minotaur_command(level: Level, state: State, seat: int, foresight_steps: int) -> Command:
    """Its next move, from a cell's centre."""
    maze, minotaur = state.world.maze, state.hunters[0]
    here = nearest_cell(minotaur.at)
    flames = [player for player in state.players if not player.is_out]
    if not flames:
        return IDLE
    flames = [flame for flame in flames if state.clock >= flame.safe_until] or flames
    steps = _steps_from(maze, here)
    can_lunge = not lunge_wait_ticks(level.tuning, state.players[seat], state.clock)
    if minotaur.activity is Activity.FLEEING:
        threat = nearest_cell(max(flames, key=lambda flame: flame.blaze.ticks_left).runner.at)
        found = breadth_first(maze, Threat(maze, threat, _FLEE_STEPS).refuge(here), here)
        lunges = steps(threat) <= _POUNCE_STEPS
    elif cut := _best_cut(level, flames, steps, foresight_steps, can_lunge):
        found, lunges = breadth_first(maze, cut, here), steps(cut) <= _LUNGE_STEPS
    else:
        flame = max(flames, key=lambda flame: _worth(flame, steps))
        lunges = steps(nearest_cell(flame.runner.at)) <= _POUNCE_STEPS
        found = _head_off(level, maze, here, flame, steps, 0 if lunges else foresight_steps)
    way = found.first_step(minotaur.heading)
    return Command((way,) if way else (), blaze=lunges and can_lunge)


def _best_cut(level: Level, flames: list[Player], steps: Steps, most_steps: int, lunges: bool) -> Cell | None:
    """The cell of a train at which most moths will still be to come, for the shortest run."""
    tuning, worths = level.tuning, dict[Cell, float]()
    cell_ticks = CELL_UNITS / level.hunters[0].speed_units
    saved_ticks = lunges * (cell_ticks - CELL_UNITS / tuning.lunge_speed_units)  # for each cell of a lunge
    for flame in flames:
        points = (flame.runner.at, *moth_points(flame))
        for place, cell in enumerate(map(nearest_cell, points), -1):
            if 0 < (run := steps(cell)) <= most_steps:
                ticks = (run - tuning.scatter_units / CELL_UNITS) * cell_ticks
                ticks -= min(run, _LUNGE_STEPS) * saved_ticks
                left = flame.train.moths - max(
                    0, place + ticks * flame.stats.run_speed_units / flame.stats.moth_spacing_units
                )
                if left >= _LEAST_CUT_MOTHS:
                    worths.setdefault(cell, left**2 / (run + 3))
    return max(worths, key=worths.__getitem__, default=None)


def _head_off(
    level: Level, maze: Maze, here: Cell, flame: Player, steps: Steps, foresight_steps: int
) -> Search:
    """To where the flame will be, and not by its own trail if another way is nearly as short."""
    target = nearest_cell(flame.runner.at)
    if not foresight_steps:
        return breadth_first(maze, target, here)
    direct = steps(target)
    for cell in likely_route(level, maze, flame, min(foresight_steps, direct)):
        target = cell if 0 < steps(cell) <= direct else target
    trail = sorted(set(map(nearest_cell, flame.train.trail)) - {target, here})
    round_about = breadth_first(
        maze, target, here, tuple(trail), direct + min(foresight_steps, _LONGEST_DETOUR_STEPS)
    )
    return round_about if round_about.distance else breadth_first(maze, target, here)


def _worth(flame: Player, steps: Steps) -> float:
    return (flame.train.moths**2 + _CATCH_WORTH) / (steps(nearest_cell(flame.runner.at)) + 3)


def _steps_from(maze: Maze, here: Cell) -> Steps:
    by_index = distances(maze, here)
    return lambda cell: steps if (steps := by_index[maze.index(cell)]) >= 0 else _NO_ROUTE_STEPS
