"""Generate, place, prove, and try the next candidate if the proof fails."""

from dataclasses import replace
from itertools import count

from game.campaigns.campaign import Deal
from game.campaigns.classic.curve import recipe_for
from game.campaigns.classic.placement import candidate
from game.campaigns.classic.zones import LAST_STORY_LEVEL
from game.maze.dice import Dice
from game.prover.keys.planner import prove
from game.rules.level import Level, Origin
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Command
from game.work import Work

_CANDIDATES_BEFORE_EASING = 8
_PAR_PERCENT = 125
_PAR_SLACK_SECONDS = 2
_FIRST_DAILY_LEVEL = 7


def deal(origin: Origin) -> Work[Deal]:
    recipe = recipe_for(origin)
    for attempt in count():
        if attempt >= _CANDIDATES_BEFORE_EASING:
            recipe = recipe.eased()
        level = yield from candidate(recipe, origin, Dice("level", origin.seed, origin.number, attempt))
        if level and (proof := (yield from prove(level))):
            return proven(level, proof)
    raise AssertionError("count() never ends")


def proven(level: Level, proof: tuple[Command, ...]) -> Deal:
    """Set the par from the proof, with slack, in whole seconds."""
    seconds = len(proof) * _PAR_PERCENT // 100 // TICKS_PER_SECOND + _PAR_SLACK_SECONDS
    return Deal(replace(level, par_ticks=seconds * TICKS_PER_SECOND), proof)


def daily_origin(year: int, month: int, day: int) -> Origin:
    """The day's maze is a campaign level whose seed spells the date, so it can be shared like any other."""
    seed = year * 10_000 + month * 100 + day
    number = _FIRST_DAILY_LEVEL + Dice("daily", seed).below(LAST_STORY_LEVEL - _FIRST_DAILY_LEVEL + 1)
    return Origin(number, seed)


def is_daily(origin: Origin) -> bool:
    year, month, day = origin.seed // 10_000, origin.seed // 100 % 100, origin.seed % 100
    return year >= 2000 and origin == daily_origin(year, month, day)
