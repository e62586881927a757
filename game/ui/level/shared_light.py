"""Lights so wide that together they cover the view: a party's. They share one small map of the shade.

Most of the view is then fully lit, so only the strips between the lights are shaded.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pygame import BLEND_MAX, BLEND_MULT, Rect, Surface, transform

from game.ui.level.camera import Camera
from game.ui.level.discs import SHRINK
from game.ui.level.falloff import Falloff, small_mask
from game.ui.level.walls import WallLayer, unaligned

_BANDS = 8


class Disc(NamedTuple):
    middle: tuple[int, int]  # on the screen
    light: Falloff

    @property
    def square(self) -> Rect:
        (x, y), radius = self.middle, self.light.radius * SHRINK
        return Rect(x - radius, y - radius, 2 * radius, 2 * radius)


class SharedLight:
    def __init__(self, lit: WallLayer, remembered: WallLayer) -> None:
        self._lit, self._remembered = lit, remembered
        self._map = self._strip = Surface((0, 0))

    def draw(self, surface: Surface, camera: Camera, discs: list[Disc]) -> None:
        view = camera.viewport
        size = math.ceil(view.width / SHRINK), math.ceil(view.height / SHRINK)
        band_height = math.ceil(size[1] / _BANDS)
        if self._map.size != size:
            self._map, self._strip = Surface(size), unaligned(size[0] * SHRINK, band_height * SHRINK)
        small = [
            Disc((round((x - view.x) / SHRINK), round((y - view.y) / SHRINK)), light)
            for (x, y), light in discs
        ]
        self._map.fill(0)
        masks = [(small_mask(light), (x - light.radius, y - light.radius)) for (x, y), light in small]
        self._map.fblits(masks, BLEND_MAX)
        self._lit.draw(surface, camera)
        maze, cell = self._lit.maze, camera.cell
        left = max(0, camera.x - cell - view.x) // SHRINK  # beside the maze there is nothing to shade
        right = min(size[0], (camera.x + maze.width * cell - view.x) // SHRINK)
        for top in range(0, size[1], band_height):
            band = Rect(left, top, right - left, min(band_height, size[1] - top))
            for part in _not_white(band, small):
                self._shade(surface, camera, part)
        surface.set_clip(view)

    def _shade(self, surface: Surface, camera: Camera, part: Rect) -> None:
        area = Rect([each * SHRINK for each in part])
        shade = transform.scale(
            self._map.subsurface(part), area.size, self._strip.subsurface((0, 0), area.size)
        )
        area.move_ip(camera.viewport.topleft)
        surface.set_clip(seen := area.clip(camera.viewport))
        surface.blit(shade, area, special_flags=BLEND_MULT)
        self._remembered.draw(surface, camera, seen, BLEND_MAX)


def _not_white(band: Rect, discs: list[Disc]) -> Iterator[Rect]:
    """The parts of a band that no light's white middle covers from top to bottom."""
    spans = []
    for (x, y), light in discs:
        furthest = max(abs(band.top - y), abs(band.bottom - y))
        if (spare := light.core_radius**2 - furthest**2) > 0:
            spans.append((x - int(math.sqrt(spare)), x + int(math.sqrt(spare))))
    left = band.left
    for start, end in [*sorted(spans), (band.right, band.right)]:
        if (width := min(start, band.right) - left) > 0:
            yield Rect(left, band.top, width, band.height)
        left = max(left, end)
