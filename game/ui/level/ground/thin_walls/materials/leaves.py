"""The Thicket: hedges of leaves, over roots, ferns and toadstools."""

import cmath
import math

from game.maze.dice import Dice
from game.ui.draw.theme import Theme
from game.ui.level.ground.svg_shapes import Paints, box, fill, line, oval, placed, xy
from game.ui.level.ground.thin_walls.materials.material import WALL_LENGTH, Material, repeats, shadow

Leaf = tuple[complex, complex]
"""Its stalk, and the way from there to its tip."""

# Of a hedge, from its shaded underside to its lit top: leaves, their line, their lean and their light.
_LAYERS = ((8, 7, 0, 0.36), (8, -7, 0, 0.46), (8, 0, 45, 0.48), (8, 1, -45, 0.64), (6, 0, 5, 0.95))


def draw(theme: Theme) -> Material:
    paint, dice = Paints(theme), Dice("leaves")
    bush = fill(oval(1, 3, 16), "#000", 0.4) + _rosette(paint, 7, 22, 0.35) + _rosette(paint, 3, 19, 0.75)
    petals = "".join(
        oval(at.real, at.imag, 4.4) for at in (cmath.rect(6, n * math.tau / 5) for n in range(5))
    )
    flower = (
        fill(oval(0, 0, 11), paint.wall(0)) + fill(petals, paint.wall(1)) + fill(oval(0, 0, 3), paint.wall(0))
    )
    return Material(
        wall=_hedge(paint, dice),
        end=bush,
        joint=placed(bush, degrees=-25),
        ornament=_rosette(paint, 9, 22, 0.45) + flower,
        floors=(
            _grass(paint, -24, 22) + _root(paint),
            _grass(paint, 22, -16) + placed(_root(paint), degrees=100),
        ),
        props=(
            _fern(paint),
            _roots(paint),
            _toadstools(paint),
            _fallen(paint),
            placed(_roots(paint), degrees=140),
        ),
    )


def _hedge(paint: Paints, dice: Dice) -> str:
    parts = [shadow(), fill(box(0, -8, WALL_LENGTH, 17), paint.wall(0.15))]
    for count, y, degrees, light in _LAYERS:
        leaves: list[Leaf] = []
        for number in range(count):
            x = (number + dice.below(50) / 100) * WALL_LENGTH / count
            way = cmath.rect(23 + dice.below(6), math.radians(degrees + dice.below(36) - 18))
            way = -way.conjugate() if degrees > 10 and number % 3 == 0 else way
            leaves += [(complex(at, y), way) for at in repeats(x, 28)]
        parts.append(_foliage(leaves, paint.wall(light), paint.wall(light - 0.24), paint.wall(-0.3)))
    return "".join(parts)


def _foliage(leaves: list[Leaf], lit: str, shaded: str, under: str = "") -> str:
    """Each leaf is folded along its rib, and one half catches the light."""
    whole = "".join(
        f"M{xy(at)}q{xy(way * (0.35 + 0.6j))} {xy(way)}q{xy(way * (-0.65 - 0.6j))} {xy(-way)}z"
        for at, way in leaves
    )
    half = "".join(f"M{xy(at)}q{xy(way * (0.35 - 0.6j))} {xy(way)}z" for at, way in leaves)
    return (placed(fill(whole, under), 0.8, 1.8) if under else "") + fill(whole, shaded) + fill(half, lit)


def _rosette(paint: Paints, count: int, length: float, light: float) -> str:
    leaves = [(0j, cmath.rect(length, number * math.tau / count + light)) for number in range(count)]
    return _foliage(leaves, paint.wall(light + 0.2), paint.wall(light - 0.05), paint.wall(-0.3))


def _grass(paint: Paints, x: float, y: float) -> str:
    blades = "M-5 0q-1-7-6-11 7 3 9 11zM-1 0q-1-9 1-15 2 8 2 15zM3 0q2-7 9-10-5 5-6 10z"
    return placed(fill(blades, paint.floor(0.42)), x, y)


def _root(paint: Paints) -> str:
    return fill("M-50-22C-25-30-14-4 8-6S34 8 44 22C30 10 24-1 8-1S-26-22-50-15z", paint.floor(0.16))


def _roots(paint: Paints) -> str:
    return fill(
        "M-33-14C-20-18-12-8-2-9S14-22 30-19C16-18 12-7 2-4 12 0 20 4 32 15 20 8 10 4-1 2 0 12 8 20 6 32"
        "C3 20-7 14-8 1-14-1-20-5-24-5-24 3-22 10-28 18-26 8-30 2-33-14z",
        paint.floor(0.6),
    )


def _fern(paint: Paints) -> str:
    leaves = [
        (complex(step * step * 0.35 - 4, 24 - step * 8), cmath.rect(23 - step * 2.4, -math.pi / 2 + side))
        for step in range(7)
        for side in (-1.15, 1.3)
    ]
    frond = _foliage(leaves, paint.floor(0.75), paint.floor(0.5))
    return placed(frond + line("M-4 32Q-5 0 10-28", paint.floor(0.75), 1.8), degrees=25, scale=0.95)


def _toadstools(paint: Paints) -> str:
    one = (
        fill("M-3 0h6l1.5 14h-9z", paint.floor(0.55))
        + fill("M-15 1C-14-16 14-16 15 1Q0 4-15 1z", paint.floor(0.9))
        + fill(oval(-6, -4, 2.4) + oval(3, -7, 2) + oval(8, -2, 1.8), paint.floor(0.25))
    )
    return placed(one, -10, 2, -8, 1.15) + placed(one, 16, 14, 14, 0.72)


def _fallen(paint: Paints) -> str:
    leaves = [(-28 - 8j, 22 - 14j), (8 - 4j, 20 + 12j), (-2 + 28j, -16 - 14j)]
    return _foliage(leaves, paint.floor(0.7), paint.floor(0.42))
