"""The Maze: one type for cells with thin walls and for cells that are solid blocks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

from game.errors import InputError
from game.language import _

Cell = tuple[int, int]
"""A position: (row, col), from zero."""


class Direction(IntEnum):
    """Each value is one bit of a cell's exits. Searches try them in this order."""

    UP = 1
    DOWN = 2
    LEFT = 4
    RIGHT = 8


UP, DOWN, LEFT, RIGHT = DIRECTIONS = tuple(Direction)
SOLID = 16
DELTA = {UP: (-1, 0), DOWN: (1, 0), LEFT: (0, -1), RIGHT: (0, 1)}
OPPOSITE = {UP: DOWN, DOWN: UP, LEFT: RIGHT, RIGHT: LEFT}
_WAYS_OUT = [[way for way in DIRECTIONS if exits & way] for exits in range(2 * SOLID)]
_STEPS_OUT = [[DELTA[way] for way in ways] for ways in _WAYS_OUT]
_BY_DELTA = {delta: direction for direction, delta in DELTA.items()}

Side = tuple[Cell, Direction]
"""One side of a cell: where a wall, a door or a gate may stand."""


def beside(cell: Cell, direction: Direction) -> Cell:
    down, right = DELTA[direction]
    return cell[0] + down, cell[1] + right


def direction_to(cell: Cell, neighbour: Cell) -> Direction:
    return _BY_DELTA[neighbour[0] - cell[0], neighbour[1] - cell[1]]


def _digits(bit: int, when_set: str, when_clear: str) -> bytes:
    """A `bytes.translate` table that turns a cell's exits into one character."""
    return bytes(ord(when_set if exits & bit else when_clear) for exits in range(256))


_IS_OPEN_TILE = bytes(byte == ord("0") for byte in range(256))
_WALL_DIGIT = {direction: _digits(direction, "0", "1") for direction in DIRECTIONS}
_PASSAGE_DIGIT = {direction: _digits(direction, "1", "0") for direction in DIRECTIONS}
_SOLID_DIGIT = _digits(SOLID, "1", "0")


