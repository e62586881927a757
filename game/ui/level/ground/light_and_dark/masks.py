"""How a light fades at its edge. Only the rim costs time, so it does not widen with a large light."""

from pygame import Surface, draw

from game.ui.draw.cache import cached
from game.ui.draw.theme import BLACK, WHITE, mix
from game.ui.level.ground.light_and_dark.discs import DOT_PIXELS, Falloff, padded_mask

_RIM_SHARE, _WIDEST_RIM_CELLS = 0.36, 1.5
_SMOOTH_RIM_PIXELS = 80  # small cells get this much, or the steps of a stretched mask would show
# From the outside. The first step is steep, as the remembered maze outshines what is dimmer.
_STOPS = (BLACK, (80, 71, 64), (130, 121, 113), (178, 171, 163), (222, 218, 212), WHITE)
_SHADES = [mix(_STOPS[step // 6], _STOPS[step // 6 + 1], (step % 6 + 1) / 6) for step in range(30)]


def falloff(reach_cells: float, cell: int) -> Falloff:
    radius = max(1, round(reach_cells * cell / DOT_PIXELS))
    widest_rim = max(_WIDEST_RIM_CELLS * cell, _SMOOTH_RIM_PIXELS) / DOT_PIXELS
    return Falloff(radius, radius - min(widest_rim, _RIM_SHARE * radius))


@cached
def small_mask(light: Falloff) -> Surface:
    mask, step = padded_mask(light.radius, BLACK), (light.radius - light.core_radius) / len(_SHADES)
    middle = mask.get_rect().center
    for number, shade in enumerate(_SHADES, 1):
        width = 0 if shade is _SHADES[-1] else int(step) + 3  # rings that overlap leave no gaps
        draw.circle(mask, shade, middle, light.radius - round(number * step), width)
    return mask
