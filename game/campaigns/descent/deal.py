"""Build a candidate, prove it, and try the next if the proof fails."""

from dataclasses import replace
from itertools import count

from game.campaigns.campaign import Deal
from game.campaigns.descent.curve import plan_for
from game.campaigns.descent.placement import candidate
from game.maze.dice import Dice
from game.prover.stars.planner import prove_stars
from game.rules.level import Level, Origin
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Command
from game.work import Work

_CANDIDATES_BEFORE_EASING = 6
_FIRST_PROOF_SECONDS, _LONGEST_PROOF_SECONDS = 25, 120
_PAR_PERCENT = 135
_PAR_SLACK_SECONDS = 4


def deal(origin: Origin) -> Work[Deal]:
    plan = plan_for(origin)
    most_ticks = (_FIRST_PROOF_SECONDS if origin.number == 1 else _LONGEST_PROOF_SECONDS) * TICKS_PER_SECOND
    for attempt in count():
        if attempt >= _CANDIDATES_BEFORE_EASING:
            plan = plan.eased()
        level = yield from candidate(plan, origin, Dice("descent", origin.seed, origin.number, attempt))
        if level and (proof := (yield from prove_stars(level, most_ticks, uses_twists=True))):
            return with_par(level, proof)
    raise AssertionError("count() never ends")


def with_par(level: Level, proof: tuple[Command, ...]) -> Deal:
    """The proof never hesitates, so the par leaves a person a good deal more time."""
    seconds = len(proof) * _PAR_PERCENT // 100 // TICKS_PER_SECOND + _PAR_SLACK_SECONDS
    return Deal(replace(level, par_ticks=seconds * TICKS_PER_SECOND), proof)
