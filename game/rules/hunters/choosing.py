"""Whom a hunter is after, and which way that takes it."""

from game.maze.grid import OPPOSITE, Cell, Direction, Maze
from game.maze.search import bits, rings
from game.rules.events import Searched
from game.rules.hunters.tactics import Pursuit, Tactic, flee
from game.rules.space import locate
from game.rules.state import FLEEING, Hunter


def choose(
    pursuits: list[Pursuit], hunter: Hunter, tactic: Tactic, clock: int
) -> tuple[Searched, Direction | None]:
    """The hunter's search, and the side by which to leave its nearest cell. `pursuits` has one a player."""
    cell, away, _ = locate(hunter.at)
    pursuit = pursuits[0] if len(pursuits) == 1 else _quarry(pursuits, hunter, cell)
    tactic = flee if hunter.activity is FLEEING else tactic
    found, heading = tactic(pursuit, cell), away or hunter.heading
    if hunter.kind.leads:
        pursuit.leader = found, heading
    if found.distance is None:
        return Searched(hunter.id, found, heading), _prowl(pursuit.maze, hunter, cell, away, clock)
    return Searched(hunter.id, found, heading), found.first_step(heading)


def _quarry(pursuits: list[Pursuit], hunter: Hunter, cell: Cell) -> Pursuit:
    """The nearest by corridor; for the Minotaur among rivals, the nearest of the longest trains.

    Hunters settle a tie in different orders, so that they split up.
    """
    if hunter.kind.leads:
        most = max(pursuit.moths for pursuit in pursuits)
        pursuits = [pursuit for pursuit in pursuits if pursuit.moths == most]
    first, maze = hunter.id % len(pursuits), pursuits[0].maze
    pursuits = pursuits[first:] + pursuits[:first]
    if len(pursuits) > 1:
        wanted = bits(maze, (pursuit.prey for pursuit in pursuits))
        for ring in rings(maze, [cell]):
            if ring & wanted:
                return next(pursuit for pursuit in pursuits if ring >> maze.index(pursuit.prey) & 1)
    return pursuits[0]


def _prowl(maze: Maze, hunter: Hunter, cell: Cell, away: Direction | None, clock: int) -> Direction | None:
    """With no route, it walks on and turns back only at a dead end."""
    ways = maze.ways_out(cell)
    if away is hunter.heading and away in ways:
        return away
    onward = [way for way in ways if way is not OPPOSITE[hunter.heading]] or ways
    return onward[clock % len(onward)] if onward else None
