"""Where a flame is and how it is moving. `steering` moves it."""

from typing import NamedTuple

from game.maze.grid import RIGHT, Direction
from game.rules.space import Point


class Runner(NamedTuple):
    at: Point
    heading: Direction = RIGHT
    moving: bool = False
    came_from: Direction | None = None  # the side by which it entered its cell
    held: tuple[Direction, ...] = ()  # last tick's, to tell a fresh press from an old one
    turn: Direction | None = None  # pressed, and not yet taken
    turn_ticks: int = 0
