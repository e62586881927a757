"""What moves in a zone besides its actors. It is drawn over the terrain and under everything else.

A mote's place and frame follow from the time alone, so none has any state and a frame is one batch of blits.
"""

from collections.abc import Callable
from functools import cache, partial
from itertools import product
from math import sin, tau

from pygame import Surface

from game.maze.dice import Dice
from game.maze.grid import Cell, Maze
from game.ui.draw.cache import cached
from game.ui.draw.sprites import Blit, render_tile
from game.ui.draw.theme import Theme, css
from game.ui.level.camera import Camera
from game.ui.level.ground.corridors.islands import islands_in
from game.ui.level.ground.corridors.layer import roll
from game.ui.level.ground.motes import AMBIENCES, ON_BLOCKS, Drift, Mote, Spring
from game.ui.level.ground.svg_shapes import placed
from game.ui.level.ground.thin_walls.pieces import SCATTER_CELLS, prop_number

_GOLDEN_SHARE = 0.618  # its multiples spread evenly round a period, so neighbours take turns
_SWAYS_PER_SECOND = 0.2
_BLOCK_ODDS = 3  # of a source at each post inside a thick block

Source = tuple[float, float, float]
"""Its row and column, and its lead over the others as a share of the period."""

Finder = Callable[[int, int, int, int], list[Source]]
"""The sources between two rows and two columns."""


class Ambience:
    def __init__(
        self, theme: Theme, maze: Maze, explored: bytearray | None = None, has_corridors: bool = False
    ) -> None:
        """In the dark, nothing springs from a cell until `explored` has it."""
        colour, kinds = css(theme.edge), (ON_BLOCKS if has_corridors else AMBIENCES).get(theme.ambience, ())
        sources = _on_blocks(maze) if has_corridors else partial(_on_props, maze)
        self._layers = [
            _Drifting(kind, colour)
            if isinstance(kind, Drift)
            else _Springing(kind, colour, sources, maze.width, explored)
            for kind in kinds
        ]
        self._seconds = 0.0

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def draw(self, surface: Surface, camera: Camera) -> None:
        for layer in self._layers:
            surface.fblits(layer.blits(camera, self._seconds))


@cached
def _frames(mote: Mote, colour: str, cell: int) -> list[Surface]:
    pixels = max(1, round(mote.size_cells * cell))
    shares = ((number + 0.5) / mote.frames for number in range(mote.frames))
    return [render_tile(placed(mote.frame(colour, share), 50, 50), pixels) for share in shares]


class _Drifting:
    def __init__(self, drift: Drift, colour: str) -> None:
        self._drift, self._colour = drift, colour
        dice = Dice("drift", drift.count)
        # Each has a place as shares of the view, a pace, and a first frame.
        self._motes = [
            ((number + 0.5) / drift.count, dice.below(100) / 100, 0.5 + dice.below(50) / 100, dice.below(100))
            for number in range(drift.count)
        ]

    def blits(self, camera: Camera, seconds: float) -> list[Blit]:
        drift, cell = self._drift, camera.cell
        frames = _frames(drift.mote, self._colour, cell)
        # They wrap round just out of sight.
        left, top, width, height = camera.viewport.inflate(2 * frames[0].width, 2 * frames[0].width)
        right, down = (speed * cell * seconds for speed in drift.cells_per_second)
        scroll_x, scroll_y = camera.x * drift.depth, camera.y * drift.depth
        sway, swing = drift.sway_cells * cell, tau * _SWAYS_PER_SECOND * seconds
        count = drift.mote.frames
        frame = int(seconds / drift.mote.seconds * count)
        return [
            (
                frames[(frame + first) % count],
                (
                    left
                    + (x * width + right * pace + scroll_x + (sway and sway * sin(swing + first))) % width,
                    top + (y * height + down * pace + scroll_y) % height,
                ),
            )
            for x, y, pace, first in self._motes
        ]


class _Springing:
    def __init__(
        self, spring: Spring, colour: str, find: Finder, width: int, explored: bytearray | None
    ) -> None:
        self._spring, self._colour, self._find = spring, colour, find
        self._width, self._explored = width, explored
        self._sight: list[int] = []
        self._sources: list[Source] = []

    def blits(self, camera: Camera, seconds: float) -> list[Blit]:
        spring, mote, cell = self._spring, self._spring.mote, camera.cell
        frames = _frames(mote, self._colour, cell)
        if (sight := list(map(int, camera.in_sight()))) != self._sight:
            self._sight, self._sources = sight, self._find(*sight)
        left, top = camera.x - frames[0].width // 2, camera.y - frames[0].width // 2
        period, rise = 1 + spring.rest_seconds / mote.seconds, spring.rise_cells * cell
        now, explored, width = seconds / mote.seconds, self._explored, self._width
        return [
            (frames[int(share * mote.frames)], (left + col * cell, top + row * cell - rise * share))
            for row, col, lead in self._sources
            if (share := (now + lead * period) % period) < 1
            and (explored is None or explored[int(row) * width + int(col)])
        ]


def _on_props(maze: Maze, top: int, bottom: int, left: int, right: int) -> list[Source]:
    return [
        (row, col, number * _GOLDEN_SHARE)
        for number, (first_row, first_col) in enumerate(_first_props())
        for row in range(top + (first_row - top) % SCATTER_CELLS, bottom + 1, SCATTER_CELLS)
        for col in range(left + (first_col - left) % SCATTER_CELLS, right + 1, SCATTER_CELLS)
        if maze.is_open((row, col))
    ]


@cache
def _first_props() -> list[Cell]:
    """Where a zone's first prop lies, before the scatter repeats."""
    return [
        (row, col) for row, col in product(range(SCATTER_CELLS), repeat=2) if prop_number((row, col)) == 0
    ]


def _on_blocks(maze: Maze) -> Finder:
    """Clear of the floor, and of landmarks."""
    islands = islands_in(maze)

    def find(top: int, bottom: int, left: int, right: int) -> list[Source]:
        rows, cols = (
            range(max(0, top), min(maze.height - 1, bottom)),
            range(max(0, left), min(maze.width - 1, right)),
        )
        return [
            (*post, roll(post) * _GOLDEN_SHARE)
            for row, col in product(rows, cols)
            if roll(post := (row + 0.5, col + 0.5)) // 7 % _BLOCK_ODDS == 0
            and not any(map(maze.is_open, product((row, row + 1), (col, col + 1))))
            and not any(island.is_under_landmark(post) for island in islands)
        ]

    return find
