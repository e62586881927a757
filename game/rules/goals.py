"""What a level asks for before its exit opens. The rules, the views and the bots all ask here."""

from collections.abc import Callable
from dataclasses import dataclass

from game.maze.grid import Cell
from game.rules.level import GoalKind, Level
from game.rules.loot import Loot
from game.rules.state import Player, State, Tally


@dataclass(frozen=True)
class Goal:
    is_met: Callable[[Level, Tally], bool]
    targets: Callable[[Level, State, Player], list[Cell]]  # where to go next, until it is met
    challenge: Callable[[Level, Tally], tuple[int, int]]  # the third star: how many of how many


def _keys_left(level: Level, state: State, player: Player) -> list[Cell]:
    return [key for key in level.keys if key in state.loot]


def _moths_or_lanterns(level: Level, state: State, player: Player) -> list[Cell]:
    """The lanterns that the train would light; failing that, more moths; failing that, any unlit lantern."""
    unlit = {
        lantern.cell: needs for lantern, needs in zip(level.lanterns, state.tally.needs, strict=True) if needs
    }
    return (
        [cell for cell, needs in unlit.items() if needs <= player.train.moths]
        or sorted(cell for cell, loot in state.loot.items() if loot is Loot.MOTH)
        or list(unlit)
    )


GOALS = {
    GoalKind.KEYS: Goal(
        is_met=lambda level, tally: tally.keys == len(level.keys),
        targets=_keys_left,
        challenge=lambda level, tally: (tally.gems, len(level.gems)),
    ),
    GoalKind.LANTERNS: Goal(
        is_met=lambda level, tally: not any(tally.needs),
        targets=_moths_or_lanterns,
        challenge=lambda level, tally: (tally.longest_train, level.star_train),
    ),
}


def is_exit_open(level: Level, tally: Tally) -> bool:
    return GOALS[level.goal].is_met(level, tally)


def is_enraged(level: Level, tally: Tally) -> bool:
    return level.tuning.enrage_units > 0 and is_exit_open(level, tally)


def targets(level: Level, state: State, seat: int = 0) -> list[Cell]:
    """The cells that would advance the level now, for this seat."""
    if is_exit_open(level, state.tally):
        return [level.exit]
    return GOALS[level.goal].targets(level, state, state.players[seat])


def challenge(level: Level, tally: Tally) -> tuple[int, int]:
    return GOALS[level.goal].challenge(level, tally)
