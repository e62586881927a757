"""The lines that corridors may run on, and what the set pieces have settled about them.

The lines are two or three cells apart, so no straight is shorter than two cells. They cross at nodes, and a
link joins two neighbouring nodes. Nodes and links are the cells and sides of a small thin-walled `Maze`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import accumulate

from game.campaigns.twisting import Twist
from game.maze.dice import Dice
from game.maze.grid import DOWN, RIGHT, Cell, Side, beside, direction_to
from game.rules.space import side_of

Node = Cell
Link = Side
Place = tuple[int, int]
"""How far down and how far across a maze of any size, in percent."""


class Symmetry(Enum):
    NONE = auto()
    MIRROR = auto()  # left and right
    TURN = auto()  # a half turn


@dataclass
class Lattice:
    rows: list[int]  # the maze's row for each line across
    cols: list[int]
    symmetry: Symmetry = Symmetry.NONE
    solid: set[Node] = field(default_factory=set)
    always_open: set[Link] = field(default_factory=set)
    always_shut: set[Link] = field(default_factory=set)
    twists: dict[Link, Twist] = field(default_factory=dict)  # that a set piece asks for
    sparks: set[Link] = field(default_factory=set)  # likewise

    def nodes(self) -> Iterator[Node]:
        return ((row, col) for row in range(len(self.rows)) for col in range(len(self.cols)))

    def links(self) -> list[Link]:
        """Those between two nodes that are not solid."""
        return [
            (node, way)
            for node in filter(self.has, self.nodes())
            for way in (DOWN, RIGHT)
            if self.has(beside(node, way))
        ]

    def has(self, node: Node) -> bool:
        return 0 <= node[0] < len(self.rows) and 0 <= node[1] < len(self.cols) and node not in self.solid

    def cell(self, node: Node) -> Cell:
        return self.rows[node[0]], self.cols[node[1]]

    def cells(self, link: Link) -> list[Cell]:
        """Along it, with both of its ends."""
        (top, left), (bottom, right) = self.cell(link[0]), self.cell(beside(*link))
        return [(row, col) for row in range(top, bottom + 1) for col in range(left, right + 1)]

    def place(self, node: Node) -> tuple[int, int]:
        """Each line has an equal share of the hundred, and stands in the middle of its share."""
        return (200 * node[0] + 100) // (2 * len(self.rows)), (200 * node[1] + 100) // (2 * len(self.cols))

    def node_at(self, place: Place) -> Node:
        down, across = place
        return min(len(self.rows) - 1, down * len(self.rows) // 100), min(
            len(self.cols) - 1, across * len(self.cols) // 100
        )

    def twin(self, link: Link) -> Link:
        """Its image under the symmetry."""
        first, second = self._twin_node(link[0]), self._twin_node(beside(*link))
        return side_of(first, direction_to(first, second))

    def _twin_node(self, node: Node) -> Node:
        row = len(self.rows) - 1 - node[0] if self.symmetry is Symmetry.TURN else node[0]
        return row, node[1] if self.symmetry is Symmetry.NONE else len(self.cols) - 1 - node[1]


def lattice_for(width: int, height: int, wide_percent: int, symmetry: Symmetry, dice: Dice) -> Lattice:
    """`wide_percent` of the gaps between lines are of three cells, as nearly as the size allows."""
    rows = _lines(height - 1, wide_percent, symmetry is Symmetry.TURN, dice)
    return Lattice(rows, _lines(width - 1, wide_percent, symmetry is not Symmetry.NONE, dice), symmetry)


def lattice_round_middle(
    width: int, height: int, radius: int, wide_percent: int, dice: Dice
) -> tuple[Lattice, Node]:
    """With a node in the middle, which is returned too, and lines `radius` cells from it on every side."""
    row, col = height // 2, width // 2
    top, left, bottom, right = row - radius, col - radius, row + radius, col + radius
    before, after = (
        lattice_for(*size, wide_percent, Symmetry.NONE, dice)
        for size in ((left + 1, top + 1), (width - right, height - bottom))
    )
    rows = [*before.rows, row, *(bottom + each for each in after.rows)]
    cols = [*before.cols, col, *(right + each for each in after.cols)]
    return Lattice(rows, cols), (len(before.rows), len(before.cols))


def _lines(span: int, wide_percent: int, is_symmetric: bool, dice: Dice) -> list[int]:
    mixes = [(wide, (span - 3 * wide) // 2) for wide in range(span // 3 + 1) if (span - 3 * wide) % 2 == 0]
    mixes = [mix for mix in mixes if not (is_symmetric and mix[0] % 2 and mix[1] % 2)] or mixes
    wide, narrow = min(mixes, key=lambda mix: abs(100 * mix[0] // sum(mix) - wide_percent))
    gaps = [3] * (wide // 2) + [2] * (narrow // 2)
    middle = [3] * (wide % 2) + [2] * (narrow % 2)
    dice.shuffle(gaps)
    gaps += middle + gaps[::-1]
    if not is_symmetric:
        dice.shuffle(gaps)
    return list(accumulate(gaps, initial=0))
