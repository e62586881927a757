"""Shortest routes by breadth-first search, from one end or from both, and by A*.

Time and memory grow in step with the area, whatever the maze's shape. Each search is a stream of
visits, so the workshop animates the same code that `labyrun solve` runs. Cells are indices, row by row.
"""

from array import array
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate, repeat

from game.errors import InputError
from game.language import N_, _, pgettext
from game.maze.grid import Cell, Maze

_UNSEEN = -1


class End(Enum):
    START = auto()
    GOAL = auto()


Visit = tuple[End, int, int]
"""The end that the search grew from, the cell it reached, and the cell before (itself, at an end)."""

Visits = Generator[Visit, None, Sequence[int] | None]
"""Yields each cell once, then returns the route, or None if there is none."""


@dataclass(slots=True)
class Cost:
    """What a search has done so far."""

    expanded: int = 0  # cells whose neighbours it has looked at


@dataclass(frozen=True)
class Route:
    """Iterates over every cell from the start to the goal. Indices keep a million steps small."""

    width: int
    indices: Sequence[int]

    def __iter__(self) -> Iterator[Cell]:
        return map(divmod, self.indices, repeat(self.width))

    @property
    def steps(self) -> int:
        return len(self.indices) - 1

    @property
    def goal(self) -> Cell:
        return divmod(self.indices[-1], self.width)


def breadth_first(maze: Maze, start: int, goals: Sequence[int], cost: Cost) -> Visits:
    """Take cells from a queue, note where each neighbour was reached from, then walk back from the goal."""
    exits, index_steps, wanted, end = maze.exits, maze.index_steps, set(goals), End.START
    came_from = array("i", [_UNSEEN]) * len(exits)
    came_from[start] = start
    yield end, start, start
    if start in wanted:
        return [start]
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        cost.expanded += 1
        for offset in index_steps[exits[cell]]:  # up, down, left, right
            other = cell + offset
            if came_from[other] == _UNSEEN:
                came_from[other] = cell
                yield end, other, cell
                if other in wanted:
                    return _walk_back(came_from, other)[::-1]
                queue.append(other)
    return None


def two_ended(maze: Maze, start: int, goals: Sequence[int], cost: Cost) -> Visits:
    """Grow from the start and from the goals in turn, until the two meet or either runs out.

    A turn is a whole layer: that is what makes the first meeting a shortest route.
    """
    exits, index_steps = maze.exits, maze.index_steps
    if start in goals:
        yield End.START, start, start
        return [start]
    came_from = array("i", [_UNSEEN]) * len(exits)
    from_goal = bytearray(len(exits))
    for cell in (start, *goals):
        came_from[cell], from_goal[cell] = cell, cell != start
        yield End.START if cell == start else End.GOAL, cell, cell
    layer, waiting, goals_turn = [start], list(goals), False
    ends = End.START, End.GOAL
    while layer and waiting:
        end, next_layer = ends[goals_turn], []
        for cell in layer:
            cost.expanded += 1
            for offset in index_steps[exits[cell]]:
                other = cell + offset
                if came_from[other] == _UNSEEN:
                    came_from[other], from_goal[other] = cell, goals_turn
                    yield end, other, cell
                    next_layer.append(other)
                elif from_goal[other] != goals_turn:
                    near, far = (other, cell) if goals_turn else (cell, other)
                    return _walk_back(came_from, near)[::-1] + _walk_back(came_from, far)
        layer, waiting, goals_turn = waiting, next_layer, not goals_turn
    return None


def a_star(maze: Maze, start: int, goals: Sequence[int], cost: Cost) -> Visits:
    """Always expand the cell whose steps so far, plus an estimate of the steps left, are fewest.

    The estimate is the rows plus the columns to a goal. A step adds 0, 1 or 2 to that total, so three stacks
    do the work of a heap. Taking the newest cell first settles ties towards the goal.
    """
    exits, index_steps, width, wanted, end = maze.exits, maze.index_steps, maze.width, set(goals), End.START
    rows_left = _to_nearest({goal // width for goal in goals}, maze.height)
    cols_left = _to_nearest({goal % width for goal in goals}, width)
    came_from = array("i", [_UNSEEN]) * len(exits)
    stacks: list[list[tuple[int, int]]] = [
        [(start, start)],
        [],
        [],
    ]  # by how far their total is above the best
    while any(stacks):
        best = stacks[0]
        while best:
            cell, before = best.pop()
            if came_from[cell] != _UNSEEN:
                continue
            came_from[cell] = before
            yield end, cell, before
            if cell in wanted:
                return _walk_back(came_from, cell)[::-1]
            cost.expanded += 1
            left = rows_left[cell // width] + cols_left[cell % width]
            for offset in index_steps[exits[cell]]:
                other = cell + offset
                if came_from[other] == _UNSEEN:
                    rise = 1 + rows_left[other // width] + cols_left[other % width] - left
                    stacks[rise].append((other, cell))
        stacks = [*stacks[1:], []]
    return None


def _to_nearest(marked: set[int], count: int) -> list[int]:
    """For each row or column, how far off the nearest marked one is."""
    apart = [0 if at in marked else count for at in range(count)]
    for _way in "there", "back":
        apart = list(accumulate(apart, lambda last, own: min(own, last + 1)))[::-1]
    return apart


def _walk_back(came_from: Sequence[int], cell: int) -> "array[int]":
    trail = array("i", [cell])
    while (before := came_from[cell]) != cell:
        trail.append(cell := before)
    return trail


@dataclass(frozen=True)
class Method:
    title: str
    visits: Callable[[Maze, int, Sequence[int], Cost], Visits]


SEARCHES = {
    "bfs": Method(N_("Breadth-first search"), breadth_first),
    "bidirectional": Method(N_("Two-ended search"), two_ended),
    "astar": Method(N_("A* search"), a_star),
}


class Search:
    """A search for the nearest goal. Run `steps` dry to finish it; `route` is then the answer."""

    def __init__(
        self, maze: Maze, start: Cell, goals: Sequence[Cell], method: Method = SEARCHES["bfs"]
    ) -> None:
        if not goals:
            raise InputError(_("a search needs at least one goal"))
        check_ends(maze, start, goals)
        self.route: Route | None = None
        distinct_goals = list(dict.fromkeys(map(maze.index, goals)))
        self.cost = Cost()
        visits = method.visits(maze, maze.index(start), distinct_goals, self.cost)
        self.steps = self._keeping_route(visits, maze.width)

    def finished(self) -> Route | None:
        for _step in self.steps:
            pass
        return self.route

    def _keeping_route(self, visits: Visits, width: int) -> Iterator[Visit]:
        if indices := (yield from visits):
            self.route = Route(width, indices)


def check_ends(maze: Maze, start: Cell, goals: Sequence[Cell]) -> None:
    _check_end(maze, pgettext("of a route", "start"), start)
    for goal in goals:
        _check_end(maze, pgettext("of a route", "goal"), goal)


def _check_end(maze: Maze, name: str, cell: Cell) -> None:
    if not maze.contains(cell):
        raise InputError(
            _("the {name} {cell} is off the map, whose rows are 0 to {row} and columns 0 to {col}").format(
                name=name, cell=f"({cell[0]},{cell[1]})", row=maze.height - 1, col=maze.width - 1
            )
        )
    if not maze.is_open(cell):
        raise InputError(_("the {name} {cell} is on a wall").format(name=name, cell=f"({cell[0]},{cell[1]})"))
