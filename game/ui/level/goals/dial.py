"""A ring with a segment for each moth that a lantern holds or needs."""

import math

from pygame import Surface

from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile
from game.ui.draw.theme import Colour

_MOST_SEGMENTS = 30  # beyond this, a segment stands for several moths
_RADIUS = 44
_GAP_RADIANS = 0.09


@cached
def dial(pixels: int, filled: int, count: int, colour: Colour, empty: Colour = theme.RULE) -> Surface:
    """It fills clockwise from the top."""
    segments = min(count, _MOST_SEGMENTS)

    def point(turns: float, inset: float) -> str:
        angle = math.tau * turns / segments + inset
        return f"{50 + _RADIUS * math.sin(angle):.1f} {50 - _RADIUS * math.cos(angle):.1f}"

    arcs = "".join(
        f'<path d="M{point(n, _GAP_RADIANS / 2)}A{_RADIUS} {_RADIUS} 0 {int(segments == 1)} 1 '
        f'{point(n + 1, -_GAP_RADIANS / 2)}" stroke="{theme.css(colour if is_full else empty)}" '
        f'stroke-width="{7 if is_full else 3}"/>'
        for n in range(segments)
        for is_full in [n < filled * segments / count]
    )
    track = f'<circle cx="50" cy="50" r="{_RADIUS}" stroke="{theme.css(theme.NIGHT)}" stroke-width="10"/>'
    return render_tile(f'<g fill="none">{track}{arcs}</g>', pixels)
