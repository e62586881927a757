"""Where the turnstiles stand round Slagjaw's furnace, and how they bend a charge.

A square ring runs round the furnace, with a spur to it from the middle of each side. The ring's top and
bottom are parts of long avenues. These turnstiles are the fight's own plates, and stop nobody on foot.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.maze.grid import DOWN, LEFT, OPPOSITE, RIGHT, UP, Cell, Direction, Maze, beside

RING_RADIUS = 3
SHORTEST_AVENUE_CELLS = 2 * RING_RADIUS + 3  # so that no charge can start on a spur or a short side


class Turnstile(NamedTuple):
    cell: Cell
    arrow: Direction  # where it sends a charge, once it is set


Trap = tuple[Turnstile, ...]
"""The turnstiles that take a charge from an avenue to the furnace, in the order that it meets them."""


def ring_corners(furnace: Cell) -> list[Cell]:
    reaches = -RING_RADIUS, RING_RADIUS
    return [(furnace[0] + down, furnace[1] + right) for down in reaches for right in reaches]


def ring_and_spurs(furnace: Cell) -> list[Cell]:
    steps = range(-RING_RADIUS, RING_RADIUS + 1)
    return [
        (furnace[0] + down, furnace[1] + right)
        for down in steps
        for right in steps
        if down % RING_RADIUS == 0 or right % RING_RADIUS == 0
    ]


@lru_cache(8)
def traps(furnace: Cell, corner: Cell, banks_twice: bool) -> tuple[Trap, ...]:
    """One on each avenue. Those that bank twice begin at `corner`, and at the corner opposite."""
    row, col = furnace
    found: list[Trap] = []
    for down, right in (corner[0] - row, corner[1] - col), (row - corner[0], col - corner[1]):
        inwards, across = UP if down > 0 else DOWN, LEFT if right > 0 else RIGHT
        once = (Turnstile((row + down, col), inwards),)
        twice = Turnstile((row + down, col + right), inwards), Turnstile((row, col + right), across)
        found.append(twice if banks_twice else once)
    return tuple(found)


def banked_lane(
    maze: Maze, cell: Cell, way: Direction, arrows: Mapping[Cell, Direction], furnace: Cell
) -> tuple[Cell, ...]:
    """From `cell` to a wall, or to the furnace's mouth. An arrow turns only a charge that crosses it."""
    cells = {cell: None}  # an ordered set, as an avenue may be thousands of cells long
    while maze.can_go(cell, way) and (cell := beside(cell, way)) != furnace and cell not in cells:
        cells[cell] = None
        if (arrow := arrows.get(cell)) and arrow is not OPPOSITE[way]:
            way = arrow
    return tuple(cells)
