"""A picture of a whole maze, baked a chunk at a time round the camera, so that any maze costs the same."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import product

from pygame import Rect, Surface

from game.maze.grid import Cell, Maze
from game.ui.draw.cache import cached
from game.ui.draw.theme import Colour, Theme
from game.ui.level.camera import Camera, Spot

_CHUNK_PIXELS = (330, 220)  # a small chunk is quick to bake, and a narrower one slow to copy
_MOST_CELLS = (16, 6)
_LOOK_AHEAD_CELLS = 2
_SWATCH_ROWS = 128

Span = tuple[range, range]
"""Rows and columns."""


class ChunkedLayer(ABC):
    """Every box is in pixels from the corner of the whole picture."""

    def __init__(self, maze: Maze, theme: Theme, cell_pixels: int, margin_cells: int) -> None:
        """The picture reaches `margin_cells` beyond the centres of the outermost cells."""
        self.maze, self.theme, self.cell, self.margin_cells = maze, theme, cell_pixels, margin_cells
        self.watchers: list[Callable[[Rect], None]] = []  # told of each box that looks different
        self._width, self._height = (  # of a chunk
            max(1, min(most, pixels // cell_pixels)) * cell_pixels
            for pixels, most in zip(_CHUNK_PIXELS, _MOST_CELLS, strict=True)
        )
        self._whole = Rect(
            (0, 0), self.pixel_at((maze.height - 1 + margin_cells, maze.width - 1 + margin_cells))
        )
        self._chunks: dict[Cell, Surface] = {}
        self._stale: dict[Cell, list[Rect]] = {}  # by chunk
        self._baked_span: Span | None = None  # all of which is known to be baked

    @abstractmethod
    def paint(self, surface: Surface, box: Rect) -> None:
        """Covers the surface with this part of the picture."""

    def pixel_at(self, spot: Spot) -> tuple[int, int]:
        margin = self.margin_cells
        return round((spot[1] + margin) * self.cell), round((spot[0] + margin) * self.cell)

    def box_round(self, spot: Spot, reach_cells: float) -> Rect:
        side = 2 * round(reach_cells * self.cell)
        return Rect(0, 0, side, side).move_to(center=self.pixel_at(spot))

    def cells_near(self, box: Rect, reach_cells: float) -> Span:
        """The cells of the maze whose centres are within reach of a box."""
        reach = 2 * round(reach_cells * self.cell)
        near, cell, margin = box.inflate(reach, reach), self.cell, self.margin_cells
        return (
            range(
                max(0, near.top // cell + 1 - margin), min(self.maze.height, near.bottom // cell + 1 - margin)
            ),
            range(
                max(0, near.left // cell + 1 - margin), min(self.maze.width, near.right // cell + 1 - margin)
            ),
        )

    def extent(self, camera: Camera) -> Rect:
        """On screen."""
        x, y = self.pixel_at((0, 0))
        return self._whole.move(camera.x - x, camera.y - y)

    def touch(self, box: Rect) -> None:
        """Has this part painted again before it is next drawn."""
        for tell in self.watchers:
            tell(box)
        for key in product(*self._span(box)):
            if key in self._chunks:
                stale, part = self._stale.setdefault(key, []), box.clip(self._box_of(key))
                while (other := part.collidelist(stale)) >= 0:
                    part.union_ip(stale.pop(other))
                stale.append(part)

    def draw(self, surface: Surface, camera: Camera, flags: int = 0) -> None:
        """Covers the viewport. The surface's clip must keep it there."""
        if not flags:
            self.draw_surround(surface, camera)
        left, top = self.extent(camera).topleft
        self.draw_part(surface, camera.viewport.move(-left, -top), (-left, -top), flags)

    def draw_part(self, surface: Surface, box: Rect, corner: tuple[int, int], flags: int = 0) -> None:
        """The chunks that reach `box`. `corner` is where the surface's own corner lies in the picture."""
        for key in product(*self._span(box)):
            at = key[1] * self._width - corner[0], key[0] * self._height - corner[1]
            surface.blit(self._chunk(key), at, None, flags)

    def draw_surround(self, surface: Surface, camera: Camera) -> Rect:
        """Fills what lies beyond the picture. Returns the rest of the viewport."""
        extent, view = self.extent(camera), camera.viewport
        if not extent.contains(view):
            fill_around(surface, view, extent, self.theme.void)
        return view.clip(extent)

    def look_ahead_of(self, camera: Camera) -> None:
        left, top = self.extent(camera).topleft
        view = camera.viewport.move(-left, -top)
        self.look_ahead(view, view)

    def look_ahead(self, area: Rect, kept: Rect) -> None:
        """Bakes one chunk round `area` before scrolling needs it, and forgets those well clear of `kept`."""
        margin = 2 * _LOOK_AHEAD_CELLS * self.cell
        if (span := self._span(area.inflate(margin, margin))) == self._baked_span:
            return
        if missing := next((key for key in product(*span) if key not in self._chunks), None):
            self._chunk(missing)
            return
        self._baked_span = span
        near = set(product(*self._span(kept.inflate(2 * margin, 2 * margin))))
        for key in self._chunks.keys() - near:
            del self._chunks[key]
            self._stale.pop(key, None)

    def _chunk(self, key: Cell) -> Surface:
        """Up to date."""
        if not (chunk := self._chunks.get(key)):
            box = self._box_of(key)
            self._chunks[key] = chunk = unaligned(*box.size)
            self.paint(chunk, box)
        for part in self._stale.pop(key, ()):
            self.paint(chunk.subsurface(part.move(-key[1] * self._width, -key[0] * self._height)), part)
        return chunk

    def _box_of(self, key: Cell) -> Rect:
        return Rect(key[1] * self._width, key[0] * self._height, self._width, self._height).clip(self._whole)

    def _span(self, area: Rect) -> Span:
        """Of chunks."""
        left, top, wide, tall = area.clip(self._whole)
        if not (wide and tall):
            return range(0), range(0)
        return (
            range(top // self._height, (top + tall - 1) // self._height + 1),
            range(left // self._width, (left + wide - 1) // self._width + 1),
        )


def fill_around(surface: Surface, outer: Rect, inner: Rect, colour: Colour) -> None:
    """By blits: `Surface.fill` is up to ten times slower on a rectangle with unlucky edges."""
    swatch = _swatch(colour, surface.width)
    for margin in margins(outer, inner):
        for top in range(margin.top, margin.bottom, swatch.height):
            surface.blit(swatch, (margin.left, top), (0, 0, margin.width, margin.bottom - top))


@cached
def _swatch(colour: Colour, width: int) -> Surface:
    swatch = unaligned(width, _SWATCH_ROWS)
    swatch.fill(colour)
    return swatch


def unaligned(width: int, height: int) -> Surface:
    """SDL copies rows on 16-byte boundaries past the cache, which for narrow rows is several times slower."""
    return Surface((width | 1, height)).subsurface(0, 0, width, height)


def margins(outer: Rect, inner: Rect) -> list[Rect]:
    """The parts of `outer` that `inner` leaves uncovered."""
    inner = inner.clip(outer)
    if not inner:
        return [outer]
    parts = (
        Rect(outer.left, outer.top, outer.width, inner.top - outer.top),
        Rect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom),
        Rect(outer.left, inner.top, inner.left - outer.left, inner.height),
        Rect(inner.right, inner.top, outer.right - inner.right, inner.height),
    )
    return [part for part in parts if part]
