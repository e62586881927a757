"""What a tick takes in, and all that changes during a run.

These are named tuples because a proof makes tens of thousands of them.
"""

from enum import Enum
from typing import NamedTuple

from game.maze.grid import DOWN, RIGHT, Cell, Direction, Maze, Side
from game.rules.level import HunterKind, Level, Loot
from game.rules.space import Point, centre


class Command(NamedTuple):
    """One tick of input. Players, replays, proofs and bots all speak only this."""

    held: tuple[Direction, ...] = ()  # at most two, the newer first
    use_item: bool = False
    keep_running: bool = False


IDLE = Command()


class Outcome(Enum):
    UNFINISHED = "unfinished"
    WON = "won"
    CAUGHT = "caught"


class Runner(NamedTuple):
    at: Point
    heading: Direction = RIGHT
    moving: bool = False
    came_from: Direction | None = None  # the side by which it entered its cell
    held: tuple[Direction, ...] = ()  # last tick's, to tell a fresh press from an old one
    turn: Direction | None = None  # pressed, and not yet taken
    turn_ticks: int = 0


class Hunter(NamedTuple):
    at: Point
    heading: Direction
    wakes_after: int | None  # a clock reading; None while a sentry has heard nothing


class Gate(NamedTuple):
    side: Side
    until: int


class World(NamedTuple):
    maze: Maze  # as it is now: doors and gates shut, hammered walls gone
    gates: tuple[Gate, ...] = ()
    frozen_until: int = 0


class Inventory(NamedTuple):
    taken: int = 0  # a bit for each cell whose loot is gone
    keys: int = 0
    gems: int = 0
    item: Loot | None = None


class Score(NamedTuple):
    points: int = 0
    chain: int = 0
    chain_until: int = 0
    near_misses: int = 0
    in_peril: bool = False
    progressed: bool = False  # since the last near miss


class Player(NamedTuple):
    runner: Runner
    item: Loot | None


class State(NamedTuple):
    tick: int
    clock: int  # ticks since the player first moved; every timer runs on this
    runner: Runner
    hunters: tuple[Hunter, ...]
    ground: World
    haul: Inventory
    score: Score
    outcome: Outcome

    @property
    def players(self) -> tuple[Player, ...]:
        return (Player(self.runner, self.haul.item),)

    @property
    def points(self) -> int:
        return self.score.points

    @property
    def gems(self) -> int:
        return self.haul.gems

    def is_awake(self, hunter: Hunter) -> bool:
        return hunter.wakes_after is not None and self.clock > hunter.wakes_after

    def is_frozen(self) -> bool:
        return self.clock < self.ground.frozen_until

    def has_taken(self, cell: Cell) -> bool:
        return bool(self.haul.taken >> self.ground.maze.index(cell) & 1)


def initial_state(level: Level) -> State:
    hunters = tuple(
        Hunter(centre(enemy.cell), DOWN, None if enemy.kind is HunterKind.SENTRY else level.tuning.wake_ticks)
        for enemy in level.hunters
    )
    return State(
        0,
        0,
        Runner(centre(level.start)),
        hunters,
        World(level.maze_at(0)),
        Inventory(),
        Score(),
        Outcome.UNFINISHED,
    )
