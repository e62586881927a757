"""Draws the cross-section at any depth. It is painted in spare time, the nearest part first."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from pygame import Rect, Surface

from game.jobs import Job
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import render_tile
from game.ui.level.ambience import Ambience
from game.ui.level.camera import Camera
from game.ui.level.walls import fill_around
from game.ui.scenes.shaft.sky import SKY_HEIGHT, ZENITH, paint_sky
from game.ui.scenes.shaft.stratum import BEDROCK, Stratum, paint_stratum
from game.ui.scenes.shaft.trail import PACES_PER_ROW, ROW_HEIGHT, Trail, rows_between

_PACES_PER_DOT = 3
_DOT_UNITS = 7


class ShaftView:
    """For one size of window. `top` is always the depth that shows at the window's top edge."""

    def __init__(self, canvas: Canvas, zones: Sequence[theme.Theme], trail: Trail) -> None:
        self.zones, self.trail = zones, trail
        width, unit = canvas.surface.width, canvas.unit
        self._strata = [Job(paint_stratum(zone, row, trail, width, unit)) for row, zone in enumerate(zones)]
        self._sky = Job(paint_sky(trail.left, width, unit))
        self._dots = cache(lambda row: _dots_of(trail, row, unit))
        self._ambiences: dict[int, Ambience] = {}

    @property
    def is_painted(self) -> bool:
        return self._sky.is_done and all(job.is_done for job in self._strata)

    def zone_of(self, row: int) -> theme.Theme:
        return self.zones[row % len(self.zones)]

    def job_near(self, depth: float, reach: float = math.inf) -> Job[Any] | None:
        """The painting of the nearest part that is still missing, if any of it is within `reach`."""
        here, count = depth / ROW_HEIGHT - 0.5, len(self.zones)
        rows = range(max(-1, int(here) - count), max(0, int(here)) + count + 1)
        for row in (*sorted(rows, key=lambda row: abs(row - here)), -1):
            job = self._sky if row < 0 else self._strata[row % count]
            if not job.is_done and (abs(row - here) - 0.5) * ROW_HEIGHT < reach:
                return job
        return None

    def update(self, seconds: float) -> None:
        for ambience in self._ambiences.values():
            ambience.update(seconds)

    def draw(self, canvas: Canvas, top: float, *, lively: bool) -> None:
        surface, ground = canvas.surface, canvas.pixels(-top)
        if ground > 0:
            sky, above = self._sky.result, Rect(0, 0, surface.width, min(ground, surface.height))
            corner = 0, ground - canvas.pixels(SKY_HEIGHT)
            fill_around(surface, above, sky.draw(surface, corner) if sky else Rect(), ZENITH)
        for row in rows_between(top, top + canvas.height):
            y = ground + canvas.pixels(row * ROW_HEIGHT)
            band = Rect(0, y, surface.width, canvas.pixels(ROW_HEIGHT) + 1).clip(surface.get_rect())
            if stratum := self._strata[row % len(self.zones)].result:
                stratum.picture.draw(surface, (0, y))
                if lively:
                    self._draw_ambience(surface, row % len(self.zones), stratum, y, band)
            else:
                fill_around(surface, band, Rect(), BEDROCK)

    def draw_trail(self, canvas: Canvas, top: float, lit: tuple[float, float], end: float) -> None:
        """Its dots as far as `end`, glowing between the two of `lit`. All are in paces."""
        pixels = max(2, canvas.pixels(_DOT_UNITS))
        images, dots = (_dot(pixels, theme.FAINT, 30), _dot(pixels, theme.GOLD, 48)), []
        for row in rows_between(top, top + canvas.height):
            first, roof = row * PACES_PER_ROW, canvas.pixels(row * ROW_HEIGHT) + canvas.pixels(-top)
            dots += [
                (images[lit[0] <= paces <= lit[1]], (x - pixels / 2, roof + y - pixels / 2))
                for pace, x, y in self._dots(row % len(self.zones))
                if (paces := first + pace) <= end
            ]
        canvas.surface.fblits(dots)

    def _draw_ambience(self, surface: Surface, zone: int, stratum: Stratum, y: int, band: Rect) -> None:
        if zone not in self._ambiences:
            self._ambiences[zone] = Ambience(self.zones[zone], stratum.maze)
        camera = Camera(stratum.maze, surface.get_rect(), stratum.cell, (0, 0))
        camera.x, camera.y = 0, y
        clip = surface.get_clip()
        surface.set_clip(band.clip(clip))
        self._ambiences[zone].draw(surface, camera)
        surface.set_clip(clip)


def _dots_of(trail: Trail, row: int, unit: float) -> list[tuple[int, float, float]]:
    """Each with its pace within the row, and its place in pixels from the row's corner."""
    places = (
        (pace, *trail.at(row * PACES_PER_ROW + pace)) for pace in range(0, PACES_PER_ROW, _PACES_PER_DOT)
    )
    return [(pace, x * unit, (y - row * ROW_HEIGHT) * unit) for pace, x, y in places]


@lru_cache(4)
def _dot(pixels: int, colour: theme.Colour, radius: int) -> Surface:
    return render_tile(f'<circle cx="50" cy="50" r="{radius}" fill="{theme.css(colour)}"/>', pixels)
