"""The two charms that a Daily Rush gives everyone."""

from game.campaigns.rush.arenas import daily_rush
from game.maze.dice import Dice
from game.rules.charm import Build, Charm, Topic
from game.rules.charms.catalogue import ARENA_CHARMS, hindered_by
from game.rules.level import Origin

_YEARS = range(1000, 10_000)  # a date's seed has eight digits


def _is_cheap(charm: Charm) -> bool:
    """Moths that cost no burn would make running to and fro pay, and so would a bonus for merely arriving."""
    gives_free_moths = Topic.MOTHS in charm.gives and Topic.BURNS not in charm.likes
    return gives_free_moths or bool(charm.on_count and charm.likes & (Topic.DELIVERIES | Topic.DASHES))


DAILY_CHARMS = tuple(charm for charm in ARENA_CHARMS if not _is_cheap(charm))
"""A change to these changes every day's pair, and so needs a new edition."""


def daily_charms(origin: Origin) -> Build:
    """None unless the seed spells a date and this is that day's arena. So a shared daily has them too.

    They are of two families, and never work against each other.
    """
    year, month, day = origin.seed // 10_000, origin.seed // 100 % 100, origin.seed % 100
    if not (year in _YEARS and 1 <= month <= 12 and 1 <= day <= 31) or origin != daily_rush(year, month, day):
        return ()
    dice = Dice("daily charms", origin.seed)
    first = dice.pick(DAILY_CHARMS)
    return first, dice.pick(
        [each for each in DAILY_CHARMS if each.family is not first.family and not hindered_by(each, (first,))]
    )
