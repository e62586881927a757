"""Lights so wide that together they cover the view: a party's. They share one small map of the shade.

Most of the view is then fully lit, so only the strips between the lights are shaded.
"""

import math
from collections.abc import Iterator
from functools import lru_cache

from pygame import BLEND_MAX, BLEND_MULT, Rect, Surface, transform

from game.ui.draw.sprites import Stops, radial
from game.ui.level.camera import Camera
from game.ui.level.walls import WallLayer, unaligned

_SHRINK = 4  # pixels of the view to one of the map, each way
_BANDS = 8

Disc = tuple[tuple[int, int], int]
"""A light's middle on the screen, and its radius."""


class SharedLight:
    def __init__(self, lit: WallLayer, remembered: WallLayer, stops: Stops) -> None:
        """`stops` are a light's, and its first is where it ceases to be white."""
        self._lit, self._remembered, self._stops = lit, remembered, stops
        self._map = self._strip = Surface((0, 0))

    def draw(self, surface: Surface, camera: Camera, discs: list[Disc]) -> None:
        view = camera.viewport
        size = math.ceil(view.width / _SHRINK), math.ceil(view.height / _SHRINK)
        band_height = math.ceil(size[1] / _BANDS)
        if self._map.size != size:
            self._map, self._strip = Surface(size), unaligned(size[0] * _SHRINK, band_height * _SHRINK)
        small = [
            (((x - view.x) // _SHRINK, (y - view.y) // _SHRINK), radius // _SHRINK)
            for (x, y), radius in discs
        ]
        self._map.fill(0)
        masks = [(_mask(self._stops, radius), (x - radius, y - radius)) for (x, y), radius in small]
        self._map.fblits(masks, BLEND_MAX)
        self._lit.draw(surface, camera)
        maze, cell = self._lit.maze, camera.cell
        left = max(0, camera.x - cell - view.x) // _SHRINK  # beside the maze there is nothing to shade
        right = min(size[0], (camera.x + maze.width * cell - view.x) // _SHRINK)
        for top in range(0, size[1], band_height):
            band = Rect(left, top, right - left, min(band_height, size[1] - top))
            for part in _not_white(band, small, self._stops[0][0]):
                self._shade(surface, camera, part)
        surface.set_clip(view)

    def _shade(self, surface: Surface, camera: Camera, part: Rect) -> None:
        area = Rect([each * _SHRINK for each in part])
        shade = transform.scale(
            self._map.subsurface(part), area.size, self._strip.subsurface((0, 0), area.size)
        )
        area.move_ip(camera.viewport.topleft)
        surface.set_clip(seen := area.clip(camera.viewport))
        surface.blit(shade, area, special_flags=BLEND_MULT)
        self._remembered.draw(surface, camera, seen, BLEND_MAX)


def _not_white(band: Rect, discs: list[Disc], white_share: float) -> Iterator[Rect]:
    """The parts of a band that no light's white middle covers from top to bottom."""
    spans = []
    for (x, y), radius in discs:
        furthest = max(abs(band.top - y), abs(band.bottom - y))
        if (spare := (radius * white_share) ** 2 - furthest**2) > 0:
            spans.append((x - int(math.sqrt(spare)), x + int(math.sqrt(spare))))
    left = band.left
    for start, end in [*sorted(spans), (band.right, band.right)]:
        if (width := min(start, band.right) - left) > 0:
            yield Rect(left, band.top, width, band.height)
        left = max(left, end)


@lru_cache(24)
def _mask(stops: Stops, radius: int) -> Surface:
    return radial(stops, radius)
