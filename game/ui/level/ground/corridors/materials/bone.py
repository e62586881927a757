"""The Crypt: dark slabs with bones laid along them, graves sunk in the thick blocks, and a great tomb."""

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
)
from game.ui.level.ground.svg_shapes import Paints, box, fill, line, oval, placed, xy

_CANDLELIGHT = "#7fd6c0"  # cold, so that it is not taken for a flame


def draw(paint: Paints) -> Top:
    dice = Dice("bone")
    bone = _bone(paint)
    graves = (
        placed(_coffin(paint), 2, 0, 8, 1.05),
        placed(_headstone(paint), -3, 0, -5, 1.15),
        placed(_cross(paint), 3, 2, 6, 1.2),
    )
    remains = placed(bone, -4, 8, 25, 0.8) + placed(_skull(paint), 10, -6, 14, 0.85)
    return Top(
        block=Area(_slabs(paint, dice), partial(_moulding, paint), Cut(radius=16, steps=3)),
        foot=partial(_niches, paint),
        floor=_chequers(paint),
        inlay=Area(_earth(paint, dice), partial(_kerb, paint), Cut(4, 12, 2)),
        ornaments=(
            graves[0],
            remains,
            graves[1],
            "",
            graves[2],
            placed(_candle(paint), 0, 8, 0, 0.9),
            graves[0],
            remains,
        ),
        trimmings=(bone, "", _spine(paint), "", bone, ""),
        finials=(_skull(paint),),
        landmark=_tomb(paint),
    )


def _chequers(paint: Paints) -> str:
    corners = (
        complex(x + 25, y - 25) for x in range(-100, PATTERN, 100) for y in range(0, PATTERN + 100, 100)
    )
    diamonds = "".join(f"M{xy(at)}l50 50-50 50-50-50z" for at in corners)
    return fill(diamonds, paint.floor(0.05))


def _slabs(paint: Paints, dice: Dice) -> str:
    stones, cracks = Batch(), ""
    stones.add(0, paint.top(-0.45), box(0, 0, PATTERN, PATTERN))
    for x, y, wide, tall in slabs(dice, ((2, 1), (2, 2), (1, 2))):
        stones.add(
            1, paint.top(dice.pick((-0.1, -0.04, 0.03))), box(x + 1.2, y + 1.2, wide - 2.4, tall - 2.4)
        )
        if dice.below(2):
            cracks += f"M{x + between(dice, 12, wide - 24):.0f} {y + 1}l6 11-5 8 9 9m-9-9-7 3"
    return str(stones) + line(cracks, paint.top(-0.45), 1.6)


def _moulding(paint: Paints, edge: Edge, _: Dice) -> str:
    lit = bevel(edge, 0, 4.5, lambda light: paint.top(0.45 + 0.4 * light))
    return fill(edge.band(-2, 7), paint.top(-0.6)) + lit


def _niches(paint: Paints, edge: Edge, _: Dice) -> str:
    places = (edge.at(share) for share in edge.spaced(25) if edge.outwards(share).imag > 0.9)
    arches = "".join(f"M{xy(at + complex(-6, FACE))}v-7a6 6 0 0 1 12 0v7z" for at in places)
    return shadow(edge) + face(edge, paint.top(-0.2), paint.top(-0.35)) + fill(arches, paint.top(-0.85))


def _earth(paint: Paints, dice: Dice) -> str:
    grit = Batch()
    grit.add(0, paint.top(-0.38), box(0, 0, PATTERN, PATTERN))
    for at in scatter(dice, 25):
        colour, size = paint.top(dice.pick((-0.3, -0.2, -0.55))), between(dice, 2, 5)
        grit.add(1, colour, "".join(disc(each, size, size * 0.6) for each in repeats(at, size)))
    mist = (glow(each, 80, _CANDLELIGHT, 0.13) for at in scatter(dice, 200) for each in repeats(at, 80))
    return str(grit) + "".join(mist)


def _kerb(paint: Paints, edge: Edge, _: Dice) -> str:
    return fill(edge.band(0, 6), "#000", 0.3) + bevel(
        edge, -3, 1, lambda light: paint.top(0.1 - 0.25 * light)
    )


def _raised(path: str, paint: Paints, light: float = 0) -> str:
    """A shape in bone, over its shadow."""
    return placed(fill(path, paint.top(-0.7)), 1.5, 2.5) + fill(path, paint.accent(light))


def _bone(paint: Paints) -> str:
    knobs = "".join(oval(x, y, 5.5) for x in (-29, 29) for y in (-4, 4))
    return _raised(knobs + "M-28-4v8Q0 2 28 4v-8Q0-2-28-4z", paint, -0.2)


