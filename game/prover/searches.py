"""The searches of one proof. They give the plain search's answers, but reuse earlier work and count the rest.

A proof asks nearly the same question after every move. Searching afresh each time would cost the square
of the route's length.
"""

from array import array
from collections import deque
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from game.maze.grid import UP, Cell, Maze
from game.maze.search import Search, bits, breadth_first, distances, distances_from_any, indices_in, rings
from game.prover.effort import Effort, layer_cost, maze_cost, queue_cost

_REMEMBERED_CHASES = 16  # two for each hunter
_REMEMBERED_FIELDS = 4
_WAYPOINTS = 8  # one for each hunter
_FAR_STEPS = 32  # a shorter search is quicker to repeat than to save
_CALL_COST = 5
_CELLS_PER_PACKING_UNIT = 20

_Question = tuple[Maze, Cell, Cell, tuple[Cell, ...], int | None]


class _Waypoint(NamedTuple):
    """A cell on a hunter's route. While every shortest route passes it, the hunter can just head for it."""

    maze: Maze
    steps: Sequence[int]  # from the waypoint
    steps_round: Sequence[int]  # from where the hunter was, without passing the waypoint

    def is_on_every_route(self, seeker: int, target: int) -> bool:
        steps, steps_round = self.steps, self.steps_round
        if steps_round[seeker] < 0 or steps[seeker] < 0 or steps[target] < 0:
            return False
        least_way_round = steps_round[target] - steps_round[seeker]  # by the triangle inequality
        return steps_round[target] < 0 or steps[seeker] + steps[target] < least_way_round


class Searches:
    def __init__(self, effort: Effort | None = None) -> None:
        self.effort = effort or Effort()
        self._chases: dict[_Question, Search] = {}
        self._fields: dict[tuple[Maze, tuple[Cell, ...]], Sequence[int]] = {}
        self._waypoints: deque[_Waypoint] = deque(maxlen=_WAYPOINTS)
        self._mazes: deque[Maze] = deque(maxlen=16)
        self._spent_far = 0  # on long chases since the last waypoint

    def chase(
        self, maze: Maze, target: Cell, seeker: Cell, closed: tuple[Cell, ...] = (), limit: int | None = None
    ) -> Search:
        """The hunters' search, for `step`. An answer holds until someone changes cell."""
        question = maze, target, seeker, closed, limit
        found = self._chases.get(question)
        if found is None:
            if closed or limit is not None:
                found = _counted(self.effort, *question)
            else:
                found = self._by_waypoint(maze, target, seeker) or self._afresh(maze, target, seeker)
            self._chases[question] = found
            if len(self._chases) > _REMEMBERED_CHASES:
                del self._chases[next(iter(self._chases))]
        return found

    def nearest(self, maze: Maze, wanted: list[Cell], among: int) -> tuple[int, int]:
        """The fewest steps from any of `among` to a wanted cell, and which of `among` are that near.

        If there is no way, it is 0 steps and all of them. A set of cells has a bit a cell.
        """
        key = maze, tuple(wanted)
        self.effort.spend(len(wanted) // 3)
        if key not in self._fields:
            for steps, ring in enumerate(islice(rings(maze, wanted), _FAR_STEPS)):
                self.effort.spend(layer_cost(maze))
                if ring & among:
                    return steps, ring & among
            all_steps, reached = distances_from_any(maze, wanted)
            self._fields[key] = array("i", all_steps)
            self.effort.spend(queue_cost(maze, reached) + len(all_steps) // _CELLS_PER_PACKING_UNIT)
            if len(self._fields) > _REMEMBERED_FIELDS:
                del self._fields[next(iter(self._fields))]
        field = self._fields[key]
        indices = [index for index in indices_in(among) if field[index] >= 0]
        self.effort.spend(among.bit_count() * layer_cost(maze) // 3)
        fewest = min((field[index] for index in indices), default=0)
        cells = (divmod(index, maze.width) for index in indices if field[index] == fewest)
        return fewest, bits(maze, cells) or among

    def count_maze(self, maze: Maze, sides: int) -> None:
        """Pay for a maze with so many sides shut, unless it is one of the last few, which are cached."""
        self.effort.spend(sides // 4)
        if maze not in self._mazes:
            self._mazes.appendleft(maze)
            self.effort.spend(maze_cost(maze, sides))

    def _by_waypoint(self, maze: Maze, target: Cell, seeker: Cell) -> Search | None:
        start, end = maze.index(seeker), maze.index(target)
        for waypoint in self._waypoints:
            if waypoint.is_on_every_route(start, end) and waypoint.maze == maze:
                self.effort.spend(_CALL_COST)
                return _through(waypoint, target, seeker, self.effort)
        return None

    def _afresh(self, maze: Maze, target: Cell, seeker: Cell) -> Search:
        """A waypoint may not last, so one is made only after long searches have cost twice its price."""
        before = self.effort.spent
        found = _counted(self.effort, maze, target, seeker)
        if found.distance and found.distance > _FAR_STEPS:
            self._spent_far += self.effort.spent - before
            price = found.distance + 2 * (
                queue_cost(maze, maze.open_count()) + len(maze.exits) // _CELLS_PER_PACKING_UNIT
            )
            if self._spent_far > 2 * price:
                # Short of the target, which then has room to turn back.
                cell = next(islice(found.walk(UP), found.distance * 3 // 4, None))
                steps = array("i", distances(maze, cell))  # far smaller than a list
                steps_round = array("i", distances(maze, seeker, closed=(cell,)))
                self._waypoints.appendleft(_Waypoint(maze, steps, steps_round))
                self._spent_far = 0
                self.effort.spend(price)
        return found


def _counted(
    effort: Effort,
    maze: Maze,
    target: Cell,
    seeker: Cell,
    closed: tuple[Cell, ...] = (),
    limit: int | None = None,
) -> Search:
    found = breadth_first(maze, target, seeker, closed, limit)
    effort.spend(_CALL_COST + len(closed) // 3 + found.layers * layer_cost(maze))
    if found.queued:
        effort.spend(queue_cost(maze, found.queued))
    return found


def _through(waypoint: _Waypoint, target: Cell, seeker: Cell, effort: Effort) -> Search:
    maze, steps = waypoint.maze, waypoint.steps
    beyond = steps[maze.index(target)]
    whole: Search | None = None

    def lies_at(index: int, distance: int) -> object:
        nonlocal whole
        if distance >= beyond:
            return steps[index] + beyond == distance
        whole = whole or _counted(effort, maze, target, seeker)  # only a flanker follows the route this far
        return whole.lies_at(index, distance)

    return Search(maze, seeker, steps[maze.index(seeker)] + beyond, lies_at)
