"""Where a renewal may not build yet. A train counts with all of its trail, where its next moths fall in."""

from game.maze.grid import DOWN, RIGHT, Cell, Side, beside
from game.rules.space import CELL_UNITS, Point, nearest_cell
from game.rules.tick import Tick


def sides_in_use(tick: Tick) -> set[Side]:
    return {
        ((row // CELL_UNITS, col // CELL_UNITS), DOWN if row % CELL_UNITS else RIGHT)
        for row, col in _points(tick)
        if row % CELL_UNITS or col % CELL_UNITS
    }


def cells_in_use(tick: Tick) -> set[Cell]:
    crossed = (cell for side in sides_in_use(tick) for cell in (side[0], beside(*side)))
    return {*crossed, *map(nearest_cell, _points(tick)), *tick.rush.queue.trail}


def _points(tick: Tick) -> list[Point]:
    points = [hunter.at for hunter in tick.hunters]
    for player in tick.players:
        points += player.runner.at, *player.train.trail
    return points
