"""The order in which to take the keys, and how far the end is from anywhere, hunters aside."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, permutations

from game.maze.grid import Cell
from game.maze.search import distances
from game.prover.effort import Effort, queue_cost
from game.rules.level import Level
from game.rules.state import State
from game.work import Work

_MOST_KEYS_TO_PERMUTE = 5


@dataclass(frozen=True)
class Tour:
    """The keys in a good order, then the exit."""

    goals: tuple[Cell, ...]
    steps_to: tuple[Sequence[int], ...]  # for each goal, from every cell
    steps_after: tuple[int, ...]  # for each goal, from it to the end

    def stage(self, state: State) -> int:
        """Which goal is next."""
        keys = self.goals[:-1]
        return next((stage for stage, key in enumerate(keys) if key in state.loot), len(keys))

    def steps_left(self, stage: int, index: int) -> int:
        return self.steps_to[stage][index] + self.steps_after[stage]


def plan_tour(level: Level, effort: Effort) -> Work[Tour | None]:
    """None if walls alone cut off a key or the exit."""
    fields = {}
    for goal in (*level.keys, level.exit):
        fields[goal] = array("i", distances(level.maze, goal))  # far smaller than a list
        effort.spend(queue_cost(level.maze, level.maze.open_count()))
        if fields[goal][level.maze.index(level.start)] < 0:
            return None
        yield

    def leg(cell: Cell, goal: Cell) -> int:
        return fields[goal][level.maze.index(cell)]

    def length(keys: tuple[Cell, ...]) -> int:
        return sum(leg(*pair) for pair in pairwise((level.start, *keys, level.exit)))

    if len(level.keys) <= _MOST_KEYS_TO_PERMUTE:
        order = list(min(permutations(level.keys), key=length))
    else:
        order = []
        while left := [key for key in level.keys if key not in order]:
            order.append(min(left, key=lambda key: leg(order[-1] if order else level.start, key)))
    goals = (*order, level.exit)
    legs = [leg(*pair) for pair in pairwise(goals)]
    return Tour(
        goals, tuple(fields[goal] for goal in goals), tuple(sum(legs[at:]) for at in range(len(goals)))
    )
