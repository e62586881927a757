"""A marked box of cells, and moving, copying and mirroring the ground and the things in it."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from game.errors import InputError
from game.language import _
from game.maze.grid import Cell, Maze
from game.rules.level import Level
from game.ui.workshop.model.edits import NoRoomError
from game.ui.workshop.model.things import (
    FIXED,
    HalfCell,
    Thing,
    half_cell_of,
    is_cell,
    things_of,
    with_things,
)

Mapping = Callable[[HalfCell], HalfCell]


class Box(NamedTuple):
    """In cells, with both edges inside it."""

    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def between(cls, first: Cell, second: Cell) -> "Box":
        (top, bottom), (left, right) = map(sorted, zip(first, second, strict=True))
        return cls(top, left, bottom, right)

    @classmethod
    def whole(cls, maze: Maze) -> "Box":
        return cls(0, 0, maze.height - 1, maze.width - 1)

    @property
    def middle(self) -> Cell:
        return (self.top + self.bottom) // 2, (self.left + self.right) // 2

    def holds(self, at: HalfCell) -> bool:
        return 2 * self.top <= at[0] <= 2 * self.bottom and 2 * self.left <= at[1] <= 2 * self.right

    def carried(self, start: Cell, end: Cell, maze: Maze) -> "Box":
        """Shifted as from `start` to `end`, as far as the maze has room."""
        down = max(-self.top, min(maze.height - 1 - self.bottom, end[0] - start[0]))
        right = max(-self.left, min(maze.width - 1 - self.right, end[1] - start[1]))
        return Box(self.top + down, self.left + right, self.bottom + down, self.right + right)


def moved(level: Level, box: Box, to: Box) -> Level:
    """It leaves solid ground behind, or among thin walls, bare floor."""
    return _mapped(level, box, _shift(box, to), is_copy=False)


def copied(level: Level, box: Box, to: Box) -> Level:
    return _mapped(level, box, _shift(box, to), is_copy=True)


def mirrored(level: Level, box: Box | None) -> Level:
    """Left for right. With no box, the whole level."""
    box = box or Box.whole(level.maze)
    return _mapped(level, box, lambda at: (at[0], 2 * (box.left + box.right) - at[1]), is_copy=False)


def flipped(level: Level, box: Box | None) -> Level:
    """Top for bottom. With no box, the whole level."""
    box = box or Box.whole(level.maze)
    return _mapped(level, box, lambda at: (2 * (box.top + box.bottom) - at[0], at[1]), is_copy=False)


def reflected(level: Level, box: Box | None) -> Level:
    """With a mirrored copy on the other side of the level. With no box, of its left half."""
    last = level.maze.width - 1
    box = box or Box.whole(level.maze)._replace(right=last // 2)
    return _mapped(level, box, lambda at: (at[0], 2 * last - at[1]), is_copy=True)


def emptied(level: Level, box: Box) -> Level:
    return with_things(
        level, (each for each in things_of(level) if each.part in FIXED or not box.holds(each.at))
    )


def resized(level: Level, width: int, height: int) -> Level:
    """It grows and shrinks at the right and the bottom."""
    maze, things = level.maze, things_of(level)
    if any(each.is_unique and (each.cell[0] >= height or each.cell[1] >= width) for each in things):
        raise InputError(_("first move the start, the exit and the goal away from that edge"))
    cols, rows = (width, height) if maze.blocks else (2 * width + 1, 2 * height + 1)
    tiles = [row.ljust(cols, _blank(maze))[:cols] for row in [*maze.tiles(), *[""] * rows][:rows]]
    return with_things(level, things, _maze_like(maze, tiles))


def _shift(box: Box, to: Box) -> Mapping:
    down, right = half_cell_of((to.top - box.top, to.left - box.left))
    return lambda at: (at[0] + down, at[1] + right)


def _mapped(level: Level, box: Box, mapping: Mapping, *, is_copy: bool) -> Level:
    """What was in the new place is lost, but for unique things, which keep their cells."""
    places = list(product(range(2 * box.top, 2 * box.bottom + 1), range(2 * box.left, 2 * box.right + 1)))
    covered, kept, arriving = set(map(mapping, places)), list[Thing](), list[Thing]()
    for thing in things_of(level):
        is_inside = box.holds(thing.at)
        if is_inside and not (is_copy and thing.is_unique):
            arriving.append(thing._replace(at=mapping(thing.at)))
        if (is_copy or not is_inside) and (thing.is_unique or thing.at not in covered):
            kept.append(thing)
    staying = [each for each in kept if each.is_unique]
    blocked = [each for each in arriving if any(map(each.clashes_with, staying))]
    if any(each.is_unique for each in blocked):
        raise NoRoomError(_("the start, the exit or the goal is in the way"))
    things = [*kept, *(each for each in arriving if each not in blocked)]
    return with_things(level, things, _mapped_maze(level.maze, places, mapping, is_copy))


def _mapped_maze(maze: Maze, places: list[HalfCell], mapping: Mapping, is_copy: bool) -> Maze:
    def tile(at: HalfCell) -> Cell:
        return (at[0] // 2, at[1] // 2) if maze.blocks else (at[0] + 1, at[1] + 1)

    before = maze.tiles()
    after, pairs = (
        list(map(list, before)),
        [(tile(at), tile(mapping(at))) for at in places if is_cell(at) or not maze.blocks],
    )
    for (row, col), _to in () if is_copy else pairs:
        after[row][col] = _blank(maze)
    for (row, col), (to_row, to_col) in pairs:
        after[to_row][to_col] = before[row][col]
    return _maze_like(maze, ["".join(row) for row in after])


def _blank(maze: Maze) -> str:
    return "1" if maze.blocks else "0"


def _maze_like(maze: Maze, tiles: list[str]) -> Maze:
    return Maze.from_blocks(tiles) if maze.blocks else Maze.from_walls(tiles)
