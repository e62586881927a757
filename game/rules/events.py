"""What happened in a tick. Sound, particles and rumble react to these; the rules never call them."""

from typing import NamedTuple

from game.maze.flood import Flood
from game.maze.grid import Cell, Direction, Side
from game.rules.level import Loot


class Searched(NamedTuple):
    enemy: int
    flood: Flood
    heading: Direction  # settles ties along the route


class Woke(NamedTuple):
    enemy: int


class Bumped(NamedTuple):
    direction: Direction


class Gathered(NamedTuple):
    loot: Loot
    cell: Cell
    points: int


class ExitOpened(NamedTuple):
    pass


class ChainRose(NamedTuple):
    multiplier: int


class ChainBroke(NamedTuple):
    pass


class NearMiss(NamedTuple):
    points: int


class GateMoved(NamedTuple):
    side: Side
    shut: bool


class DoorMoved(NamedTuple):
    side: Side
    shut: bool


class WallBroken(NamedTuple):
    side: Side


class Froze(NamedTuple):
    pass


class Thawed(NamedTuple):
    pass


class ItemRefused(NamedTuple):
    """There was nothing to use it on, so the player keeps it."""


class Caught(NamedTuple):
    enemy: int


class Escaped(NamedTuple):
    pass


Event = (
    Searched | Woke | Bumped | Gathered | ExitOpened | ChainRose | ChainBroke | NearMiss
    | GateMoved | DoorMoved | WallBroken | Froze | Thawed | ItemRefused | Caught | Escaped
)  # fmt: skip
