"""The Cistern: courses of wet stone between round piers, over cobbles, pools and drains."""

from itertools import pairwise

from game.maze.dice import Dice
from game.ui.draw.theme import Theme
from game.ui.level.ground.svg_shapes import Paints, box, fill, line, oval, placed
from game.ui.level.ground.thin_walls.materials.material import WALL_LENGTH, Material, shadow

_COURSES = (
    (-12, (0, 27, 50, 79, 100, 128, 150, 176, 200)),
    (1, (-13, 14, 38, 65, 90, 114, 139, 163, 187, 214)),
)
_POOL = "M-33 0C-35-15-20-23-6-21S14-26 26-17 37 4 29 12 14 17 4 22-31 19-33 0z"


def draw(theme: Theme) -> Material:
    paint, dice = Paints(theme), Dice("stone")
    return Material(
        wall=_wall(paint, dice),
        end=_pier(paint, 14),
        joint=_block(paint),
        ornament=_pier(paint, 17) + _well(paint),
        floors=(_cobbles(paint, dice), _cobbles(paint, dice)),
        props=(_pool(paint), placed(_pool(paint), degrees=180), _drain(paint), _puddles(paint), _pool(paint)),
    )


def _wall(paint: Paints, dice: Dice) -> str:
    parts, gleams, wet = [shadow(), fill(box(0, -13, WALL_LENGTH, 26), paint.wall(0))], "", ""
    for top, joins in _COURSES:
        for left, right in pairwise(joins):
            is_cut = left < 0 or right > WALL_LENGTH  # both halves of this stone must match
            light = (0.52 if top < 0 else 0.34) + (0 if is_cut else (dice.below(5) - 2) * 0.06)
            parts.append(fill(box(left + 1.3, top, right - left - 2.6, 11, 2), paint.wall(light)))
            if top < 0:
                gleams += box(left + 2.5, top, right - left - 5, 3.6)
            else:
                wet += box(left + 3, top + 0.5, (right - left) * 0.45, 2.2)
    trickles = "M30 11h5q-1 3-1 7a1.6 1.6 0 0 1-3 0q0-4-1-7zM121 11h5q-1 2-1 4a1.6 1.6 0 0 1-3 0q0-2-1-4z"
    return "".join((*parts, fill(gleams, paint.wall(1)), fill(wet + trickles, paint.wall(0.7))))


def _pier(paint: Paints, radius: float) -> str:
    return (
        fill(oval(2, 4, radius + 1), "#000", 0.45)
        + fill(oval(0, 0, radius + 1.5), paint.wall(-0.45))
        + fill(oval(0, 0, radius), paint.wall(0.3))
        + fill(oval(-0.7, -1, radius - 1.3), paint.wall(1))
        + fill(oval(0.8, 1, radius - 3), paint.wall(0.5))
        + line("M-7 6Q0 11 8 4M1-4l3 3 5-1", paint.wall(0.28), 1.5)
    )


def _block(paint: Paints) -> str:
    return (
        fill(box(-15.5, -15.5, 31, 31, 4), paint.wall(-0.45))
        + fill(box(-14, -14, 28, 28, 3), paint.wall(0.3))
        + fill(box(-14, -14, 26, 26, 3), paint.wall(1))
        + fill(box(-10.5, -10.5, 22.5, 22.5, 2), paint.wall(0.52))
        + line("M-5 4l4-2 2 4 5-1", paint.wall(0.25), 1.4)
    )


def _well(paint: Paints) -> str:
    return fill(oval(0, 0, 9.5), paint.wall(-0.2)) + line(oval(0, 0, 4.5), paint.wall(0.6), 1.8)


def _cobbles(paint: Paints, dice: Dice) -> str:
    rows = ((-50, (-50, -14, 18, 50)), (-17, (-50, -28, 4, 32, 50)), (17, (-50, -20, 14, 50)))
    return "".join(
        fill(box(left + 1.5, top + 1.5, right - left - 3, 30, 6), paint.floor(0.04 + 0.025 * dice.below(4)))
        for top, joins in rows
        for left, right in pairwise(joins)
    )


def _pool(paint: Paints) -> str:
    return (
        placed(fill(_POOL, paint.floor(-0.5)), 0, -2)
        + fill(_POOL, paint.floor(0.5))
        + line(oval(0, 0, 23, 13), paint.floor(0.85), 2.2)
        + line(oval(0, 0, 14, 7.5) + oval(0, 0, 5.5, 2.6), paint.floor(1), 2.6)
        + line("M-28 9Q-18 21 2 20M18 14q9-1 12-7", paint.floor(1), 1.8)
    )


def _drain(paint: Paints) -> str:
    return (
        fill(oval(0, 0, 19), paint.floor(-0.6))
        + line(oval(0, 0, 19), paint.floor(0.55), 4)
        + line("M-10-15v30M0-18v36M10-15v30", paint.floor(0.45), 3.4, "butt")
    )


def _puddles(paint: Paints) -> str:
    return fill(oval(-10, -12, 20, 10) + oval(16, 16, 14, 7), paint.floor(0.4)) + line(
        oval(-10, -12, 10, 4.4) + oval(16, 16, 6, 2.6), paint.floor(0.9), 1.7
    )
