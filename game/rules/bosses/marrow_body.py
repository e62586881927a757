"""Where Marrow's spine and its captive moths are. They follow the cells that its skull has passed."""

from collections.abc import Iterable

from game.maze.grid import Cell, Maze
from game.rules.space import CELL_UNITS, Point, centre, nearest_cell

Path = tuple[Cell, ...]
"""The cell that its skull is nearest, and then those that it came by."""

SPINE_UNITS = CELL_UNITS * 13 // 5  # from its skull to its first moth
MOTH_UNITS = CELL_UNITS * 3 // 5  # from one moth to the next
_PATH_CELLS = 14  # enough for the longest train


def laid_out(maze: Maze, path: Path) -> Path:
    """As far as it first doubles back, and then by any way that it has not taken, so that its train shows."""
    cells = list(path[: next((place for place, cell in enumerate(path) if cell in path[:place]), None)])
    while len(cells) < _PATH_CELLS and (onward := set(maze.neighbours(cells[-1])).difference(cells)):
        cells.append(min(onward))
    return tuple(cells)


def followed(maze: Maze, path: Path, skull: Point) -> Path:
    """It starts afresh if the skull has been moved away, as it is after a catch."""
    cell = nearest_cell(skull)
    if cell == path[0]:
        return path
    return (cell, *path[: _PATH_CELLS - 1]) if cell in maze.neighbours(path[0]) else laid_out(maze, (cell,))


def train_cells(path: Path, captives: int) -> Path:
    """From its skull to its last moth."""
    return path[: 1 + (SPINE_UNITS + captives * MOTH_UNITS) // CELL_UNITS]


def points_behind(path: Path, skull: Point, distances_units: Iterable[int]) -> list[Point]:
    """Along the path. Any that the path is too short for wait at its end."""
    points = [centre(cell) for cell in path]
    if len(points) == 1:
        return [skull for _ in distances_units]
    to_second = abs(skull[0] - points[1][0]) + abs(skull[1] - points[1][1])
    corners = [skull, *points[to_second <= CELL_UNITS :]]
    return [_along(corners, units) for units in distances_units]


def _along(corners: list[Point], units: int) -> Point:
    row, col = corners[0]
    for next_row, next_col in corners[1:]:
        length = abs(next_row - row) + abs(next_col - col)
        if units < length:
            return row + (next_row - row) * units // length, col + (next_col - col) * units // length
        row, col, units = next_row, next_col, units - length
    return row, col
