"""Twice in a zone the way splits: a plain level, or a perilous one with a prize."""

from dataclasses import dataclass
from enum import Enum

from game.campaigns.descent.hardships import suits_level
from game.campaigns.descent.stages import stage_of
from game.campaigns.descent.zones import LEVELS_PER_ZONE, zone_of
from game.campaigns.twisting import Twist
from game.maze.dice import Dice

_FORK_PLACES = 2, 4  # in a zone. A pick follows each even level, so the two never come together.
_PERILS = "swift", "restless", "dark", "fox", "serpent"


class Prize(Enum):
    LIFE = "life"
    CHARM = "charm"  # a pick of rare ones
    POINTS = "points"  # the level's, doubled


@dataclass(frozen=True)
class Fork:
    hardship: str
    prize: Prize


def fork_before(seed: int, number: int) -> Fork | None:
    """One of a zone's two always offers a life."""
    zone_number, place = divmod(number, LEVELS_PER_ZONE)
    if place not in _FORK_PLACES:
        return None
    dice, which = Dice("forks", seed, zone_number), _FORK_PLACES.index(place)
    prizes = dice.shuffled([Prize.LIFE, dice.pick([Prize.CHARM, Prize.POINTS])])
    is_dark = Twist.DARK in zone_of(number).twists | stage_of(number).twists
    perils = dice.shuffled(name for name in _PERILS if suits_level(name, number))
    perils = [name for name in perils if not (is_dark and name == "dark")]
    return Fork(perils[which], prizes[which])
