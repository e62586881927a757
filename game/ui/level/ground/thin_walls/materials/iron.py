"""The Foundry: riveted girders and pipes between bolted plates, over tread plate, vents and cogs."""

import cmath
import math

from game.ui.draw.theme import Theme
from game.ui.level.ground.svg_shapes import Paints, box, fill, line, oval, placed, polygon
from game.ui.level.ground.thin_walls.materials.material import WALL_LENGTH, Material, shadow


def draw(theme: Theme) -> Material:
    paint = Paints(theme)
    plate = _plate(paint)
    nut = polygon(cmath.rect(9.5, side * math.tau / 6) for side in range(6))
    wheel = (
        placed(fill(_cog(22, 9), paint.wall(-0.7)), 1, 1.5)
        + fill(_cog(20.5, 9), paint.wall(0.85))
        + fill(oval(0, 0, 11.5), paint.wall(0.15))
        + fill(oval(0, 0, 6), paint.wall(1))
        + fill(oval(0, 0, 2.6), paint.wall(-0.5))
    )
    return Material(
        wall=_girder(paint),
        end=plate
        + placed(fill(nut, paint.wall(-0.4)), 1, 1.5)
        + fill(nut, paint.wall(0.95))
        + fill(oval(0, 0, 4), paint.wall(0.1)),
        joint=plate + _rivets(paint, [(x, y) for x in (-7, 7) for y in (-7, 7)]),
        ornament=plate + wheel,
        floors=(_tread(paint), _sheet(paint)),
        props=(_vent(paint), _cogs(paint), _stripes(paint)),
    )


def _girder(paint: Paints) -> str:
    """A riveted beam from one post to the next, then an open truss."""
    truss = "M-12.5 8L0-8 12.5 8 25-8 37.5 8 50-8M150-8L162.5 8 175-8 187.5 8 200-8 212.5 8"
    return (
        shadow()
        + fill(box(0, -13, WALL_LENGTH, 26), paint.wall(-0.1))
        + line(truss, paint.wall(0.75), 4.6, "butt")
        + fill(box(50, -9, 100, 18), paint.wall(0.4))
        + fill(box(50, -9, 100, 3.4), paint.wall(0))
        + _rivets(paint, [(x, 0.5) for x in (58, 72, 86, 100, 114, 128, 142)])
        + fill(box(0, -12.5, WALL_LENGTH, 4.4), paint.wall(1))
        + fill(box(0, 8, WALL_LENGTH, 4.4), paint.wall(0.7))
    )


def _plate(paint: Paints) -> str:
    return (
        fill(box(-16, -16, 33, 34), paint.wall(-0.7))
        + fill(box(-15, -15, 30, 30), paint.wall(0.2))
        + fill("M-15-15h30l-3 3-24 24-3 3z", paint.wall(1))
        + fill(box(-12, -12, 24, 24), paint.wall(0.4))
    )


def _rivets(paint: Paints, places: list[tuple[float, float]]) -> str:
    heads = "".join(oval(x, y, 3) for x, y in places)
    return placed(fill(heads, paint.wall(-0.5)), 0.9, 1.3) + fill(heads, paint.wall(1))


def _cog(radius: float, teeth: int) -> str:
    tooth = ((0, 0.76), (0.14, 1), (0.44, 1), (0.58, 0.76))
    return polygon(
        cmath.rect(radius * reach, (number + turn) * math.tau / teeth)
        for number in range(teeth)
        for turn, reach in tooth
    )


def _sheet(paint: Paints) -> str:
    screws = "".join(box(x - 2, y - 2, 4, 4) for x in (-30, 30) for y in (-30, 30))
    return (
        fill(box(-50, -50, 100, 100), paint.floor(-0.5))
        + fill(box(-48.5, -48.5, 97, 97), paint.floor(0.05))
        + fill(screws, paint.floor(0.3))
    )


def _tread(paint: Paints) -> str:
    studs = "".join(
        f"M{col * 18 - 5} {row * 18 - 5 * lean}l7 {3 * lean} 3 {7 * lean}-7 {-3 * lean}z"
        for row in range(-2, 3)
        for col in range(-2, 3)
        for lean in [1 if (row + col) % 2 else -1]
    )
    return (
        fill(box(-50, -50, 100, 100), paint.floor(-0.5))
        + fill(box(-48.5, -48.5, 97, 97), paint.floor(0.05))
        + fill(studs, paint.floor(0.26))
    )


def _vent(paint: Paints) -> str:
    slots = "".join(box(-18, y, 36, 5) for y in (-16, -7, 2, 11))
    return (
        fill(box(-26, -24, 54, 50, 4), paint.floor(-0.6))
        + fill(box(-25, -23, 50, 46, 4), paint.floor(0.5))
        + placed(fill(slots, paint.floor(0.9)), 0, 1.6)
        + fill(slots, paint.ember())
    )


def _cogs(paint: Paints) -> str:
    def cog(radius: float, teeth: int) -> str:
        return (
            placed(fill(_cog(radius, teeth), paint.floor(-0.6)), 1.5, 2)
            + fill(_cog(radius, teeth), paint.floor(0.7))
            + fill(oval(0, 0, radius * 0.52), paint.floor(0.35))
            + fill(oval(0, 0, radius * 0.22), paint.floor(-0.5))
        )

    return placed(cog(21, 10), -9, -7) + placed(cog(13, 7), 17, 15, 12)


def _stripes(paint: Paints) -> str:
    """A hatch, painted to warn."""
    stripes = "M-24-24h12l-12 12zM0-24h12l-36 36v-12zM24-24v12l-36 36h-12zM24 0v12l-12 12h-12z"
    return (
        fill(box(-27, -27, 54, 54, 2), paint.floor(0.45))
        + fill(box(-24, -24, 48, 48), paint.floor(-0.3))
        + fill(stripes, paint.floor(0.45))
    )
