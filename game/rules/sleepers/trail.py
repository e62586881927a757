"""Places on a queue's trail, which is the cells that the flame has passed. Each is so many units along it."""

from game.maze.grid import Cell, Direction, beside, direction_to
from game.rules.space import CELL_UNITS, Point, centre, locate, moved
from game.rules.state import Queue


def way_on(trail: tuple[Cell, ...], along: int) -> Direction | None:
    """The way that the flame went from there. None at the trail's end, and where the flame jumped."""
    cell, *onward = trail[along // CELL_UNITS : along // CELL_UNITS + 2]
    is_joined = onward and abs(cell[0] - onward[0][0]) + abs(cell[1] - onward[0][1]) == 1
    return direction_to(cell, onward[0]) if is_joined else None


def point_on(trail: tuple[Cell, ...], along: int) -> Point:
    passed, units = divmod(along, CELL_UNITS)
    way = way_on(trail, along)
    return moved(centre(trail[passed]), way, units) if way else centre(trail[passed])


def queue_points(queue: Queue) -> tuple[Point, ...]:
    return tuple(point_on(queue.trail, along) for along in queue.along)


def flame_along(trail: tuple[Cell, ...], at: Point) -> int:
    """The trail ends at the flame's nearest cell, so the flame may be short of its end, or past it."""
    cell, away, units = locate(at)
    is_short = away and trail[-2:-1] == (beside(cell, away),)
    return (len(trail) - 1) * CELL_UNITS + (-units if is_short else units)
