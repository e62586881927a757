"""What happened in a tick. Sound, particles and rumble react to these; the rules never call them.

An event that a player caused names their `seat`, and one about a hunter names its id.
"""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

from game.maze.flood import Flood
from game.maze.grid import Cell, Direction, Side
from game.rules.loot import Loot
from game.rules.space import Point

_Class = TypeVar("_Class")


@dataclass_transform(frozen_default=True)
def _event(cls: type[_Class]) -> type[_Class]:
    """Not a named tuple: two kinds with equal fields would be equal, and one with none would be false."""
    return dataclass(frozen=True)(cls)


@_event
class Event:
    pass


@_event
class PlayerEvent(Event):
    seat: int


@_event
class Bumped(PlayerEvent):
    direction: Direction


@_event
class Gathered(PlayerEvent):
    loot: Loot
    cell: Cell
    points: int


@_event
class ChainRose(PlayerEvent):
    multiplier: int


class ChainBroke(PlayerEvent):
    pass


@_event
class NearMiss(PlayerEvent):
    points: int


@_event
class ItemUsed(PlayerEvent):
    item: Loot


class ItemRefused(PlayerEvent):
    """There was nothing to use it on, so the player keeps it."""


class ExitOpened(PlayerEvent):
    pass


@_event
class Caught(PlayerEvent):
    hunter: int


class Escaped(PlayerEvent):
    pass


class Rekindled(PlayerEvent):
    pass


@_event
class Scattered(PlayerEvent):
    hunter: int
    flights: tuple[tuple[Point, Cell], ...]  # each lost moth: where it was, and where it now rests


@_event
class Delivered(PlayerEvent):
    cell: Cell  # of a lantern or the exit
    moths: tuple[Point, ...]  # where each was, from the flame backwards
    points: int


@_event
class LanternLit(PlayerEvent):
    cell: Cell


class BlazeReady(PlayerEvent):
    pass


class BlazeRefused(PlayerEvent):
    """The meter was not full."""


class Blazed(PlayerEvent):
    pass


class BlazeEnded(PlayerEvent):
    pass


@_event
class Burned(PlayerEvent):
    hunter: int
    at: Point
    points: int
    count: int  # in this blaze, from 1


@_event
class MothsArrived(Event):
    cells: tuple[Cell, ...]


@_event
class Returned(Event):
    hunter: int


class Enraged(Event):
    pass


@_event
class Searched(Event):
    hunter: int
    flood: Flood
    heading: Direction  # settles ties along the route


@_event
class Woke(Event):
    hunter: int


@_event
class WallsChanged(Event):
    """By whatever cause. `cells` are all those with a side that differs."""

    cells: tuple[Cell, ...]


@_event
class GateMoved(Event):
    side: Side
    shut: bool


@_event
class DoorMoved(Event):
    side: Side
    shut: bool


class Froze(Event):
    pass


class Thawed(Event):
    pass
