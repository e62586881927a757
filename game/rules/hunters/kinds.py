"""How each kind of hunter behaves, a row each. The shared rules call these, and name no kind."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.boss import Boss
from game.rules.hunter_kind import HunterKind
from game.rules.hunters import boss, charge, rhythm, tactics, thief, touching
from game.rules.level import Level
from game.rules.state import Hunter
from game.rules.tick import Tick

Meeting = Callable[[Tick, int, int], None]
"""Its arguments are the flame's seat, and the hunter's place among the hunters."""


@dataclass(frozen=True)
class Behaviour:
    tactic: tactics.Tactic  # what it searches for
    on_tick: Callable[[Tick, list[tactics.Pursuit], Hunter], Hunter] | None = None  # before it moves
    falls_back: Callable[[Tick, list[tactics.Pursuit], Hunter], bool] = rhythm.takes_breath  # to its post
    on_touch: Meeting = touching.catch_flame
    on_dash: Meeting = touching.daze
    on_burn: Meeting = touching.burn_away

    def tactic_now(self, tick: Tick, pursuits: list[tactics.Pursuit], hunter: Hunter) -> tactics.Tactic:
        """Its post is the cell where it started."""
        if self.falls_back(tick, pursuits, hunter):
            return tactics.going_to(tick.level.hunters[hunter.id].cell)
        return self.tactic


BEHAVIOURS = {
    HunterKind.MINOTAUR: Behaviour(tactics.chase),
    HunterKind.AMBUSHER: Behaviour(tactics.ambush),
    HunterKind.SENTRY: Behaviour(tactics.chase),
    HunterKind.FLANKER: Behaviour(tactics.flank),
    HunterKind.THIEF: Behaviour(
        thief.skulk, on_tick=thief.tire, falls_back=thief.is_unwatched, on_burn=thief.drop_key
    ),
    HunterKind.BOSS: Behaviour(
        tactics.chase,
        on_tick=boss.rampage,
        falls_back=lambda *_: False,
        on_dash=charge.meet_dash,
        on_burn=boss.take_wound,
    ),
}


def behaviour_of(level: Level, hunter: Hunter) -> Behaviour | Boss:
    return level.boss if level.boss and hunter.kind.is_boss else BEHAVIOURS[hunter.kind]
