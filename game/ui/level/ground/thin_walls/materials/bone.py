"""The Crypt: long bones and spines between skulls, over cracked slabs, graves and cobwebs."""

from game.ui.draw.theme import Theme
from game.ui.level.ground.svg_shapes import Paints, box, fill, line, oval, placed
from game.ui.level.ground.thin_walls.materials.material import WALL_LENGTH, Material, shadow

_SKULL = "M0-16C10-16 15-10 15-2 15 3 13 6 9 8V13Q9 16 6 16H-6Q-9 16-9 13V8C-13 6-15 3-15-2-15-10-10-16 0-16z"
_SOCKETS = oval(-6.2, -1, 4.3, 4.6) + oval(6.2, -1, 4.3, 4.6) + "M0 3.5l2.6 5h-5.2z"
_TEETH = box(-4.4, 11, 1.6, 5) + box(-0.8, 11, 1.6, 5) + box(2.8, 11, 1.6, 5)


def draw(theme: Theme) -> Material:
    paint = Paints(theme)
    skull = (
        placed(fill(_SKULL, paint.wall(-0.6)), 0.5, 1.5, scale=1.14)
        + fill(_SKULL, paint.wall(0.55))
        + placed(fill(_SKULL, paint.wall(0.92)), -1, -1.4, scale=0.9)
        + fill(_SOCKETS + _TEETH, paint.wall(-0.5))
    )
    knuckle = (
        fill(oval(0.5, 1, 14.5), paint.wall(-0.4))
        + fill(box(-12.5, -12.5, 25, 25, 7), paint.wall(0.5))
        + fill(box(-12, -12, 21.5, 21.5, 6), paint.wall(0.8))
        + fill(oval(0, 0, 4.2), paint.wall(0.05))
    )
    crossed = "".join(placed(fill(_long_bone(25, 0.6), paint.floor(0.8)), degrees=turn) for turn in (35, -50))
    return Material(
        wall=_wall(paint),
        end=skull,
        joint=knuckle,
        ornament=placed(skull, degrees=-12, scale=1.08),
        floors=(
            _slab(paint, 0.13, "M-47-20l13 5 4 10 11 3M-34-15l6-10"),
            _slab(paint, 0.06, "M47 26l-12-3-6 8-9 1"),
        ),
        props=(_grave(paint), _ribs(paint), crossed, _cobweb(paint)),
    )


def _long_bone(half: float, girth: float = 1) -> str:
    """A shaft with two knobs at each end."""
    knob, shaft = 6 * girth, 4.6 * girth
    knobs = "".join(oval(x, y * girth, knob) for x in (-half, half) for y in (-5, 5))
    waist = f"M{-half} {-shaft * 1.5}V{shaft * 1.5}Q0 {shaft / 3} {half} {shaft * 1.5}V{-shaft * 1.5}"
    return f"{knobs}{waist}Q0 {-shaft / 3} {-half} {-shaft * 1.5}z"


def _wall(paint: Paints) -> str:
    """A thigh bone from one post to the next, then a length of spine."""
    thigh = _long_bone(35)
    spine = "".join(
        box(x - 7.5, -6.5, 15, 13, 2.5) + f"M{x - 5} -6l7-7.5 2 7.5v12l-2 7.5-7-7.5z"
        for x in (0, 17, 34, 51, 149, 166, 183, 200)
    )
    return (
        shadow(9)
        + fill(box(0, -10.5, WALL_LENGTH, 21), paint.wall(0.13))
        + placed(fill(thigh, paint.wall(0.42)), 100.6, 1.4)
        + placed(fill(thigh, paint.wall(0.85)), 100, -0.6, scale=0.98)
        + line("M74-2.6Q100-0.6 126-2.6", paint.wall(1), 2.2)
        + placed(fill(spine, paint.wall(0.35)), 0.8, 1.2)
        + fill(spine, paint.wall(0.78))
    )


def _slab(paint: Paints, light: float, crack: str) -> str:
    return (
        fill(box(-50, -50, 100, 100), paint.floor(-0.45))
        + fill(box(-48, -48, 96, 96, 3), paint.floor(light + 0.14))
        + fill(box(-46, -46, 94, 94, 3), paint.floor(light))
        + line(crack, paint.floor(-0.5), 1.8)
    )


def _grave(paint: Paints) -> str:
    lid = "M-10-33H10L19-15 12 33H-12L-19-15z"
    return (
        placed(fill(lid, paint.floor(-0.6)), 2.5, 2.5)
        + fill(lid, paint.floor(0.36))
        + line(lid, paint.floor(0.75), 2)
        + line("M0-22V14M-9-11H9", paint.floor(0.9), 3.4, "butt")
    )


def _ribs(paint: Paints) -> str:
    ribs = "".join(
        f"M{6 - reach} {y + 8}Q{-reach - 8} {y} 0 {y}Q{reach + 8} {y} {reach - 6} {y + 8}"
        for y, reach in ((-22, 14), (-11, 20), (0, 20), (11, 15))
    )
    return placed(line(ribs + "M0-26V28", paint.floor(0.75), 3.2), degrees=-8)


def _cobweb(paint: Paints) -> str:
    rings = "".join(
        placed(line("M50 0Q38 8 43 25Q29 28 25 43Q10 38 0 50", paint.floor(0.7), 1.5 / size), scale=size)
        for size in (0.35, 0.65, 0.95)
    )
    return placed(line("M56 0H0V56M0 0L50 29M0 0L29 50", paint.floor(0.7), 1.5) + rings, -35, -35)