@dataclass(frozen=True)
class Maze:
    """An immutable grid of cells. Build one with `from_blocks`, `from_walls` or a generator.

    `exits` has a byte a cell, row by row: the `Direction` bits that lead out of it, or `SOLID`.
    Whole-maze operations go through bytes and big integers, which keeps 16 million cells quick.
    """

    width: int
    height: int
    exits: bytes = field(repr=False)
    blocks: bool = False

    def __hash__(self) -> int:
        """A maze is a key on every tick, and bytes remember their hash."""
        return hash(self.exits)

    @classmethod
    def from_blocks(cls, tiles: Sequence[str]) -> Maze:
        """A maze in which each character is a cell: "1" is solid and "0" is open."""
        width, height = _checked_size(tiles)
        area = width * height
        is_open = _byte_lanes("".join(tiles))
        not_last_column = int.from_bytes((b"\1" * (width - 1) + b"\0") * height, "little")
        east = is_open & is_open >> 8 & not_last_column
        south = is_open & is_open >> 8 * width
        solid = is_open ^ int.from_bytes(b"\1" * area, "little")
        exits = _joined(east, south, width) | solid * SOLID
        return cls(width, height, exits.to_bytes(area, "little"), blocks=True)

    @classmethod
    def from_walls(cls, tiles: Sequence[str]) -> Maze:
        """A thin-walled maze from 2·height+1 rows of tiles. Cell (r, c) is tile (2r+1, 2c+1)."""
        columns, rows = _checked_size(tiles)
        if min(columns, rows) < 3 or columns % 2 == 0 or rows % 2 == 0:
            raise InputError(
                _("a thin-walled maze needs odd sides of 3 tiles or more, not {columns}x{rows}").format(
                    columns=columns, rows=rows
                )
            )
        width, height = columns // 2, rows // 2
        east = _byte_lanes("".join(row[2:-1:2] + "1" for row in tiles[1::2]))
        south = _byte_lanes("".join(row[1::2] for row in tiles[2:-1:2]))
        return cls(width, height, _joined(east, south, width).to_bytes(width * height, "little"))

    def tiles(self) -> list[str]:
        """Rows of "0" and "1" (wall), as `from_blocks` or `from_walls` would take them."""
        if self.blocks:
            return [row.translate(_SOLID_DIGIT).decode() for row in self._rows()]
        return self.tiles_with_walls()

    def tiles_with_walls(self) -> list[str]:
        """Cell (r, c) is tile (2r+1, 2c+1). A solid cell is "1" there, and on its four sides."""
        tiles = ["1" * (2 * self.width + 1)]
        for row in self._rows():
            cells = bytearray(b"1" * (2 * self.width + 1))
            cells[1::2] = row.translate(_SOLID_DIGIT)
            cells[2::2] = row.translate(_WALL_DIGIT[RIGHT])
            below = bytearray(b"1" * len(cells))
            below[1::2] = row.translate(_WALL_DIGIT[DOWN])
            tiles += cells.decode(), below.decode()
        return tiles

    def _rows(self) -> Iterator[bytes]:
        return (self.exits[at : at + self.width] for at in range(0, len(self.exits), self.width))

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def is_open(self, cell: Cell) -> bool:
        return self.contains(cell) and self.exits[self.index(cell)] != SOLID

    def can_go(self, cell: Cell, direction: Direction) -> bool:
        return self.exits[cell[0] * self.width + cell[1]] & direction != 0

    def ways_out(self, cell: Cell) -> list[Direction]:
        return _WAYS_OUT[self.exits[cell[0] * self.width + cell[1]]].copy()

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells one step away: up, down, left, right."""
        row, col = cell
        return [(row + down, col + right) for down, right in _STEPS_OUT[self.exits[row * self.width + col]]]

    def open_cells(self) -> Iterator[Cell]:
        return (divmod(index, self.width) for index, exits in enumerate(self.exits) if exits != SOLID)

    def open_count(self) -> int:
        return len(self.exits) - self.exits.count(SOLID)

    def cells_unlike(self, other: Maze) -> tuple[Cell, ...]:
        """The cells whose ways out differ in another maze of the same size."""
        width, changed = self.width, list[Cell]()
        for row in range(self.height) if self.exits != other.exits else ():
            span = slice(row * width, (row + 1) * width)
            if (mine := self.exits[span]) != (theirs := other.exits[span]):
                changed += [(row, col) for col in range(width) if mine[col] != theirs[col]]
        return tuple(changed)

    def index(self, cell: Cell) -> int:
        return cell[0] * self.width + cell[1]

    def with_sides(self, *, opened: Iterable[Side] = (), shut: Iterable[Side] = ()) -> Maze:
        """A copy with some inner sides opened or shut, from both of their cells."""
        exits = bytearray(self.exits)
        for cell, direction in opened:
            exits[self.index(cell)] |= direction
            exits[self.index(beside(cell, direction))] |= OPPOSITE[direction]
        for cell, direction in shut:
            exits[self.index(cell)] &= ~direction
            exits[self.index(beside(cell, direction))] &= ~OPPOSITE[direction]
        return Maze(self.width, self.height, bytes(exits), self.blocks)

    def with_block(self, cell: Cell, *, solid: bool) -> Maze:
        """A copy of a block maze with one cell filled in or dug out."""
        sides = [(cell, way) for way in DIRECTIONS if self.is_open(beside(cell, way))]
        maze = self.with_sides(shut=sides) if solid else self.with_sides(opened=sides)
        exits = bytearray(maze.exits)
        exits[self.index(cell)] = SOLID if solid else exits[self.index(cell)] & ~SOLID
        return Maze(self.width, self.height, bytes(exits), self.blocks)

    @cached_property
    def index_steps(self) -> list[tuple[int, ...]]:
        """For each value of a cell's exits, what to add to its index to reach its neighbours."""
        offsets = {UP: -self.width, DOWN: self.width, LEFT: -1, RIGHT: 1}
        return [tuple(offsets[way] for way in ways) for ways in _WAYS_OUT]

    @cached_property
    def passage_bits(self) -> tuple[int, int]:
        """Two integers with a bit a cell: who can go right, and who can go down."""
        backwards = self.exits[::-1]
        east, south = (int(backwards.translate(_PASSAGE_DIGIT[way]), 2) for way in (RIGHT, DOWN))
        return east, south


def _checked_size(tiles: Sequence[str]) -> tuple[int, int]:
    if not tiles or not tiles[0]:
        raise InputError(_("a maze needs at least one tile"))
    width = len(tiles[0])
    for number, row in enumerate(tiles):
        if len(row) != width:
            raise InputError(
                _("tile row {number} has {count} tiles, but row 0 has {width}").format(
                    number=number, count=len(row), width=width
                )
            )
        if row.count("0") + row.count("1") != width:
            raise InputError(_("tile row {number} holds something other than 0 and 1").format(number=number))
    return width, len(tiles)


def _byte_lanes(tiles: str) -> int:
    """One integer with a byte a tile: 1 where it is open."""
    return int.from_bytes(tiles.encode().translate(_IS_OPEN_TILE), "little")


def _joined(east: int, south: int, width: int) -> int:
    return east * RIGHT | (east << 8) * LEFT | south * DOWN | (south << 8 * width) * UP
