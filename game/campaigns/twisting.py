"""The zones' twists. `corridors/twists.py` finds a place for each."""

from collections.abc import Collection
from enum import Flag, auto

from game.maze.grid import Maze
from game.rules.world import Turnstile


class Twist(Flag):
    NONE = 0
    HEDGES = auto()
    CRACKS = auto()
    TURNSTILES = auto()
    DOORS = auto()
    DARK = auto()


def with_all_shut(maze: Maze, placed: Collection[Turnstile]) -> Maze:
    """The ways that are open to a hunter however the turnstiles stand."""
    return maze.with_sides(shut=[side for turnstile in placed for side in turnstile.sides])
