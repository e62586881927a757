"""The maze as it is now, and what items have done to it."""

from typing import NamedTuple

from game.maze.grid import Maze, Side


class Gate(NamedTuple):
    side: Side
    until: int


class World(NamedTuple):
    walls: Maze  # the walls that still stand, with every door and gate open
    maze: Maze  # the ways that can be taken now: `walls`, with doors and gates shut
    gates: tuple[Gate, ...] = ()
    frozen_until: int = 0
