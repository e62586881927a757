"""Draws the cross-section at any depth."""

from collections.abc import Sequence

from pygame import FRect, Rect, Surface

from game.language import _
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.draw.sprites import render_tile
from game.ui.level.camera import Camera
from game.ui.level.ground.ambience import Ambience
from game.ui.scenes.shaft.sky import SKY_HEIGHT, ZENITH, paint_sky
from game.ui.scenes.shaft.trail import PACES_PER_ROW, ROW_HEIGHT, Trail, rows_between
from game.ui.scenes.shaft.zone_picture import BEDROCK, paint_zone

_PACES_PER_DOT = 3
_DOT_UNITS = 7
_SIGN_HEIGHT = 44


class ShaftView:
    """For one size of window. `top` is always the depth that shows at the window's top edge."""

    def __init__(self, canvas: Canvas, zones: Sequence[theme.Theme], trail: Trail) -> None:
        self.zones, self.trail = zones, trail
        width, unit = canvas.surface.width, canvas.unit
        self._pictures = [paint_zone(zone, row, trail, width, unit) for row, zone in enumerate(zones)]
        self._sky: Surface | None = None  # painted when it first shows
        self._ambiences = [
            Ambience(zone, each.maze, has_corridors=True)
            for zone, each in zip(zones, self._pictures, strict=True)
        ]

    def zone_of(self, row: int) -> theme.Theme:
        return self.zones[row % len(self.zones)]

    def update(self, seconds: float) -> None:
        for ambience in self._ambiences:
            ambience.update(seconds)

    def draw(self, canvas: Canvas, top: float, *, lively: bool) -> None:
        surface, ground = canvas.surface, canvas.pixels(-top)
        if ground > 0:
            self._sky = self._sky or paint_sky(self.trail.left, surface.width, canvas.unit)
            sky_top = ground - canvas.pixels(SKY_HEIGHT)
            surface.fill(ZENITH, (0, 0, surface.width, max(0, sky_top)))
            surface.blit(self._sky, (0, sky_top))
        self.draw_zones(canvas, top, lively=lively)

    def draw_zones(self, canvas: Canvas, top: float, *, lively: bool) -> None:
        surface, ground = canvas.surface, canvas.pixels(-top)
        for row in rows_between(top, top + canvas.height):
            zone, y = row % len(self.zones), ground + canvas.pixels(row * ROW_HEIGHT)
            drawn = surface.blit(self._pictures[zone].picture, (0, y))
            if lively:
                self._draw_ambience(surface, zone, y, drawn)

    def draw_trail(self, canvas: Canvas, top: float, lit: tuple[float, float], end: float) -> None:
        """Its dots as far as `end`, glowing between the two of `lit`. All are in paces."""
        pixels = max(2, canvas.pixels(_DOT_UNITS))
        images = _dot(pixels, theme.FAINT, 30), _dot(pixels, theme.GOLD, 48)
        for row in rows_between(top, top + canvas.height):
            for paces in range(row * PACES_PER_ROW, (row + 1) * PACES_PER_ROW, _PACES_PER_DOT):
                if paces <= end:
                    x, y = self.trail.at(paces)
                    canvas.put(images[lit[0] <= paces <= lit[1]], (x, y - top))

    def draw_signs(self, canvas: Canvas, top: float) -> None:
        """The name that hangs from each zone's roof."""
        middle = self.trail.left + self.trail.width / 2
        for row in rows_between(top, top + canvas.height):
            zone = self.zone_of(row)
            name = zone.name if row < len(self.zones) else _("The endless levels")
            colour = theme.mix(zone.edge, theme.INK, 0.3)
            box = FRect(0, 0, canvas.text_width(name, theme.LARGE, colour, bold=True) + 44, _SIGN_HEIGHT)
            box.midtop = middle, row * ROW_HEIGHT - top
            canvas.panel(box, BEDROCK, theme.mix(zone.void, zone.edge, 0.5), 12)
            canvas.text(name, box.center, theme.LARGE, colour, CENTRE, bold=True)

    def _draw_ambience(self, surface: Surface, zone: int, y: int, area: Rect) -> None:
        painted = self._pictures[zone]
        camera = Camera(painted.maze, surface.get_rect(), painted.cell, (0, 0))
        camera.x, camera.y = 0, y
        clip = surface.get_clip()
        surface.set_clip(area)
        self._ambiences[zone].draw(surface, camera)
        surface.set_clip(clip)


@cached
def _dot(pixels: int, colour: theme.Colour, radius: int) -> Surface:
    return render_tile(f'<circle cx="50" cy="50" r="{radius}" fill="{theme.css(colour)}"/>', pixels)
