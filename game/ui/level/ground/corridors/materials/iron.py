"""The Foundry: riveted plate with cut corners, embers under a grate in the thick blocks, and a furnace."""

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
from game.ui.level.ground.svg_shapes import Paints, box, fill, line, oval, placed, polygon

_RUST = "#5c3a2c"


def draw(paint: Paints) -> Top:
    dice = Dice("iron")
    cogs = placed(_cog(paint, 10), -8, -6) + placed(_cog(paint, 7), 27, 24, 12, 0.6)
    return Top(
        block=Area(_plates(paint, dice), partial(_flange, paint), Cut(radius=11, steps=1)),
        foot=partial(_foot, paint),
        floor=_deck(paint),
        inlay=Area(_grate(paint, dice), partial(_frame, paint), Cut(18, 9, 1)),
        ornaments=(cogs, "", _stack(paint), "", "", ""),
        trimmings=(_vent(paint), "", _pipe(paint), "", "", ""),
        finials=(_bolt(paint),),
        landmark=_furnace(paint),
    )


def _deck(paint: Paints) -> str:
    corners = ((x, y) for x in range(-25, PATTERN, 100) for y in range(-25, PATTERN, 100))
    return fill("".join(box(x + 1.5, y + 1.5, 97, 97, 3) for x, y in corners), paint.floor(0.045))


def _plates(paint: Paints, dice: Dice) -> str:
    plates = Batch()
    plates.add(0, paint.top(-0.6), box(0, 0, PATTERN, PATTERN))
    for x, y, wide, tall in slabs(dice, ((2, 1), (1, 2), (2, 1), (3, 1))):
        light = dice.pick((-0.14, -0.06, 0.03))
        plates.add(1, paint.top(0.14), box(x + 1.2, y + 1.2, wide - 2.4, tall - 2.4))
        plates.add(2, paint.top(light), box(x + 3, y + 3.5, wide - 4.2, tall - 4.7))
        for at in (complex(x + right, y + down) for right in (12, wide - 12) for down in (14, tall - 14)):
            if not dice.below(7):
                plates.add(3, _RUST, disc(at + 3j, 6, 8))
            plates.add(4, paint.top(-0.6), disc(at + 0.8 + 1.2j, 3.4))
            plates.add(5, paint.top(0.4), disc(at, 2.7))
    return str(plates)


def _flange(paint: Paints, edge: Edge, _: Dice) -> str:
    lit = bevel(edge, 0, 5, lambda light: paint.top(0.36 + 0.3 * light))
    return fill(edge.band(-2, 7), paint.top(-0.7)) + lit


def _foot(paint: Paints, edge: Edge, _: Dice) -> str:
    """A truss, with the glow of embers behind it and on the floor below."""
    truss = uprights(edge, 33, paint.top(-0.3), 4.5, 14) + uprights(edge, 33, paint.top(-0.3), 4.5, -14)
    sill = fill(edge.front(FACE - 3, FACE + 1), paint.top(-0.35))
    return (
        shadow(edge, paint.accent(-0.2), 0.22)
        + face(edge, paint.accent(-0.8), paint.accent(-0.55))
        + truss
        + sill
    )


def _grate(paint: Paints, dice: Dice) -> str:
    heat, coals = "", ""
    for at in scatter(dice, 80):
        heat += "".join(glow(each, 62, paint.accent(0), 0.85) for each in repeats(at, 62))
    for at in scatter(dice, 25):
        size = between(dice, 4, 8)
        coals += "".join(disc(each, size) for each in repeats(at, size))
    bars = "".join(f"M{at} 0V{PATTERN}M0 {at}H{PATTERN}" for at in range(0, PATTERN + 1, 25))
    return (
        fill(box(0, 0, PATTERN, PATTERN), paint.accent(-0.66))
        + heat
        + fill(coals, paint.accent(-0.7), 0.6)
        + line(bars, paint.top(-0.6), 7, "butt")
    )


def _frame(paint: Paints, edge: Edge, _: Dice) -> str:
    return fill(edge.band(-6, 4), paint.top(-0.7)) + bevel(
        edge, -4, 0, lambda light: paint.top(0.2 - 0.2 * light)
    )


def _cog(paint: Paints, teeth: int) -> str:
    outline = polygon(
        cmath.rect(radius, math.tau * (tooth + share) / teeth)
        for tooth in range(teeth)
        for share, radius in ((0, 27), (0.12, 36), (0.42, 36), (0.54, 27))
    )
    holes = "".join(disc(cmath.rect(16, math.tau * number / 5), 5) for number in range(5))
    return (
        placed(fill(outline, paint.top(-0.8)), 2, 6)
        + placed(fill(outline, paint.top(0.55)), -1, -1.5)
        + fill(outline, paint.top(0.18))
        + fill(holes + oval(0, 0, 4), paint.top(-0.65))
    )


