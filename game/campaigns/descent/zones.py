"""Descent's five zones: how each one's mazes are made, and the twist that it brings."""

from dataclasses import dataclass

from game.campaigns.corridors.lattice import Symmetry
from game.campaigns.twisting import Twist
from game.maze.algorithms import ALGORITHMS, Algorithm

LEVELS_PER_ZONE = 6


@dataclass(frozen=True)
class Zone:
    theme: str
    algorithm: Algorithm
    symmetry: Symmetry
    wide_percent: int  # of the gaps between the lattice's lines; the others leave thin partitions
    longest_detour_links: int  # a link with a longer way round it is opened too
    twists: Twist
    blaze_sparks: int  # to fill the meter
    breath_ticks: int  # for which the hunters fall back, after each twelve seconds


ZONES = (
    Zone("cistern", ALGORITHMS["kruskal"], Symmetry.MIRROR, 50, 5, Twist.NONE, 16, 210),
    Zone("thicket", ALGORITHMS["dfs"], Symmetry.NONE, 40, 6, Twist.HEDGES, 20, 210),
    Zone("crypt", ALGORITHMS["prim"], Symmetry.MIRROR, 45, 5, Twist.CRACKS, 22, 210),
    Zone("foundry", ALGORITHMS["division"], Symmetry.TURN, 70, 5, Twist.TURNSTILES, 28, 180),
    Zone("abyss", ALGORITHMS["wilson"], Symmetry.NONE, 55, 5, Twist.DARK, 36, 130),
)
LAST_STORY_LEVEL = LEVELS_PER_ZONE * len(ZONES)


def zone_of(number: int) -> Zone:
    """The endless levels change zone every time."""
    return ZONES[(number - 1) // LEVELS_PER_ZONE if number <= LAST_STORY_LEVEL else (number - 1) % len(ZONES)]
