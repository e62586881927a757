"""The Abyss: ridges of faceted crystal, over a void of far stars."""

import cmath
import math

from game.maze.dice import Dice
from game.ui.draw.theme import Theme
from game.ui.level.ground.svg_shapes import Paints, box, fill, line, oval, placed, polygon
from game.ui.level.ground.thin_walls.materials.material import WALL_LENGTH, Material, repeats

_LIGHT_RADIANS = math.radians(-105)


def draw(theme: Theme) -> Material:
    paint, dice = Paints(theme), Dice("crystal")
    planet = (
        fill(oval(0, 0, 13), paint.floor(0.7))
        + fill("M9-9A13 13 0 0 1-9 9Q8 8 9-9z", paint.floor(0.35))
        + line("M-12-5C-44 2-20 9 0 7S44-4 12-6", paint.floor(0.9), 2)
    )
    return Material(
        wall=_ridge(paint),
        end=_cluster(paint),
        joint=_cut(paint, _lozenge(19, 19), (0.35, 0.35)),
        ornament=_cut(paint, tuple(cmath.rect(19, side * math.tau / 8) for side in range(8)), (0.5, 0.5)),
        floors=(_far_stars(paint, dice), _far_stars(paint, dice)),
        props=(
            _constellation(paint, (-28 + 18j, -14 + 2j, 2 + 6j, 12 - 12j, 29 - 20j)),
            _galaxy(paint),
            _constellation(paint, (-6 + 28j, -2 + 4j, -24 - 10j, -6 - 27j, 20 - 14j, -2 + 4j)),
            placed(planet, degrees=-20),
        ),
    )


def _ridge(paint: Paints) -> str:
    """One long prism from post to post, then a chain of cut stones."""
    stones = "".join(
        placed(_cut(paint, _lozenge(22, 13)), at) for x in (-17, 17) for at in repeats(x % WALL_LENGTH, 22)
    )
    prism = (-44 + 0j, -31 - 11.5j, 31 - 11.5j, 44 + 0j, 31 + 11.5j, -31 + 11.5j)
    glints = fill("M84 5l7-10h7l-7 10zM96 5l7-10h2.5l-7 10z", paint.wall(0.9))
    return (
        fill(box(0, -6, WALL_LENGTH, 12), paint.wall(0.4))
        + stones
        + placed(_cut(paint, prism, (0.84, 0.42)), 100)
        + glints
    )


def _lozenge(across: float, down: float) -> tuple[complex, ...]:
    return complex(-across), -down * 1j, complex(across), down * 1j


def _cut(paint: Paints, outline: tuple[complex, ...], table: tuple[float, float] = (0, 0)) -> str:
    """A stone with a facet on each side, lit by how it faces. `table` is the size of its flat top."""
    top = [complex(at.real * table[0], at.imag * table[1]) for at in outline]
    parts = [line(polygon(outline), paint.wall(-0.6), 2.5), fill(polygon(outline), paint.wall(0.5))]
    for side in range(len(outline)):
        facing = cmath.phase((outline[side] - outline[side - 1]) * -1j)
        light = 0.56 + 0.44 * math.cos(facing - _LIGHT_RADIANS)
        parts.append(
            fill(polygon((top[side - 1], outline[side - 1], outline[side], top[side])), paint.wall(light))
        )
    return "".join(parts)


def _cluster(paint: Paints) -> str:
    """Three points that grow from one root."""
    point = _cut(paint, (-7 + 12j, -8.5 - 9j, -21j, 8.5 - 9j, 7 + 12j, 17j), (0.05, 0.5))
    return placed(point, -8, 3, -35, 0.72) + placed(point, 8, 3, 35, 0.72) + point


def _far_stars(paint: Paints, dice: Dice) -> str:
    return "".join(
        fill(
            "".join(box(dice.below(90) - 46, dice.below(90) - 46, size, size) for _ in range(4)),
            paint.floor(light),
        )
        for size, light in ((1.6, 0.6), (2.2, 0.9))
    )


def _constellation(paint: Paints, stars: tuple[complex, ...]) -> str:
    joins = polygon(stars).removesuffix("z")
    return line(joins, paint.floor(0.5), 1.3) + fill(
        "".join(oval(at.real, at.imag, 2.6) for at in stars), paint.floor(1)
    )


def _galaxy(paint: Paints) -> str:
    arm = "M0-4C14-8 22 4 12 14 4 21-14 22-30 12-14 18 2 16 8 9S8 2 0 4z"
    arms = fill(arm, paint.floor(0.6)) + placed(fill(arm, paint.floor(0.6)), degrees=180)
    return placed(
        fill(oval(0, 0, 28, 19), paint.floor(0.12)) + arms + fill(oval(0, 0, 6, 4.5), paint.floor(1)),
        degrees=-25,
    )
