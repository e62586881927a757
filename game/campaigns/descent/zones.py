"""Descent's five zones: how each one's mazes are made, its twist, and its six levels."""

from dataclasses import dataclass
from enum import Flag, auto
from typing import NamedTuple

from game.campaigns.carving import ROOMS
from game.maze.algorithms import ALGORITHMS, Algorithm
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind, Power
from game.rules.loot import Loot

LEVELS_PER_ZONE = 6
_BULL, _FOX = HunterKind.MINOTAUR, HunterKind.AMBUSHER
_OWL, _SERPENT = HunterKind.SENTRY, HunterKind.FLANKER
_LANTERNS, _THIEF, _FLOOD, _BOSS = GoalKind.LANTERNS, GoalKind.THIEF, GoalKind.FLOOD, GoalKind.BOSS


class Twist(Flag):
    NONE = 0
    HEDGES = auto()
    CRACKS = auto()
    TURNSTILES = auto()
    DOORS = auto()
    DARK = auto()


class Stage(NamedTuple):
    """One level of a zone."""

    goal: GoalKind
    pack_size: int  # how many of the zone's hunters; a boss takes the Minotaur's place
    speed_percent: int  # theirs, of the player's
    thieves: int = 0
    more_twists: Twist = Twist.NONE


@dataclass(frozen=True)
class Zone:
    theme: str
    algorithm: Algorithm
    braid_percent: int  # of dead ends opened
    longest_detour_cells: int  # a wall with a longer way round it is opened too
    twists: Twist
    items: tuple[Loot, ...]  # the newest first
    hunters: tuple[HunterKind, ...]
    stages: tuple[Stage, ...]
    boss_phases: tuple[Power, ...]
    water_step_ticks: int
    blaze_sparks: int = 30  # to fill the meter


ZONES = (
    Zone(
        "cistern",
        ALGORITHMS["kruskal"],
        braid_percent=100,
        longest_detour_cells=11,
        twists=Twist.NONE,
        items=(Loot.GATE,),
        hunters=(_BULL, _FOX),
        stages=(
            Stage(_LANTERNS, 1, 36),
            Stage(_LANTERNS, 1, 48),
            Stage(_LANTERNS, 1, 54),
            Stage(_THIEF, 1, 46, thieves=1),
            Stage(_FLOOD, 1, 42),
            Stage(_BOSS, 1, 62),
        ),
        boss_phases=(Power.NONE,) * 3,
        water_step_ticks=36,
    ),
    Zone(
        "thicket",
        ALGORITHMS["dfs"],
        braid_percent=100,
        longest_detour_cells=13,
        twists=Twist.HEDGES,
        items=(Loot.FROST, Loot.GATE),
        hunters=(_BULL, _FOX, _OWL),
        stages=(
            Stage(_LANTERNS, 2, 59),
            Stage(_THIEF, 2, 64, thieves=1),
            Stage(_LANTERNS, 3, 61),
            Stage(_FLOOD, 3, 59),
            Stage(_LANTERNS, 3, 63),
            Stage(_BOSS, 3, 76),
        ),
        boss_phases=(Power.TRAMPLE,) * 3,
        water_step_ticks=28,
    ),
    Zone(
        "crypt",
        ALGORITHMS["prim"],
        braid_percent=90,
        longest_detour_cells=13,
        twists=Twist.CRACKS,
        items=(Loot.HAMMER, Loot.GATE, Loot.FROST),
        hunters=(_BULL, _FOX, _SERPENT),
        stages=(
            Stage(_LANTERNS, 3, 46),
            Stage(_FLOOD, 3, 50),
            Stage(_THIEF, 3, 53, thieves=2),
            Stage(_LANTERNS, 3, 49),
            Stage(_THIEF, 3, 53, thieves=3),
            Stage(_BOSS, 3, 70),
        ),
        boss_phases=(Power.QUAKE,) * 3,
        water_step_ticks=26,
    ),
    Zone(
        "foundry",
        ROOMS,
        braid_percent=90,
        longest_detour_cells=13,
        twists=Twist.TURNSTILES | Twist.DOORS,
        items=(Loot.GATE, Loot.HAMMER, Loot.FROST),
        hunters=(_BULL, _FOX, _SERPENT, _OWL),
        stages=(
            Stage(_LANTERNS, 4, 47),
            Stage(_FLOOD, 4, 54),
            Stage(_THIEF, 4, 60, thieves=2),
            Stage(_LANTERNS, 4, 50),
            Stage(_FLOOD, 4, 57),
            Stage(_BOSS, 3, 70),
        ),
        boss_phases=(Power.REBOUND,) * 3,
        water_step_ticks=26,
    ),
    Zone(
        "abyss",
        ALGORITHMS["wilson"],
        braid_percent=90,
        longest_detour_cells=13,
        twists=Twist.DARK,
        items=(Loot.FROST, Loot.GATE, Loot.HAMMER),
        hunters=(_BULL, _FOX, _SERPENT, _OWL, _FOX),
        stages=(
            Stage(_LANTERNS, 4, 66),
            Stage(_THIEF, 4, 68, thieves=2),
            Stage(_FLOOD, 5, 65),
            Stage(_LANTERNS, 5, 65, more_twists=Twist.CRACKS),
            Stage(_THIEF, 4, 62, thieves=3, more_twists=Twist.HEDGES),
            Stage(_BOSS, 4, 72, more_twists=Twist.HEDGES | Twist.CRACKS | Twist.TURNSTILES),
        ),
        # The last boss fights as each of the others did, and then in its own way.
        boss_phases=(Power.NONE, Power.TRAMPLE, Power.QUAKE, Power.REBOUND, Power.SNUFF | Power.TRAMPLE),
        water_step_ticks=26,
        blaze_sparks=45,
    ),
)
LAST_STORY_LEVEL = LEVELS_PER_ZONE * len(ZONES)


def zone_of(number: int) -> Zone:
    """The endless levels change zone every time."""
    return ZONES[(number - 1) // LEVELS_PER_ZONE if number <= LAST_STORY_LEVEL else (number - 1) % len(ZONES)]


def stage_of(number: int) -> Stage:
    """The endless levels have the last zone's packs, but only the twists of their own."""
    place = (number - 1) % LEVELS_PER_ZONE
    if number <= LAST_STORY_LEVEL:
        return zone_of(number).stages[place]
    stage = ZONES[-1].stages[place]
    return stage if zone_of(number) is ZONES[-1] else stage._replace(more_twists=Twist.NONE)
