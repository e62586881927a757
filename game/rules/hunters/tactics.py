"""What each kind of hunter searches for. Every search is made afresh on every tick."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from game.maze.flood import Flood, Threat
from game.maze.grid import OPPOSITE, Cell, Direction, Maze, beside
from game.rules.tuning import Tuning

_FLEE_STEPS = 8
_LOITER_STEPS = 2


class Searcher(Protocol):
    def __call__(
        self, maze: Maze, target: Cell, seeker: Cell, closed: tuple[Cell, ...] = (), limit: int | None = None
    ) -> Flood: ...


@dataclass(slots=True)
class Hunt:
    """What the hunters know about one player on this tick."""

    maze: Maze
    tuning: Tuning
    prey: Cell
    prey_heading: Direction
    search: Searcher
    moths: int = 0  # in its train, where the Minotaur goes by that
    leader: tuple[Flood, Direction] | None = None  # the Minotaur's search and heading, once it has chosen
    threat: Threat | None = None  # once a hunter has fled

    def is_within(self, cell: Cell, steps: int) -> bool:
        """Whether the player is at most so many steps from `cell` by corridor."""
        if abs(cell[0] - self.prey[0]) + abs(cell[1] - self.prey[1]) > steps:
            return False
        return self.search(self.maze, self.prey, cell, (), steps).distance is not None


Tactic = Callable[[Hunt, Cell], Flood]
"""From what is known and the hunter's own cell, its search."""


def chase(hunt: Hunt, cell: Cell) -> Flood:
    return hunt.search(hunt.maze, hunt.prey, cell)


def ambush(hunt: Hunt, cell: Cell) -> Flood:
    """Make for where the player is going, and pounce once close."""
    if hunt.is_within(cell, hunt.tuning.ambush_cells):
        return chase(hunt, cell)
    return hunt.search(
        hunt.maze, cell_ahead(hunt.maze, hunt.prey, hunt.prey_heading, hunt.tuning.ambush_cells), cell
    )


def flank(hunt: Hunt, cell: Cell) -> Flood:
    """Search with the Minotaur's route closed, and so come from the other side, if there is one."""
    if hunt.leader and (hunt.leader[0].distance or 0) <= hunt.tuning.longest_flank_steps:
        found, heading = hunt.leader
        closed = found.route(heading)[:-1]
        if closed and cell not in closed:
            around = hunt.search(hunt.maze, hunt.prey, cell, closed)
            if around.distance is not None:
                return around
    return chase(hunt, cell)


def skulk(hunt: Hunt, cell: Cell) -> Flood:
    """Keep just out of reach: run from a player who is near, and tag along after one who is not."""
    shy_steps = hunt.tuning.thief_shy_steps
    if hunt.is_within(cell, shy_steps):
        return flee(hunt, cell)
    if hunt.is_within(cell, shy_steps + _LOITER_STEPS):
        return hunt.search(hunt.maze, cell, cell)
    return chase(hunt, cell)


def flee(hunt: Hunt, cell: Cell) -> Flood:
    """What every kind does in a blaze."""
    if hunt.threat is None or hunt.threat.maze is not hunt.maze:
        hunt.threat = Threat(hunt.maze, hunt.prey, _FLEE_STEPS)
    return hunt.search(hunt.maze, hunt.threat.refuge(cell), cell)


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
