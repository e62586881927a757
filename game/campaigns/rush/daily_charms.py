"""The two charms that a Daily Rush gives everyone."""

from game.campaigns.rush.arenas import daily_rush
from game.maze.dice import Dice
from game.rules.charm import Build
from game.rules.charms.catalogue import CHARMS, hindered_by
from game.rules.level import Origin

# Of the arena charms. They are listed so that a new one changes no day; a change here needs a new edition.
# Left out are those that would pay for running to and fro (overflow, lodestone, brood), and those that
# multiply a delivery so much that the day's grade would mean nothing (relay, swoop, express, offering).
DAILY_CHARMS = (
    *("homing", "pearls", "caravan", "stinger", "bodyguard", "retinue", "wingdust"),
    *("wildfire", "stoker", "chrysalis", "tinder", "flashpoint", "trophy", "pyre", "reflex", "hoard"),
    *("rime", "boomerang", "daredevil", "flint", "brand", "feather", "thunderclap", "bell"),
)
_YEARS = range(1000, 10_000)  # a date's seed has eight digits


def daily_charms(origin: Origin) -> Build:
    """None unless the seed spells a date and this is that day's arena. So a shared daily has them too.

    They are of two families, and never work against each other.
    """
    year, month, day = origin.seed // 10_000, origin.seed // 100 % 100, origin.seed % 100
    if not (year in _YEARS and 1 <= month <= 12 and 1 <= day <= 31) or origin != daily_rush(year, month, day):
        return ()
    dice, pool = Dice("daily charms", origin.seed), [CHARMS[name] for name in DAILY_CHARMS]
    first = dice.pick(pool)
    return first, dice.pick(
        [each for each in pool if each.family is not first.family and not hindered_by(each, (first,))]
    )
