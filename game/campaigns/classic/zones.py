"""The five zones: how each one's mazes are made, and what lives in them."""

from dataclasses import dataclass, replace

from game.campaigns.carving import ROOMS
from game.language import N_
from game.maze.algorithms import ALGORITHMS, Algorithm
from game.maze.dice import Dice
from game.rules.hunter_kind import HunterKind
from game.rules.loot import Loot

LEVELS_PER_ZONE = 6
# Spelled out, so that a new kind of hunter or item cannot change a released level.
_HUNTERS = (HunterKind.MINOTAUR, HunterKind.AMBUSHER, HunterKind.SENTRY, HunterKind.FLANKER)
_ITEMS = (Loot.GATE, Loot.HAMMER, Loot.FROST)


@dataclass(frozen=True)
class Zone:
    theme: str
    algorithm: Algorithm
    braid_percent: int  # of dead ends opened; without loops a chaser cannot be passed
    longest_detour_cells: int  # a wall with a longer way round it may be opened too
    hunters: tuple[HunterKind, ...]
    items: tuple[Loot, ...]  # the newest first
    speed_percents: tuple[int, int]  # of the player's, on the zone's first and last level
    doors: bool = False
    dark: bool = False


ZONES = (
    Zone("cistern", ALGORITHMS["kruskal"], 80, 16, _HUNTERS[:1], (Loot.GATE,), (34, 56)),
    Zone("thicket", ALGORITHMS["dfs"], 85, 16, _HUNTERS[:2], (Loot.FROST, Loot.GATE), (44, 52)),
    Zone("crypt", ALGORITHMS["prim"], 85, 18, _HUNTERS[:3], (Loot.HAMMER, Loot.GATE, Loot.FROST), (50, 56)),
    Zone("foundry", ROOMS, 90, 14, _HUNTERS[:3], _ITEMS, (50, 56), doors=True),
    Zone("abyss", ALGORITHMS["wilson"], 85, 16, _HUNTERS, _ITEMS, (54, 60), dark=True),
)
LAST_STORY_LEVEL = LEVELS_PER_ZONE * len(ZONES)


def zone_of(number: int, seed: int) -> Zone:
    """Beyond the story, each level takes its look and maze from one zone and its twists from the others."""
    if number <= LAST_STORY_LEVEL:
        return ZONES[(number - 1) // LEVELS_PER_ZONE]
    dice = Dice("zone", seed, number)
    home = ZONES[(number - 1) % len(ZONES)]
    return replace(
        home,
        hunters=_HUNTERS,
        items=_ITEMS,
        doors=home.doors or dice.below(3) == 0,
        dark=home.dark or dice.below(5) == 0,
    )


HINTS = {  # said as each zone begins
    "cistern": N_("Take every key, then find the exit."),
    "thicket": N_("The fox runs for where you are going. Change your mind."),
    "crypt": N_("The owl sleeps by a key until you come near. A hammer breaks the wall you face."),
    "foundry": N_("Doors open and shut on the beat, for hunters too. Their lamps count it down."),
    "abyss": N_("Watch for eyes in the dark. The serpent comes from the side that the Minotaur does not."),
}
