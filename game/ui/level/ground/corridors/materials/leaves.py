"""The Thicket: clipped hedges, which swell into flowering bushes where they are thick, and a great tree."""

import cmath
import math
from functools import partial

from game.maze.dice import Dice
from game.ui.level.ground.corridors.edges import FACE, Edge
from game.ui.level.ground.corridors.materials.top import (
    PATTERN,
    Area,
    Batch,
    Top,
    between,
    disc,
    repeats,
    scatter,
    shadow,
)
from game.ui.level.ground.svg_shapes import Paints, box, fill, line, oval, placed, xy

_BARK, _BARK_LIT, _BARK_DARK = "#4c3a2c", "#73583e", "#1e1812"


def draw(paint: Paints) -> Top:
    dice = Dice("leaves")
    bushes = (  # the even ones are large and plain, and the odd ones in flower
        _bush(paint, dice, at, radius, blossoms, lift)
        for at, radius, blossoms, lift in (
            (-4 - 6j, 56, 0, 0.04),
            (8 + 4j, 42, 7, 0),
            (5 - 3j, 52, 0, -0.06),
            (-9 + 7j, 36, 4, 0.1),
        )
    )
    return Top(
        block=Area(_foliage(paint, dice), partial(_fringe, paint)),
        foot=partial(_foot, paint),
        floor=_turf(paint, dice),
        ornaments=(*bushes, _bush(paint, dice, 3j, 48, 0, 0.1), _toadstools(paint)),
        trimmings=(
            "",
            _blossom(paint, -14 - 4j) + _blossom(paint, 6 + 6j),
            "",
            "",
            "",
            "",
            "",
            _blossom(paint, 9 - 3j),
        ),
        finials=(_bush(paint, dice, -2j, 27, 0), _bush(paint, dice, -2j, 29, 0)),
        landmark=_tree(paint, dice),
    )


def _leaf(at: complex, way: complex) -> str:
    """`way` runs from its middle to its tip."""
    return f"M{xy(at - way)}Q{xy(at + way * 1.15j)} {xy(at + way)}Q{xy(at - way * 1.15j)} {xy(at - way)}z"


def _any_way(dice: Dice, length: float) -> complex:
    return cmath.rect(length, math.tau * dice.fraction())


def _turf(paint: Paints, dice: Dice) -> str:
    patches = Batch()
    for at in scatter(dice, 80):
        across, light = between(dice, 30, 55), dice.pick((0.09, 0.135))
        for each in repeats(at, across):
            patches.add(0, paint.floor(light), disc(each, across, across * 0.6))
    return fill(box(0, 0, PATTERN, PATTERN), paint.floor(0.11)) + str(patches)


def _foliage(paint: Paints, dice: Dice) -> str:
    leaves = Batch()
    leaves.add(0, paint.top(-0.36), box(0, 0, PATTERN, PATTERN))
    for height, (gap, light) in enumerate(((25, -0.16), (25, 0), (40, 0.14)), 1):
        for at in scatter(dice, gap):
            way = _any_way(dice, between(dice, 8, 11))
            leaves.add(height, paint.top(light), "".join(_leaf(each, way) for each in repeats(at, 12)))
    return str(leaves)


def _fringe(paint: Paints, edge: Edge, dice: Dice) -> str:
    leaves = Batch()
    for share in edge.spaced(20):
        leaves.add(
            0, paint.top(-0.2 + 0.16 * edge.light(share)), disc(edge.at(share, 7), between(dice, 9, 12))
        )
    for share in edge.spaced(13):
        way = edge.outwards(share) * cmath.rect(between(dice, 7, 9.5), between(dice, -1.2, 1.2))
        light = 0.17 + 0.17 * edge.light(share) + between(dice, -0.1, 0.1)
        leaves.add(1, paint.top(light), _leaf(edge.at(share, between(dice, 2, 8)), way))
    return str(leaves)


