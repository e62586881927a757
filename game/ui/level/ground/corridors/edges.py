"""The outline of solid ground, a tile at a time.

A tile is 100 wide and centred on a post, where four cells meet. Which of the four are solid decides the edges
that cross it. Points are complex numbers: right is 1, and down is 1j.
"""

import cmath
import math
from bisect import bisect
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.ui.level.ground.svg_shapes import polygon

INSET = 25  # from a solid cell's side to its block, so a corridor looks 150 wide
FACE = 17  # the height of a block's front, which hangs below its top
ALL_SOLID = 0b1111
"""A tile's shape has a bit for each solid cell, clockwise from the north-west."""

_TOWARDS_LIGHT = cmath.rect(1, math.radians(-115))  # above, and a little to the left


class Bend(Enum):
    STRAIGHT = auto()
    OUTER = auto()
    INNER = auto()


# Before any turn, the ground lies to the south or the south-east.
_SHAPES = {Bend.STRAIGHT: 0b1100, Bend.OUTER: 0b0100, Bend.INNER: 0b1110}
_SOLID_CORNERS = {
    Bend.STRAIGHT: (50 + 50j, -50 + 50j),
    Bend.OUTER: (50 + 50j,),
    Bend.INNER: (50 - 50j, 50 + 50j, -50 + 50j),
}


class Cut(NamedTuple):
    """How an outline is cut from its cells."""

    inset: float = INSET
    radius: float = 25  # of its corners; with the inset, at most 50
    steps: int = 6  # round a corner, so one makes a chamfer


class Turned(NamedTuple):
    bend: Bend
    quarters: int  # clockwise


EDGES_OF: dict[int, list[Turned]] = {
    (shape << quarters | shape >> 4 - quarters) & ALL_SOLID: [Turned(bend, quarters)]
    for bend, shape in _SHAPES.items()
    for quarters in range(4)
}
EDGES_OF |= {0: [], ALL_SOLID: []}
EDGES_OF |= {first | second: EDGES_OF[first] + EDGES_OF[second] for first, second in ((1, 4), (2, 8))}


class Edge:
    """A place is given by its share of the way along, and its depth into the solid ground."""

    def __init__(self, turned: Turned, cut: Cut) -> None:
        turn = 1j**turned.quarters
        self._points = [(at * turn, inwards * turn) for at, inwards in _course(turned.bend, cut)]
        self._corners = [corner * turn for corner in _SOLID_CORNERS[turned.bend]]
        ends = list(accumulate((abs(b - a) for (a, _), (b, _) in pairwise(self._points)), initial=0.0))
        self.length = ends[-1]
        self.shares = [end / self.length for end in ends]  # at which its straight pieces meet

    def at(self, share: float, depth: float = 0) -> complex:
        piece = bisect(self.shares, share, 1, len(self.shares) - 1) - 1
        (start, first), (end, second) = self._points[piece : piece + 2]
        along = (share - self.shares[piece]) / (self.shares[piece + 1] - self.shares[piece])
        return start + (end - start) * along + (first + (second - first) * along) * depth

    def outwards(self, share: float) -> complex:
        way = self.at(share) - self.at(share, 1)
        return way / abs(way)

    def light(self, share: float) -> float:
        """From 1 where it faces the light to -1 where it faces away."""
        return (self.outwards(share) / _TOWARDS_LIGHT).real

    def spaced(self, gap: float) -> list[float]:
        """Shares about this far apart, which stay so from one tile to the next."""
        count = max(1, round(self.length / gap))
        return [(number + 0.5) / count for number in range(count)]

    def pieces(self) -> list[tuple[float, float]]:
        return list(pairwise(self.shares))

    def band(self, outer: float, inner: float, start: float = 0, end: float = 1) -> str:
        """A path along it, between two depths."""
        shares = [start, *(share for share in self.shares if start < share < end), end]
        return polygon(
            [self.at(each, outer) for each in shares] + [self.at(each, inner) for each in shares[::-1]]
        )

    def front(self, top: float, bottom: float) -> str:
        """A path that hangs below the part that faces the viewer, between two heights."""
        points = self._facing_viewer
        upper, lower = [at + top * 1j for at in points], [at + bottom * 1j for at in points[::-1]]
        return polygon(upper + lower) if points else ""

    def faces_viewer(self, share: float) -> bool:
        return self.outwards(share).imag > 0.05

    def solid(self) -> str:
        """The path of all the solid ground in the tile."""
        return polygon([at for at, _ in self._points] + self._corners)

    @cached_property
    def _facing_viewer(self) -> list[complex]:
        facing = (piece for piece in self.pieces() if self.faces_viewer(sum(piece) / 2))
        return [self.at(share) for share in sorted({share for piece in facing for share in piece})]


def _course(bend: Bend, cut: Cut) -> list[tuple[complex, complex]]:
    """Its points before any turn, each with the way into the ground."""
    inset, radius, steps = cut
    ways = [cmath.rect(1, math.pi / 2 * step / steps) for step in range(steps + 1)]  # from right to down
    if bend is Bend.STRAIGHT:
        return [(complex(-50, inset), 1j), (complex(50, inset), 1j)]
    if bend is Bend.INNER:
        arc = [((inset - radius) * (1 + 1j) + way * radius, way) for way in reversed(ways)]
        return [(complex(-50, inset), 1j), *arc, (complex(inset, -50), 1)]
    arc = [((inset + radius) * (1 + 1j) - way * radius, way) for way in ways]
    return arc if inset + radius == 50 else [(complex(inset, 50), 1), *arc, (complex(50, inset), 1j)]
