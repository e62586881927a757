"""The five arenas, one for each of Descent's zones, and which one a seed or a day names."""

from dataclasses import dataclass

from game.campaigns.corridors.set_pieces import Avenue, Ring, Rock, SetPiece
from game.campaigns.twisting import Twist
from game.maze.algorithms import ALGORITHMS, Algorithm
from game.maze.dice import Dice
from game.maze.grid import Cell
from game.rules.hunter_kind import HunterKind
from game.rules.level import Origin

RUSH = "rush"  # as an Origin's campaign, whose number is then the arena's, from 1
EDITION = 2  # raise it whenever a released seed would give another arena
# No serpent: its pincers catch a flawless player nearly as often as a careless one.
_BULL, _FOX, _OWL = HunterKind.MINOTAUR, HunterKind.AMBUSHER, HunterKind.SENTRY


@dataclass(frozen=True)
class Arena:
    """Its left half. The right half is the image of that, and a corridor runs down between the two."""

    zone: str  # its theme, and its name in flags and the API
    rows: tuple[int, ...]  # that corridors may run on; the same from the bottom as from the top
    cols: tuple[int, ...]  # likewise; the last is the corridor between the halves
    is_turned: bool  # the image is a half turn, and not a mirror's
    algorithm: Algorithm
    pieces: tuple[SetPiece, ...]
    lantern: Cell  # between two lines
    twists: Twist
    sleepers: int
    hunters: tuple[HunterKind, ...]
    speed_percent: int  # theirs, of the flame's, at the first pace
    grade_thousands: tuple[int, ...]  # of points, for each grade from D to S


ARENAS = (
    # A racetrack: long canals all round the rim.
    Arena(
        "cistern",
        rows=(0, 3, 6, 9, 12),
        cols=(0, 3, 6, 8, 11, 14),
        is_turned=False,
        algorithm=ALGORITHMS["kruskal"],
        pieces=(Avenue(0), Avenue(100), Avenue(0, is_upright=True)),
        lantern=(4, 3),
        twists=Twist.NONE,
        sleepers=16,
        hunters=(_BULL, _FOX, _FOX),
        speed_percent=66,
        grade_thousands=(60, 200, 600, 1400, 2500),
    ),
    # Winding paths between thin hedges, with the lanterns in opposite corners.
    Arena(
        "thicket",
        rows=(0, 2, 4, 7, 10, 12, 14),
        cols=(0, 2, 4, 7, 9, 11, 14),
        is_turned=True,
        algorithm=ALGORITHMS["dfs"],
        pieces=(),
        lantern=(2, 3),
        twists=Twist.HEDGES,
        sleepers=16,
        hunters=(_BULL, _FOX, _OWL),
        speed_percent=67,
        grade_thousands=(60, 200, 550, 1300, 2600),
    ),
    # A cross, with a lantern at the end of each arm and the most sleepers.
    Arena(
        "crypt",
        rows=(0, 2, 5, 7, 9, 12, 14),
        cols=(0, 2, 5, 8, 10, 13, 15),
        is_turned=False,
        algorithm=ALGORITHMS["prim"],
        pieces=(Rock((0, 0, 25, 25)), Rock((75, 0, 100, 25))),
        lantern=(6, 0),
        twists=Twist.CRACKS,
        sleepers=20,
        hunters=(_BULL, _FOX, _FOX),
        speed_percent=67,
        grade_thousands=(50, 160, 450, 1000, 2000),
    ),
    # Wide and low, in heavy blocks.
    Arena(
        "foundry",
        rows=(0, 3, 6, 9, 12),
        cols=(0, 3, 6, 9, 12, 15),
        is_turned=True,
        algorithm=ALGORITHMS["division"],
        pieces=(),
        lantern=(9, 1),
        twists=Twist.TURNSTILES | Twist.DOORS,
        sleepers=16,
        hunters=(_BULL, _FOX, _OWL),
        speed_percent=67,
        grade_thousands=(50, 180, 500, 1300, 2600),
    ),
    # Two rings that never change, to steer by in the dark.
    Arena(
        "abyss",
        rows=(0, 2, 5, 7, 9, 12, 14),
        cols=(0, 2, 4, 7, 9, 12, 14),
        is_turned=False,
        algorithm=ALGORITHMS["wilson"],
        pieces=(Ring((50, 50)),),
        lantern=(6, 4),
        twists=Twist.DARK,
        sleepers=16,
        hunters=(_BULL, _FOX, _OWL),
        speed_percent=68,
        grade_thousands=(40, 150, 450, 1100, 2000),
    ),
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
