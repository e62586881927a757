"""The Cistern: wet masonry, with a channel of water down each thick block, and a well."""

import cmath
import math
from functools import partial

from game.maze.dice import Dice
from game.ui.level.ground.corridors.edges import FACE, Cut, Edge
from game.ui.level.ground.corridors.materials.top import (
    PATTERN,
    Area,
    Batch,
    Top,
    between,
    bevel,
    disc,
    face,
    glow,
    repeats,
    scatter,
    shadow,
    slabs,
    uprights,
)
from game.ui.level.ground.svg_shapes import Paints, box, fill, line, oval, placed, xy

_MOSS, _LILY = "#2c6a68", "#2f8c7c"
_TIMBER, _TIMBER_LIT, _TIMBER_DARK = "#5a4a48", "#84706a", "#241e26"


def draw(paint: Paints) -> Top:
    dice = Dice("stone")
    return Top(
        block=Area(_masonry(paint, dice), partial(_coping, paint)),
        foot=partial(_foot, paint),
        floor=_flags(paint, dice),
        inlay=Area(_water(paint, dice), partial(_kerb, paint), Cut(17, 33)),
        ornaments=(_lilies(paint), "", _fish(paint), "", placed(_lilies(paint), 0, 0, 140, 0.8), "", ""),
        finials=(_pier(paint),),
        landmark=placed(_well(paint), 0, -14),
    )


def _flags(paint: Paints, dice: Dice) -> str:
    flags = Batch()
    for x, y, wide, tall in slabs(dice, ((2, 1), (2, 2), (1, 2), (2, 1))):
        flags.add(0, paint.floor(0.07 + 0.025 * dice.below(3)), box(x + 1.5, y + 1.5, wide - 3, tall - 3, 5))
    return str(flags)


def _masonry(paint: Paints, dice: Dice) -> str:
    stones = Batch()
    stones.add(0, paint.top(-0.5), box(0, 0, PATTERN, PATTERN))
    for x, y, wide, tall in slabs(dice, ((1, 1), (2, 1), (1, 1), (1, 2))):
        light = dice.pick((-0.16, -0.08, 0, 0.05))
        stones.add(1, paint.top(max(0, light) + 0.14), box(x + 1.5, y + 1.5, wide - 3, tall - 3, 4))
        stones.add(2, paint.top(light), box(x + 3.5, y + 5, wide - 5, tall - 6.5, 3))
        at = complex(x + between(dice, 16, wide - 16), y + between(dice, 16, tall - 16))
        if (mark := dice.below(9)) == 0:
            tufts = (at + cmath.rect(3.6 * math.sqrt(number), 2.4 * number) for number in range(14))
            stones.add(3, _MOSS, "".join(disc(tuft, between(dice, 1.2, 3.2)) for tuft in tufts))
        elif mark < 3:  # a wet patch, with a gleam
            stones.add(3, paint.top(light - 0.14), disc(at, 12, 7) + disc(at + 6 + 5j, 8, 5))
            stones.add(4, paint.top(0.3), disc(at - 3 - 2j, 5, 1.3))
    return str(stones)


def _coping(paint: Paints, edge: Edge, _: Dice) -> str:
    lit = bevel(edge, 0, 5.5, lambda light: paint.top(0.34 + 0.26 * light))
    return fill(edge.band(-2, 1), paint.top(-0.7)) + lit


def _foot(paint: Paints, edge: Edge, dice: Dice) -> str:
    """Moss grows up from the wet floor."""
    wall = face(edge, paint.top(-0.34), paint.top(-0.5)) + uprights(edge, 50, paint.top(-0.75), 2.5)
    places = (edge.at(share) for share in edge.spaced(11) if edge.outwards(share).imag > 0.6)
    moss = "".join(
        disc(at + (FACE - 1) * 1j, between(dice, 4, 9), between(dice, 2, 5))
        for at in places
        if not dice.below(3)
    )
    return shadow(edge) + wall + fill(moss, _MOSS, 0.5)


def _water(paint: Paints, dice: Dice) -> str:
    pools, crests = "", ""
    for at in scatter(dice, 100):
        pools += "".join(glow(each, 70, paint.accent(0), 0.55) for each in repeats(at, 70))
    for at in scatter(dice, 40):
        crests += "".join(f"M{xy(each - 11)}q5.5 5 11 0q5.5 5 11 0" for each in repeats(at, 16))
    return (
        fill(box(0, 0, PATTERN, PATTERN), paint.accent(-0.38)) + pools + line(crests, paint.accent(0.12), 2.2)
    )


