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

_NEAR_STEPS = 8  # a hunter this near will soon cut a long train
_SPARE_MOVES = 20  # for getting round hunters, on the last run to a lantern


def wanted(level: Level, state: State, train: int) -> tuple[list[Cell], list[Cell]]:
    """The cells to make for, and the lanterns to pass by because the train is still short of `train`."""
    if not level.halves:
        return targets(level, state), []
    moths, lanterns = state.players[0].train.moths, list(level.lantern_numbers)
    resting, is_worth_keeping = state.lying(Loot.MOTH), moths >= level.tuning.pace_train
    if moths >= train or not resting or (moths and _is_last_call(level, state)):
        return lanterns, []
    if is_worth_keeping and _is_hunter_near(state):
        return lanterns, []
    return resting, lanterns if moths else []


def _is_hunter_near(state: State) -> bool:
    here, maze = nearest_cell(state.players[0].runner.at), state.world.maze
    hunters = (nearest_cell(hunter.at) for hunter in state.hunters if hunter.is_attacking)
    return any(flood(maze, here, cell, limit=_NEAR_STEPS).distance is not None for cell in hunters)


def _is_last_call(level: Level, state: State) -> bool:
    left = ticks_left(level, state.clock)
    if left > COUNTDOWN_TICKS:
        return False
    here = nearest_cell(state.players[0].runner.at)
    steps = min(flood(state.world.walls, lantern.cell, here).distance or 0 for lantern in level.lanterns)
    return left <= (steps + _SPARE_MOVES) * cell_ticks(level.tuning, state.rush.pace)
