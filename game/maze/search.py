"""The chase search: breadth-first, from a target until it reaches the seeker.

A whole layer is one integer with a bit a cell, so a few shifts and masks advance every corridor
at once. That costs route length times area, so a very long search goes through a plain queue instead.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from game.maze.grid import DELTA, DIRECTIONS, DOWN, LEFT, OPPOSITE, RIGHT, UP, Cell, Direction, Maze

UNREACHED = -1
_CLOSED = -2
_FURTHEST_THREAT_STEPS = 40
_MAX_LAYERS_TIMES_AREA = 3_000_000  # about a quarter of what the queue costs on the largest playable maze

# Straight on first, so that a tie never makes anyone turn.
_PREFERENCE = {
    way: (way, OPPOSITE[way], *(other for other in DIRECTIONS if other not in (way, OPPOSITE[way])))
    for way in DIRECTIONS
}


@dataclass(slots=True)
class Search:
    """What one search found. `distance` is in steps, or None if the seeker was not reached."""

    maze: Maze
    seeker: Cell
    distance: int | None
    lies_at: Callable[[int, int], object]  # (cell index, distance from the target)
    layers: int = 0  # the work that it took: layers of bits, then cells through a queue
    queued: int = 0
    _first_steps: dict[Direction, Direction] = field(default_factory=dict)
    _routes: dict[Direction, tuple[Cell, ...]] = field(default_factory=dict)

    def first_step(self, heading: Direction) -> Direction | None:
        """The seeker's first step on a shortest route; None if it has arrived or has no route."""
        way = self._first_steps.get(heading)
        if way is None and self.distance:
            way, _ = self._downhill(self.maze.index(self.seeker), self.distance, heading)
            self._first_steps[heading] = way
        return way

    def route(self, heading: Direction) -> tuple[Cell, ...]:
        """Every cell from the seeker to the target; empty if there is no route."""
        if heading not in self._routes:
            self._routes[heading] = tuple(self.walk(heading))
        return self._routes[heading]

    def walk(self, heading: Direction) -> Iterator[Cell]:
        if self.distance is None:
            return
        yield self.seeker
        index, width = self.maze.index(self.seeker), self.maze.width
        for distance in range(self.distance, 0, -1):
            heading, index = self._downhill(index, distance, heading)
            yield divmod(index, width)

    def _downhill(self, index: int, distance: int, heading: Direction) -> tuple[Direction, int]:
        for way, offset in _ways(self.maze.exits[index], heading, self.maze.width):
            if self.lies_at(index + offset, distance - 1):
                return way, index + offset
        raise AssertionError("every cell in a layer was reached from a neighbour")


@lru_cache(256)
def _ways(exits: int, heading: Direction, width: int) -> list[tuple[Direction, int]]:
    """In the order of preference, each with its step in cell indices."""
    return [(way, DELTA[way][0] * width + DELTA[way][1]) for way in _PREFERENCE[heading] if exits & way]


def breadth_first(
    maze: Maze, target: Cell, seeker: Cell, closed: tuple[Cell, ...] = (), limit: int | None = None
) -> Search:
    """Search the maze as it is now, without entering `closed` cells, for at most `limit` steps."""
    width, area = maze.width, len(maze.exits)
    east, south = maze.passage_bits
    frontier, wanted = 1 << maze.index(target), 1 << maze.index(seeker)
    unseen = (1 << area) - 1 ^ frontier
    if closed:
        unseen &= ~bits(maze, closed)
    affordable = _MAX_LAYERS_TIMES_AREA // area
    layers = [frontier]
    for _ in range(affordable if limit is None else limit):
        if frontier & wanted or not frontier:
            break
        frontier = (
            (frontier & east) << 1
            | frontier >> 1 & east
            | (frontier & south) << width
            | frontier >> width & south
        ) & unseen
        unseen ^= frontier
        layers.append(frontier)
    found = frontier & wanted
    if found or not frontier or limit is not None:
        distance = len(layers) - 1 if found else None
        return Search(maze, seeker, distance, lambda cell, at: layers[at] >> cell & 1, len(layers))
    steps, queued = distances_from_any(maze, [target], seeker, closed)
    distance = steps[maze.index(seeker)] if steps[maze.index(seeker)] >= 0 else None
    return Search(maze, seeker, distance, lambda cell, at: steps[cell] == at, len(layers), queued)