def _kerb(paint: Paints, edge: Edge, _: Dice) -> str:
    """The far bank shows its wet face, and shades the water."""
    is_far = [edge.outwards((start + end) / 2).imag < -0.05 for start, end in edge.pieces()]
    bank = ""
    for (start, end), far in zip(edge.pieces(), is_far, strict=True):
        if far:
            bank += f"M{xy(edge.at(start))}L{xy(edge.at(end))}v11L{xy(edge.at(start) + 11j)}z"
    return (
        fill(edge.band(0, 7), "#000", 0.2)
        + fill(bank, paint.top(-0.55))
        + bevel(edge, -5, 1, lambda light: paint.top(0.2 - 0.14 * light))
    )


def _lilies(paint: Paints) -> str:
    pad = "M0 0L12-5A13 13 0 1 0 13 2z"
    return "".join(
        placed(fill(pad, paint.accent(-0.6)), x + 1, y + 3, turn, size)
        + placed(fill(pad, _LILY), x, y, turn, size)
        for x, y, turn, size in ((-8, -2, 20, 1.15), (13, 12, 150, 0.8), (12, -11, 260, 0.55))
    )


def _fish(paint: Paints) -> str:
    fish = fill("M18 0Q8-9-8-2L-17-7-14 0-17 7-8 2Q8 9 18 0z", paint.accent(-0.62))
    return placed(fish, -4, -2, -25) + placed(fish, 8, 15, -10, 0.65)


def _pier(paint: Paints) -> str:
    return (
        fill(oval(1, 4, 20), "#000", 0.35)
        + fill(oval(0, -1, 18), paint.top(0.5))
        + fill(oval(1, 1, 16), paint.top(0.1))
        + line(oval(0.5, 0, 7), paint.top(-0.25), 2.5)
    )


def _well(paint: Paints) -> str:
    """A round shaft under a slate roof, seen from the front."""
    ring = [cmath.rect(1, math.tau * number / 14) for number in range(14)]
    joints = "".join(
        f"M{way.real * 54:.0f} {26 + way.imag * 30:.0f}l{way.real * 26:.0f} {way.imag * 20:.0f}"
        for way in ring
    )
    courses = "M-80 42A80 50 0 0 0 80 42M-62 58v15M-22 74v16M22 74v16M62 58v15M-44 84v15M0 92v16M44 84v15"
    shaft = (
        fill(oval(3, 62, 86, 53), "#000", 0.35)
        + fill("M-80 26v32A80 50 0 0 0 80 58V26z", paint.top(-0.2))
        + line(courses, paint.top(-0.6), 2.5)
        + fill(oval(0, 25, 81, 51), paint.top(0.55))
        + fill(oval(1, 27, 78, 47), paint.top(0.22))
        + line(joints, paint.top(-0.4), 2.5)
        + fill(oval(0, 26, 55, 31), paint.top(-0.65))
        + fill(oval(0, 35, 47, 21), paint.accent(-0.15))
        + line(oval(0, 36, 30, 12) + oval(0, 36, 13, 5), paint.accent(0.35), 2.2)
    )
    frame = "M-68 28V-70M68 28V-70M-68-36H84v16h10"
    windlass = (
        line(frame, _TIMBER_DARK, 14)
        + line(frame, _TIMBER, 9)
        + line("M-70 26V-60M66 26V-60", _TIMBER_LIT, 2.5)
    )
    bucket = (
        line("M-9-43v14M-3-43v14M3-43v14M9-43v14M0-30V-8M-12 4Q0-20 12 4", _TIMBER_LIT, 3)
        + fill("M-14 2h28l-4 24h-20z", _TIMBER)
        + line("M-13 9h26M-11 20h22", _TIMBER_DARK, 2)
    )
    slates = Batch()
    slates.add(0, paint.top(-0.7), "M-80-124H80L104-56H-104z")
    for course in range(4):
        half, top = 75 + 7 * course, -118 + 15.5 * course
        for number in range(count := 7 + course % 2):
            left, wide = -half + 2 * half * number / count, 2 * half / count - 2
            slate = f"M{left + 1:.1f} {top}h{wide:.1f}v10q{-wide / 2:.1f} 10 {-wide:.1f} 0z"
            slates.add(4 - course, paint.top(0.55 - 0.11 * course - 0.08 * (number % 2)), slate)
    return shaft + windlass + bucket + str(slates) + line("M-76-120H76", paint.top(0.6), 6)
