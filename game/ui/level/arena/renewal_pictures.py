"""The pictures of a renewal."""

from pygame import Surface

from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import halo, render_tile
from game.ui.draw.theme import Colour, Theme

STAGES = 6
_COOLING = ((84, 56, 36), (70, 32, 10), (46, 16, 4), (28, 8, 2), (14, 3, 1), (6, 1, 0))
_BLOCK, _THIN = 84, 16  # the sides of a warning, in hundredths of a cell


def front(cell: int, stage: int) -> Surface:
    """Light to add to a cell: hot, then cooling like a poker. Its neighbours' adds to it."""
    return halo(_COOLING[stage], cell * 3 // 2)


@cached
def warning(look: Theme, cell: int, is_low: bool, is_narrow: bool, stage: int) -> Surface:
    """Dashes round the place where a wall will stand. Its top comes up inside them."""
    grown, width, height = stage / (STAGES - 1), _THIN if is_narrow else _BLOCK, _THIN if is_low else _BLOCK
    box = f'x="{50 - width / 2}" y="{50 - height / 2}" width="{width}" height="{height}" rx="8"'
    top = f'fill="{theme.css(look.top)}" fill-opacity="{0.15 + 0.6 * grown}"'
    dashes = (
        f'stroke="{theme.css(warning_colour(look))}" stroke-width="{4 + 3 * grown}" stroke-dasharray="15 11"'
    )
    return render_tile(f'<rect {box} {top} {dashes} stroke-opacity="{0.55 + 0.45 * grown}"/>', cell)


def warning_colour(look: Theme) -> Colour:
    return theme.mix(look.edge, theme.WHITE, 0.5)
