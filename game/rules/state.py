"""What a tick takes in, and all that changes during a run.

These are named tuples because a proof makes tens of thousands of them.
"""

from enum import Enum
from typing import Any, NamedTuple

from game.maze.grid import RIGHT, Cell, Direction, Side
from game.rules.hunter_kind import HunterKind
from game.rules.loot import Loot, LyingLoot
from game.rules.space import Point
from game.rules.tuning import Stats
from game.rules.world import Turnstile, World

from_fields = tuple.__new__
"""Makes a named tuple from all its fields in order, in a third of `_replace`'s time. For hot paths."""


class Command(NamedTuple):
    """One seat's input for one tick. Players, replays, proofs and bots all give only this."""

    held: tuple[Direction, ...] = ()  # at most two, the newer first
    action: bool = False  # uses the item in hand, or else dashes
    keep_running: bool = False
    blaze: bool = False


IDLE = Command()


class Outcome(Enum):
    UNFINISHED = "unfinished"
    WON = "won"
    CAUGHT = "caught"
    FINISHED = "finished"  # a timed run has had its time


UNFINISHED = Outcome.UNFINISHED  # a member is slow to look up on its Enum, and every tick asks for this one


class Runner(NamedTuple):
    """Where a flame is and how it is moving. `player/steering.py` moves it."""

    at: Point
    heading: Direction = RIGHT
    moving: bool = False
    came_from: Direction | None = None  # the side by which it entered its cell
    held: tuple[Direction, ...] = ()  # last tick's, to tell a fresh press from an old one
    turn: Direction | None = None  # pressed, and not yet taken
    turn_ticks: int = 0


class Score(NamedTuple):
    points: int = 0
    chain: int = 0
    chain_until: int = 0
    near_misses: int = 0
    in_peril: bool = False
    progressed: bool = False  # has taken something since the last near miss

    def plus(self, points: int) -> "Score":
        return self._replace(points=self.points + points)


class Train(NamedTuple):
    moths: int = 0
    trail: tuple[Point, ...] = ()  # where the flame has been, a point a stride, the newest first


class Blaze(NamedTuple):
    sparks: int = 0  # in the meter
    ticks_left: int = 0
    burns: int = 0  # in this blaze


class Player(NamedTuple):
    runner: Runner
    train: Train
    stats: Stats
    blaze: Blaze = Blaze()
    item: Loot | None = None
    score: Score = Score()
    dash_ticks_left: int = 0  # with this one
    has_dashed: bool = False  # since its last delivery or catch
    counters: tuple[int, ...] = ()  # one for each charm that it holds
    is_out: bool = False  # caught, and not yet back; the seat that steers the Minotaur always is
    # The rest are for several seats, and are readings of the clock.
    back_at: int = -1  # when it came back alone, or next will; for an ember, the soonest that it can
    safe_until: int = 0  # its own safety, during which the hunters go after the others
    guarded_until: int = 0  # against rivals
    lunged_at: int | None = None

    @property
    def has_full_meter(self) -> bool:
        return 0 < self.stats.blaze_sparks <= self.blaze.sparks

    @property
    def can_blaze(self) -> bool:
        return self.has_full_meter and not self.blaze.ticks_left

    @property
    def can_dash(self) -> bool:
        return 0 < self.stats.dash_moths <= self.train.moths and not self.dash_ticks_left

    @property
    def charge(self) -> float:
        """How full the meter is, from 0 to 1. It is 0 where there is no blaze."""
        return self.stats.blaze_sparks and self.blaze.sparks / self.stats.blaze_sparks


class Activity(Enum):
    ASLEEP = "asleep"  # until it hears a player
    WAKING = "waking"
    HUNTING = "hunting"
    FLEEING = "fleeing"  # and harmless: from a blaze, or from a flame that has just come back
    BURNT = "burnt"  # not in the maze; its position is where it will return
    GONE = "gone"  # for good
    PAWING = "pawing"  # the boss, about to charge down its lane
    CHARGING = "charging"
    STUNNED = "stunned"  # and harmless; only now can the boss be burnt
    DAZED = "dazed"  # and harmless, after a dash
    STANDING = "standing"  # a boss, busy with a move of its own; the shared rules do not move it


HUNTING, FLEEING = Activity.HUNTING, Activity.FLEEING  # every tick asks for these too
_AWAKE = (HUNTING, FLEEING)
_ATTACKING = (HUNTING, Activity.CHARGING)
_ABSENT = (Activity.BURNT, Activity.GONE)
_HARMLESS = (*_ABSENT, FLEEING, Activity.STUNNED, Activity.DAZED)


