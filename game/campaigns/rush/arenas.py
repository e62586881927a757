"""The five arenas, one for each of Descent's zones, and which one a seed or a day names."""

from dataclasses import dataclass

from game.campaigns.carving import ROOMS
from game.campaigns.twisting import Twist
from game.maze.algorithms import ALGORITHMS, Algorithm
from game.maze.dice import Dice
from game.rules.hunter_kind import HunterKind
from game.rules.level import Origin

RUSH = "rush"  # as an Origin's campaign, whose number is then the arena's, from 1
EDITION = 1  # raise it whenever a released seed would give another arena
# No serpent: its pincers catch a flawless player nearly as often as a careless one.
_BULL, _FOX, _OWL = HunterKind.MINOTAUR, HunterKind.AMBUSHER, HunterKind.SENTRY


@dataclass(frozen=True)
class Arena:
    zone: str  # its theme, and its name in flags and the API
    algorithm: Algorithm
    longest_detour_cells: int  # a wall with a longer way round it is opened too
    twists: Twist
    hunters: tuple[HunterKind, ...]
    speed_percent: int  # theirs, of the flame's, at the first pace
    par_points: int  # what the grades are shares of


ARENAS = (
    Arena("cistern", ALGORITHMS["kruskal"], 11, Twist.NONE, (_BULL, _FOX, _FOX), 62, 100_000),
    Arena("thicket", ALGORITHMS["dfs"], 11, Twist.HEDGES, (_BULL, _FOX, _OWL), 63, 100_000),
    Arena("crypt", ALGORITHMS["prim"], 11, Twist.CRACKS, (_BULL, _FOX, _FOX), 63, 100_000),
    Arena("foundry", ROOMS, 11, Twist.TURNSTILES | Twist.DOORS, (_BULL, _FOX, _OWL), 63, 100_000),
    Arena("abyss", ALGORITHMS["wilson"], 11, Twist.DARK, (_BULL, _FOX, _OWL), 64, 100_000),
)
ARENAS_BY_ZONE = {arena.zone: arena for arena in ARENAS}


def rush_origin(arena: Arena, seed: int) -> Origin:
    return Origin(ARENAS.index(arena) + 1, seed, campaign=RUSH, edition=EDITION)


def arena_of(origin: Origin) -> Arena:
    """A number past the last arena, as a file may hold, goes round again."""
    return ARENAS[(origin.number - 1) % len(ARENAS)]


def daily_rush(year: int, month: int, day: int) -> Origin:
    """The same for everyone. Its seed spells the date, so it can be shared like any other."""
    seed = year * 10_000 + month * 100 + day
    return rush_origin(Dice("daily rush", seed).pick(ARENAS), seed)
