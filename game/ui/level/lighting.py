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

_HEAT_CELLS = 6.5
_LARGEST_HEAT_SHARE = 0.48  # of the view's height
_FLARE_TICKS = 16
_FIRE = ((0.0, (255, 236, 170)), (0.35, (255, 170, 60)), (0.72, (255, 96, 24)), (1.0, theme.BLACK))
_OWN_COLOUR_KEPT = ((0.72, theme.BLACK), (1.0, theme.WHITE))
_RAGE_COLOUR = (150, 10, 30)
_RAGE_EDGE_SHARE = 0.09  # of the view's height
_RAGE_PULSES_PER_SECOND = 1.0
_RAGE_SHADES = 8


def draw_heat(surface: Surface, camera: Camera, tuning: Tuning, blaze: Blaze, spot: Spot) -> None:
    """Turns all round the flame to the colours of fire. In the last second it closes in to nothing."""
    widest = round(min(_HEAT_CELLS * camera.cell, _LARGEST_HEAT_SHARE * camera.viewport.height))
    flare = ease_out((tuning.blaze_ticks - blaze.ticks_left + 1) / _FLARE_TICKS)
    radius = round(widest * min(flare, 0.12 + 0.88 * blaze.ticks_left / GUTTER_TICKS))
    fire, kept = heat_masks(widest)
    if radius < widest:
        fire, kept = (transform.scale(mask, (2 * radius, 2 * radius)) for mask in (fire, kept))
    square = fire.get_rect(center=camera.to_screen(spot))
    if area := square.clip(camera.viewport).clip(surface.get_rect()):
        part = area.move(-square.x, -square.y)
        heat = transform.grayscale(surface.subsurface(area).copy())  # it misreads the rows of a subsurface
        heat.blit(heat.copy(), (0, 0), special_flags=BLEND_ADD)
        heat.blit(fire, (0, 0), part, BLEND_MULT)
        surface.blit(kept, area, part, BLEND_MULT)
        surface.blit(heat, area, special_flags=BLEND_ADD)


def draw_rage(surface: Surface, view: Rect, age_seconds: float, lively: bool) -> None:
    pulse = 0.8 + 0.2 * math.cos(math.tau * _RAGE_PULSES_PER_SECOND * age_seconds) * lively
    shade = round(_RAGE_SHADES * pulse * ease_out(age_seconds / 0.6))
    top, bottom, left, right = _rage_edges(view.size, shade)
    corners = view.topleft, (view.left, view.bottom - top.height), (view.right - left.width, view.top)
    surface.fblits(
        [(top, corners[0]), (bottom, corners[1]), (left, corners[0]), (right, corners[2])], BLEND_ADD
    )


@lru_cache(1)
def heat_masks(radius: int) -> tuple[Surface, Surface]:
    return radial(_FIRE, radius), radial(_OWN_COLOUR_KEPT, radius)


@lru_cache(4)
def _rage_edges(size: tuple[int, int], shade: int) -> tuple[Surface, Surface, Surface, Surface]:
    depth = max(2, round(size[1] * _RAGE_EDGE_SHARE))
    ramp = Surface((1, depth))
    for y in range(depth):
        ramp.set_at((0, y), theme.dimmed(_RAGE_COLOUR, shade / _RAGE_SHADES * (1 - y / depth) ** 2.5))
    top, left = transform.scale(ramp, (size[0], depth)), transform.scale(ramp, (size[1], depth))
    return top, transform.flip(top, False, True), transform.rotate(left, 90), transform.rotate(left, -90)