def _foot(paint: Paints, edge: Edge, dice: Dice) -> str:
    leaves = Batch()
    leaves.add(0, paint.top(-0.62), edge.front(-2, FACE - 5))
    for share in filter(edge.faces_viewer, edge.spaced(16)):
        at = edge.at(share, 4) + (FACE - 4) * 1j
        leaves.add(1, paint.top(-0.62), disc(at, between(dice, 7, 10)))
        leaves.add(2, paint.top(-0.42), _leaf(at - 1j, cmath.rect(6, between(dice, 0.8, 2.3))))
    return shadow(edge) + str(leaves)


def _bush(paint: Paints, dice: Dice, middle: complex, radius: float, blossoms: int, lift: float = 0) -> str:
    """Rings of lobes and leaves, each smaller, lighter and nearer the light than the last."""
    lobes = Batch()
    for height, (size, light) in enumerate(((1, -0.62), (0.94, -0.2), (0.72, 0.03), (0.42, 0.19))):
        centre, reach = middle + (1 - size) * radius * (-0.3 - 0.55j) + 6j * (not height), radius * size
        lobes.add(2 * height, paint.top(light + lift), disc(centre, reach * 0.78))
        for number in range(count := round(reach / 6) + 4):
            way = cmath.rect(1, math.tau * (number + dice.fraction() / 2) / count)
            lobes.add(
                2 * height,
                paint.top(light + lift),
                disc(centre + way * reach * 0.76, reach * between(dice, 0.2, 0.3)),
            )
            if height:
                leaf = _leaf(centre + way * reach * 0.8, way * cmath.rect(7, between(dice, -0.8, 0.8)))
                lobes.add(2 * height + 1, paint.top(light + lift + 0.13), leaf)
    places = (
        middle + cmath.rect(radius * 0.75 * math.sqrt((n + 0.5) / blossoms), 2.4 * n) for n in range(blossoms)
    )
    return str(lobes) + "".join(_blossom(paint, at) for at in places)


def _blossom(paint: Paints, at: complex) -> str:
    petals = "".join(disc(at + cmath.rect(3.4, math.tau * number / 5), 2.6) for number in range(5))
    return fill(petals, paint.accent(0)) + fill(disc(at, 1.8), paint.accent(-0.55))


def _toadstools(paint: Paints) -> str:
    toadstool = (
        fill(oval(1, 12, 12, 5), paint.top(-0.7))
        + line("M0 0V10", paint.accent(-0.15), 6)
        + fill("M-15 2C-14-17 14-17 15 2Q0 7-15 2z", paint.accent(-0.4))
        + fill(oval(-6, -3, 2.6) + oval(3, -7, 2.2) + oval(7, -1, 2), paint.accent(0.2))
    )
    return "".join(
        placed(toadstool, *each) for each in ((-10, -6, -8, 1.25), (17, 6, 10, 0.9), (-2, 20, 0, 0.6))
    )


def _tree(paint: Paints, dice: Dice) -> str:
    trunk = (
        "M-24-10Q-16 50-40 78-56 90-84 92-56 104-30 94L-20 112-2 98 22 114 30 94"
        "Q58 104 86 90 54 88 40 76 16 50 26-10z"
    )
    grain = "M-12 20Q-10 62-34 88M16 24Q16 60 40 86M-16 104-8 84"
    wood = (
        fill(oval(0, 66, 112, 52), "#000", 0.5)
        + line(trunk, _BARK_DARK, 6)
        + fill(trunk, _BARK)
        + line(grain, _BARK_LIT, 3.5)
        + fill("M-7 84Q-8 56 3 54 13 58 12 84z", _BARK_DARK)
    )
    crown = (
        (-74, -12, 50),
        (76, -10, 50),
        (-48, -72, 54),
        (52, -70, 54),
        (0, -92, 48),
        (-30, -14, 48),
        (34, -18, 48),
        (0, -52, 48),
    )
    shade = fill("".join(disc(complex(x, y - 2), radius + 3) for x, y, radius in crown), paint.top(-0.75))
    return (
        wood
        + shade
        + "".join(placed(_bush(paint, dice, 0j, radius, 6, 0.2), x, y - 6) for x, y, radius in crown)
    )
