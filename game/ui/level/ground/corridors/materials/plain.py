"""Flat grey blocks in a white line, for high contrast."""

from game.ui.level.ground.corridors.materials.top import PATTERN, Area, Top
from game.ui.level.ground.svg_shapes import Paints, box, fill


def draw(paint: Paints) -> Top:
    block = Area(
        fill(box(0, 0, PATTERN, PATTERN), paint.top(0)), lambda edge, _: fill(edge.band(0, 10), paint.top(1))
    )
    return Top(block, foot=lambda edge, _: "")
