"""What a tick takes in, and all that changes during a run.

These are named tuples because a proof makes tens of thousands of them.
"""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from game.maze.grid import DOWN, Cell, Direction
from game.rules.hunters.kinds import HunterKind
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.runner import Runner
from game.rules.space import Point, centre
from game.rules.world import World


class Command(NamedTuple):
    """One seat's input for one tick. Players, replays, proofs and bots all give only this."""

    held: tuple[Direction, ...] = ()  # at most two, the newer first
    use_item: bool = False
    keep_running: bool = False


IDLE = Command()


class Outcome(Enum):
    UNFINISHED = "unfinished"
    WON = "won"
    CAUGHT = "caught"


class Score(NamedTuple):
    points: int = 0
    chain: int = 0
    chain_until: int = 0
    near_misses: int = 0
    in_peril: bool = False
    progressed: bool = False  # has taken something since the last near miss

    def plus(self, points: int) -> "Score":
        return self._replace(points=self.points + points)


class Player(NamedTuple):
    runner: Runner
    item: Loot | None = None
    score: Score = Score()
    is_out: bool = False  # caught, and not yet back


class Mode(Enum):
    ASLEEP = "asleep"  # until it hears a player
    WAKING = "waking"
    HUNTING = "hunting"


class Hunter(NamedTuple):
    at: Point
    heading: Direction
    id: int  # events name a hunter by this
    kind: HunterKind
    speed_units: int
    mode: Mode
    until: int = 0  # the last tick of a mode that runs out

    @property
    def is_awake(self) -> bool:
        return self.mode is Mode.HUNTING


class Tally(NamedTuple):
    """What all seats together have done towards the goal."""

    keys: int = 0
    gems: int = 0


class State(NamedTuple):
    tick: int
    clock: int  # ticks since a player first moved; every timer runs on this
    players: tuple[Player, ...]  # by seat
    hunters: tuple[Hunter, ...]
    world: World
    loot: Mapping[Cell, Loot]  # what still lies on the floor
    tally: Tally
    outcome: Outcome

    @property
    def points(self) -> int:
        return sum(player.score.points for player in self.players)

    @property
    def gems(self) -> int:
        return self.tally.gems

    def is_frozen(self) -> bool:
        return self.clock < self.world.frozen_until

    def hunter(self, hunter_id: int) -> Hunter:
        return next(hunter for hunter in self.hunters if hunter.id == hunter_id)


def initial_state(level: Level, seats: int = 1) -> State:
    hunters = tuple(
        Hunter(
            centre(start.cell),
            DOWN,
            number,
            start.kind,
            start.speed_units,
            Mode.ASLEEP if start.kind.sleeps else Mode.WAKING,
            level.tuning.wake_ticks,
        )
        for number, start in enumerate(level.hunters)
    )
    players = (Player(Runner(centre(level.start))),) * seats
    world = World(level.maze, level.maze_at(0))
    return State(0, 0, players, hunters, world, level.loot, Tally(), Outcome.UNFINISHED)
