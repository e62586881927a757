"""How Party's four seats are told apart: each has a colour, a shape and a number."""

from dataclasses import dataclass

from pygame import Surface

from game.language import N_
from game.ui.draw import text, theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile
from game.ui.draw.theme import Colour


@dataclass(frozen=True)
class SeatLook:
    number: int
    name: str  # of its colour
    colour: Colour
    shape: str  # an SVG element with no paint, in a square 100 wide
    middle: int = 50  # how far down the shape its number sits


# The colours differ in lightness as well as hue, so they stay apart for colour-blind players.
SEAT_LOOKS = (
    SeatLook(1, N_("Amber"), (255, 144, 8), '<circle cx="50" cy="50" r="42"/>'),
    SeatLook(2, N_("Jade"), (0, 190, 152), '<path d="M50 7L95 88H5z"/>', 60),
    SeatLook(3, N_("Pearl"), (255, 252, 240), '<rect x="12" y="12" width="76" height="76" rx="6"/>'),
    SeatLook(4, N_("Cobalt"), (72, 100, 255), '<path d="M50 4L96 50 50 96 4 50z"/>'),
)


@cached
def seat_badge(seat: int, pixels: int, is_empty: bool = False) -> Surface:
    """The seat's shape in its colour, with its number. An empty seat's is only an outline."""
    look = SEAT_LOOKS[seat]
    fill, stroke = (theme.PANEL, theme.FAINT) if is_empty else (look.colour, theme.NIGHT)
    paint = f'fill="{theme.css(fill)}" stroke="{theme.css(stroke)}" stroke-width="5" stroke-linejoin="round"'
    badge = render_tile(f"<g {paint}>{look.shape}</g>", pixels)
    digit = text.render_line(str(look.number), round(pixels * 0.56), stroke, True)
    ink = digit.get_bounding_rect()
    badge.blit(digit, (pixels // 2 - ink.centerx, pixels * look.middle // 100 - ink.centery))
    return badge
