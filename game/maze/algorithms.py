"""Five ways to make a perfect maze, each a stream of steps, none recursive.

A size and a seed give the same maze for ever, so the order of the dice rolls here is fixed.
Cells are indices, row by row.
"""

from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from game.language import N_
from game.maze.dice import Dice
from game.maze.regions import Regions


class Change(Enum):
    OPENED = auto()
    KEPT = auto()  # looked at, and left standing
    BUILT = auto()


OPENED, KEPT, BUILT = Change

Step = tuple[Change, int, int]
"""What happened to the wall between two neighbouring cells."""


def around(cell: int, width: int, height: int) -> list[int]:
    """A cell's neighbours, walls or no walls: up, down, left, right."""
    row, col = divmod(cell, width)
    cells = []
    if row > 0:
        cells.append(cell - width)
    if row < height - 1:
        cells.append(cell + width)
    if col > 0:
        cells.append(cell - 1)
    if col < width - 1:
        cells.append(cell + 1)
    return cells


def kruskal(width: int, height: int, dice: Dice) -> Iterator[Step]:
    """Take every inner wall in random order; knock it down if it parts two regions."""
    # Wall 2n is on the right of cell n, and wall 2n+1 is below it.
    walls = array("i", range(1, 2 * width * (height - 1), 2))
    for first in range(0, width * height, width):
        walls.extend(range(2 * first, 2 * (first + width - 1), 2))
    join, fraction = Regions(width * height).join, dice.fraction
    for left in range(len(walls), 0, -1):
        drawn = int(fraction() * left)  # shuffling as we go, so the first step comes at once
        wall, walls[drawn] = walls[drawn], walls[left - 1]
        cell = wall >> 1
        other = cell + width if wall & 1 else cell + 1
        yield OPENED if join(cell, other) else KEPT, cell, other


def depth_first(width: int, height: int, dice: Dice) -> Iterator[Step]:
    """Tunnel on until boxed in, then back up: long, winding corridors."""
    visited = bytearray(width * height)
    trail = array("i", [dice.below(width * height)])
    visited[trail[0]] = True
    while trail:
        cell = trail[-1]
        if fresh := [other for other in around(cell, width, height) if not visited[other]]:
            other = dice.pick(fresh)
            visited[other] = True
            trail.append(other)
            yield OPENED, cell, other
        else:
            trail.pop()


def prim(width: int, height: int, dice: Dice) -> Iterator[Step]:
    """Grow from one cell by adding a random cell of the rim: many short branches."""
    outside, on_rim, inside = range(3)
    status = bytearray(width * height)
    rim = [dice.below(width * height)]
    while rim:
        drawn = dice.below(len(rim))
        cell, rim[drawn] = rim[drawn], rim[-1]
        rim.pop()
        status[cell] = inside
        neighbours = around(cell, width, height)
        if grown := [other for other in neighbours if status[other] == inside]:
            yield OPENED, dice.pick(grown), cell
        for other in neighbours:
            if status[other] == outside:
                status[other] = on_rim
                rim.append(other)


def division(width: int, height: int, dice: Dice, room_cells: int = 0) -> Iterator[Step]:
    """Split an open chamber with a wall that has one gap, then split both halves.

    A chamber of at most `room_cells` cells is sometimes left whole, as a room.
    """
    chambers = [(0, 0, height, width)]
    while chambers:
        top, left, rows, cols = chambers.pop()
        if rows == 1 or cols == 1 or (rows * cols <= room_cells and dice.below(4) == 0):
            continue
        if rows > cols or (rows == cols and dice.below(2)):
            above = 1 + dice.below(rows - 1)
            first = (top + above - 1) * width + left
            line, across = range(first, first + cols), width
            chambers += (top + above, left, rows - above, cols), (top, left, above, cols)
        else:
            before = 1 + dice.below(cols - 1)
            first = top * width + left + before - 1
            line, across = range(first, first + rows * width, width), 1
            chambers += (top, left + before, rows, cols - before), (top, left, rows, before)
        gap = dice.pick(line)
        for cell in line:
            yield KEPT if cell == gap else BUILT, cell, cell + across


def wilson(width: int, height: int, dice: Dice) -> Iterator[Step]:
    """Walk at random until the maze is met, and keep the walk without its loops: no bias at all."""
    area = width * height
    in_maze = bytearray(area)
    in_maze[height // 2 * width + width // 2] = True
    left_by = array("i", bytes(4 * area))  # overwriting a cell's way out is what erases a loop
    fraction = dice.fraction
    for first in range(area):
        cell = first
        while not in_maze[cell]:
            roll = fraction()
            if roll < 0.5:
                other = cell - width if roll < 0.25 else cell + width
                if not 0 <= other < area:
                    continue
            else:
                other = cell - 1 if roll < 0.75 else cell + 1
                if other // width != cell // width:
                    continue
            left_by[cell] = other
            cell = other
        cell = first
        while not in_maze[cell]:
            in_maze[cell] = True
            yield OPENED, cell, left_by[cell]
            cell = left_by[cell]


@dataclass(frozen=True)
class Algorithm:
    title: str
    steps: Callable[[int, int, Dice], Iterator[Step]]
    starts_open: bool = False


ALGORITHMS = {
    "kruskal": Algorithm(N_("Kruskal"), kruskal),
    "dfs": Algorithm(N_("Depth-first"), depth_first),
    "prim": Algorithm(N_("Prim"), prim),
    "division": Algorithm(N_("Recursive division"), division, starts_open=True),
    "wilson": Algorithm(N_("Wilson"), wilson),
}
