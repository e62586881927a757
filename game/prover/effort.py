"""How much work a proof has taken, so that one which takes too much can be stopped.

Effort is counted, never timed, so that a level gets the same answer on every machine. A unit is at most
about half a microsecond on the machine of docs/figures.md. What a proof keeps is paid for too, so one limit
bounds both time and memory. `python -m tests.benchmarks opening` checks the prices.
"""

from math import inf

from game.maze.grid import Maze
from game.work import Result, Work

_CELLS_PER_LAYER_UNIT = 3000
_CELLS_PER_LIST_UNIT = 100
_CELLS_PER_MAZE_UNIT = 50


class Effort:
    def __init__(self, limit: float = inf) -> None:
        self.limit, self.spent = limit, 0

    @property
    def is_used_up(self) -> bool:
        return self.spent > self.limit

    def spend(self, units: int) -> None:
        self.spent += units

    def expect(self, units: int) -> None:
        """Give up now if work that is still to come would pass the limit anyway."""
        if self.spent + units > self.limit:
            self.spend(units)

    def bounded(self, work: Work[Result]) -> Work[Result | None]:
        """Run `work`, which spends this effort, until it ends. None if the effort runs out first."""
        try:
            while not self.is_used_up:
                yield next(work)
        except StopIteration as done:
            result: Result = done.value
            return result
        return None


def layer_cost(maze: Maze) -> int:
    """Of spreading a set of cells by one step. The set has a bit for every cell of the grid."""
    return 1 + len(maze.exits) // _CELLS_PER_LAYER_UNIT


def queue_cost(maze: Maze, cells: int) -> int:
    """Of a search through a queue that reaches so many cells."""
    return cells // 3 + len(maze.exits) // _CELLS_PER_LIST_UNIT


def maze_cost(maze: Maze, sides: int) -> int:
    """Of a copy with so many sides shut, made ready for searching."""
    return 20 + 2 * sides + len(maze.exits) // _CELLS_PER_MAZE_UNIT