def _spine(paint: Paints) -> str:
    joints = "".join(oval(x, 0, 5, 4.5) + oval(x, 0, 2.2, 12 - abs(x) / 6) for x in range(-30, 31, 12))
    return _raised(joints, paint, -0.24)


def _skull(paint: Paints) -> str:
    head = "M-15 0C-19-22 19-22 15 0Q15 6 9 8v7h-18v-7Q-15 6-15 0z"
    holes = oval(-6.5, -1, 4.4, 4.8) + oval(6.5, -1, 4.4, 4.8) + "M0 3l2.4 5h-4.8z"
    return (
        _raised(head, paint, -0.08)
        + fill(holes, paint.top(-0.75))
        + line("M-3 11v4M3 11v4", paint.top(-0.6), 1.5)
    )


def _coffin(paint: Paints) -> str:
    lid = "M-12-40H12L23-18 14 34H-14L-23-18z"
    return (
        placed(fill(lid, "#000", 0.5), 4, 10)
        + placed(fill(lid, paint.top(-0.15)), 0, 6)
        + fill(lid, paint.top(0.75))
        + placed(fill(lid, paint.top(0.3)), 0.5, 0, 0, 0.86)
        + line("M0-27V14M-10-15H10", paint.accent(0), 4.5, "butt")
    )


def _headstone(paint: Paints) -> str:
    stone = "M-20 16V-16a20 20 0 0 1 40 0V16z"
    return (
        fill(oval(2, 22, 29, 13), paint.top(-0.7))
        + placed(fill(stone, paint.top(0.85)), -1.5, -3)
        + fill(stone, paint.top(0.35))
        + line("M-10-13H10M-10-4H10M-10 5H4", paint.top(-0.35), 3)
        + fill(box(-25, 14, 50, 9), paint.top(0.12))
    )


def _cross(paint: Paints) -> str:
    arms = "M0-38V18M-19-18H19"
    return (
        fill(oval(2, 24, 26, 11), paint.top(-0.7))
        + line(oval(0, -18, 12), paint.top(0.3), 4)
        + placed(line(arms, paint.top(0.9), 10, "butt"), -1.5, -2)
        + line(arms, paint.top(0.45), 9, "butt")
        + fill(box(-14, 14, 28, 11), paint.top(0.15))
    )


def _candle(paint: Paints) -> str:
    return (
        glow(-20j, 34, _CANDLELIGHT, 0.35)
        + fill(box(-4.5, -12, 9, 22), paint.accent(-0.1))
        + fill("M0-29Q8-16 0-14-8-16 0-29z", _CANDLELIGHT)
    )


def _tomb(paint: Paints) -> str:
    """A mausoleum, seen from the front."""
    steps = "".join(
        fill(box(-half, top, 2 * half, 14), paint.top(0.05))
        + fill(box(-half, top, 2 * half, 5), paint.top(0.6))
        for half, top in ((104, 92), (94, 79), (84, 66))
    )
    column = (
        fill(box(-8, -28, 16, 94), paint.top(0.45))
        + fill(box(-8, -28, 5, 94), paint.top(0.95))
        + fill(box(-12, -30, 24, 9) + box(-12, 58, 24, 8), paint.top(0.7))
    )
    door = "M-24 66V14a24 26 0 0 1 48 0V66z"
    hall = (
        fill(box(-76, -34, 152, 100), paint.top(-0.3))
        + line(door, paint.top(0.4), 8)
        + fill(door, paint.top(-0.9))
        + glow(44j, 34, _CANDLELIGHT, 0.45)
        + line("M-12-6V66M0-11V66M12-6V66M-24 24H24", paint.top(-0.7), 3, "butt")
        + "".join(placed(column, x) for x in (-70, -43, 43, 70))
    )
    roof = (
        fill("M-94-44V-78L0-134V-98z", paint.top(0.28))
        + fill("M94-44V-78L0-134V-98z", paint.top(-0.12))
        + line("M-94-61L0-116 94-61", paint.top(-0.4), 2)
        + fill("M-92-42L0-98 92-42z", paint.top(-0.25))
        + line("M-92-42L0-98 92-42", paint.top(0.9), 7)
        + fill(box(-94, -44, 188, 13), paint.top(0.6))
        + placed(_skull(paint), 0, -64, 0, 1.1)
    )
    candles = "".join(placed(_candle(paint), x, 82) for x in (-92, 92))
    return fill(box(-104, -66, 216, 180, 10), "#000", 0.4) + steps + hall + roof + candles
