"""What a level asks for before its exit opens. The rules, the views and the bots all ask here."""

from collections.abc import Callable
from dataclasses import dataclass

from game.maze.grid import Cell
from game.rules.lanes import in_sight
from game.rules.level import GoalKind, Level
from game.rules.loot import Loot
from game.rules.rush.clock import COUNTDOWN_TICKS, ticks_left
from game.rules.space import nearest_cell
from game.rules.state import Activity, Player, State, Tally


@dataclass(frozen=True)
class Goal:
    is_met: Callable[[Level, Tally], bool]
    targets: Callable[[Level, State, Player], list[Cell]]  # where to go next, until it is met
    challenge: Callable[[Level, Tally], tuple[int, int]]  # the third star: how many of how many
    needs_blaze: bool = False


def _keys_left(level: Level, state: State, player: Player) -> list[Cell]:
    return [key for key in level.keys if key in state.loot]


def _moths_or_lanterns(level: Level, state: State, player: Player) -> list[Cell]:
    """The lanterns that the train would light; failing that, more moths; failing that, any unlit lantern."""
    unlit = {
        lantern.cell: needs for lantern, needs in zip(level.lanterns, state.tally.needs, strict=True) if needs
    }
    return (
        [cell for cell, needs in unlit.items() if needs <= player.train.moths]
        or state.lying(Loot.MOTH)
        or list(unlit)
    )


def _good_train_or_lanterns(level: Level, state: State, player: Player) -> list[Cell]:
    """Moths until the train is worth the trip. In the last seconds, any train is."""
    enough = 1 if ticks_left(level, state.clock) <= COUNTDOWN_TICKS // 2 else max(1, level.star_train)
    return (state.lying(Loot.MOTH) if player.train.moths < enough else []) or list(level.lantern_numbers)


def _sparks_or_thieves(level: Level, state: State, player: Player) -> list[Cell]:
    thieves = [
        nearest_cell(hunter.at)
        for hunter in state.hunters
        if hunter.kind.carries_key and hunter.activity is not Activity.GONE
    ]
    return _keys_left(level, state, player) or _sparks_needed(level, state, player) or thieves


def _sparks_or_boss(level: Level, state: State, player: Player) -> list[Cell]:
    """With a full meter: where it would see the flame, then just off its lane, then where it lies stunned."""
    boss = next(hunter for hunter in state.hunters if hunter.kind.is_boss)
    cell, maze = nearest_cell(boss.at), state.world.flame_maze
    if boss.activity is Activity.STUNNED:
        return _sparks_needed(level, state, player) or [cell]
    if not boss.is_present or not player.has_full_meter:
        return state.lying(Loot.SPARK) or [cell]
    aside = {other for along in boss.lane for other in maze.neighbours(along)}.difference(boss.lane)
    return sorted(aside or in_sight(level, state.world, cell)) or [cell]


def _sparks_needed(level: Level, state: State, player: Player) -> list[Cell]:
    is_armed = player.blaze.ticks_left or player.has_full_meter
    return [] if is_armed else state.lying(Loot.SPARK)


def _has_every_key(level: Level, tally: Tally) -> bool:
    return tally.keys == level.key_count


def _long_train(level: Level, tally: Tally) -> tuple[int, int]:
    return tally.longest_train, level.star_train


GOALS = {
    GoalKind.KEYS: Goal(
        is_met=_has_every_key,
        targets=_keys_left,
        challenge=lambda level, tally: (tally.gems, len(level.gems)),
    ),
    GoalKind.LANTERNS: Goal(
        is_met=lambda level, tally: not any(tally.needs),
        targets=_moths_or_lanterns,
        challenge=_long_train,
    ),
    GoalKind.THIEF: Goal(
        is_met=_has_every_key, targets=_sparks_or_thieves, challenge=_long_train, needs_blaze=True
    ),
    GoalKind.FLOOD: Goal(is_met=_has_every_key, targets=_keys_left, challenge=_long_train),
    GoalKind.BOSS: Goal(
        is_met=lambda level, tally: tally.wounds == len(level.boss_phases),
        targets=_sparks_or_boss,
        challenge=_long_train,
        needs_blaze=True,
    ),
    GoalKind.RUSH: Goal(
        is_met=lambda level, tally: False, targets=_good_train_or_lanterns, challenge=_long_train
    ),
}


def is_exit_open(level: Level, tally: Tally) -> bool:
    return GOALS[level.goal].is_met(level, tally)


def needs_blaze(level: Level, tally: Tally) -> bool:
    """Whether the level cannot be won from here without another."""
    return GOALS[level.goal].needs_blaze and not is_exit_open(level, tally)


def is_enraged(level: Level, tally: Tally) -> bool:
    return level.tuning.enrage_units > 0 and is_exit_open(level, tally)


def targets(level: Level, state: State, seat: int = 0) -> list[Cell]:
    """The cells that would advance the level now, for this seat."""
    if is_exit_open(level, state.tally):
        return [level.exit]
    return GOALS[level.goal].targets(level, state, state.players[seat])


def challenge(level: Level, tally: Tally) -> tuple[int, int]:
    return GOALS[level.goal].challenge(level, tally)
