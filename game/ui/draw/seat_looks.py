"""How Party's players are told apart: each has a colour, the shape that goes with it, and a name."""

from dataclasses import dataclass

from pygame import Surface

from game.language import N_, _
from game.rules.level import Level
from game.rules.modes import DEFAULT_IDENTITIES, Identity, PlayerColour
from game.ui.draw import text, theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile
from game.ui.draw.theme import Colour


@dataclass(frozen=True)
class SeatLook:
    title: str  # of its colour
    colour: Colour
    shape: str  # an SVG element with no paint, in a square 100 wide
    middle: int = 50  # how far down the shape its initial sits

    @property
    def ink(self) -> Colour:
        """Its colour, light enough for words."""
        return theme.mix(self.colour, theme.WHITE, 0.3)


_HEART = '<path d="M50 94L12 54C-10 26 26-6 50 22 74-6 110 26 88 54z"/>'
_CROSS = '<path d="M28 5h44v23h23v44H72v23H28V72H5V28h23z"/>'
# The colours differ in lightness as well as hue, so they stay apart for colour-blind players.
# Translators: these six are colours, and also name the players who wear them.
SEAT_LOOKS = {
    # Translators: this and the next five are colours, used as players' names.
    PlayerColour.AMBER: SeatLook(N_("Amber"), (255, 144, 8), '<circle cx="50" cy="50" r="42"/>'),
    PlayerColour.JADE: SeatLook(N_("Jade"), (0, 190, 152), '<path d="M50 7L95 88H5z"/>', 62),
    PlayerColour.PEARL: SeatLook(
        N_("Pearl"), (255, 252, 240), '<rect x="12" y="12" width="76" height="76" rx="6"/>'
    ),
    PlayerColour.COBALT: SeatLook(N_("Cobalt"), (72, 100, 255), '<path d="M50 4L96 50 50 96 4 50z"/>'),
    PlayerColour.HEATHER: SeatLook(N_("Heather"), (195, 150, 210), _HEART, 48),
    PlayerColour.MOSS: SeatLook(N_("Moss"), (120, 150, 75), _CROSS),
}


def identity_in(level: Level, seat: int) -> Identity:
    return (level.party.identities if level.party and level.party.identities else DEFAULT_IDENTITIES)[seat]


def seat_look(level: Level, seat: int) -> SeatLook:
    return SEAT_LOOKS[identity_in(level, seat).colour]


def name_of(identity: Identity) -> str:
    """A player's own name is never translated."""
    return identity.name or _(SEAT_LOOKS[identity.colour].title)


def seat_name(level: Level, seat: int) -> str:
    return name_of(identity_in(level, seat))


@cached
def seat_badge(identity: Identity, pixels: int) -> Surface:
    """The player's shape in their colour, with their initial."""
    look, dark = SEAT_LOOKS[identity.colour], theme.css(theme.NIGHT)
    paint = f'fill="{theme.css(look.colour)}" stroke="{dark}" stroke-width="5" stroke-linejoin="round"'
    badge = render_tile(f"<g {paint}>{look.shape}</g>", pixels)
    initial = text.render_line(name_of(identity).upper()[0], round(pixels * 0.5), theme.NIGHT, True)
    ink = initial.get_bounding_rect()
    badge.blit(initial, (pixels // 2 - ink.centerx, pixels * look.middle // 100 - ink.centery))
    return badge