class Hunter(NamedTuple):
    at: Point
    heading: Direction
    id: int  # events name a hunter by this
    kind: HunterKind
    speed_units: int
    activity: Activity
    until: int = 0  # the last tick of a activity that runs out
    lane: tuple[Cell, ...] = ()  # of a charge: fixed when the pawing starts, so what is shown is all of it
    has_rebounded: bool = False

    @property
    def is_awake(self) -> bool:
        return self.activity in _AWAKE

    @property
    def is_present(self) -> bool:
        return self.activity not in _ABSENT

    @property
    def can_catch(self) -> bool:
        return self.kind.catches and self.activity not in _HARMLESS

    @property
    def can_burn(self) -> bool:
        return self.activity is Activity.STUNNED if self.kind.is_boss else self.is_present

    @property
    def is_attacking(self) -> bool:
        return self.activity in _ATTACKING


class Tally(NamedTuple):
    """What all seats together have done towards the goal."""

    keys: int = 0
    gems: int = 0
    needs: tuple[int, ...] = ()  # the moths that each lantern still needs; it is lit at 0
    last_lit: Cell | None = None
    moths: int = 0  # delivered
    longest_train: int = 0
    delivery_points: int = 0
    burns: int = 0
    burn_points: int = 0
    wounds: int = 0  # of the boss, and so the number of its phase
    twists_used: int = 0  # hedges burnt, slabs trodden on and turnstiles turned
    exit_announced: bool = False
    night_ticks: int = 0  # of a vigil, with every lantern alight
    has_queen_left: bool = False  # by the exit


class Lives(NamedTuple):
    left: int | None = 1  # None is endless
    lost: int = 0
    back_at: int = -1  # the clock reading at which the flames last came back, or next will
    safe_until: int = 0
    is_waiting: bool = False  # for the first move since they came back
    forfeited: int = 0  # to a curse, besides the one that is lost to each catch

    @property
    def spent(self) -> int:
        return self.lost + self.forfeited


class Queen(NamedTuple):
    runner: Runner
    is_following: bool = False  # until then she rests, and the hunters leave her alone
    wakes_from: int = 0  # the clock reading from which a flame can wake her


class Renewal(NamedTuple):
    """How far a half of an arena has got with its latest layout."""

    number: int = 0  # from 1; 0 is the half as the level opens
    beats_left: int = 0  # of its two sweeps
    walls: tuple[Side, ...] = ()  # due, and waiting until nothing is crossing their place
    turnstiles: tuple[Turnstile, ...] = ()  # likewise
    blocks: tuple[Cell, ...] = ()  # likewise, among corridors


class Queue(NamedTuple):
    """The sleepers that are awake, from the hindmost. They follow the first seat's flame."""

    trail: tuple[Cell, ...] = ()  # the flame's, from the cell behind the hindmost
    along: tuple[int, ...] = ()  # how far each has come on the trail, in units
    harmless_until: tuple[int, ...] = ()
    tires_at: int = 0  # the clock reading at which the hindmost gives up, unless the flame passes another
    fuse_along: int | None = None  # how far the flame is, while it runs back through them


class Rush(NamedTuple):
    pace: int = 0
    renewals: tuple[Renewal, ...] = (Renewal(), Renewal())  # by half
    asleep: frozenset[Cell] = frozenset()
    queue: Queue = Queue()
    burnt: int = 0  # sleepers, in the latest blaze
    burnt_points: int = 0  # for those
    most_burnt: int = 0  # in any one blaze
    sleeper_points: int = 0  # in all
    least_pace: int = 0  # that everyone runs at, by the clock; it multiplies nothing

    @property
    def running_pace(self) -> int:
        return self.pace if self.pace > self.least_pace else self.least_pace


class State(NamedTuple):
    tick: int
    clock: int  # ticks since a player first moved; every timer runs on this
    players: tuple[Player, ...]  # by seat
    hunters: tuple[Hunter, ...]
    world: World
    loot: LyingLoot
    tally: Tally
    lives: Lives
    outcome: Outcome
    rush: Rush = Rush()
    queen: Queen | None = None  # until she has left
    fight: Any = None  # the boss's own named tuple

    @property
    def points(self) -> int:
        return sum(player.score.points for player in self.players)

    @property
    def gems(self) -> int:
        return self.tally.gems

    def is_frozen(self) -> bool:
        return self.clock < self.world.frozen_until

    def is_safe(self) -> bool:
        return self.clock < self.lives.safe_until

    def safe_until(self, seat: int) -> int:
        return max(self.lives.safe_until, self.players[seat].safe_until)

    def lying(self, wanted: Loot) -> list[Cell]:
        return self.loot.cells_with(wanted)

    def hunter(self, hunter_id: int) -> Hunter:
        for hunter in self.hunters:
            if hunter.id == hunter_id:
                return hunter
        raise LookupError(f"there is no hunter {hunter_id}")


def boss_in(state: State) -> Hunter | None:
    return next((hunter for hunter in state.hunters if hunter.kind.is_boss), None)
