"""Loot, points and stars. Every source of points runs out, so loitering earns nothing."""

from enum import Flag, auto

from game.rules.events import ChainBroke, ChainRose, Event, ExitOpened, Gathered, NearMiss
from game.rules.level import ITEMS, Level, Loot, Tuning
from game.rules.space import TICKS_PER_SECOND, locate
from game.rules.state import Inventory, Outcome, Runner, Score, State


class Stars(Flag):
    NONE = 0
    ESCAPE = auto()
    PAR = auto()
    CHALLENGE = auto()  # the goal's own: every gem, or a long train


def multiplier(tuning: Tuning, score: Score) -> int:
    return min(tuning.max_multiplier, 1 + score.chain // tuning.sparks_per_multiplier)


def gather(
    level: Level, haul: Inventory, score: Score, runner: Runner, clock: int, events: list[Event]
) -> tuple[Inventory, Score]:
    tuning = level.tuning
    if score.chain and clock > score.chain_until:
        if multiplier(tuning, score) > 1:
            events.append(ChainBroke())
        score = score._replace(chain=0)

    cell, _, units = locate(runner.at)
    loot = level.loot.get(cell)
    if loot is None or units > tuning.reach_units or (loot in ITEMS and haul.item):
        return haul, score
    bit = 1 << level.maze.index(cell)
    if haul.taken & bit:
        return haul, score

    before = multiplier(tuning, score)
    worth = {Loot.SPARK: tuning.spark_points, Loot.KEY: tuning.key_points, Loot.GEM: tuning.gem_points}
    points = worth.get(loot, 0) * before
    events.append(Gathered(loot, cell, points))
    haul = Inventory(
        haul.taken | bit,
        haul.keys + (loot is Loot.KEY),
        haul.gems + (loot is Loot.GEM),
        loot if loot in ITEMS else haul.item,
    )
    score = score._replace(
        points=score.points + points,
        chain=score.chain + (loot is Loot.SPARK),
        chain_until=clock + tuning.chain_ticks,
        progressed=True,
    )
    if (after := multiplier(tuning, score)) > before:
        events.append(ChainRose(after))
    if loot is Loot.KEY and haul.keys == len(level.keys):
        events.append(ExitOpened())
    return haul, score


def note_near_miss(tuning: Tuning, score: Score, threat_units: int, events: list[Event]) -> Score:
    """A brush with a hunting enemy pays once the player is clear, if they took something since the last."""
    if threat_units < tuning.near_miss_units:
        return score if score.in_peril else score._replace(in_peril=True)
    if not score.in_peril or threat_units < tuning.clear_units:
        return score
    score = score._replace(in_peril=False)
    if not score.progressed or score.near_misses >= tuning.max_near_misses:
        return score
    points = tuning.near_miss_points * multiplier(tuning, score)
    events.append(NearMiss(points))
    return score._replace(points=score.points + points, near_misses=score.near_misses + 1, progressed=False)


def time_bonus(level: Level, clock: int) -> int:
    """Points for each whole second under twice the par."""
    return max(0, 2 * level.par_ticks - clock) // TICKS_PER_SECOND * level.tuning.second_points


def stars(level: Level, state: State) -> Stars:
    if state.outcome is not Outcome.WON:
        return Stars.NONE
    earned = Stars.ESCAPE
    if state.clock <= level.par_ticks or not level.par_ticks:
        earned |= Stars.PAR
    if state.haul.gems == len(level.gems):
        earned |= Stars.CHALLENGE
    return earned
