"""A bare line on a bare floor, for high contrast."""

from game.ui.draw.theme import Theme
from game.ui.level.ground.materials.material import WALL_LENGTH, Material, Paints, box, fill, oval


def draw(theme: Theme) -> Material:
    paint = Paints(theme)
    post = fill(oval(0, 0, 9.5), paint.wall(1))
    specks = fill(oval(-28, -20, 2.6) + oval(24, 30, 1.6), paint.floor(1))
    floor = specks if theme.is_remembered else ""  # a black floor once seen must differ from the unseen
    return Material(
        fill(box(0, -9.5, WALL_LENGTH, 19), paint.wall(1)), post, post, floors=(floor, ""), has_flat_rock=True
    )
