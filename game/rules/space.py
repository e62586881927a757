"""Where things are between cell centres, and how far apart along the corridors.

Everyone travels on the lines that join open cells' centres, so nobody can be inside a wall.
"""

from functools import lru_cache

from game.maze.grid import DELTA, DOWN, LEFT, OPPOSITE, RIGHT, UP, Cell, Direction, Maze, Side, beside

TICKS_PER_SECOND = 60
CELL_UNITS = 1200
_HALF_UNITS = CELL_UNITS // 2

Point = tuple[int, int]
"""(row, col) in units. At least one of the two is a whole number of cells."""


def centre(cell: Cell) -> Point:
    return cell[0] * CELL_UNITS, cell[1] * CELL_UNITS


def nearest_cell(point: Point) -> Cell:
    return (point[0] + _HALF_UNITS) // CELL_UNITS, (point[1] + _HALF_UNITS) // CELL_UNITS


@lru_cache(256)  # each position is asked about several times a tick
def locate(point: Point) -> tuple[Cell, Direction | None, int]:
    """The nearest cell, and which way and how many units the point lies off its centre."""
    row, col = cell = (point[0] + _HALF_UNITS) // CELL_UNITS, (point[1] + _HALF_UNITS) // CELL_UNITS
    if down := point[0] - row * CELL_UNITS:
        return (cell, DOWN, down) if down > 0 else (cell, UP, -down)
    if right := point[1] - col * CELL_UNITS:
        return (cell, RIGHT, right) if right > 0 else (cell, LEFT, -right)
    return cell, None, 0


def moved(point: Point, direction: Direction, units: int) -> Point:
    down, right = DELTA[direction]
    return point[0] + down * units, point[1] + right * units


def side_of(cell: Cell, direction: Direction) -> Side:
    """The one name that two neighbours share for the side between them."""
    if direction in (UP, LEFT):
        return beside(cell, direction), OPPOSITE[direction]
    return cell, direction


def is_crossing(point: Point, side: Side) -> bool:
    cell, away, _ = locate(point)
    return away is not None and side_of(cell, away) == side


def gap(maze: Maze, first: Point, second: Point, limit_units: int) -> int:
    """The distance along corridors, or `limit_units` if it is at least that."""
    as_a_rook_moves = abs(first[0] - second[0]) + abs(first[1] - second[1])
    if as_a_rook_moves >= limit_units:
        return limit_units
    starts, goals = _ends(maze, first), _ends(maze, second)
    if starts.keys() == goals.keys() or nearest_cell(first) == nearest_cell(second):
        return as_a_rook_moves
    best = limit_units
    queue = list(starts.items())
    for cell, units in queue:
        if cell in goals:
            best = min(best, units + goals[cell])
        if (further := units + CELL_UNITS) < best:
            for other in maze.neighbours(cell):
                if further < starts.get(other, best):
                    starts[other] = further
                    queue.append((other, further))
    return best


def _ends(maze: Maze, point: Point) -> dict[Cell, int]:
    """The centres that a point can walk straight to, and how far each is."""
    cell, away, units = locate(point)
    if away and maze.can_go(cell, away):
        return {cell: units, beside(cell, away): CELL_UNITS - units}
    return {cell: units}
