"""What a level asks for before its exit opens. The rules, the views and the bots all ask here."""

from collections.abc import Callable
from dataclasses import dataclass

from game.maze.grid import Cell
from game.maze.search import breadth_first
from game.rules.lanes import in_sight
from game.rules.level import GoalKind, Level
from game.rules.loot import Loot
from game.rules.rush.clock import COUNTDOWN_TICKS, ticks_left
from game.rules.space import nearest_cell
from game.rules.state import Activity, Player, State, Tally

_GUTTERING_MOTHS = 2
_GOOD_FEED_MOTHS = 5


@dataclass(frozen=True)
class Goal:
    is_met: Callable[[Level, Tally], bool]
    targets: Callable[[Level, State, Player], list[Cell]]  # where to go next, until it is met
    challenge: Callable[[Level, Tally], tuple[int, int]]  # the third star: how many of how many
    needs_blaze: bool = False
    refuses_short_trains: bool = False  # a lantern takes all that it needs at once, or nothing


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


def _keys_or_dry_moths(level: Level, state: State, player: Player) -> list[Cell]:
    cells = _keys_left(level, state, player) or _moths_or_lanterns(level, state, player)
    return [cell for cell in cells if not state.world.water.wet >> level.maze.index(cell) & 1] or cells


def _moths_or_dim_lanterns(level: Level, state: State, player: Player) -> list[Cell]:
    """The lanterns that would not last until dawn, the dimmest first, once the train is worth the trip."""
    tuning, tally, moths = level.tuning, state.tally, player.train.moths
    to_burn = (tuning.dawn_ticks - 1) // tuning.gutter_ticks - tally.night_ticks // tuning.gutter_ticks
    held = {each.cell: each.needs - needs for each, needs in zip(level.lanterns, tally.needs, strict=True)}
    failing = [cell for cell, needs in zip(held, tally.needs, strict=True) if needs and held[cell] <= to_burn]
    failing = [cell for cell in failing if held[cell] <= _GUTTERING_MOTHS] or failing
    fed = [cell for cell in failing if moths >= min(_GOOD_FEED_MOTHS, to_burn + 1 - held[cell])]
    return fed or state.lying(Loot.MOTH) or failing or list(held)


def _queen_or_exit(level: Level, state: State, player: Player) -> list[Cell]:
    """The exit, so long as she keeps up."""
    if not (queen := state.queen):
        return [level.exit]
    cell, flame = nearest_cell(queen.runner.at), nearest_cell(player.runner.at)
    found = breadth_first(state.world.walls, flame, cell, limit=level.tuning.queen_follow_steps - 1)
    return [level.exit if queen.is_following and found.distance is not None else cell]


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
    if level.boss:
        return level.boss.targets(level, state, player)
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


def _has_lit_all(level: Level, tally: Tally) -> bool:
    return not any(tally.needs)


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
        is_met=_has_lit_all,
        targets=_moths_or_lanterns,
        challenge=_long_train,
    ),
    GoalKind.THIEF: Goal(
        is_met=_has_every_key, targets=_sparks_or_thieves, challenge=_long_train, needs_blaze=True
    ),
    GoalKind.FLOOD: Goal(
        is_met=lambda level, tally: _has_every_key(level, tally) and _has_lit_all(level, tally),
        targets=_keys_or_dry_moths,
        challenge=_long_train,
    ),
    GoalKind.BOSS: Goal(
        is_met=lambda level, tally: tally.wounds == len(level.boss_phases),
        targets=_sparks_or_boss,
        challenge=_long_train,
        needs_blaze=True,
    ),
    GoalKind.QUEEN: Goal(
        is_met=lambda level, tally: tally.has_queen_left, targets=_queen_or_exit, challenge=_long_train
    ),
    GoalKind.VIGIL: Goal(
        is_met=lambda level, tally: tally.night_ticks >= level.tuning.dawn_ticks,
        targets=_moths_or_dim_lanterns,
        challenge=_long_train,
    ),
    GoalKind.BEACON: Goal(
        is_met=_has_lit_all, targets=_moths_or_lanterns, challenge=_long_train, refuses_short_trains=True
    ),
    GoalKind.CLIMB: Goal(
        is_met=lambda level, tally: True,
        targets=lambda level, state, player: [level.exit],
        challenge=_long_train,
    ),
    GoalKind.RUSH: Goal(
        is_met=lambda level, tally: False, targets=_good_train_or_lanterns, challenge=_long_train
    ),
}


def is_exit_open(level: Level, tally: Tally) -> bool:
    return GOALS[level.goal].is_met(level, tally)


def is_lit(level: Level, tally: Tally, lantern_number: int) -> bool:
    """A lantern is lit once it needs nothing; in a vigil, for as long as it holds a moth."""
    needs = tally.needs[lantern_number]
    return needs < level.lanterns[lantern_number].needs if level.goal is GoalKind.VIGIL else not needs


def needs_blaze(level: Level, tally: Tally) -> bool:
    """Whether the level cannot be won from here without another. A `Boss` sees to its own sparks."""
    return GOALS[level.goal].needs_blaze and not level.boss and not is_exit_open(level, tally)


def is_enraged(level: Level, tally: Tally) -> bool:
    """An exit that is open from the start enrages nobody."""
    had_to_open = level.goal is not GoalKind.KEYS or bool(level.keys)
    return level.tuning.enrage_units > 0 and had_to_open and is_exit_open(level, tally)


def targets(level: Level, state: State, seat: int = 0) -> list[Cell]:
    """The cells that would advance the level now, for this seat."""
    if is_exit_open(level, state.tally):
        return [level.exit]
    return GOALS[level.goal].targets(level, state, state.players[seat])


def challenge(level: Level, tally: Tally) -> tuple[int, int]:
    return GOALS[level.goal].challenge(level, tally)
