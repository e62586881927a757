"""Generate, place, prove, and try the next candidate if the proof fails."""

from dataclasses import replace
from itertools import count

from game.campaigns.campaign import Deal
from game.campaigns.classic.curve import recipe_for
from game.campaigns.classic.placement import candidate
from game.maze.dice import Dice
from game.prover.keys.planner import prove
from game.rules.level import Level, Origin
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Command
from game.work import Work

_CANDIDATES_BEFORE_EASING = 8
_PAR_PERCENT = 125
_PAR_SLACK_SECONDS = 2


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
