"""Whom a hunter is after, and which way that takes it."""

from game.maze.flood import bits, rings
from game.maze.grid import OPPOSITE, Cell, Direction, Maze
from game.rules.events import Searched
from game.rules.hunters.tactics import Hunt, flee
from game.rules.space import locate
from game.rules.state import Hunter, Mode


def choose(hunts: list[Hunt], hunter: Hunter, clock: int) -> tuple[Searched, Direction | None]:
    """The hunter's search, and the side by which to leave its nearest cell. `hunts` has one a player."""
    cell, away, _ = locate(hunter.at)
    hunt = hunts[0] if len(hunts) == 1 else _quarry(hunts, hunter, cell)
    tactic = flee if hunter.mode is Mode.FLEEING else hunter.kind.tactic
    found, heading = tactic(hunt, cell), away or hunter.heading
    if hunter.kind.leads:
        hunt.leader = found, heading
    if found.distance is None:
        return Searched(hunter.id, found, heading), _prowl(hunt.maze, hunter, cell, away, clock)
    return Searched(hunter.id, found, heading), found.first_step(heading)


def _quarry(hunts: list[Hunt], hunter: Hunter, cell: Cell) -> Hunt:
    """The nearest by corridor; for the Minotaur among rivals, the nearest of the longest trains.

    Hunters settle a tie in different orders, so that they split up.
    """
    if hunter.kind.leads:
        most = max(hunt.moths for hunt in hunts)
        hunts = [hunt for hunt in hunts if hunt.moths == most]
    first, maze = hunter.id % len(hunts), hunts[0].maze
    hunts = hunts[first:] + hunts[:first]
    if len(hunts) > 1:
        wanted = bits(maze, (hunt.prey for hunt in hunts))
        for ring in rings(maze, [cell]):
            if ring & wanted:
                return next(hunt for hunt in hunts if ring >> maze.index(hunt.prey) & 1)
    return hunts[0]


def _prowl(maze: Maze, hunter: Hunter, cell: Cell, away: Direction | None, clock: int) -> Direction | None:
    """With no route, it walks on and turns back only at a dead end."""
    ways = maze.ways_out(cell)
    if away is hunter.heading and away in ways:
        return away
    onward = [way for way in ways if way is not OPPOSITE[hunter.heading]] or ways
    return onward[clock % len(onward)] if onward else None
