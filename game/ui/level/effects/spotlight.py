"""The wait after a catch: all is dimmed but the flame, and an arrow points down each way that it can take."""

import math

from pygame import BLEND_MULT, Surface

from game.maze.grid import DELTA, Direction
from game.rules.space import nearest_cell
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import radial, render_tile
from game.ui.level.frame import Frame

_SHADE = (132, 132, 150)  # light enough to plan by
_POOL_SIZE = 2.6  # of the flame's sprite, as a radius


def draw_spotlight(frame: Frame) -> None:
    """Partners all come back on one cell."""
    view, (row, col) = frame.camera.viewport, frame.flames[0]
    x, y = frame.camera.to_screen((row, col))
    shade = _shade(view.size, (x - view.left, y - view.top), round(frame.body * _POOL_SIZE))
    frame.surface.blit(shade, view, None, BLEND_MULT)
    reach = frame.sizes.actor * (1.2 + 0.1 * math.sin(frame.seconds * 6))
    for way in frame.state.world.flame_maze.ways_out(nearest_cell(frame.state.players[0].runner.at)):
        down, right = DELTA[way]
        frame.stamp(_arrow(frame.body * 6 // 10, way), (row + down * reach, col + right * reach))


@cached
def _shade(size: tuple[int, int], at: tuple[int, int], radius: int) -> Surface:
    shade, pool = Surface(size), radial(((0.6, theme.WHITE), (1, _SHADE)), radius)
    shade.fill(_SHADE)
    shade.blit(pool, pool.get_rect(center=at))
    return shade


@cached
def _arrow(pixels: int, way: Direction) -> Surface:
    turn = math.degrees(math.atan2(*DELTA[way]))
    paint = f'fill="#fff" stroke="{theme.css(theme.NIGHT)}" stroke-width="7" stroke-linejoin="round"'
    return render_tile(
        f'<path d="M22 10l66 40-66 40 16-40z" {paint} transform="rotate({turn} 50 50)"/>', pixels
    )
