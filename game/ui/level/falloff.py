"""How a light fades at its edge. Only the rim costs time, so it does not widen with a large light."""

from functools import lru_cache

from pygame import Surface, draw

from game.ui.draw.theme import BLACK, WHITE, mix
from game.ui.level.discs import DOT_PIXELS, Falloff, padded_mask
from game.work import Work

_MASKS_KEPT, _LARGEST_KEPT_DOTS = 80, 280  # enough for every size of a campaign's light
_RIM_SHARE, _WIDEST_RIM_CELLS = 0.36, 1.5
_SMOOTH_RIM_PIXELS = 80  # small cells get this much, or the steps of a stretched mask would show
# From the outside. The first step is steep, as the remembered maze outshines what is dimmer.
_STOPS = (BLACK, (80, 71, 64), (130, 121, 113), (178, 171, 163), (222, 218, 212), WHITE)
_SHADES = [mix(_STOPS[step // 6], _STOPS[step // 6 + 1], (step % 6 + 1) / 6) for step in range(30)]


def falloff(reach_cells: float, cell: int) -> Falloff:
    radius = max(1, round(reach_cells * cell / DOT_PIXELS))
    widest_rim = max(_WIDEST_RIM_CELLS * cell, _SMOOTH_RIM_PIXELS) / DOT_PIXELS
    return Falloff(radius, radius - min(widest_rim, _RIM_SHARE * radius))


def small_mask(light: Falloff) -> Surface:
    return (_kept_mask if light.radius <= _LARGEST_KEPT_DOTS else _large_mask)(light)


def render_masks(reaches: list[float], cell: int) -> Work[None]:
    for reach in reaches[:_MASKS_KEPT]:
        if (light := falloff(reach, cell)).radius <= _LARGEST_KEPT_DOTS:
            yield
            _kept_mask(light)


def _mask(light: Falloff) -> Surface:
    mask, step = padded_mask(light.radius, BLACK), (light.radius - light.core_radius) / len(_SHADES)
    middle = mask.get_rect().center
    for number, shade in enumerate(_SHADES, 1):
        width = 0 if shade is _SHADES[-1] else int(step) + 3  # rings that overlap leave no gaps
        draw.circle(mask, shade, middle, light.radius - round(number * step), width)
    return mask


_kept_mask, _large_mask = lru_cache(_MASKS_KEPT)(_mask), lru_cache(12)(_mask)
