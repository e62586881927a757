"""Light that lies along the corridors: the ripple of the search, and the flame's fading trail."""

from collections import deque

from pygame import BLEND_ADD, Surface

from game.maze.flood import indices_in, spread
from game.maze.grid import Cell, Maze
from game.ui.draw.sprites import halo
from game.ui.draw.theme import EMBER, WHITE, Colour, dimmed, mix
from game.ui.level.camera import Camera, Spot

_RIPPLE_STEPS_PER_SECOND = 13
_RIPPLE_LONGEST_STEPS = 26
_RIPPLE_TAIL_STEPS = 3.0
_RIPPLE_BRIGHTNESS = 0.36
_SHADES = 12
_TRAIL_POINTS = 80
TRAIL_POINT_TICKS = 2


class Ripple:
    """The layers of a breadth-first search from a hunter, slowed down until the eye can follow them."""

    def __init__(self, maze: Maze, source: Cell, target: Cell, colour: Colour) -> None:
        self._maze, self._colour = maze, mix(colour, WHITE, 0.15)
        self._frontier = self._seen = 1 << maze.index(source)
        self._target = 1 << maze.index(target)
        self._rings: list[list[Spot]] = [[source]]  # two to a step: the doorways, then the cells
        self._front = 0.0

    @property
    def is_spent(self) -> bool:
        return self._front - _RIPPLE_TAIL_STEPS > len(self._rings) / 2

    def update(self, seconds: float) -> None:
        self._front += seconds * _RIPPLE_STEPS_PER_SECOND
        while (
            len(self._rings) < 2 * min(self._front, _RIPPLE_LONGEST_STEPS) and not self._seen & self._target
        ):
            self._grow()

    def draw(self, surface: Surface, camera: Camera) -> None:
        radius, cell = camera.cell * 68 // 100, camera.cell
        x, y = camera.x - radius, camera.y - radius
        blobs = []
        for ring in range(max(0, int(2 * (self._front - _RIPPLE_TAIL_STEPS))), len(self._rings)):
            behind = self._front - ring / 2
            strength = min(behind / 0.4, max(0.0, 1.1 - behind / _RIPPLE_TAIL_STEPS) ** 1.6) * (
                1 - 0.3 * ring / _RIPPLE_LONGEST_STEPS
            )
            if (shade := round(strength * _SHADES)) > 0:
                light = halo(dimmed(self._colour, _RIPPLE_BRIGHTNESS * shade / _SHADES), radius)
                blobs += [(light, (x + col * cell, y + row * cell)) for row, col in self._rings[ring]]
        surface.fblits(blobs, BLEND_ADD)

    def _grow(self) -> None:
        maze, last = self._maze, set(indices_in(self._frontier))
        self._frontier = spread(maze, self._frontier) & ~self._seen
        self._seen |= self._frontier
        doorways: list[Spot] = []
        cells: list[Spot] = []
        for index in indices_in(self._frontier):
            row, col = divmod(index, maze.width)
            cells.append((row, col))
            for offset in maze.index_steps[maze.exits[index]]:
                if index + offset in last:
                    from_row, from_col = divmod(index + offset, maze.width)
                    doorways.append(((row + from_row) / 2, (col + from_col) / 2))
        self._rings += doorways, cells


class Trail:
    def __init__(self) -> None:
        self._points: deque[Spot | None] = deque(maxlen=_TRAIL_POINTS)  # the newest first
        self._lights: list[Surface] = []

    def add(self, spot: Spot | None) -> None:
        """None while the flame stands still, so that the trail goes on fading."""
        self._points.appendleft(spot)

    def draw(self, surface: Surface, camera: Camera) -> None:
        radius, cell = camera.cell * 22 // 100, camera.cell
        if not self._lights or self._lights[0].width != 2 * radius:
            fades = (round(_SHADES * (1 - age / _TRAIL_POINTS)) / _SHADES for age in range(_TRAIL_POINTS))
            self._lights = [halo(dimmed(EMBER, 0.3 * fade), radius) for fade in fades]
        x, y = camera.x - radius, camera.y - radius
        lit = zip(self._lights, self._points, strict=False)
        surface.fblits(
            [(light, (x + spot[1] * cell, y + spot[0] * cell)) for light, spot in lit if spot], BLEND_ADD
        )
