"""What happened in a tick. Sound, particles and rumble react to these; the rules never call them.

An event that a player caused names their `seat`, and one about a hunter names its id.
"""

from game.maze.grid import Cell, Direction, Side
from game.maze.search import Search
from game.message import Message
from game.rules.charm import Bonus
from game.rules.loot import Loot
from game.rules.space import Point
from game.rules.world import Turnstile


class Event(Message):
    pass


class PlayerEvent(Event):
    seat: int


class Bumped(PlayerEvent):
    direction: Direction


class Gathered(PlayerEvent):
    loot: Loot
    cell: Cell
    points: int


class ChainRose(PlayerEvent):
    multiplier: int


class ChainBroke(PlayerEvent):
    pass


class NearMiss(PlayerEvent):
    points: int


class ItemUsed(PlayerEvent):
    item: Loot


class ItemRefused(PlayerEvent):
    """There was nothing to use it on, so the player keeps it."""


class ExitOpened(PlayerEvent):
    pass


class Caught(PlayerEvent):
    hunter: int | None  # None is deep water, or in an arena a sleeper


class Escaped(PlayerEvent):
    pass


class Rekindled(PlayerEvent):
    pass


class Scattered(PlayerEvent):
    hunter: int | None
    flights: tuple[tuple[Point, Cell], ...]  # each lost moth: where it was, and where it now rests


class Delivered(PlayerEvent):
    cell: Cell  # of a lantern or the exit
    moths: tuple[Point, ...]  # where each was, from the flame backwards
    points: int
    multiplier: int = 0  # before any bonus
    bonuses: tuple[Bonus, ...] = ()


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


class Burned(PlayerEvent):
    hunter: int
    at: Point
    points: int
    count: int  # in this blaze, from 1


class Dashed(PlayerEvent):
    flights: tuple[tuple[Point, Cell], ...]  # each moth spent: where it was, and where it now rests


class DashRefused(PlayerEvent):
    """The train was too short."""


class KeptWhole(PlayerEvent):
    """The train that is being delivered pays double."""


class Dazed(PlayerEvent):
    hunter: int
    at: Point


class CharmFired(PlayerEvent):
    charm: str
    at: Point
    reach_cells: int = 0  # of a burst round `at`
    targets: tuple[Point, ...] = ()  # what it struck or drew in
    moths: tuple[Point, ...] = ()  # where each new one flies to the train from
    points: int = 0
    is_counted: bool = False  # it is one of a delivery's bonuses, and is shown with those


class LanternRefused(PlayerEvent):
    """A beacon, of a train that is too short."""

    cell: Cell


class LanternWentOut(Event):
    cell: Cell


class QueenWoke(PlayerEvent):
    pass


class QueenStruck(Event):
    hunter: int
    was_at: Point


class QueenLeft(Event):
    pass


class FellBack(Event):
    """The hunters, for a breath."""


class Pressed(Event):
    """The hunters, after a breath."""


class MothsArrived(Event):
    cells: tuple[Cell, ...]


class Returned(Event):
    hunter: int


class Enraged(Event):
    pass


class Searched(Event):
    hunter: int
    found: Search
    heading: Direction  # settles ties along the route


class Woke(Event):
    hunter: int


class WallsChanged(Event):
    """By whatever cause. `cells` are all those with a side that differs."""

    cells: tuple[Cell, ...]


class GateMoved(Event):
    side: Side
    shut: bool


class DoorMoved(Event):
    side: Side
    shut: bool


class Froze(Event):
    pass


class Thawed(Event):
    pass


class SparksReturned(Event):
    cells: tuple[Cell, ...]


class HedgeBurnt(PlayerEvent):
    side: Side


class HedgeTrampled(Event):
    side: Side


class FloorCracked(Event):
    cell: Cell


class FloorFell(Event):
    cell: Cell


class FloorRose(Event):
    cell: Cell


class HunterFell(Event):
    hunter: int
    at: Point


class Turned(PlayerEvent):
    turnstile: Turnstile  # as it now stands
    is_clockwise: bool


class Breached(Event):
    pass


class WaterRose(Event):
    pass


class BossPawed(Event):
    hunter: int


class BossCharged(Event):
    hunter: int


class BossCrashed(Event):
    hunter: int
    side: Side  # what it hit


class BossRecovered(Event):
    hunter: int


class BossWounded(PlayerEvent):
    """By any burn but the last. Its next phase begins."""

    at: Point


class BossFell(PlayerEvent):
    at: Point


class BossMoved(Event):
    """A move of one boss's own. Scripts see it as "boss_" and the move's name."""

    move: str
    cells: tuple[Cell, ...]  # where to show it


class Snuffed(Event):
    pass


class RenewalBegan(Event):
    half: int  # 0 is the left


class Swept(Event):
    """A renewal has come to these cells: first to carve them, and later to build on them."""

    half: int
    cells: tuple[Cell, ...]
    is_building: bool


class Regrown(Event):
    half: int


class SleeperWoke(PlayerEvent):
    cell: Cell
    count: int  # in the queue, with this one


class QueueDazed(PlayerEvent):
    """By a dash, or because the flame has no way on but back."""


class QueueLost(PlayerEvent):
    """All of it to a catch, or its hindmost by tiring."""

    sleepers: tuple[Point, ...]  # where each was


class TurnedRound(PlayerEvent):
    """By a blaze, to run back through the queue."""


class SleeperBurned(PlayerEvent):
    """Not a `Burned`, so that charms which answer a burn ignore sleepers. Scripts see both as "burned"."""

    at: Point
    points: int
    count: int  # in this blaze, from 1


class QueueBurned(PlayerEvent):
    """The last of it. The flame can be steered again."""

    count: int
    points: int


class FeverBegan(Event):
    pass


class PaceChanged(Event):
    pace: int
    has_risen: bool


class CountedDown(Event):
    seconds: int  # left, from 10 to 1


class TimeUp(Event):
    pass


class Revived(PlayerEvent):
    """`seat` did the reviving."""

    ember: int  # the seat that is back


class EmberDrifted(PlayerEvent):
    was_at: Point


class Stole(PlayerEvent):
    victim: int
    moths: tuple[Point, ...]  # where each was


class TookLead(PlayerEvent):
    pass


class Lunged(PlayerEvent):
    pass


class LungeReady(PlayerEvent):
    pass


class Preyed(PlayerEvent):
    """The steered Minotaur has scored."""

    moths: int  # scattered
    catches: int
    points: int
