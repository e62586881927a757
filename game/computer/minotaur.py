"""The computer as Hunt's Minotaur. It is slower than a flame, so it goes where one will be."""

from game.computer.cutting import Cut, cuts, likely_route
from game.maze.flood import flood, refuge
from game.maze.grid import Cell
from game.rules.level import Level
from game.rules.party.minotaur import lunge_wait_ticks
from game.rules.space import CELL_UNITS, gap, nearest_cell
from game.rules.state import Command, Mode, Player, State

_FLEE_STEPS = 6
_CATCH_MOTHS = 3  # what the chance of a catch is worth to it
_LUNGE_UNITS = 5 * CELL_UNITS // 2


def minotaur_command(level: Level, state: State, seat: int, foresight_steps: int) -> Command:
    """Its next move, from a cell's centre."""
    maze, minotaur = state.world.maze, state.hunters[0]
    here = nearest_cell(minotaur.at)
    flames = [player for player in state.players if not player.is_out]
    exposed = [flame for flame in flames if state.clock >= flame.safe_until]
    if not flames:
        return Command()
    if minotaur.mode is Mode.FLEEING:
        blazing = max(flames, key=lambda flame: flame.blaze.ticks_left)
        target = refuge(maze, nearest_cell(blazing.runner.at), here, _FLEE_STEPS)
    else:
        target = _target(level, state, here, exposed or flames, foresight_steps)
    way = flood(maze, target, here).first_step(minotaur.heading)
    return Command((way,) if way else (), blaze=should_lunge(level, state, seat))


def should_lunge(level: Level, state: State, seat: int) -> bool:
    """At a flame that is close, or away from one that blazes."""
    minotaur = state.players[seat]
    return not lunge_wait_ticks(level.tuning, minotaur, state.clock) and any(
        gap(state.world.maze, minotaur.runner.at, flame.runner.at, _LUNGE_UNITS) < _LUNGE_UNITS
        for flame in state.players
        if not flame.is_out and state.clock >= flame.safe_until
    )


def _target(level: Level, state: State, here: Cell, flames: list[Player], foresight_steps: int) -> Cell:
    """The best cut. With none in reach, a place ahead of the flame that has most to lose for the run."""
    maze = state.world.maze
    found = [cut for flame in flames for cut in cuts(level, maze, here, flame, foresight_steps) if cut.steps]
    if found:
        return max(found, key=_worth).cell

    def steps_to(flame: Player) -> int:
        return flood(state.world.walls, nearest_cell(flame.runner.at), here).distance or 0

    flame = max(flames, key=lambda flame: (flame.train.moths + _CATCH_MOTHS) / (steps_to(flame) + 2))
    return likely_route(level, maze, flame, min(foresight_steps, steps_to(flame) // 2))[-1]


def _worth(cut: Cut) -> float:
    return (cut.moths + cut.is_head_on * _CATCH_MOTHS) / (cut.steps + 2)
