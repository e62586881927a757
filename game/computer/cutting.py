"""Where another flame is going, and where its train can be taken."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.maze.grid import OPPOSITE, Cell, Maze, beside
from game.maze.search import breadth_first, rings
from game.rules.hunters.tactics import cell_ahead
from game.rules.level import Level
from game.rules.player.trains import moth_points
from game.rules.space import CELL_UNITS, nearest_cell
from game.rules.state import Player

_HOMEWARD_MOTHS = 7  # a flame with so many is taken to be making for a lantern


class Cut(NamedTuple):
    cell: Cell
    steps: int  # to get there
    moths: int  # that will not have passed by then
    is_head_on: bool  # the flame itself will not have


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
        if steps is not None and (left := moths - max(0, steps - lead) * per_cell) >= (steps > lead):
            yield Cut(cell, steps, left, is_head_on=steps <= lead)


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
