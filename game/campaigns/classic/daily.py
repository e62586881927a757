"""Which level is each day's maze."""

from game.campaigns.classic.zones import LAST_STORY_LEVEL
from game.maze.dice import Dice
from game.rules.level import Origin

_FIRST_DAILY_LEVEL = 7


def daily_origin(year: int, month: int, day: int) -> Origin:
    """The day's maze is a campaign level whose seed spells the date, so it can be shared like any other."""
    seed = year * 10_000 + month * 100 + day
    number = _FIRST_DAILY_LEVEL + Dice("daily", seed).below(LAST_STORY_LEVEL - _FIRST_DAILY_LEVEL + 1)
    return Origin(number, seed)


def is_daily(origin: Origin) -> bool:
    year, month, day = origin.seed // 10_000, origin.seed // 100 % 100, origin.seed % 100
    return year >= 2000 and origin == daily_origin(year, month, day)
