"""Where another flame is going, and where and when its train can be taken."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.maze.grid import OPPOSITE, Cell, Direction, Maze, beside
from game.maze.search import breadth_first, rings
from game.rules.hunters.tactics import cell_ahead
from game.rules.level import Level
from game.rules.party.stealing import is_guarded
from game.rules.player.trains import moth_points
from game.rules.space import CELL_UNITS, nearest_cell
from game.rules.state import Player, State

_HOMEWARD_MOTHS = 7  # a flame with so many is taken to be making for a lantern
_LEAST_GAIN_MOTHS = 2


class Cut(NamedTuple):
    cell: Cell
    steps: int  # to get there


def cuts(level: Level, maze: Maze, here: Cell, flame: Player, most_steps: int) -> Iterator[Cut]:
    """The cells of its train and of its likely route that can be reached before the last moth is by."""
    at = nearest_cell(flame.runner.at)
    moths, per_cell = flame.train.moths, CELL_UNITS // flame.stats.moth_spacing_units
    if abs(at[0] - here[0]) + abs(at[1] - here[1]) > 2 * most_steps + moths // per_cell:
        return
    behind = moth_points(flame)[per_cell - 1 :: per_cell]
    leads = {nearest_cell(point): -1 - place for place, point in enumerate(behind)}
    leads |= {cell: place for place, cell in enumerate(likely_route(level, maze, flame, most_steps))}
    around = list(islice(rings(maze, [here]), most_steps + 1))
    for cell, lead in leads.items():
        index = maze.index(cell)
        steps = next((steps for steps, ring in enumerate(around) if ring >> index & 1), None)
        if steps is not None and (steps - lead) * per_cell < moths:
            yield Cut(cell, steps)


def worth_robbing(level: Level, state: State, seat: int) -> list[Player]:
    """In a Scramble, the rivals whose trains this seat could take, for more moths than the dash costs."""
    party, thief = level.party, state.players[seat]
    if not (party and party.steals_by_dash and (thief.can_dash or thief.dash_ticks_left)):
        return []
    return [
        rival
        for other, rival in enumerate(state.players)
        if rival.train.moths >= thief.stats.dash_moths + _LEAST_GAIN_MOTHS
        and not (other == seat or party.are_partners(seat, other) or is_guarded(rival, state.clock))
    ]


def way_to_rob(level: Level, state: State, seat: int, most_steps: int) -> Direction | None:
    """Where to dash now: to the nearest cell that a train will still lie on when the dash gets there."""
    thief, maze = state.players[seat], state.world.flame_maze
    here, stats = nearest_cell(thief.runner.at), thief.stats
    dash_units = (thief.dash_ticks_left or stats.dash_ticks) * 2 * stats.run_speed_units
    reach, routes = min(most_steps, dash_units // CELL_UNITS), []
    for rival in worth_robbing(level, state, seat):
        passing_per_step = CELL_UNITS / 2 / rival.stats.moth_spacing_units
        points = rival.runner.at, *moth_points(rival)
        still_to_pass = {nearest_cell(point): left for left, point in enumerate(reversed(points))}
        for cell, left in still_to_pass.items():
            if abs(cell[0] - here[0]) + abs(cell[1] - here[1]) <= reach:
                route = breadth_first(maze, cell, here, limit=reach)
                if route.distance and route.distance * passing_per_step <= left:
                    routes.append(route)
    nearest = min(routes, key=lambda route: route.distance or 0, default=None)
    return nearest.first_step(thief.runner.heading) if nearest else None


def likely_route(level: Level, maze: Maze, flame: Player, steps: int) -> list[Cell]:
    """From its own cell: on to a lantern with a good train, and otherwise on along its corridor."""
    cell, heading = nearest_cell(flame.runner.at), flame.runner.heading
    if not flame.runner.moving:
        return [cell]
    if flame.train.moths >= _HOMEWARD_MOTHS:
        behind = (beside(cell, OPPOSITE[heading]),) if maze.can_go(cell, OPPOSITE[heading]) else ()
        found = (breadth_first(maze, lantern.cell, cell, behind) for lantern in level.lanterns)
        if routes := [each for each in found if each.distance]:
            return list(islice(min(routes, key=lambda each: each.distance or 0).walk(heading), steps + 1))
    return list(dict.fromkeys(cell_ahead(maze, cell, heading, ahead) for ahead in range(steps + 1)))
