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

_HEAT_CELLS = 6
_LARGEST_HEAT_SHARE = 0.44  # of the view's height
_FLARE_TICKS = 16
_BAND_ROWS = 48
_FIRE = ((0.0, (230, 190, 110)), (0.35, (230, 120, 36)), (0.72, (210, 62, 14)), (1.0, theme.BLACK))
_OWN_COLOUR_KEPT = ((0.72, theme.BLACK), (1.0, theme.WHITE))
_RAGE_COLOUR = (150, 10, 30)
_RAGE_EDGE_SHARE = 0.09  # of the view's height
_RAGE_PULSES_PER_SECOND = 1.0
_RAGE_SHADES = 8


class Heat:
    """Turns all round a blazing flame to the colours of fire."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._widest = max(
            1, round(min(_HEAT_CELLS * camera.cell, _LARGEST_HEAT_SHARE * camera.viewport.height))
        )
        self._masks, self._shrunk_masks = _heat_masks(self._widest)

    def draw(self, surface: Surface, tuning: Tuning, blaze: Blaze, spot: Spot) -> None:
        """It flares out at the start, and in the last second closes in to nothing."""
        flare = ease_out((tuning.blaze_ticks - blaze.ticks_left + 1) / _FLARE_TICKS)
        radius = math.ceil(self._widest * min(flare, 0.12 + 0.88 * blaze.ticks_left / GUTTER_TICKS))
        whole = Rect(0, 0, 2 * radius, 2 * radius)
        fire, kept = (
            mask if mask.size == whole.size else transform.scale(mask, whole.size, room.subsurface(whole))
            for mask, room in zip(self._masks, self._shrunk_masks, strict=True)
        )
        left, top = whole.move_to(center=self._camera.to_screen(spot)).topleft
        for band in _bands(radius):
            if area := band.move(left, top).clip(surface.get_clip()):
                in_mask = area.move(-left, -top)
                grey = surface.subsurface(area).copy()  # `grayscale` misreads the rows of a subsurface
                transform.grayscale(grey, grey)
                grey.blit(fire, (0, 0), in_mask, BLEND_MULT)
                surface.blit(kept, area, in_mask, BLEND_MULT)
                surface.fblits([(grey, area.topleft)] * 2, BLEND_ADD)  # twice as bright as the walls were


@lru_cache(2)
def _bands(radius: int) -> list[Rect]:
    """They cover a disc. Each is small enough to stay in the processor's cache through all of its passes."""
    bands = []
    for top in range(0, 2 * radius, _BAND_ROWS):
        bottom = min(2 * radius, top + _BAND_ROWS)
        from_middle = max(0, top - radius, radius - bottom)
        half = math.isqrt(radius * radius - from_middle * from_middle)
        bands.append(Rect(radius - half, top, 2 * half, bottom - top))
    return bands


@lru_cache(3)
def _heat_masks(radius: int) -> tuple[list[Surface], list[Surface]]:
    """The fire and what is kept of the old colours, and room to shrink them in."""
    masks = [radial(_FIRE, radius), radial(_OWN_COLOUR_KEPT, radius)]
    return masks, [mask.copy() for mask in masks]


def draw_rage(surface: Surface, view: Rect, age_seconds: float, strength: float, lively: bool) -> None:
    pulse = 0.8 + 0.2 * math.cos(math.tau * _RAGE_PULSES_PER_SECOND * age_seconds) * lively
    shade = round(_RAGE_SHADES * strength * pulse * ease_out(age_seconds / 0.6))
    top, bottom, left, right = _rage_edges(view.size, shade)
    corners = view.topleft, (view.left, view.bottom - top.height), (view.right - left.width, view.top)
    surface.fblits(
        [(top, corners[0]), (bottom, corners[1]), (left, corners[0]), (right, corners[2])], BLEND_ADD
    )


@lru_cache(4)
def _rage_edges(size: tuple[int, int], shade: int) -> tuple[Surface, Surface, Surface, Surface]:
    depth = max(2, round(size[1] * _RAGE_EDGE_SHARE))
    ramp = Surface((1, depth))
    for y in range(depth):
        ramp.set_at((0, y), theme.dimmed(_RAGE_COLOUR, shade / _RAGE_SHADES * (1 - y / depth) ** 2.5))
    top, left = transform.scale(ramp, (size[0], depth)), transform.scale(ramp, (size[1], depth))
    return top, transform.flip(top, False, True), transform.rotate(left, 90), transform.rotate(left, -90)
