"""What makes a maze one to remember. Each piece settles some links before the generator fills in the rest.

They are placed in percent, so one description serves a maze of any size.
"""

from dataclasses import dataclass
from typing import Protocol

from game.campaigns.corridors.lattice import Lattice, Link, Node, Place, Symmetry
from game.campaigns.twisting import Twist
from game.maze.grid import DOWN, RIGHT, beside

Box = tuple[int, int, int, int]
"""Top, left, bottom and right, in percent."""


class SetPiece(Protocol):
    def apply(self, lattice: Lattice) -> None: ...


@dataclass(frozen=True)
class Ring:
    """A corridor round a block of at least three cells by three, on which the zone's landmark stands."""

    place: Place
    has_sparks: bool = False

    def apply(self, lattice: Lattice) -> None:
        row, col = lattice.node_at(self.place)
        row, col = min(max(1, row), len(lattice.rows) - 2), min(max(1, col), len(lattice.cols) - 2)
        is_on_axis = lattice.symmetry is Symmetry.MIRROR and self.place[1] == 50
        first_col = len(lattice.cols) - 1 - col if is_on_axis else col
        lattice.solid |= {(row, first_col), (row, col)}
        top, left, bottom, right = row - 1, first_col - 1, row + 1, col + 1
        ring = {((edge, each), RIGHT) for edge in (top, bottom) for each in range(left, right)}
        ring |= {((each, edge), DOWN) for edge in (left, right) for each in range(top, bottom)}
        lattice.always_open |= ring
        if self.has_sparks:
            lattice.sparks |= ring


@dataclass(frozen=True)
class Avenue:
    """A straight corridor from edge to edge, so far down the maze or, if it is upright, so far across."""

    percent: int
    is_upright: bool = False

    def apply(self, lattice: Lattice) -> None:
        line = lattice.node_at((self.percent, self.percent))[self.is_upright]
        way = DOWN if self.is_upright else RIGHT
        on_line = {link for link in lattice.links() if link[1] is way and link[0][self.is_upright] == line}
        lattice.always_open |= on_line | set(map(lattice.twin, on_line))


@dataclass(frozen=True)
class Rock:
    """Solid ground, which gives the maze its outline."""

    box: Box

    def apply(self, lattice: Lattice) -> None:
        lattice.solid |= {node for node in lattice.nodes() if _is_in(self.box, lattice, node)}


@dataclass(frozen=True)
class Fence:
    """Shuts off a box, but for the link nearest each of the gates. A box that meets the edges makes a dam."""

    box: Box
    gates: tuple[Place, ...]
    in_gates: Twist = Twist.NONE  # cracks or doors
    is_hedge: bool = False  # all along it; a lattice on which it would be two cells thick is not used

    def apply(self, lattice: Lattice) -> None:
        shut = [
            link
            for link in lattice.links()
            if _is_in(self.box, lattice, link[0]) != _is_in(self.box, lattice, beside(*link))
        ]
        for place in self.gates[: len(shut)]:
            shut.remove(gate := _nearest(lattice, shut, place))
            lattice.always_open.add(gate)
            lattice.twists[gate] = self.in_gates
        lattice.always_shut.update(shut)
        lattice.twists |= dict.fromkeys(shut, Twist.HEDGES if self.is_hedge else Twist.NONE)


def _is_in(box: Box, lattice: Lattice, node: Node) -> bool:
    (top, left, bottom, right), (down, across) = box, lattice.place(node)
    return top <= down <= bottom and left <= across <= right


def _nearest(lattice: Lattice, links: list[Link], place: Place) -> Link:
    def squared_distance(link: Link) -> int:
        ends = zip(lattice.place(link[0]), lattice.place(beside(*link)), place, strict=True)
        return sum((one + other - 2 * wanted) ** 2 for one, other, wanted in ends)

    return min(links, key=squared_distance)
