"""How long a flame can stay on each cell of a flood, and still get out ahead of the water."""

from functools import lru_cache
from heapq import heappop, heappush

from game.maze.grid import Cell, Maze
from game.maze.search import distances
from game.rules.level import Level

_TICKS_PER_STEP = 15  # a run takes 12, and hunters will cost the rest
_SPARE_TICKS = 30


def too_late(level: Level, flood_ticks: int) -> int:
    """The cells from which the exit is out of reach so long into a flood, a bit a cell."""
    if level.breach is None:
        return 0
    tuning = level.tuning
    ticks = flood_ticks - tuning.breach_ticks - tuning.shallow_ticks + _SPARE_TICKS
    by_step = _lost_by_step(level.maze, level.breach, level.exit, tuning.water_step_ticks)
    return by_step[min(len(by_step) - 1, ticks // _TICKS_PER_STEP)] if ticks >= 0 else 0


@lru_cache(2)
def _lost_by_step(maze: Maze, breach: Cell, exit_cell: Cell, water_step_ticks: int) -> list[int]:
    """Dijkstra's search from the exit, for the latest time of leaving rather than the least distance."""
    drowns_at = [steps * water_step_ticks if steps >= 0 else 10**5 for steps in distances(maze, breach)]
    last_ticks: dict[int, int] = {}
    queue = [(-drowns_at[maze.index(exit_cell)], maze.index(exit_cell))]
    while queue:
        negated, index = heappop(queue)
        if index not in last_ticks:
            last_ticks[index] = -negated
            for other in (index + offset for offset in maze.index_steps[maze.exits[index]]):
                heappush(queue, (-min(drowns_at[other], -negated - _TICKS_PER_STEP), other))
    lost = [0] * (max(last_ticks.values()) // _TICKS_PER_STEP + 2)
    for index, ticks in last_ticks.items():
        lost[max(0, ticks) // _TICKS_PER_STEP] |= 1 << index
    for step in range(1, len(lost)):
        lost[step] |= lost[step - 1]
    return lost
