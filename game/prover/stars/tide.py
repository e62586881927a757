"""How long a flame can stay on each cell of a flood, and still get out ahead of the water."""

from bisect import bisect_right
from functools import lru_cache
from heapq import heappop, heappush
from itertools import accumulate
from operator import or_

from game.maze.grid import Cell, Maze
from game.maze.search import bits, distances
from game.rules.level import Level

_TICKS_PER_STEP = 15  # a run takes 12, and hunters will cost the rest
_SPARE_TICKS = 30
_CELLS_PER_BATCH = 32


def too_late(level: Level, flood_ticks: int) -> int:
    """The cells from which the exit is out of reach so long into a flood, a bit a cell."""
    if level.breach is None:
        return 0
    tuning = level.tuning
    ticks = flood_ticks - tuning.breach_ticks - tuning.shallow_ticks + _SPARE_TICKS
    if ticks < 0:
        return 0
    return _tide(level.maze, level.breach, level.exit, tuning.water_step_ticks).lost_by(
        ticks // _TICKS_PER_STEP
    )


class _Tide:
    """The cells in the order that they are lost. One set a step would fill the memory in a slow flood."""

    def __init__(self, maze: Maze, last_ticks: dict[int, int]) -> None:
        order = sorted(last_ticks, key=last_ticks.__getitem__)
        self._maze = maze
        self._steps = [max(0, last_ticks[index]) // _TICKS_PER_STEP for index in order]
        self._cells = [divmod(index, maze.width) for index in order]
        batches = (self._cells[at : at + _CELLS_PER_BATCH] for at in range(0, len(order), _CELLS_PER_BATCH))
        self._after_batches = list(accumulate((bits(maze, batch) for batch in batches), or_, initial=0))

    def lost_by(self, step: int) -> int:
        count = bisect_right(self._steps, step)
        batches, rest = divmod(count, _CELLS_PER_BATCH)
        return self._after_batches[batches] | bits(self._maze, self._cells[count - rest : count])


@lru_cache(2)
def _tide(maze: Maze, breach: Cell, exit_cell: Cell, water_step_ticks: int) -> _Tide:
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
    return _Tide(maze, last_ticks)