def distances(
    maze: Maze, source: Cell, until: Cell | None = None, closed: tuple[Cell, ...] = ()
) -> list[int]:
    """Steps from `source` to each cell, by index, through a queue. Negative where it did not reach."""
    return distances_from_any(maze, [source], until, closed)[0]


def distances_from_any(
    maze: Maze, sources: Iterable[Cell], until: Cell | None = None, closed: tuple[Cell, ...] = ()
) -> tuple[list[int], int]:
    """As `distances`, from the nearest of several sources; and how many cells it reached."""
    steps = [UNREACHED] * len(maze.exits)
    for cell in closed:
        steps[maze.index(cell)] = _CLOSED
    exits, index_steps = maze.exits, maze.index_steps
    last = maze.index(until) if until else -1
    queue = [maze.index(source) for source in sources]
    for index in queue:
        steps[index] = 0
    for index in queue:
        if index == last:
            break
        further = steps[index] + 1
        for offset in index_steps[exits[index]]:
            other = index + offset
            if steps[other] == UNREACHED:
                steps[other] = further
                queue.append(other)
    return steps, len(queue)


def spread(maze: Maze, cells: int) -> int:
    """One layer of the search: the neighbours of a set of cells, a bit a cell."""
    east, south = maze.passage_bits
    return (
        (cells & east) << 1 | cells >> 1 & east | (cells & south) << maze.width | cells >> maze.width & south
    )


def entered(maze: Maze, behind: int, ahead: int) -> dict[Direction, int]:
    """For each way, the cells of `ahead` that a step that way from `behind` leads into."""
    east, south = maze.passage_bits
    return {
        RIGHT: (behind & east) << 1 & ahead,
        LEFT: behind >> 1 & east & ahead,
        DOWN: (behind & south) << maze.width & ahead,
        UP: behind >> maze.width & south & ahead,
    }


def rings(maze: Maze, sources: Iterable[Cell]) -> Iterator[int]:
    """The cells 0, 1, 2... steps from the nearest source, a bit a cell, until there are no more."""
    ring = seen = bits(maze, sources)
    while ring:
        yield ring
        ring = spread(maze, ring) & ~seen
        seen |= ring


class Threat:
    """The chase search turned round. One search from the threat serves all who run `steps` steps from it."""

    def __init__(self, maze: Maze, cell: Cell, steps: int) -> None:
        self.maze, self._steps = maze, steps
        self._within = [1 << maze.index(cell)]  # the cells up to each distance, as far as has been needed

    def refuge(self, seeker: Cell) -> Cell:
        """Where the steps lead if each takes the seeker further away.

        The seeker's own cell if it is cornered, or too far off to care.
        """
        within, reached = self._within, 1 << self.maze.index(seeker)
        self._spread(_FURTHEST_THREAT_STEPS, until=reached)
        distance = bisect_left(within, 1, key=reached.__and__)
        if distance < _FURTHEST_THREAT_STEPS:
            self._spread(distance + self._steps)
            for nearer in within[distance : distance + self._steps]:
                if not (further := spread(self.maze, reached) & ~nearer):
                    break
                reached = further
        return divmod(reached.bit_length() - 1, self.maze.width)

    def _spread(self, count: int, until: int = 0) -> None:
        """On to so many distances, or to one of those cells."""
        seen = self._within[-1]
        for _ in range(count - len(self._within)):
            if seen & until:
                return
            seen |= spread(self.maze, seen)
            self._within.append(seen)


def indices_in(cells: int) -> Iterator[int]:
    while cells:
        index = cells.bit_length() - 1
        yield index
        cells ^= 1 << index


def cells_in(maze: Maze, cells: int) -> Iterator[Cell]:
    return (divmod(index, maze.width) for index in indices_in(cells))


def bits(maze: Maze, cells: Iterable[Cell]) -> int:
    packed = bytearray(len(maze.exits) // 8 + 1)
    for row, col in cells:
        index = row * maze.width + col
        packed[index >> 3] |= 1 << (index & 7)
    return int.from_bytes(packed, "little")
