"""How far a flame lights a dark level: a longer train gives more light."""

import math
from typing import NamedTuple

from game.maze.grid import Cell, Maze
from game.rules.level import Level
from game.rules.space import CELL_UNITS, Point
from game.rules.state import State

_MOST_MOTH_LIGHT_UNITS = 5 * CELL_UNITS
_SNUFFED_UNITS = 2 * CELL_UNITS


class Light(NamedTuple):
    at: Point
    reach_units: int


def flame_light(level: Level, state: State, seat: int = 0) -> Light:
    player = state.players[seat]
    from_moths = min(_MOST_MOTH_LIGHT_UNITS, player.train.moths * player.stats.moth_light_units)
    own_cells = level.boss.own_light_cells(level, state.tally.wounds) if level.boss else level.light_cells
    units = own_cells * CELL_UNITS + from_moths
    is_snuffed = state.clock < state.world.snuffed_until
    return Light(player.runner.at, min(units, _SNUFFED_UNITS) if is_snuffed else units)


def explore(maze: Maze, explored: bytearray, centre: Cell, reach_cells: int) -> list[Cell]:
    """Marks the cells that a light shows, in a byte for each. Returns those that were not marked before."""
    (row, col), fresh = centre, []
    for each in range(max(0, row + 1 - reach_cells), min(maze.height, row + reach_cells)):
        half, start = math.isqrt(reach_cells**2 - (each - row) ** 2 - 1), each * maze.width
        at, end = start + max(0, col - half), start + min(maze.width, col + half + 1)
        while (at := explored.find(False, at, end)) >= 0:
            explored[at] = True
            fresh.append((each, at - start))
    return fresh
