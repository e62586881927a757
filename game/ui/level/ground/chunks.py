"""Walls, floor, sparks and hedges, baked into chunks so that a frame costs the same in any maze."""

from collections.abc import Callable, Iterable
from itertools import product

from pygame import BLEND_ADD, Rect, Surface

from game.maze.grid import DELTA, DOWN, RIGHT, Cell, Maze, Side, beside
from game.rules.loot import Loot
from game.ui.draw import sprites
from game.ui.draw.cache import cached
from game.ui.draw.theme import Colour, Theme, dimmed
from game.ui.level.camera import Camera
from game.ui.level.ground.tiles import BARE, ROCK, VOID, tiles_for
from game.ui.level.looks.loot import LOOT_LOOKS

_CHUNK_PIXELS = (330, 220)  # a small chunk is quick to bake, and a narrower one slow to copy
_MOST_TILES = (16, 6)
_LOOK_AHEAD_CELLS = 2
_ORNAMENT_ODDS = 7
_SWATCH_ROWS = 128

_Span = tuple[range, range]
"""Rows and columns."""


class WallLayer:
    def __init__(self, maze: Maze, theme: Theme, cell_pixels: int, hidden_as: int | None = None) -> None:
        """With `hidden_as` (ROCK or VOID), every cell looks like that until it is shown."""
        self.maze, self.theme = maze, theme
        self._tiles = tiles_for(theme, cell_pixels)
        self.cell = cell_pixels
        self._across, self._down = (  # a chunk's tiles
            max(1, min(most, pixels // cell_pixels))
            for pixels, most in zip(_CHUNK_PIXELS, _MOST_TILES, strict=True)
        )
        self._chunk_size = self._across * cell_pixels, self._down * cell_pixels
        self._whole = Rect(0, 0, (maze.width + 1) * cell_pixels, (maze.height + 1) * cell_pixels)
        self._stride = width = maze.width + 2
        self._looks = bytearray([VOID]) * (width * (maze.height + 2))  # a byte a cell, with a rim of void
        for row in range(maze.height):
            exits = maze.exits[row * maze.width : (row + 1) * maze.width]
            at = (row + 1) * width + 1
            self._looks[at : at + maze.width] = (
                exits if hidden_as is None else bytes([hidden_as]) * maze.width
            )
        self._sparks: set[Cell] = set()
        self._covers: dict[int, Surface | None] = {}  # by place in `_looks`
        self._hedges: dict[Side, Surface] = {}
        self._chunks: dict[Cell, Surface] = {}
        self._void_chunk: Surface | None = None  # one serves for all that is unexplored
        self._stale_posts: set[Cell] = set()
        self.watchers: list[Callable[[Cell], None]] = []  # told of each cell that looks different
        self._baked_span: _Span | None = None  # all of which is known to be baked

    def show(self, cells: Iterable[Cell]) -> None:
        """Draw these cells as they are in `maze`, after uncovering them or replacing the maze."""
        for row, col in cells:
            at, exits = (row + 1) * self._stride + col + 1, self.maze.exits[row * self.maze.width + col]
            if self._looks[at] != exits:
                self._looks[at] = exits
                self._touch(row, col)

    def is_floor(self, cell: Cell) -> bool:
        return self._looks[(cell[0] + 1) * self._stride + cell[1] + 1] < ROCK

    def set_sparks(self, cells: Iterable[Cell], *, lit: bool) -> None:
        for cell in cells:
            (self._sparks.add if lit else self._sparks.discard)(cell)
            self._touch(*cell)

    def cover(self, cells: Iterable[Cell], picture: Surface | None) -> None:
        """Lay a picture of a whole cell over these floors and their props, under the walls and sparks."""
        for row, col in cells:
            self._covers[(row + 1) * self._stride + col + 1] = picture
            self._touch(row, col)

    def set_hedges(self, pictures: dict[Side, Surface]) -> None:
        """All that stand. Each shows once a cell beside it does."""
        for cell, _ in pictures.keys() ^ self._hedges.keys():
            self._touch(*cell)
        self._hedges = pictures

    def draw(self, surface: Surface, camera: Camera, flags: int = 0) -> None:
        """Covers the viewport. The surface's clip must keep it there."""
        if not flags:
            self.draw_surround(surface, camera)
        corner = self.cell - camera.x, self.cell - camera.y
        self.draw_part(surface, camera.viewport.move(corner), corner, flags)

    def draw_part(self, surface: Surface, box: Rect, corner: tuple[int, int], flags: int = 0) -> None:
        """The chunks that reach `box`. It and the surface's `corner` are in pixels from the maze's corner."""
        if self._stale_posts:
            self._repaint_stale()
        (rows, cols), (left, top), (width, height) = self._span(box), corner, self._chunk_size
        for row in rows:
            for col in cols:
                chunk = self._chunks.get((row, col)) or self._bake((row, col))
                surface.blit(chunk, (col * width - left, row * height - top), None, flags)

    def draw_surround(self, surface: Surface, camera: Camera) -> Rect:
        """Fills what lies beyond the maze. Returns the rest of the viewport."""
        extent, view = self.extent(camera), camera.viewport
        if not extent.contains(view):
            fill_around(surface, view, extent, self.theme.void)
        return view.clip(extent)

    def look_ahead_of(self, camera: Camera) -> None:
        view = camera.viewport.move(self.cell - camera.x, self.cell - camera.y)
        self.look_ahead(view, view)

    def look_ahead(self, area: Rect, kept: Rect) -> None:
        """Bakes one chunk round `area` before scrolling needs it, and forgets those well clear of `kept`."""
        margin = 2 * _LOOK_AHEAD_CELLS * self.cell
        if (span := self._span(area.inflate(margin, margin))) == self._baked_span:
            return
        if missing := next((key for key in product(*span) if key not in self._chunks), None):
            self._bake(missing)
            return
        self._baked_span = span
        rows, cols = self._span(kept.inflate(2 * margin, 2 * margin))
        self._drop([key for key in self._chunks if not (key[0] in rows and key[1] in cols)])

    def _drop(self, keys: list[Cell]) -> None:
        for key in keys:
            del self._chunks[key]

    def chunk(self, key: Cell) -> Surface:
        self._repaint_stale()
        return self._chunks.get(key) or self._bake(key)

    def _key_at(self, row: int, col: int) -> Cell:
        """Of the chunk that holds this post."""
        return row // self._down, col // self._across

    def _posts_of(self, key: Cell) -> _Span:
        top, left = key[0] * self._down, key[1] * self._across
        return (
            range(top, min(top + self._down, self.maze.height + 1)),
            range(left, min(left + self._across, self.maze.width + 1)),
        )

    def _hedges_by(self, rows: range, cols: range) -> list[Side]:
        """Those that end at one of these posts."""
        if not self._hedges:
            return []
        cells = product(range(rows[0] - 1, rows[-1] + 1), range(cols[0] - 1, cols[-1] + 1))
        return [side for side in product(cells, (RIGHT, DOWN)) if side in self._hedges]

    def extent(self, camera: Camera) -> Rect:
        return self._whole.move(camera.x - self.cell, camera.y - self.cell)

    def _span(self, area: Rect) -> _Span:
        left, top, wide, tall = area.clip(self._whole)
        if not (wide and tall):
            return range(0), range(0)
        width, height = self._chunk_size
        return (
            range(top // height, (top + tall - 1) // height + 1),
            range(left // width, (left + wide - 1) // width + 1),
        )

    def _bake(self, key: Cell) -> Surface:
        rows, cols = self._posts_of(key)
        is_whole, is_plain = (len(rows), len(cols)) == (self._down, self._across), self._is_plain(key)
        is_void = is_whole and is_plain and self._is_void(rows, cols)
        chunk = self._void_chunk if is_void else None
        if chunk is None:
            chunk = unaligned(len(cols) * self.cell, len(rows) * self.cell)
            self._paint(chunk, rows, cols)
        self._chunks[key] = chunk
        if is_void:
            self._void_chunk = chunk
        return chunk

    def _is_plain(self, key: Cell) -> bool:
        """Whether a chunk shows its cells and no more, so that another with the same cells will do."""
        return True

    def _is_void(self, rows: range, cols: range) -> bool:
        firsts = (row * self._stride + cols[0] for row in range(rows[0], rows[-1] + 2))
        return all(self._looks.count(VOID, first, first + len(cols) + 1) > len(cols) for first in firsts)

    def _touch(self, row: int, col: int) -> None:
        for tell in self.watchers:
            tell((row, col))
        if self._chunks:
            self._stale_posts.update(((row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)))

    def _repaint_stale(self) -> None:
        for row, col in self._stale_posts:
            key = self._key_at(row, col)
            if (chunk := self._chunks.get(key)) and chunk is self._void_chunk:
                self._drop([key])
            elif chunk:
                self._paint(chunk, range(row, row + 1), range(col, col + 1))
        self._stale_posts.clear()

    def _paint(self, chunk: Surface, rows: range, cols: range) -> None:
        """Paint the tiles of these posts, and the parts of props, sparks and hedges that overlap them."""
        cell, looks, stride, tile = self.cell, self._looks, self._stride, self._tiles.tile
        top, left = rows[0] // self._down * self._down, cols[0] // self._across * self._across
        chunk.set_clip(((cols[0] - left) * cell, (rows[0] - top) * cell, len(cols) * cell, len(rows) * cell))
        tiles, cover = [], self._covers.get
        for row in rows:
            for col in cols:
                at = row * stride + col
                corners = looks[at], looks[at + 1], looks[at + stride], looks[at + stride + 1]
                is_ornate = (row * row * 5 + col * 3 + row * col) % _ORNAMENT_ODDS == 2
                covers = BARE
                if self._covers:
                    covers = cover(at), cover(at + 1), cover(at + stride), cover(at + stride + 1)
                image = tile(corners, (row + col) % 2, is_ornate, covers)
                tiles.append((image, ((col - left) * cell, (row - top) * cell)))
        chunk.fblits(tiles)
        pieces, props, lights, sparks = self._tiles.pieces, [], [], []
        for row in range(rows[0] - 1, rows[-1] + 1):
            y, first = (row + 1 - top) * cell, (row + 1) * stride + 1
            for col in range(cols[0] - 1, cols[-1] + 1):
                if looks[first + col] < ROCK:
                    x = (col + 1 - left) * cell
                    if (prop := pieces.prop((row, col))) and not cover(first + col):
                        props.append((prop, (x - prop.width // 2, y - prop.height // 2)))
                    if (row, col) in self._sparks:
                        light, spark = _spark(cell)
                        lights.append((light, (x - light.width // 2, y - light.height // 2)))
                        sparks.append((spark, (x - spark.width // 2, y - spark.height // 2)))
        chunk.fblits(props)
        chunk.fblits(lights, BLEND_ADD)
        chunk.fblits(sparks)
        for (row, col), way in self._hedges_by(rows, cols):
            if self.is_floor((row, col)) or self.is_floor(beside((row, col), way)):
                (down, right), image = DELTA[way], self._hedges[(row, col), way]
                middle = (col + 1 + right / 2 - left) * cell, (row + 1 + down / 2 - top) * cell
                chunk.blit(image, image.get_rect(center=middle))


@cached
def _spark(cell: int) -> tuple[Surface, Surface]:
    """Its light, and itself."""
    light = sprites.halo(dimmed(LOOT_LOOKS[Loot.SPARK].colour, 0.2), cell // 4)
    return light, sprites.sprite("spark", cell * 3 // 10)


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
