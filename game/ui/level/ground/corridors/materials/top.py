"""The pieces that make a zone's blocks, and the drawing that zones share. A cell is 100 wide."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from game.maze.dice import Dice
from game.ui.level.ground.corridors.edges import FACE, Cut, Edge
from game.ui.level.ground.svg_shapes import fill, line, oval, xy

PATTERN = 400  # a pattern's side, after which it repeats
UNIT = 50  # every block's sides lie on a pattern's grid of this size
LANDMARK_REACH = 170

AlongEdge = Callable[[Edge, Dice], str]


class Area(NamedTuple):
    pattern: str
    rim: AlongEdge  # over the pattern
    cut: Cut = Cut()


@dataclass(frozen=True)
class Top:
    """Loose pieces are centred on (0, 0), and reach at most 75. An empty one leaves its place bare.

    In a list of them, even places alternate with odd across the maze, so no two neighbours are alike.
    """

    block: Area
    foot: AlongEdge  # under the pattern: the front face, and the shadow on the floor
    floor: str = ""  # a pattern
    inlay: Area | None = None  # down the middle of a thick block
    ornaments: tuple[str, ...] = ()  # on thick blocks
    trimmings: tuple[str, ...] = ()  # along slim walls, and turned with them
    finials: tuple[str, ...] = ()  # where a slim wall ends or turns
    landmark: str = ""  # for a block that is 250 wide


class Batch:
    """Gathers the shapes of each colour into one path, which renders far quicker than a path each."""

    def __init__(self) -> None:
        self._paths: dict[tuple[int, str], str] = defaultdict(str)

    def add(self, height: int, colour: str, path: str) -> None:
        """A higher shape covers a lower."""
        self._paths[height, colour] += path

    def __str__(self) -> str:
        return "".join(fill(path, colour) for (_, colour), path in sorted(self._paths.items()))


def between(dice: Dice, least: float, most: float) -> float:
    return least + (most - least) * dice.fraction()


def scatter(dice: Dice, gap: int) -> Iterator[complex]:
    """A point somewhere in each square of a grid over the pattern."""
    for x, y in product(range(0, PATTERN, gap), repeat=2):
        yield complex(x + gap * dice.fraction(), y + gap * dice.fraction())


def repeats(at: complex, reach: float) -> list[complex]:
    """Where to draw something on a pattern, so that it carries over the seams."""
    copies = (at + complex(x, y) for x, y in product((-PATTERN, 0, PATTERN), repeat=2))
    return [
        each
        for each in copies
        if -reach < min(each.real, each.imag) and max(each.real, each.imag) < PATTERN + reach
    ]


def slabs(dice: Dice, sizes: tuple[tuple[int, int], ...]) -> Iterator[tuple[int, int, int, int]]:
    """Boxes that pave the pattern, each of one of these widths and heights in units where that fits."""
    free = set(product(range(0, PATTERN, UNIT), repeat=2))
    while free:
        (y, x), (wide, tall) = min(free), dice.pick(sizes)
        squares = set(product(range(y, y + tall * UNIT, UNIT), range(x, x + wide * UNIT, UNIT)))
        if not squares <= free:
            wide, tall, squares = 1, 1, {(y, x)}
        free -= squares
        yield x, y, wide * UNIT, tall * UNIT


def disc(at: complex, across: float, down: float = 0) -> str:
    return oval(round(at.real, 1), round(at.imag, 1), round(across, 1), round(down, 1))


def bevel(edge: Edge, outer: float, inner: float, colour: Callable[[float], str]) -> str:
    """`colour` is given how squarely each piece faces the light. Each overlaps the next, to leave no seam."""
    return "".join(
        fill(edge.band(outer, inner, start, min(1, end + 0.02)), colour(edge.light((start + end) / 2)))
        for start, end in edge.pieces()
    )


def shadow(edge: Edge, colour: str = "#000", strength: float = 1) -> str:
    """Soft, all round a block and deeper below it."""
    around = (fill(edge.band(-reach, 2), colour, 0.13 * strength) for reach in (5, 10, 16))
    below = (fill(edge.front(0, FACE + reach), colour, 0.2 * strength) for reach in (5, 11, 18))
    return "".join((*around, *below))


def face(edge: Edge, upper: str, lower: str) -> str:
    return fill(edge.front(-2, FACE), lower) + fill(edge.front(-2, FACE * 0.6), upper)


def uprights(edge: Edge, gap: float, colour: str, width: float, lean: float = 0) -> str:
    """Lines down the front face."""
    tops = (edge.at(share) for share in edge.spaced(gap) if edge.outwards(share).imag > 0.6)
    return line("".join(f"M{xy(at - lean / 2)}l{lean} {FACE}" for at in tops), colour, width, "butt")


def glow(at: complex, radius: float, colour: str, opacity: float) -> str:
    """A disc that fades out to its rim."""
    name = f"glow{at.real:.0f}_{at.imag:.0f}_{radius:.0f}"
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity * share:.2f}"/>'
        for offset, share in ((0, 1), (0.5, 0.4), (1, 0))
    )
    where = f'gradientUnits="userSpaceOnUse" cx="{at.real:.1f}" cy="{at.imag:.1f}" r="{radius:.1f}"'
    return f'<radialGradient id="{name}" {where}>{stops}</radialGradient>' + fill(
        disc(at, radius), f"url(#{name})"
    )
