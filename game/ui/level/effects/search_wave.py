"""The wave that shows a hunter's search running along the corridors."""

import math

from pygame import BLEND_PREMULTIPLIED, Surface

from game.maze.grid import Cell, Maze
from game.maze.search import indices_in, spread
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile
from game.ui.draw.theme import Colour, css
from game.ui.level.camera import Camera

_WAVE_STEPS_PER_SECOND = 9
_WAVE_LONGEST_STEPS = 26
_WAVE_FADE_STEPS = 2
_WAVE_SHADES = 3
_CREST_CELLS = 0.66
_DEGREES = {(0, 1): 0, (1, 0): 90, (0, -1): 180, (-1, 0): 270}


class Wave:
    """The front of a breadth-first search from a hunter, slowed down until the eye can follow it."""

    def __init__(self, maze: Maze, source: Cell, target: Cell, colour: Colour) -> None:
        self._maze, self._colour = maze, colour
        self._frontier = self._seen = 1 << maze.index(source)
        self._target = 1 << maze.index(target)
        self._crests: list[tuple[int, int, int, int]] = []  # the cell that each leaves, and its step
        self._steps, self._last_step = 0, _WAVE_LONGEST_STEPS
        self._front = 0.0

    @property
    def is_spent(self) -> bool:
        return self._front >= self._last_step

    def update(self, seconds: float) -> None:
        self._front += seconds * _WAVE_STEPS_PER_SECOND
        while self._steps <= self._front and not self.is_spent:
            self._grow()
            if self._frontier & self._target:
                self._last_step = min(self._last_step, self._steps + 1)

    def draw(self, surface: Surface, camera: Camera) -> None:
        cell, pixels, along = camera.cell, round(camera.cell * _CREST_CELLS), self._front % 1
        shade = math.ceil(_WAVE_SHADES * min(1, (self._last_step - self._front) / _WAVE_FADE_STEPS))
        x, y = camera.x - pixels / 2, camera.y - pixels / 2
        surface.fblits(
            [
                (
                    _crest(pixels, self._colour, _DEGREES[down, right], shade),
                    (x + (col + right * along) * cell, y + (row + down * along) * cell),
                )
                for row, col, down, right in self._crests
            ],
            BLEND_PREMULTIPLIED,
        )

    def _grow(self) -> None:
        maze, last = self._maze, set(indices_in(self._frontier))
        self._frontier = spread(maze, self._frontier) & ~self._seen
        self._seen |= self._frontier
        self._steps += 1
        self._crests = []
        for index in indices_in(self._frontier):
            row, col = divmod(index, maze.width)
            for offset in maze.index_steps[maze.exits[index]]:
                if index + offset in last:
                    from_row, from_col = divmod(index + offset, maze.width)
                    self._crests.append((from_row, from_col, row - from_row, col - from_col))


@cached
def _crest(pixels: int, colour: Colour, degrees: int, shade: int) -> Surface:
    """Three arcs that bulge the way the wave runs, the foremost the widest and brightest."""
    fade = shade / _WAVE_SHADES
    arcs = "".join(
        f'<path d="M{x} {50 - half}q{half * 0.8} {half} 0 {2 * half}" stroke-opacity="{light * fade}"/>'
        for x, half, light in ((66, 44, 0.66), (42, 33, 0.42), (20, 22, 0.22))
    )
    paint = f'fill="none" stroke="{css(colour)}" stroke-width="8" stroke-linecap="round"'
    return render_tile(f'<g {paint} transform="rotate({degrees} 50 50)">{arcs}</g>', pixels).premul_alpha()
