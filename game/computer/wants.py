"""Where the computer wants to go. The state is one in which its own flame is the only one."""

from game.maze.flood import flood
from game.maze.grid import Cell
from game.rules.goals import targets
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.rush.clock import COUNTDOWN_TICKS, ticks_left
from game.rules.rush.pace import cell_ticks
from game.rules.space import nearest_cell
from game.rules.state import State

_SPARE_MOVES = 12  # for getting round hunters, on the last run to a lantern


def wanted(level: Level, state: State, train: int) -> tuple[list[Cell], list[Cell]]:
    """The cells to make for, and the lanterns to pass by because the train is still short of `train`."""
    if not level.halves:
        return targets(level, state), []
    moths, lanterns, resting = (
        state.players[0].train.moths,
        list(level.lantern_numbers),
        state.lying(Loot.MOTH),
    )
    if moths >= train or not resting or (moths and _is_last_call(level, state)):
        return lanterns, []
    return resting, lanterns if moths else []


def _is_last_call(level: Level, state: State) -> bool:
    left = ticks_left(level, state.clock)
    if left > COUNTDOWN_TICKS:
        return False
    here = nearest_cell(state.players[0].runner.at)
    steps = min(flood(state.world.walls, lantern.cell, here).distance or 0 for lantern in level.lanterns)
    return left <= (steps + _SPARE_MOVES) * cell_ticks(level.tuning, state.rush.pace)
