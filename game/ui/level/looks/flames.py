"""The looks of a flame and its train: a row for each that a player can choose, and one for each seat.

Resting moths, a blaze, and the colour of a train that is in danger are the same in every look, because the
player reads the game from them.
"""

from dataclasses import dataclass

from game.language import N_, NC_
from game.rules.modes import PlayerColour
from game.ui.draw import theme
from game.ui.draw.seat_looks import SEAT_LOOKS, SeatLook
from game.ui.draw.sprites import Pose
from game.ui.draw.theme import Colour


@dataclass(frozen=True, eq=False)
class FlightStyle:
    """How a train's fliers move about their places."""

    beats_per_second: float = 4.5
    weave_cells: float = 0.1  # from side to side
    radians_per_second: float = 5.5  # of the weave, the hop and the swell
    radians_apart: float = 1.1  # from one flier to the next
    yaw_radians: float = 0.22
    hop_cells: float = 0
    swell: float = 0  # a share of its size
    spin_radians_per_second: float = 0
    is_upright: bool = False  # or else it faces the way it goes


@dataclass(frozen=True, eq=False)  # hashed by identity, as it is a key for every flier in every frame
class FlameLook:
    title: str
    train_title: str
    sprite: str  # with the groups that `actors/poses.py` moves
    light: Colour
    flier: str  # a sprite with the groups that `moths/sprites.py` moves
    flier_colour: Colour
    flight: FlightStyle
    marks: Pose = ()  # more of a pose, for both sprites
    growth: float = 1  # of both, between thin walls


EMBER = FlameLook(
    NC_("look", "Ember"),
    N_("With a train of moths"),
    "flame",
    theme.FIRE,
    "moth",
    (214, 216, 255),
    FlightStyle(),
)
FLAME_LOOKS = {
    "ember": EMBER,
    "candle": FlameLook(
        N_("Candle"),
        N_("With a train of fireflies"),
        "flame_candle",
        (255, 190, 96),
        "train_fireflies",
        (176, 255, 208),
        FlightStyle(beats_per_second=1.6, weave_cells=0.17, radians_per_second=3, radians_apart=2.4),
    ),
    "wisp": FlameLook(
        N_("Wisp"),
        N_("With a train of minnows"),
        "flame_wisp",
        (48, 220, 184),
        "train_minnows",
        (140, 240, 240),
        FlightStyle(3, weave_cells=0.15, radians_per_second=7, radians_apart=0.9, yaw_radians=0.5),
    ),
    "comet": FlameLook(
        N_("Comet"),
        N_("With a train of moons"),
        "flame_comet",
        (220, 190, 160),
        "train_moons",
        (220, 230, 255),
        FlightStyle(1, weave_cells=0, radians_per_second=6, radians_apart=0.7, swell=0.3, is_upright=True),
    ),
    "lotus": FlameLook(
        N_("Lotus"),
        N_("With a train of blossoms"),
        "flame_lotus",
        (255, 176, 128),
        "train_blossoms",
        (244, 238, 255),
        FlightStyle(
            0, weave_cells=0.12, radians_per_second=2.2, radians_apart=3.1, spin_radians_per_second=4
        ),
    ),
    "bulb": FlameLook(
        N_("Bulb"),
        N_("With a train of paper planes"),
        "flame_bulb",
        (240, 176, 110),
        "train_planes",
        (200, 228, 255),
        FlightStyle(0.7, weave_cells=0.2, radians_per_second=1.8, radians_apart=0.35, yaw_radians=0.35),
    ),
    "sun": FlameLook(
        N_("Sun"),
        N_("With a train of clouds"),
        "flame_sun",
        (255, 150, 48),
        "train_clouds",
        (226, 238, 255),
        FlightStyle(0, weave_cells=0, radians_apart=0.6, yaw_radians=0, hop_cells=0.24, is_upright=True),
    ),
    "phoenix": FlameLook(
        N_("Phoenix"),
        N_("With a train of swallows"),
        "flame_phoenix",
        (255, 140, 56),
        "train_swallows",
        (130, 240, 220),
        FlightStyle(2.4, weave_cells=0.2, radians_per_second=4, radians_apart=3.14, yaw_radians=0.45),
    ),
}


def look_named(key: str) -> FlameLook:
    """The settings may name a later release's look."""
    return FLAME_LOOKS.get(key, EMBER)


_UPRIGHT = FlightStyle(weave_cells=0, yaw_radians=0, is_upright=True)  # a shape is known only one way up
_SEAT_GROWTH = 1.25  # so that the shape reads in the smallest cell


def _party_flame(key: PlayerColour, look: SeatLook) -> FlameLook:
    marks = ("tint", f'fill="{theme.css(look.colour)}"'), (key.value, "")
    wings = theme.mix(look.colour, EMBER.flier_colour, 0.8)  # pale, or a round moth passes for a coin
    return FlameLook(
        look.title, "", "flame_seat", look.colour, "train_seat", wings, _UPRIGHT, marks, _SEAT_GROWTH
    )


SEAT_FLAMES = {key: _party_flame(key, look) for key, look in SEAT_LOOKS.items()}