def _stack(paint: Paints) -> str:
    return (
        fill(oval(3, 14, 36, 30), "#000", 0.45)
        + fill("M-31-10v20a31 26 0 0 0 62 0v-20z", paint.top(-0.25))
        + line("M-31 2a31 26 0 0 0 62 0", paint.top(0.15), 3)
        + fill(oval(0, -12, 32, 27), paint.top(0.5))
        + fill(oval(1, -11, 29, 24), paint.top(0.15))
        + fill(oval(0, -12, 21, 17), paint.top(-0.85))
        + glow(-7j, 17, paint.accent(0), 0.9)
    )


def _vent(paint: Paints) -> str:
    slits = "".join(f"M{x}-7v14" for x in range(-20, 21, 10))
    return fill(box(-29, -13, 58, 26, 4), paint.top(-0.7)) + line(slits, paint.accent(-0.2), 4.5)


def _pipe(paint: Paints) -> str:
    return (
        line("M-38 2H38", paint.top(-0.75), 19)
        + line("M-38 0H38", paint.top(0.1), 14)
        + line("M-36-3H36", paint.top(0.5), 3)
        + line("M-26-10v20M26-10v20", paint.top(0.35), 6, "butt")
    )


def _bolt(paint: Paints) -> str:
    head = polygon(cmath.rect(15, math.tau * number / 6) for number in range(6))
    return (
        fill(oval(0, 0, 19), paint.top(-0.1))
        + placed(fill(head, paint.top(-0.75)), 1, 3.5)
        + placed(fill(head, paint.top(0.6)), -0.8, -1.5)
        + fill(head, paint.top(0.22))
        + fill(oval(0, 0, 5.5), paint.top(-0.45))
    )


def _furnace(paint: Paints) -> str:
    """A riveted dome with a barred mouth, seen from the front."""
    pipes = "M-70 30H-100V-70M70 50H102V-30"
    flues = line(pipes, paint.top(-0.8), 25) + line(pipes, paint.top(0.12), 18)
    flues += line("M-104 26V-68M98 46V-28M-113-50h26M89-10h26", paint.top(0.5), 4.5, "butt")
    dome = "M-84 100V10C-84-40-56-66-28-72V-122H28V-72C56-66 84-40 84 10V100z"
    hoops = "M-84 14Q0 34 84 14M-68-42Q0-24 68-42M-28-76Q0-68 28-76"
    rivets = "".join(
        oval(x, 24 - x * x / 700, 2.6) + oval(x * 0.8, -33 - x * x / 800, 2.6) for x in range(-72, 73, 18)
    )
    body = (
        line(dome, paint.top(-0.85), 8)
        + fill(dome, paint.top(0.06))
        + fill("M-84 100V10C-84-40-56-66-28-72V-122H-14V-70C-44-56-62-30-62 10V100z", paint.top(0.3))
        + fill("M84 100V10C84-40 56-66 28-72V-122H14V-70C44-56 58-30 58 10V100z", paint.top(-0.3))
        + line(hoops, paint.top(-0.5), 11, "butt")
        + fill(rivets, paint.top(0.6))
        + fill(oval(0, -122, 34, 12), paint.top(0.45))
        + fill(oval(0, -122, 25, 7), paint.accent(-0.15))
        + fill(box(-94, 92, 188, 18, 4), paint.top(-0.2))
        + fill(box(-92, 92, 184, 4), paint.top(0.45))
    )
    mouth = "M-42 92V66a42 30 0 0 1 84 0V92z"
    fire = (
        line(mouth, paint.top(-0.75), 12)
        + fill(mouth, paint.accent(-0.15))
        + glow(78j, 46, paint.accent(0.3), 1)
        + line("M-28 44V92M-14 38V92M0 36V92M14 38V92M28 44V92", paint.top(-0.75), 5.5, "butt")
        + glow(76j, 80, paint.accent(0), 0.3)
    )
    dial = (
        fill(oval(0, -6, 15), paint.top(-0.7))
        + fill(oval(0, -6, 11), paint.top(0.6))
        + line("M0-6l6-6", paint.accent(-0.3), 3)
    )
    return fill(oval(4, 70, 112, 50), "#000", 0.5) + flues + body + fire + dial
