"""Draws the ending's flight: up through the zones, lighting each level's lantern, and into the dawn."""

from pygame import FRect

from game.campaigns.campaign import Campaign
from game.maze.grid import Maze
from game.storage.journey import Journey
from game.storage.settings import Settings
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.text import score_text
from game.ui.level.actors.poses import Mood, actor
from game.ui.level.camera import Camera
from game.ui.level.looks.flames import look_named
from game.ui.level.moths.sprites import Moth, Plumage, draw_moths
from game.ui.scenes.ending.flight import RISE_SECONDS, Flight, smooth
from game.ui.scenes.shaft.trail import ROW_HEIGHT, Trail, rows_between
from game.ui.scenes.shaft.view import ShaftView
from game.ui.widgets.prompts import BAND_HEIGHT

_TRAIL_WIDTH = 560
_MOTH_CELL_UNITS = 40  # moths are drawn as on a maze with cells of this size
_FLAME_UNITS, _GROWTH_UNITS, _GROWTH_STEPS = 56, 64, 16
_GROW_SECONDS = 1.2
_WINGBEATS_PER_SECOND = 3.5
_WARM_ODDS = 4


class EndingView:
    """For one size of window. The flame comes to rest at `perch_x`."""

    def __init__(
        self, canvas: Canvas, campaign: Campaign, journey: Journey, perch_x: float, settings: Settings
    ) -> None:
        self._trail = Trail(len(campaign.zones), campaign.levels_per_zone, canvas.width / 2, _TRAIL_WIDTH)
        zones = [theme.theme_named(zone, settings.high_contrast) for zone in campaign.zones]
        self.shaft, self.flight = ShaftView(canvas, zones, self._trail), Flight(journey, self._trail, perch_x)
        self._last_level, self._look = campaign.last_story_level, look_named(settings.look)
        cell = canvas.pixels(_MOTH_CELL_UNITS)
        self._camera = Camera(Maze.from_blocks(["0"]), canvas.surface.get_rect(), cell, (0, 0))

    def draw(self, canvas: Canvas, seconds: float, *, lively: bool) -> None:
        shaft, flight = self.shaft, self.flight
        depth, paces = flight.depth(seconds), flight.paces(seconds)
        lowest = len(shaft.zones) * ROW_HEIGHT - canvas.height
        top = max(BAND_HEIGHT - canvas.height, min(lowest, depth - canvas.height / 2))
        shaft.draw(canvas, top, lively=lively)
        end = self._trail.paces_to(self._last_level)
        shaft.draw_trail(canvas, top, (paces, end), end)
        shaft.draw_signs(canvas, top)
        self._draw_lanterns(canvas, top, paces)
        self._draw_moths(canvas, top, seconds)
        self._draw_flame(canvas, top, seconds)

    def draw_count(self, canvas: Canvas, seconds: float) -> None:
        box = FRect(canvas.width - 190, 20, 170, 56)
        canvas.panel(box, theme.NIGHT, theme.RULE, 28)
        canvas.sprite("moth_resting", (box.left + 34, box.centery), 36)
        canvas.digits(score_text(self.flight.rescued(seconds)), (box.left + 62, box.centery), theme.LARGE)

    def _draw_lanterns(self, canvas: Canvas, top: float, paces: float) -> None:
        for row in rows_between(top, top + canvas.height):
            for number in self._trail.levels_in(row):
                (x, y), is_lit = self._trail.stop(number), self._trail.paces_to(number) >= paces
                if is_lit:
                    canvas.glow((x, y - top), 90, theme.dimmed(theme.GOLD, 0.36))
                canvas.sprite("lantern_lit" if is_lit else "lantern", (x, y - top), 52)

    def _draw_moths(self, canvas: Canvas, top: float, seconds: float) -> None:
        camera = self._camera
        camera.x, camera.y, scale = 0, canvas.pixels(-top), canvas.unit / camera.cell
        moths = [
            Moth(
                (at.imag * scale, at.real * scale),
                Plumage.CALM if place % _WARM_ODDS else Plumage.WARM,
                bearing,
                seconds * _WINGBEATS_PER_SECOND + place * 0.37,
            )
            for place, (at, bearing) in enumerate(self.flight.moths(seconds))
        ]
        draw_moths(canvas.surface, camera, moths)

    def _draw_flame(self, canvas: Canvas, top: float, seconds: float) -> None:
        flame = self.flight.flame(seconds)
        grown = round(_GROWTH_STEPS * smooth((seconds - RISE_SECONDS) / _GROW_SECONDS + 0.5)) / _GROWTH_STEPS
        at, size = (flame.real, flame.imag - top), _FLAME_UNITS + _GROWTH_UNITS * grown
        canvas.glow(at, 130, theme.dimmed(self._look.light, 0.5))
        canvas.put(actor(self._look.sprite, canvas.pixels(size), None, grown < 1, Mood.HAPPY, seconds), at)
