"""The red edge of the run to the exit. It falls on the ground alone, and pulses too gently to flash."""

import math

from pygame import BLEND_ADD, Rect, Surface, transform

from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import ease_out

_COLOUR = (150, 10, 30)
_EDGE_SHARE = 0.065  # of the view's height
_PIECE = 256  # pixels long
_PULSES_PER_SECOND = 1.0
_SHADES = 8


def draw_danger_vignette(
    surface: Surface, view: Rect, age_seconds: float, strength: float, lively: bool
) -> None:
    pulse = 0.8 + 0.2 * math.cos(math.tau * _PULSES_PER_SECOND * age_seconds) * lively
    shade = round(_SHADES * strength * pulse * ease_out(age_seconds / 0.6))
    top, bottom, left, right = _edges(max(2, round(view.height * _EDGE_SHARE)), shade)
    across, down = range(view.left, view.right, _PIECE), range(view.top, view.bottom, _PIECE)
    pieces = [(top, (x, view.top)) for x in across]
    pieces += [(bottom, (x, view.bottom - bottom.height)) for x in across]
    pieces += [
        each for y in down for each in ((left, (view.left, y)), (right, (view.right - right.width, y)))
    ]
    surface.fblits(pieces, BLEND_ADD)


@cached
def _edges(depth: int, shade: int) -> tuple[Surface, Surface, Surface, Surface]:
    """A short piece of each edge, to be repeated along it."""
    ramp = Surface((1, depth))
    for y in range(depth):
        ramp.set_at((0, y), theme.dimmed(_COLOUR, shade / _SHADES * (1 - y / depth) ** 1.7))
    top = transform.scale(ramp, (_PIECE, depth))
    return top, transform.flip(top, False, True), transform.rotate(top, 90), transform.rotate(top, -90)
