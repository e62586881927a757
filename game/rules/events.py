"""What happened in a tick. Sound, particles and rumble react to these; the rules never call them."""

from dataclasses import dataclass

from game.maze.flood import Flood
from game.maze.grid import Cell, Direction, Side
from game.rules.level import Loot


@dataclass(slots=True)
class Searched:
    enemy: int
    flood: Flood
    heading: Direction  # settles ties along the route


@dataclass(frozen=True)
class Woke:
    enemy: int


@dataclass(frozen=True)
class Bumped:
    direction: Direction


@dataclass(frozen=True)
class Gathered:
    loot: Loot
    cell: Cell
    points: int


@dataclass(frozen=True)
class ExitOpened:
    pass


@dataclass(frozen=True)
class ChainRose:
    multiplier: int


@dataclass(frozen=True)
class ChainBroke:
    pass


@dataclass(frozen=True)
class NearMiss:
    points: int


@dataclass(frozen=True)
class GateMoved:
    side: Side
    shut: bool


@dataclass(frozen=True)
class DoorMoved:
    side: Side
    shut: bool


@dataclass(frozen=True)
class WallBroken:
    side: Side


@dataclass(frozen=True)
class Froze:
    pass


@dataclass(frozen=True)
class Thawed:
    pass


@dataclass(frozen=True)
class ItemRefused:
    """There was nothing to use it on, so the player keeps it."""


@dataclass(frozen=True)
class Caught:
    enemy: int


@dataclass(frozen=True)
class Escaped:
    pass


Event = (
    Searched | Woke | Bumped | Gathered | ExitOpened | ChainRose | ChainBroke | NearMiss
    | GateMoved | DoorMoved | WallBroken | Froze | Thawed | ItemRefused | Caught | Escaped
)  # fmt: skip
