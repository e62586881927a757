"""Build a candidate, prove it, and try the next if the proof fails."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from game.campaigns.campaign import Deal
from game.campaigns.descent.arenas.kinds import ARENAS
from game.campaigns.descent.curve import Plan, plan_for
from game.campaigns.descent.first_level import first_level
from game.campaigns.descent.hardships import hardened
from game.campaigns.descent.placement import candidate
from game.campaigns.descent.zones import LAST_STORY_LEVEL, LEVELS_PER_ZONE
from game.campaigns.loadout import BARE, Loadout
from game.maze.dice import Dice
from game.prover.effort import Effort
from game.prover.stars.planner import prove_stars
from game.rules.charms.catalogue import with_charms
from game.rules.level import GoalKind, Level, Origin
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Command
from game.work import Work

_CANDIDATES_BEFORE_EASING = 4
_PROOF_SECONDS = 0, 75  # the least and the most
_FIGHT_SECONDS = 45, 100
_LONGEST_ENDLESS_SECONDS = 150  # those levels are larger
_EFFORT_PER_TICK = 250  # of the longest proof. A fresh candidate is cheaper than a hard one.
_PAR_PERCENT = 135
_PAR_SLACK_SECONDS = 4


def deal(origin: Origin, loadout: Loadout = BARE) -> Work[Deal]:
    plan = plan_for(origin)
    least_seconds, most_seconds = _FIGHT_SECONDS if plan.stage.goal is GoalKind.BOSS else _PROOF_SECONDS
    if origin.number > LAST_STORY_LEVEL:
        most_seconds = _LONGEST_ENDLESS_SECONDS
    most_ticks = most_seconds * TICKS_PER_SECOND
    opens_zone = origin.number % LEVELS_PER_ZONE == 1  # so Show me shows its twist
    if not loadout.is_bare:  # charms may well shorten a fight, or do without a twist
        least_seconds, opens_zone = 0, False
    attempts = count()
    for tried in count(1):
        level = loaded((yield from next_candidate(plan, origin, attempts)), loadout)
        proof = None
        if loadout.is_bare or tried == 1:
            proof = yield from _prove(level, most_ticks, opens_zone)
        if not (proof or loadout.is_bare):  # easing the level instead would undo its hardships
            proof = yield from _prove(level, most_ticks, is_hasty=True)
        is_easing = tried >= _CANDIDATES_BEFORE_EASING  # which would only make a short fight shorter
        if proof and (is_easing or len(proof) >= least_seconds * TICKS_PER_SECOND):
            return with_par(level, proof)
        if is_easing:
            plan = plan.eased()
        if tried >= 3 * _CANDIDATES_BEFORE_EASING:  # the level may be long, however slow its hunters are
            most_ticks = most_ticks * 11 // 10
    raise AssertionError("count() never ends")


def unproven(origin: Origin, loadout: Loadout = BARE) -> Work[Level]:
    """The first candidate, with no par. A proof is nearly all of the cost of a deal."""
    return loaded((yield from next_candidate(plan_for(origin), origin, count())), loadout)


def _prove(
    level: Level, most_ticks: int, uses_twists: bool = False, is_hasty: bool = False
) -> Work[tuple[Command, ...] | None]:
    effort = Effort(most_ticks * _EFFORT_PER_TICK * (2 if is_hasty else 1))
    return (yield from effort.bounded(prove_stars(level, most_ticks, uses_twists, effort, is_hasty)))


def next_candidate(plan: Plan, origin: Origin, attempts: Iterator[int]) -> Work[Level]:
    if origin.number == 1:
        return first_level(plan, origin)
    build = ARENAS[plan.stage.boss] if plan.stage.boss else candidate
    while True:
        dice = Dice("descent", origin.seed, origin.number, next(attempts))
        if level := (yield from build(plan, origin, dice)):
            return level


def loaded(level: Level, loadout: Loadout) -> Level:
    return with_charms(hardened(level, loadout.all_hardships), loadout.builds)


def with_par(level: Level, proof: tuple[Command, ...]) -> Deal:
    """The proof never hesitates, so the par leaves a person a good deal more time."""
    seconds = len(proof) * _PAR_PERCENT // 100 // TICKS_PER_SECOND + _PAR_SLACK_SECONDS
    return Deal(replace(level, par_ticks=seconds * TICKS_PER_SECOND), proof)
