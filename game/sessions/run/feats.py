"""Feats: each asks for another way to play, and unlocks the charm whose row names it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.campaigns.descent.zones import LEVELS_PER_ZONE
from game.language import N_, NN_, counted
from game.rules import events
from game.rules.level import GoalKind, Level
from game.rules.loot import Loot
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Outcome, State
from game.sessions.attempt import Attempt, Moment

FIRST_FEAT_LEVEL = 2  # the first is laid out to teach, and would give some away
_QUICK_LANTERNS_TICKS = 15 * TICKS_PER_SECOND
_FOLLOW_UP_TICKS = TICKS_PER_SECOND


class Played(NamedTuple):
    """An attempt that has ended, and how its run stands with it."""

    run: Attempt
    clean_wins: int
    perils_won: int

    @property
    def level(self) -> Level:
        return self.run.level

    @property
    def state(self) -> State:
        return self.run.state

    @property
    def is_won(self) -> bool:
        return self.state.outcome is Outcome.WON

    def moments(self, kind: type[events.Event]) -> list[Moment]:
        return [moment for moment in self.run.moments if isinstance(moment.event, kind)]

    def is_won_without(self, *kinds: type[events.Event]) -> bool:
        return self.is_won and not any(map(self.moments, kinds))

    def deliveries(self) -> list[tuple[events.Delivered, Moment]]:
        return [(each.event, each) for each in self.run.moments if isinstance(each.event, events.Delivered)]


@dataclass(frozen=True)
class Feat:
    text: str  # one line, which may name {goal}
    goal: int
    reached: Callable[[Played], int]
    counts_in_fights: bool = False  # a boss has its own uses for trains, lanterns and burns

    @property
    def line(self) -> str:
        return counted(self.text, self.goal).format(goal=self.goal)


def _count(kind: type[events.Event]) -> Callable[[Played], int]:
    return lambda played: len(played.moments(kind))


def _most_within(moments: list[Moment], ticks: int) -> int:
    clocks = [moment.clock for moment in moments]
    return max((sum(first <= clock <= first + ticks for clock in clocks) for first in clocks), default=0)


def _most_burns_in_a_blaze(played: Played) -> int:
    happened = (moment.event for moment in played.run.moments)
    return max((event.count for event in happened if isinstance(event, events.Burned)), default=0)


def _longest_train_at_a_burn(played: Played) -> int:
    return max((moment.player.train.moths for moment in played.moments(events.Burned)), default=0)


def _moths_with_full_meter(played: Played) -> int:
    return sum(len(event.moths) for event, moment in played.deliveries() if moment.player.has_full_meter)


def _percent_of_sparks(played: Played) -> int:
    if played.level.origin and played.level.origin.number <= LEVELS_PER_ZONE:
        return 0
    happened = (moment.event for moment in played.run.moments)
    cells = {each.cell for each in happened if isinstance(each, events.Gathered) and each.loot is Loot.SPARK}
    return 100 * len(cells.intersection(played.level.sparks)) // max(1, len(played.level.sparks))


def _most_dazed_in_a_dash(played: Played) -> int:
    in_dashes = [moment for moment in played.moments(events.Dazed) if moment.player.dash_ticks_left]
    return _most_within(in_dashes, played.level.stats.dash_ticks)


def _burns_of_the_dazed(played: Played) -> int:
    dazed_at, count = dict[int, int](), 0
    for moment in played.run.moments:
        match moment.event:
            case events.Dazed(hunter=hunter):
                dazed_at[hunter] = moment.clock
            case events.Burned(hunter=hunter) if hunter in dazed_at:
                count += moment.clock <= dazed_at.pop(hunter) + _FOLLOW_UP_TICKS
    return count


def _percent_under_par(played: Played) -> int:
    par_ticks = played.level.par_ticks
    return 100 * (par_ticks - played.state.clock) // par_ticks if played.is_won and par_ticks else 0


def _exact_deliveries(played: Played) -> int:
    numbers = played.level.lantern_numbers if played.level.goal is not GoalKind.VIGIL else {}
    return sum(
        len(event.moths) == moment.needs[numbers[event.cell]]
        for event, moment in played.deliveries()
        if event.cell in numbers
    )


def _train_at_the_exit(played: Played) -> int:
    return sum(len(event.moths) for event, _moment in played.deliveries() if event.cell == played.level.exit)


def _quick_lanterns(played: Played) -> int:
    lit = played.moments(events.LanternLit) if played.level.goal is GoalKind.LANTERNS else []
    return _most_within(lit, _QUICK_LANTERNS_TICKS)


def _beat_boss_on_last_life(played: Played) -> int:
    return played.is_won and played.level.boss is not None and played.state.lives.left == 1


def _train_with_a_safe_queen(played: Played) -> int:
    is_safe = played.level.goal is GoalKind.QUEEN and played.is_won_without(events.QueenStruck)
    return _train_at_the_exit(played) if is_safe else 0


def _kept_a_steady_vigil(played: Played) -> int:
    return played.level.goal is GoalKind.VIGIL and played.is_won_without(events.LanternWentOut, events.Dashed)


def _crept_through_the_dark(played: Played) -> int:
    return played.level.light_cells > 0 and played.is_won_without(events.Caught, events.Dashed, events.Blazed)


# Most goals lie just beyond what a careful bot does by accident in a whole run. A stored figure is compared
# with today's goal, so after a release a goal may be lowered, but never raised.
# fmt: off
FEATS = {
    "long_train": Feat(N_("Deliver a train of {goal}."), 30,
                       lambda played: played.state.tally.longest_train),
    "many_moths": Feat(NN_("Deliver {goal} moths in one level."), 75,
                       lambda played: played.state.tally.moths),
    "safe_queen": Feat(NN_("Lead a queen out untouched, with {goal} moths behind you."), 20,
                       _train_with_a_safe_queen),
    "triple_burn": Feat(NN_("Burn {goal} hunters in one blaze."), 4, _most_burns_in_a_blaze),
    "laden_burn": Feat(NN_("Burn a hunter while you lead {goal} moths."), 25, _longest_train_at_a_burn),
    "last_life": Feat(N_("Beat a boss on your last life."), 1, _beat_boss_on_last_life,
                      counts_in_fights=True),
    "no_blaze": Feat(NN_("In one level, deliver {goal} moths with your meter full."), 40,
                     _moths_with_full_meter),
    "every_spark": Feat(N_("Below the Cistern, take {goal}% of a level's sparks."), 100,
                        _percent_of_sparks),
    "many_hedges": Feat(NN_("Burn {goal} hedges in one level."), 4, _count(events.HedgeBurnt)),
    "double_daze": Feat(NN_("Daze {goal} hunters with one dash."), 3, _most_dazed_in_a_dash),
    "dash_and_burn": Feat(NN_("In one level, burn {goal} hunters that you have just dazed."), 3,
                          _burns_of_the_dazed),
    "many_dazes": Feat(NN_("Daze {goal} hunters in one level."), 15, _count(events.Dazed)),
    "quick_level": Feat(N_("Beat a level's par by {goal}%."), 35, _percent_under_par),
    "no_waste": Feat(NN_("In one level, bring {goal} lanterns just what they need."), 3, _exact_deliveries),
    "steady_vigil": Feat(N_("Keep a vigil with no dash, and no lantern going out."), 1, _kept_a_steady_vigil),
    "laden_exit": Feat(NN_("Leave by the exit with {goal} moths."), 24, _train_at_the_exit),
    "quick_lanterns": Feat(NN_("Light {goal} lanterns within fifteen seconds."), 6, _quick_lanterns),
    "flawless_zone": Feat(NN_("Win {goal} levels in a row without a catch."), 10,
                          lambda played: played.clean_wins, counts_in_fights=True),
    "dark_level": Feat(N_("Win a dark level with no catch, dash or blaze."), 1, _crept_through_the_dark),
    "near_misses": Feat(NN_("Have {goal} near misses in one level."), 12, _count(events.NearMiss)),
    "many_perils": Feat(NN_("Win {goal} perilous levels in one run."), 7, lambda played: played.perils_won),
    "many_burns": Feat(NN_("Burn {goal} hunters in one level."), 10, _count(events.Burned)),
}
# fmt: on


def reached_in(played: Played) -> dict[str, int]:
    feats = ((name, feat) for name, feat in FEATS.items() if feat.counts_in_fights or not played.level.boss)
    return {name: int(feat.reached(played)) for name, feat in feats}
