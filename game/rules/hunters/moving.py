"""Moves a hunter one tick's stride along a way that something else has chosen."""

from game.maze.grid import OPPOSITE, Direction, Maze
from game.rules.space import centre, gap, locate, moved
from game.rules.state import Hunter, from_fields


def advance(hunter: Hunter, way: Direction | None, speed_units: int) -> Hunter:
    """`way` is the side by which to leave its nearest cell. With none, it goes to that cell's centre."""
    cell, away, units = locate(hunter.at)
    if way and (away is way or away is None):
        at = moved(hunter.at, way, speed_units)
    elif away is None:
        return hunter
    elif way and speed_units > units:  # round the corner with what is left of the stride
        at = moved(centre(cell), way, speed_units - units)
    else:
        way = OPPOSITE[away]
        at = moved(hunter.at, way, min(speed_units, units))
    return from_fields(Hunter, (at, way) + hunter[2:])  # noqa: RUF005 (+ is quicker)


def must_give_way(maze: Maze, hunter: Hunter, earlier: list[Hunter], spacing_units: int) -> bool:
    """A hunter waits for those that moved before it, so hunters never merge and never deadlock."""
    for other in earlier:  # noqa: SIM110 (a generator here costs a twentieth of the tick)
        if gap(maze, hunter.at, other.at, spacing_units) < spacing_units:
            return True
    return False
