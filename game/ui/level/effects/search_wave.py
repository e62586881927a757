"""The wave that shows a hunter's search running along the corridors."""

import math

from pygame import Surface

from game.maze.grid import DELTA, DOWN, LEFT, RIGHT, UP, Cell, Direction, Maze
from game.maze.search import cells_in, entered, rings
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile, stamp
from game.ui.draw.theme import Colour, css
from game.ui.level.camera import Camera

_WAVE_STEPS_PER_SECOND = 9
_WAVE_LONGEST_STEPS = 26
_WAVE_FADE_STEPS = 2
_WAVE_SHADES = 3
_CREST_CELLS = 0.66
_DEGREES = {RIGHT: 0, DOWN: 90, LEFT: 180, UP: 270}


class Wave:
    """The front of a breadth-first search from a hunter, slowed down until the eye can follow it."""

    def __init__(self, maze: Maze, source: Cell, target: Cell, colour: Colour) -> None:
        self._maze, self._colour = maze, colour
        self._rings = rings(maze, [source])
        self._frontier = next(self._rings)
        self._target = 1 << maze.index(target)
        self._entered: dict[Direction, int] = {}  # the frontier's cells, by the way that leads into them
        self._steps, self._last_step = 0, _WAVE_LONGEST_STEPS
        self._front = 0.0

    @property
    def is_spent(self) -> bool:
        return self._front >= self._last_step

    def update(self, seconds: float) -> None:
        self._front += seconds * _WAVE_STEPS_PER_SECOND
        while self._steps <= self._front and not self.is_spent:
            behind, self._frontier, self._steps = self._frontier, next(self._rings, 0), self._steps + 1
            self._entered = entered(self._maze, behind, self._frontier)
            if self._frontier & self._target:
                self._last_step = min(self._last_step, self._steps + 1)

    def draw(self, surface: Surface, camera: Camera) -> None:
        pixels, short = round(camera.cell * _CREST_CELLS), 1 - self._front % 1
        shade = math.ceil(_WAVE_SHADES * min(1, (self._last_step - self._front) / _WAVE_FADE_STEPS))
        for way, cells in self._entered.items():
            crest, (down, right) = _crest(pixels, self._colour, _DEGREES[way], shade), DELTA[way]
            for row, col in cells_in(self._maze, cells):
                stamp(surface, crest, camera.to_screen((row - down * short, col - right * short)))


@cached
def _crest(pixels: int, colour: Colour, degrees: int, shade: int) -> Surface:
    """Three arcs that bulge the way the wave runs, the foremost the widest and brightest."""
    fade = shade / _WAVE_SHADES
    arcs = "".join(
        f'<path d="M{x} {50 - half}q{half * 0.8} {half} 0 {2 * half}" stroke-opacity="{light * fade}"/>'
        for x, half, light in ((66, 44, 0.66), (42, 33, 0.42), (20, 22, 0.22))
    )
    paint = f'fill="none" stroke="{css(colour)}" stroke-width="8" stroke-linecap="round"'
    return render_tile(f'<g {paint} transform="rotate({degrees} 50 50)">{arcs}</g>', pixels)
