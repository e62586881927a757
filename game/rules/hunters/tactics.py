"""What each kind of hunter searches for. The search for the way there is made afresh on every tick."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from game.maze.grid import OPPOSITE, Cell, Direction, Maze, beside
from game.maze.search import Search, Threat
from game.rules.tuning import Tuning

_FLEE_STEPS = 8


class Searcher(Protocol):
    def __call__(
        self, maze: Maze, target: Cell, seeker: Cell, closed: tuple[Cell, ...] = (), limit: int | None = None
    ) -> Search: ...


@dataclass(slots=True)
class Pursuit:
    """What the hunters know about one player on this tick."""

    maze: Maze
    tuning: Tuning
    prey: Cell
    prey_heading: Direction
    search: Searcher
    moths: int = 0  # in its train, where the Minotaur goes by that
    leader: tuple[Search, Direction] | None = None  # the Minotaur's search and heading, once it has chosen

    def is_within(self, cell: Cell, steps: int) -> bool:
        """Whether the player is at most so many steps from `cell` by corridor."""
        if abs(cell[0] - self.prey[0]) + abs(cell[1] - self.prey[1]) > steps:
            return False
        return self.search(self.maze, self.prey, cell, (), steps).distance is not None


Tactic = Callable[[Pursuit, Cell], Search]
"""From what is known and the hunter's own cell, its search."""


def chase(pursuit: Pursuit, cell: Cell) -> Search:
    return pursuit.search(pursuit.maze, pursuit.prey, cell)


def ambush(pursuit: Pursuit, cell: Cell) -> Search:
    """Make for where the player is going, and pounce once close."""
    if pursuit.is_within(cell, pursuit.tuning.ambush_cells):
        return chase(pursuit, cell)
    return pursuit.search(
        pursuit.maze,
        cell_ahead(pursuit.maze, pursuit.prey, pursuit.prey_heading, pursuit.tuning.ambush_cells),
        cell,
    )


def flank(pursuit: Pursuit, cell: Cell) -> Search:
    """Search with the Minotaur's route closed, and so come from the other side, if there is one."""
    if pursuit.leader and (pursuit.leader[0].distance or 0) <= pursuit.tuning.longest_flank_steps:
        found, heading = pursuit.leader
        closed = found.route(heading)[:-1]
        if closed and cell not in closed:
            around = pursuit.search(pursuit.maze, pursuit.prey, cell, closed)
            if around.distance is not None:
                return around
    return chase(pursuit, cell)


def going_to(post: Cell) -> Tactic:
    """What any kind does when it falls back."""
    return lambda pursuit, cell: pursuit.search(pursuit.maze, post, cell)


def flee(pursuit: Pursuit, cell: Cell) -> Search:
    """What every kind does in a blaze."""
    return pursuit.search(pursuit.maze, _refuge(pursuit.maze, pursuit.prey, cell), cell)


@lru_cache(32)  # the answer holds until someone changes cell
def _refuge(maze: Maze, prey: Cell, cell: Cell) -> Cell:
    return _threat(maze, prey).refuge(cell)


@lru_cache(4)  # one serves all who run from the same flame
def _threat(maze: Maze, prey: Cell) -> Threat:
    return Threat(maze, prey, _FLEE_STEPS)


@lru_cache(16)  # the answer holds until the player changes cell
def cell_ahead(maze: Maze, cell: Cell, heading: Direction, steps: int) -> Cell:
    """Follow the player's corridor round its bends, straight on at junctions."""
    for _ in range(steps):
        if not maze.can_go(cell, heading):
            bends = [way for way in maze.ways_out(cell) if way is not OPPOSITE[heading]]
            if len(bends) != 1:
                break
            heading = bends[0]
        cell = beside(cell, heading)
    return cell
