"""The gold sign that says where to blaze. A plain gold ring would invite a plain touch."""

import math

from pygame import Surface

from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile, sprite
from game.ui.level.camera import Spot
from game.ui.level.frame import Frame

_CELLS = 1.9  # with room for its pointer


def draw_blaze_sign(frame: Frame, spot: Spot, clear_cells: float) -> None:
    """It points at the spot from `clear_cells` above it, or from below at the top of the view."""
    is_above = spot[0] - clear_cells - 0.8 * _CELLS > frame.camera.in_sight(margin=0)[0]
    away = clear_cells + _CELLS / 2 + 0.08 * math.sin(frame.seconds * 6)
    at, pixels = (spot[0] + (-away if is_above else away), spot[1]), round(frame.cell * _CELLS)
    frame.shine(theme.dimmed(theme.GOLD, 0.4), pixels * 2 // 3, at)
    frame.stamp(_board(pixels, is_above), at)
    frame.stamp(sprite("blaze", pixels // 2), at)


@cached
def _board(pixels: int, is_above: bool) -> Surface:
    gold, night = theme.css(theme.GOLD), theme.css(theme.NIGHT)
    turn = f"rotate({0 if is_above else 180} 50 50)"
    pin = f'<path d="M50 98 27 78a36 36 0 1 1 46 0z" fill="{gold}" stroke="{night}" stroke-width="3"/>'
    return render_tile(
        f'<g transform="{turn}">{pin}</g><circle cx="50" cy="50" r="29" fill="{night}"/>', pixels
    )
