"""A Level is complete data: with it and a list of commands, a run repeats exactly.

Replays store every field, so retuning a default here never changes a stored run.
A new mechanic is a new field whose default is "off".
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property

from game.maze.grid import Cell, Maze, Side
from game.rules.space import CELL_UNITS


class Loot(Enum):
    KEY = "key"
    GEM = "gem"
    SPARK = "spark"
    GATE = "gate"
    HAMMER = "hammer"
    FROST = "frost"


ITEMS = (Loot.GATE, Loot.HAMMER, Loot.FROST)


class HunterKind(Enum):
    MINOTAUR = "minotaur"
    AMBUSHER = "ambusher"
    SENTRY = "sentry"
    FLANKER = "flanker"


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
class Tuning:
    run_speed_units: int = 100  # divides a cell, so the player lands on every centre
    turn_buffer_ticks: int = 12
    late_turn_units: int = CELL_UNITS // 3
    reach_units: int = CELL_UNITS // 3
    catch_units: int = CELL_UNITS * 11 // 20

    wake_ticks: int = 60
    spacing_units: int = CELL_UNITS * 9 // 10
    ambush_cells: int = 5
    longest_flank_steps: int = 400  # closing a longer route would not fit in a tick
    sentry_hearing_cells: int = 4
    sentry_rouse_ticks: int = 45

    gate_ticks: int = 240
    frost_ticks: int = 180
    door_open_ticks: int = 120
    door_shut_ticks: int = 120

    spark_points: int = 10
    key_points: int = 250
    gem_points: int = 500
    chain_ticks: int = 120
    sparks_per_multiplier: int = 6
    max_multiplier: int = 5
    near_miss_units: int = CELL_UNITS * 3 // 2
    clear_units: int = CELL_UNITS * 5 // 2
    near_miss_points: int = 150
    max_near_misses: int = 8
    escape_points: int = 1000
    second_points: int = 25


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
    tuning: Tuning = Tuning()
    theme: str = ""
    origin: Origin | None = None

    @cached_property
    def keys(self) -> tuple[Cell, ...]:
        return self.cells_with(Loot.KEY)

    @cached_property
    def gems(self) -> tuple[Cell, ...]:
        return self.cells_with(Loot.GEM)

    def maze_at(self, clock: int) -> Maze:
        """With the doors as the beat alone would have them."""
        shut = [door.side for door in self.doors if not self.door_beat(door, clock)[0]]
        return self.maze.with_sides(shut=shut) if shut else self.maze

    def door_beat(self, door: Door, clock: int) -> tuple[bool, int]:
        """Whether a door is due to be open, and the ticks left until that changes."""
        open_ticks = self.tuning.door_open_ticks
        period = open_ticks + self.tuning.door_shut_ticks
        beat = (clock + door.phase_ticks) % period
        return (True, open_ticks - beat) if beat < open_ticks else (False, period - beat)

    def cells_with(self, loot: Loot) -> tuple[Cell, ...]:
        return tuple(sorted(cell for cell, lying in self.loot.items() if lying is loot))
