"""Draws the cross-section at any depth. It is painted a little in each frame, the nearest part first."""

import time
from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface

from game.jobs import Job
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import render_tile
from game.ui.level.ambience import Ambience
from game.ui.level.camera import Camera
from game.ui.level.walls import fill_around
from game.ui.scenes.parts.shaft.sky import SKY_HEIGHT, ZENITH, paint_sky
from game.ui.scenes.parts.shaft.stratum import BEDROCK, Stratum, paint_stratum
from game.ui.scenes.parts.shaft.trail import PACES_PER_ROW, ROW_HEIGHT, Trail, rows_between

_PAINT_SECONDS = 0.003  # in each frame
_PACES_PER_DOT = 3
_DOT_UNITS = 7


class ShaftView:
    """For one size of window. `top` is always the depth that shows at the window's top edge."""

    def __init__(self, canvas: Canvas, zones: Sequence[theme.Theme], trail: Trail) -> None:
        self.zones, self.trail = zones, trail
        width, unit = canvas.surface.width, canvas.unit
        self._strata = [Job(paint_stratum(zone, row, trail, width, unit)) for row, zone in enumerate(zones)]
        self._sky = Job(paint_sky(trail.left, width, unit))
        self._ambiences: dict[int, Ambience] = {}

    @property
    def is_painted(self) -> bool:
        return self._sky.is_done and all(job.is_done for job in self._strata)

    def zone_of(self, row: int) -> theme.Theme:
        return self.zones[row % len(self.zones)]

    def paint(self, depth: float) -> None:
        """Goes on with the pictures that are nearest to this depth."""
        deadline, here = time.perf_counter() + _PAINT_SECONDS, depth / ROW_HEIGHT - 0.5
        count = len(self.zones)
        rows = range(max(-1, int(here) - count), max(0, int(here)) + count + 1)
        for row in (*sorted(rows, key=lambda row: abs(row - here)), -1):
            job = self._sky if row < 0 else self._strata[row % count]
            if not job.is_done and (seconds := deadline - time.perf_counter()) > 0:
                job.advance(seconds)

    def update(self, seconds: float) -> None:
        for ambience in self._ambiences.values():
            ambience.update(seconds)

    def draw(self, canvas: Canvas, top: float, *, lively: bool) -> None:
        surface, ground = canvas.surface, canvas.pixels(-top)
        if ground > 0:
            sky, above = self._sky.result, Rect(0, 0, surface.width, min(ground, surface.height))
            place = Rect(0, ground - canvas.pixels(SKY_HEIGHT), surface.width, canvas.pixels(SKY_HEIGHT))
            fill_around(surface, above, surface.blit(sky, place) if sky else Rect(), ZENITH)
        for row in rows_between(top, top + canvas.height):
            y = ground + canvas.pixels(row * ROW_HEIGHT)
            band = Rect(0, y, surface.width, canvas.pixels(ROW_HEIGHT) + 1).clip(surface.get_rect())
            if stratum := self._strata[row % len(self.zones)].result:
                surface.blit(stratum.picture, (0, y))
                if lively:
                    self._draw_ambience(surface, row % len(self.zones), stratum, y, band)
            else:
                fill_around(surface, band, Rect(), BEDROCK)

    def draw_trail(self, canvas: Canvas, top: float, lit: tuple[float, float], end: float) -> None:
        """Its dots as far as `end`, glowing between the two of `lit`. All are in paces."""
        pixels, unit = max(2, canvas.pixels(_DOT_UNITS)), canvas.unit
        images, dots = (_dot(pixels, theme.FAINT, 30), _dot(pixels, theme.GOLD, 48)), []
        rows = rows_between(top, top + canvas.height)
        for paces in range(rows.start * PACES_PER_ROW, rows.stop * PACES_PER_ROW, _PACES_PER_DOT):
            if paces <= end:
                x, y = self.trail.at(paces)
                corner = x * unit - pixels / 2, (y - top) * unit - pixels / 2
                dots.append((images[lit[0] <= paces <= lit[1]], corner))
        canvas.surface.fblits(dots)

    def _draw_ambience(self, surface: Surface, zone: int, stratum: Stratum, y: int, band: Rect) -> None:
        if zone not in self._ambiences:
            self._ambiences[zone] = Ambience(self.zones[zone], stratum.maze)
        camera = Camera(stratum.maze, surface.get_rect(), stratum.cell, (0, 0))
        camera.x, camera.y = 0, y
        surface.set_clip(band)
        self._ambiences[zone].draw(surface, camera)
        surface.set_clip(None)


@lru_cache(4)
def _dot(pixels: int, colour: theme.Colour, radius: int) -> Surface:
    return render_tile(f'<circle cx="50" cy="50" r="{radius}" fill="{theme.css(colour)}"/>', pixels)
