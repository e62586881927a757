"""Finds the large blocks that stand free inside a ring of corridor. A zone's landmark goes on each."""

from itertools import product
from typing import NamedTuple

from game.maze.grid import DELTA, DOWN, LEFT, RIGHT, SOLID, UP, Cell, Direction, Maze
from game.ui.level.camera import Spot

_LEAST_CELLS, _MOST_CELLS = 3, 8
_LARGEST_LANDMARK_CELLS = 4


class Island(NamedTuple):
    rows: range
    cols: range

    @property
    def middle(self) -> Spot:
        return (self.rows[0] + self.rows[-1]) / 2, (self.cols[0] + self.cols[-1]) / 2

    @property
    def landmark_cells(self) -> int:
        return min(len(self.rows), len(self.cols), _LARGEST_LANDMARK_CELLS)

    def is_under_landmark(self, spot: Spot) -> bool:
        row, col = self.middle
        return max(abs(spot[0] - row), abs(spot[1] - col)) < self.landmark_cells / 2


def islands_in(maze: Maze) -> list[Island]:
    """A turnstile's plaza may have taken a corner from one, and a landmark must not hang over that."""
    found, three, exits, width = set(), bytes([SOLID]) * _LEAST_CELLS, maze.exits, maze.width
    for at in range(width, len(exits) - width):
        # Try only the second row of a block, and only where it has a solid cell on either hand.
        is_on_top = (
            exits[at - width] != SOLID == exits[at] and exits[at + width - 1 : at + width + 2] == three
        )
        if is_on_top and (island := _island_round(maze, divmod(at + width, width))):
            found.add(island)
    return sorted(found, key=lambda island: island.middle)


def _island_round(maze: Maze, cell: Cell) -> Island | None:
    (row, col), (up, down, left, right) = (
        cell,
        (_solid_run(maze, cell, way) for way in (UP, DOWN, LEFT, RIGHT)),
    )
    rows, cols = range(row - up, row + down + 1), range(col - left, col + right + 1)
    if not all(_LEAST_CELLS <= len(side) <= _MOST_CELLS for side in (rows, cols)):
        return None
    ring = [*product((rows[0] - 1, rows[-1] + 1), cols), *product(rows, (cols[0] - 1, cols[-1] + 1))]
    body = set(product(rows, cols)) - set(product((rows[0], rows[-1]), (cols[0], cols[-1])))
    if any(map(maze.is_open, body)) or not all(map(maze.is_open, ring)):
        return None
    for row, col in filter(maze.is_open, product((rows[0], rows[-1]), (cols[0], cols[-1]))):
        if row in rows and col in cols:  # give up the row or the column of a missing corner
            rows, cols = (_without(rows, row), cols) if len(rows) > len(cols) else (rows, _without(cols, col))
    return Island(rows, cols)


def _without(side: range, end: int) -> range:
    return side[1:] if end == side[0] else side[:-1]


def _solid_run(maze: Maze, cell: Cell, way: Direction) -> int:
    """How many solid cells lie beyond this one, up to a limit."""
    (row, col), (down, right) = cell, DELTA[way]
    beyond = range(_MOST_CELLS)
    return next(
        (n for n in beyond if maze.is_open((row + down * (n + 1), col + right * (n + 1)))), _MOST_CELLS
    )
