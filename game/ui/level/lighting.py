"""Light that changes the whole scene: the blaze's heat, and the red edge of the run to the exit.

Both fall on the floor and walls alone, and both rise and fall smoothly, so nothing flashes.
"""

import math
from functools import lru_cache

from pygame import BLEND_ADD, BLEND_MULT, Rect, Surface, transform

from game.rules.state import Blaze
from game.rules.tuning import Tuning
from game.ui.draw import theme
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import radial
from game.ui.level.blazing import GUTTER_TICKS
from game.ui.level.camera import Camera, Spot
from game.ui.level.discs import SHRINK, StretchedMask, scratch, strips

_HEAT_CELLS = 5
_LARGEST_HEAT_SHARE = 0.44  # of the view's height
_FLARE_TICKS = 16
_STRIP_ROWS = 18  # of a small mask
_ALL_FIRE_SHARE = 0.72  # of the radius
_FIRE = ((0.0, (230, 190, 110)), (0.35, (230, 120, 36)), (0.75, (210, 62, 14)), (1.0, theme.BLACK))
_OWN_COLOUR_KEPT = ((_ALL_FIRE_SHARE + 0.03, theme.BLACK), (1.0, theme.WHITE))
_RAGE_COLOUR = (150, 10, 30)
_RAGE_EDGE_SHARE = 0.065  # of the view's height
_RAGE_PIECE = 256  # pixels long
_RAGE_PULSES_PER_SECOND = 1.0
_RAGE_SHADES = 8


class Heat:
    """Turns all round a blazing flame to the colours of fire."""

    def __init__(self) -> None:
        self._fire, self._kept = StretchedMask(), StretchedMask()

    def draw(self, surface: Surface, camera: Camera, tuning: Tuning, blaze: Blaze, spot: Spot) -> None:
        """It flares out at the start, and in the last second closes in to nothing."""
        widest = min(_HEAT_CELLS * camera.cell, _LARGEST_HEAT_SHARE * camera.viewport.height)
        flare = ease_out((tuning.blaze_ticks - blaze.ticks_left + 1) / _FLARE_TICKS)
        share = min(flare, 0.12 + 0.88 * blaze.ticks_left / GUTTER_TICKS)
        radius = max(1, round(widest * share / SHRINK))
        self._fire.use(_small_mask(_FIRE, radius))
        self._kept.use(_small_mask(_OWN_COLOUR_KEPT, radius))
        middle, seen, hot = camera.to_screen(spot), surface.get_clip(), scratch(radius, _STRIP_ROWS)
        for strip in strips(radius, radius * _ALL_FIRE_SHARE, _STRIP_ROWS):
            if area := seen.clip(box := strip.box.move(middle)):
                hot.blit(surface, (area.left - box.left, area.top - box.top), area)
                transform.grayscale(hot, hot)
                hot.blit(self._fire.part(strip.box), (0, 0), None, BLEND_MULT)
                for rim in strip.rims:
                    surface.set_clip(area.clip(place := rim.move(middle)))
                    surface.blit(self._kept.part(rim), place, None, BLEND_MULT)
                    surface.blit(hot, box, None, BLEND_ADD)
                surface.set_clip(area.clip(strip.core.move(middle)))
                surface.blit(hot, box)
                surface.set_clip(area)
                surface.blit(hot, box, None, BLEND_ADD)  # again, to be twice as bright as the walls were
        surface.set_clip(seen)


_small_mask = lru_cache(2)(radial)


def draw_rage(surface: Surface, view: Rect, age_seconds: float, strength: float, lively: bool) -> None:
    pulse = 0.8 + 0.2 * math.cos(math.tau * _RAGE_PULSES_PER_SECOND * age_seconds) * lively
    shade = round(_RAGE_SHADES * strength * pulse * ease_out(age_seconds / 0.6))
    top, bottom, left, right = _rage_edges(max(2, round(view.height * _RAGE_EDGE_SHARE)), shade)
    across, down = range(view.left, view.right, _RAGE_PIECE), range(view.top, view.bottom, _RAGE_PIECE)
    pieces = [(top, (x, view.top)) for x in across]
    pieces += [(bottom, (x, view.bottom - bottom.height)) for x in across]
    pieces += [
        each for y in down for each in ((left, (view.left, y)), (right, (view.right - right.width, y)))
    ]
    surface.fblits(pieces, BLEND_ADD)


@lru_cache(_RAGE_SHADES + 1)
def _rage_edges(depth: int, shade: int) -> tuple[Surface, Surface, Surface, Surface]:
    """A short piece of each, which is quick to make and stays in the processor's cache."""
    ramp = Surface((1, depth))
    for y in range(depth):
        ramp.set_at((0, y), theme.dimmed(_RAGE_COLOUR, shade / _RAGE_SHADES * (1 - y / depth) ** 1.7))
    top = transform.scale(ramp, (_RAGE_PIECE, depth))
    return top, transform.flip(top, False, True), transform.rotate(top, 90), transform.rotate(top, -90)
