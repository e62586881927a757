"""What moves in a zone besides its actors. It is drawn over the terrain and under everything else.

A mote's place and frame follow from the time alone, so none has any state and a frame is one batch of blits.
"""

from math import sin, tau

from pygame import Surface

from game.maze.dice import Dice
from game.maze.grid import Maze
from game.ui.draw.cache import cached
from game.ui.draw.sprites import Blit, render_tile
from game.ui.draw.theme import Theme, css
from game.ui.level.camera import Camera
from game.ui.level.ground.materials.material import placed
from game.ui.level.ground.motes import AMBIENCES, Drift, Mote, Spring
from game.ui.level.ground.pieces import SCATTER_CELLS, prop_number

_GOLDEN_SHARE = 0.618  # its multiples spread evenly round a period, so neighbours take turns
_SWAYS_PER_SECOND = 0.2


class Ambience:
    def __init__(self, theme: Theme, maze: Maze, explored: bytearray | None = None) -> None:
        """In the dark, nothing springs from a cell until `explored` has it."""
        colour = css(theme.edge)
        self._layers = [
            _Drifting(kind, colour) if isinstance(kind, Drift) else _Springing(kind, colour, maze, explored)
            for kind in AMBIENCES.get(theme.ambience, ())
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
    def __init__(self, spring: Spring, colour: str, maze: Maze, explored: bytearray | None) -> None:
        self._explored = explored
        self._spring, self._maze, self._colour = spring, maze, colour
        side = range(SCATTER_CELLS)
        self._pattern = [(row, col) for row in side for col in side if prop_number((row, col)) == 0]
        self._sight: list[int] = []
        self._sources: list[tuple[int, int, float]] = []

    def blits(self, camera: Camera, seconds: float) -> list[Blit]:
        spring, mote, cell = self._spring, self._spring.mote, camera.cell
        frames = _frames(mote, self._colour, cell)
        if (sight := list(map(int, camera.in_sight()))) != self._sight:
            self._sight, self._sources = sight, self._sources_within(*sight)
        left, top = camera.x - frames[0].width // 2, camera.y - frames[0].width // 2
        period, rise = 1 + spring.rest_seconds / mote.seconds, spring.rise_cells * cell
        now, explored, width = seconds / mote.seconds, self._explored, self._maze.width
        return [
            (frames[int(share * mote.frames)], (left + col * cell, top + row * cell - rise * share))
            for row, col, lead in self._sources
            if (share := (now + lead * period) % period) < 1
            and (explored is None or explored[row * width + col])
        ]

    def _sources_within(self, top: int, bottom: int, left: int, right: int) -> list[tuple[int, int, float]]:
        """Each with its lead over the others, as a share of the period."""
        return [
            (row, col, number * _GOLDEN_SHARE)
            for number, (first_row, first_col) in enumerate(self._pattern)
            for row in range(top + (first_row - top) % SCATTER_CELLS, bottom + 1, SCATTER_CELLS)
            for col in range(left + (first_col - left) % SCATTER_CELLS, right + 1, SCATTER_CELLS)
            if self._maze.is_open((row, col))
        ]
