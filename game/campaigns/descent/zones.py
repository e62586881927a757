"""Descent's five zones: how each one's mazes are made, and what hunts there."""

from dataclasses import dataclass

from game.campaigns.carving import ROOMS
from game.maze.algorithms import ALGORITHMS, Algorithm
from game.rules.hunters.kinds import HunterKind
from game.rules.loot import Loot

LEVELS_PER_ZONE = 6
_BULL, _FOX = HunterKind.MINOTAUR, HunterKind.AMBUSHER
_OWL, _SERPENT = HunterKind.SENTRY, HunterKind.FLANKER


@dataclass(frozen=True)
class Zone:
    theme: str
    algorithm: Algorithm
    braid_percent: int  # of dead ends opened
    longest_detour_cells: int  # a wall with a longer way round it is opened too
    items: tuple[Loot, ...]  # the newest first
    hunters: tuple[HunterKind, ...]
    pack_sizes: tuple[int, ...]  # how many of `hunters` each level has
    speed_percents: tuple[int, ...]  # of the player's, on each level
    blaze_sparks: int = 30  # to fill the meter
    doors: bool = False
    dark: bool = False


ZONES = (
    Zone(
        "cistern",
        ALGORITHMS["kruskal"],
        braid_percent=100,
        longest_detour_cells=11,
        items=(Loot.GATE,),
        hunters=(_BULL, _FOX),
        pack_sizes=(1, 1, 1, 2, 2, 2),
        speed_percents=(36, 48, 54, 40, 42, 45),
    ),
    Zone(
        "thicket",
        ALGORITHMS["dfs"],
        braid_percent=100,
        longest_detour_cells=13,
        items=(Loot.FROST, Loot.GATE),
        hunters=(_BULL, _FOX, _OWL),
        pack_sizes=(2, 2, 3, 3, 3, 3),
        speed_percents=(57, 59, 55, 56, 57, 58),
    ),
    Zone(
        "crypt",
        ALGORITHMS["prim"],
        braid_percent=90,
        longest_detour_cells=13,
        items=(Loot.HAMMER, Loot.GATE, Loot.FROST),
        hunters=(_BULL, _FOX, _SERPENT),
        pack_sizes=(3, 3, 3, 3, 3, 3),
        speed_percents=(47, 48, 49, 50, 51, 52),
    ),
    Zone(
        "foundry",
        ROOMS,
        braid_percent=90,
        longest_detour_cells=13,
        items=(Loot.GATE, Loot.HAMMER, Loot.FROST),
        hunters=(_BULL, _FOX, _SERPENT, _OWL),
        pack_sizes=(4, 4, 4, 4, 4, 4),
        speed_percents=(45, 46, 46, 47, 47, 48),
        doors=True,
    ),
    Zone(
        "abyss",
        ALGORITHMS["wilson"],
        braid_percent=90,
        longest_detour_cells=13,
        items=(Loot.FROST, Loot.GATE, Loot.HAMMER),
        hunters=(_BULL, _FOX, _SERPENT, _OWL, _FOX),
        pack_sizes=(4, 4, 4, 5, 5, 5),
        speed_percents=(64, 65, 66, 61, 62, 63),
        blaze_sparks=45,
        dark=True,
    ),
)
LAST_STORY_LEVEL = LEVELS_PER_ZONE * len(ZONES)
