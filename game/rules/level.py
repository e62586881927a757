"""A Level is complete data: with it and a list of commands, a run repeats exactly.

A new mechanic is a new field whose default is "off", so that stored levels and replays play as before.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, Flag, auto
from functools import cached_property, lru_cache

from game.maze.grid import Cell, Maze, Side
from game.quick_enum import QuickEnum
from game.rules.boss import Boss
from game.rules.charm import Build
from game.rules.halves import Half
from game.rules.hunter_kind import HunterKind
from game.rules.loot import Loot
from game.rules.modes import ModeRules, Party, mode_rules
from game.rules.space import Point, centre
from game.rules.tuning import Stats, Tuning, arena_tuning, descent_tuning, stats_from
from game.rules.world import Turnstile

MAX_LEVEL_NUMBER = 9999
STARTING_LIVES = 3
_PAID_BURNS_WITH_CHARMS = 12  # they can make blazes without end. Stored replays rely on this.


class GoalKind(QuickEnum):
    """`goals.py` says what each asks for."""

    KEYS = "keys"
    LANTERNS = "lanterns"
    THIEF = "thief"
    FLOOD = "flood"
    BOSS = "boss"
    RUSH = "rush"
    QUEEN = "queen"
    VIGIL = "vigil"
    BEACON = "beacon"
    CLIMB = "climb"


class Power(Flag):
    """What a boss can do in one of its phases, besides charging."""

    NONE = 0
    TRAMPLE = auto()  # hedges do not stop a charge
    QUAKE = auto()  # a crash brings down the cracked floor round about
    REBOUND = auto()  # after a crash it charges once more before it is stunned
    SNUFF = auto()  # a crash blows out nearly all light


class Difficulty(Enum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True)
class HunterStart:
    kind: HunterKind
    cell: Cell
    speed_units: int = 60  # a tick; the player's is 100, so this reads as a percentage


@dataclass(frozen=True)
class Door:
    side: Side
    phase_ticks: int = 0


@dataclass(frozen=True)
class Lantern:
    cell: Cell
    needs: int  # moths; in a vigil, as many as it holds


@dataclass(frozen=True)
class Origin:
    """Which campaign level this is. The rules never look at it."""

    number: int
    seed: int
    difficulty: Difficulty = Difficulty.NORMAL
    campaign: str = "classic"
    edition: int = 1  # of the campaign; a seed gives the same level only within one


@dataclass(frozen=True)
class Level:
    maze: Maze  # with every door open
    start: Cell
    exit: Cell
    loot: Mapping[Cell, Loot] = field(default_factory=dict)
    hunters: tuple[HunterStart, ...] = ()
    doors: tuple[Door, ...] = ()
    light_cells: int = 0  # how far the flame lights a dark level; 0 is not dark
    par_ticks: int = 0  # 0 is no par
    tuning: Tuning = field(default_factory=Tuning)
    theme: str = ""
    origin: Origin | None = None
    goal: GoalKind = GoalKind.KEYS
    lanterns: tuple[Lantern, ...] = ()
    star_train: int = 0  # the moths to deliver at once for the third star
    hedges: tuple[Side, ...] = ()  # walls of `maze` that a blaze burns
    cracks: tuple[Cell, ...] = ()
    turnstiles: tuple[Turnstile, ...] = ()
    breach: Cell | None = None  # where the water comes in
    boss_phases: tuple[Power, ...] = ()  # each ends with a wound
    halves: tuple[Half, ...] = ()  # of an arena that renews: the left, then the right
    sleepers: tuple[Cell, ...] = ()  # of an arena: a flame wakes each by passing its cell
    party: Party | None = None  # without one, several seats are partners who share the start
    has_corridors: bool = False  # its blocks are solid ground between corridors, and it needs no rim of them
    queen: Cell | None = None  # where she rests at first
    boss: Boss | None = None  # with none, a boss fights as in edition 1, by `boss_phases` alone
    is_calm: bool = False  # nothing catches a flame
    swarm: int = 0  # moths that were rescued before a climb. They are only drawn and counted.
    charms: tuple[Build, ...] = ()  # by seat; if there is only one build, every seat holds it
    title: str = ""
    author: str = ""
    lives: int = STARTING_LIVES  # when it is played by itself. The rules are told by `Run`, and not by this.
    medal_ticks: tuple[int, ...] = ()  # the times for gold, silver and bronze, or none

    @cached_property
    def rules(self) -> ModeRules:
        is_climb = self.goal is GoalKind.CLIMB
        return mode_rules(self.goal is GoalKind.RUSH, self.party, bool(self.boss), self.is_calm, is_climb)

    @cached_property
    def stats(self) -> Stats:
        """What each flame starts with, before its charms. In play, ask the `Player`."""
        return stats_from(self.tuning)

    @property
    def paid_burns(self) -> int:
        """Later ones pay nothing. 0 is no limit."""
        could_farm = any(self.charms) and not self.rules.is_timed
        return self.tuning.paid_burns or (_PAID_BURNS_WITH_CHARMS if could_farm else 0)

    @property
    def descent_tuning(self) -> Tuning:
        """What Descent's rules are for a level like this one. For an arena, they are Rush's."""
        if self.goal is GoalKind.RUSH:
            return arena_tuning(self.light_cells > 0)
        return descent_tuning(self.goal.value, self.boss.name if self.boss else "", self.light_cells > 0)

    def by_descents_rules(self) -> "Level":
        return replace(self, tuning=self.descent_tuning)

    @cached_property
    def minotaur_seat(self) -> int | None:
        return self.party.minotaur if self.party else None

    @cached_property
    def doorway(self) -> Point:
        return centre(self.exit)

    @cached_property
    def keys(self) -> tuple[Cell, ...]:
        return self.cells_with(Loot.KEY)

    @cached_property
    def gems(self) -> tuple[Cell, ...]:
        return self.cells_with(Loot.GEM)

    @cached_property
    def moths(self) -> tuple[Cell, ...]:
        """Their roosts: where they rest at the start, and where fresh ones go first."""
        return self.cells_with(Loot.MOTH)

    @cached_property
    def sparks(self) -> tuple[Cell, ...]:
        return self.cells_with(Loot.SPARK)

    @cached_property
    def key_count(self) -> int:
        """On the floor, and carried by thieves."""
        return len(self.keys) + sum(hunter.kind.carries_key for hunter in self.hunters)

    @cached_property
    def lantern_numbers(self) -> dict[Cell, int]:
        return {lantern.cell: number for number, lantern in enumerate(self.lanterns)}

    def build_of(self, seat: int) -> Build:
        return self.charms[seat % len(self.charms)] if self.charms else ()

    def tiles_of(self, maze: Maze) -> list[str]:
        """This level's maze as scripts see it. Corridors take the thin-walled form."""
        return _tiles(maze, self.has_corridors).copy()

    def maze_at(self, clock: int) -> Maze:
        """With the doors as the beat alone would have them."""
        shut = self.doors_due_shut(clock)
        return self.maze.with_sides(shut=shut) if shut else self.maze

    def doors_due_shut(self, clock: int) -> tuple[Side, ...]:
        beat = clock % (self.tuning.door_open_ticks + self.tuning.door_shut_ticks)
        if beat not in self._shut_by_beat:
            self._shut_by_beat[beat] = tuple(
                door.side for door in self.doors if not self.door_beat(door, beat)[0]
            )
        return self._shut_by_beat[beat]

    @cached_property
    def _shut_by_beat(self) -> dict[int, tuple[Side, ...]]:
        return {}

    def door_beat(self, door: Door, clock: int) -> tuple[bool, int]:
        """Whether a door is due to be open, and the ticks left until that changes."""
        open_ticks = self.tuning.door_open_ticks
        period = open_ticks + self.tuning.door_shut_ticks
        beat = (clock + door.phase_ticks) % period
        return (True, open_ticks - beat) if beat < open_ticks else (False, period - beat)

    def cells_with(self, loot: Loot) -> tuple[Cell, ...]:
        return tuple(sorted(cell for cell, lying in self.loot.items() if lying is loot))


@lru_cache(8)  # a bot asks on every move
def _tiles(maze: Maze, has_corridors: bool) -> list[str]:
    return maze.tiles_with_walls() if has_corridors else maze.tiles()
