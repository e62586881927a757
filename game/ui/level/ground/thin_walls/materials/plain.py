"""A bare line on a bare floor, for high contrast."""

from game.ui.draw.theme import Theme
from game.ui.level.ground.svg_shapes import Paints, box, fill, oval
from game.ui.level.ground.thin_walls.materials.material import WALL_LENGTH, Material


def draw(theme: Theme) -> Material:
    paint = Paints(theme)
    post = fill(oval(0, 0, 9.5), paint.wall(1))
    return Material(fill(box(0, -9.5, WALL_LENGTH, 19), paint.wall(1)), post, post, has_flat_rock=True)
