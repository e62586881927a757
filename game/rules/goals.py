"""What a level asks for before its exit opens. The rules, the views and the bots all ask here."""

from collections.abc import Callable
from dataclasses import dataclass

from game.maze.grid import Cell
from game.rules.level import GoalKind, Level
from game.rules.state import Player, State, Tally


@dataclass(frozen=True)
class Goal:
    is_met: Callable[[Level, Tally], bool]
    targets: Callable[[Level, State, Player], list[Cell]]  # where to go next, until it is met
    challenge: Callable[[Level, Tally], tuple[int, int]]  # the third star: how many of how many


def _keys_left(level: Level, state: State, player: Player) -> list[Cell]:
    return [key for key in level.keys if key in state.loot]


GOALS = {
    GoalKind.KEYS: Goal(
        is_met=lambda level, tally: tally.keys == len(level.keys),
        targets=_keys_left,
        challenge=lambda level, tally: (tally.gems, len(level.gems)),
    ),
}


def is_exit_open(level: Level, tally: Tally) -> bool:
    return GOALS[level.goal].is_met(level, tally)


def targets(level: Level, state: State, seat: int = 0) -> list[Cell]:
    """The cells that would advance the level now, for this seat."""
    if is_exit_open(level, state.tally):
        return [level.exit]
    return GOALS[level.goal].targets(level, state, state.players[seat])


def challenge(level: Level, tally: Tally) -> tuple[int, int]:
    return GOALS[level.goal].challenge(level, tally)
