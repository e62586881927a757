"""The part of a picture that may be a maze, and a maze laid out on it. A plane has a byte a pixel."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, product
from math import gcd

from game.language import ngettext
from game.maze.grid import Cell
from game.maze_files.maze_file import check_size
from game.maze_files.pictures import sampling
from game.maze_files.pictures.spacing import Axis, Spacing

Box = tuple[int, int, int, int]  # left, top, right and bottom
IS_WALL = bytes(kind == sampling.WALL for kind in range(256))


@dataclass(frozen=True)
class Layout:
    tiles: list[str]
    xs: Sequence[float]  # where each tile begins in the picture, and where the last one ends
    ys: Sequence[float]
    scale: str
    is_walled: bool = False  # walls and corridors differ in width
    has_margin: bool = False
    exact_tile_pixels: int = 0  # the side of a tile, if sharp square tiles account for every pixel

    def tile_at(self, x: float, y: float) -> Cell | None:
        row, col = bisect(self.ys, y) - 1, bisect(self.xs, x) - 1
        return (row, col) if 0 <= row < len(self.ys) - 1 and 0 <= col < len(self.xs) - 1 else None


class Region:
    def __init__(
        self, rows: Sequence[bytes], box: Box, marks: Sequence[tuple[int, int]], *, is_crisp: bool
    ) -> None:
        self.left, self.top, right, bottom = box
        self.has_margin = box != (0, 0, len(rows[0]), len(rows))
        self.marks, self.is_crisp = marks, is_crisp
        self.rows = [row[self.left : right] for row in rows[self.top : bottom]]
        self.columns = columns_of(self.rows)
        walls = [[line.translate(IS_WALL) for line in lines] for lines in (self.columns, self.rows)]
        self.x = Axis(walls[0], walls[1], is_crisp=is_crisp)
        self.y = Axis(walls[1], walls[0], is_crisp=is_crisp)
        self.has_hairlines = any(b"\0\1\0" in line or b"\1\0\1" in line for lines in walls for line in lines)

    @property
    def step(self) -> int:
        """The largest square tile that fits every pixel exactly."""
        return gcd(*self.x.places, *self.y.places)

    @cached_property
    def walled_spacings(self) -> list[tuple[Spacing, Spacing]]:
        return list(product(islice(self.x.walled(), 6), islice(self.y.walled(), 6)))

    def placed(self, tiles: list[str], xs: Sequence[float], ys: Sequence[float], scale: str) -> Layout:
        xs, ys = [self.left + x for x in xs], [self.top + y for y in ys]
        return Layout(tiles, xs, ys, scale, has_margin=self.has_margin)

    def sampled(self, xs: Sequence[float], ys: Sequence[float], *, probe: bool = False) -> Layout | None:
        check_size(len(xs) - 1, len(ys) - 1)
        tiles = sampling.even_tiles(self.rows, xs, ys, probe=probe)
        sides = dict.fromkeys(f"{edges[-1] / (len(edges) - 1):.3g}" for edges in (xs, ys))
        scale = ngettext("{count} pixel a tile", "{count} pixels a tile", 1 if list(sides) == ["1"] else 2)
        scale = scale.format(count=" by ".join(sides))
        if not tiles:
            return None
        step = self.step
        is_exact = self.is_crisp and (xs[-1], ys[-1]) == (step * len(tiles[0]), step * len(tiles))
        return replace(self.placed(tiles, xs, ys, scale), exact_tile_pixels=step if is_exact else 0)

    def exact(self, step: int) -> Layout | None:
        return self.sampled(range(0, self.x.length + 1, step), range(0, self.y.length + 1, step))


def rows_of(plane: bytes, width: int) -> list[bytes]:
    return [plane[at : at + width] for at in range(0, len(plane), width)]


def columns_of(rows: Sequence[bytes]) -> list[bytes]:
    plane, width = b"".join(rows), len(rows[0])
    return [plane[at::width] for at in range(width)]


def box_of_long_lines(rows: Sequence[bytes]) -> Box | None:
    """The box without any caption, arrow or speck outside it."""
    spans = []
    for lines in columns_of(rows), rows:
        most = max(line.count(1) for line in lines)
        long = [
            at for at, line in enumerate(lines) if line.count(1) > 0.4 * most and b"\1" * (most // 5) in line
        ]
        if not long:
            return None
        spans.append((long[0], long[-1] + 1))
    (left, right), (top, bottom) = spans
    return left, top, right, bottom
