"""The Abyss: blocks of cut crystal, from which clusters of spikes grow, and one great crystal."""

from functools import partial
from itertools import product

from game.maze.dice import Dice
from game.ui.level.ground.corridors.edges import FACE, Cut, Edge
from game.ui.level.ground.corridors.materials.top import (
    PATTERN,
    UNIT,
    Area,
    Batch,
    Top,
    between,
    glow,
    shadow,
)
from game.ui.level.ground.svg_shapes import Paints, box, fill, line, oval, placed, polygon

Spike = tuple[float, float, float, float]
"""The x and y of its root, its lean in degrees, and its size."""

_CLUSTERS: tuple[tuple[Spike, ...], ...] = (
    ((-14, 20, -32, 0.6), (16, 20, 30, 0.7), (0, 24, -4, 0.95), (-10, 32, -55, 0.35)),
    ((12, 18, 14, 0.85), (-12, 24, -20, 0.62), (20, 30, 52, 0.4)),
    ((-4, 18, -14, 0.7), (10, 26, 34, 0.45)),
)
_GREAT: tuple[Spike, ...] = (
    (-44, 62, -40, 1.35), (46, 62, 38, 1.45), (-24, 66, -17, 2), (28, 68, 18, 1.8), (0, 80, 0, 2.7),
    (-44, 92, -52, 0.85), (48, 94, 50, 0.8), (-16, 100, -16, 0.75), (18, 102, 22, 0.6),
)  # fmt: skip


def draw(paint: Paints) -> Top:
    dice = Dice("crystal")
    large, middling, small = (
        glow(12j, 66, paint.accent(0), 0.5) + placed(_cluster(paint, each), 0, -2, 0, 1.15)
        for each in _CLUSTERS
    )
    great = glow(0j, 165, paint.accent(0), 0.5) + fill(oval(0, 84, 88, 30), "#000", 0.45)
    return Top(
        block=Area(_facets(paint, dice), partial(_cut, paint), Cut(radius=15, steps=1)),
        foot=partial(_foot, paint),
        floor=fill(box(0, 0, PATTERN, PATTERN), paint.floor(0.06)),
        ornaments=(large, "", middling, small, placed(large, 4, 0, 9, 0.9), ""),
        finials=(
            _cluster(paint, ((-6, 12, -24, 0.42), (5, 14, 16, 0.55))),
            _cluster(paint, ((0, 13, -8, 0.55),)),
        ),
        landmark=great + _cluster(paint, _GREAT),
    )


def _facets(paint: Paints, dice: Dice) -> str:
    """Triangles between the points of a shaken grid."""
    count, facets, veins = PATTERN // UNIT, Batch(), ""
    shakes = [
        [complex(between(dice, -17, 17), between(dice, -17, 17)) for _ in range(count)] for _ in range(count)
    ]
    lights = [[dice.pick((-0.5, -0.38, -0.26, -0.12, 0.04)) for _ in range(2 * count)] for _ in range(count)]
    facets.add(0, paint.top(-0.1), box(0, 0, PATTERN, PATTERN))
    for row, col in product(range(-1, count + 1), repeat=2):
        square = ((row, col), (row, col + 1), (row + 1, col + 1), (row + 1, col))
        points = [complex(x, y) * UNIT + shakes[y % count][x % count] for y, x in square]
        points = points[(row + col) % 2 :] + points[: (row + col) % 2]
        for half, triangle in enumerate((points[:3], [*points[2:], points[0]])):
            light = lights[row % count][2 * (col % count) + half]
            facets.add(1, paint.top(light), polygon(triangle))
            veins += polygon(triangle) * (light > 0)
    return str(facets) + line(veins, paint.top(0.2), 1.2)


def _cut(paint: Paints, edge: Edge, dice: Dice) -> str:
    """A row of triangular facets."""
    facets = ""
    for start, end in edge.pieces():
        light, apex = (
            0.1 + 0.22 * edge.light((start + end) / 2),
            start + (end - start) * between(dice, 0.3, 0.7),
        )
        facets += fill(edge.band(0, 9, start, end), paint.top(light - 0.08))
        facets += fill(
            polygon((edge.at(start), edge.at(apex, between(dice, 14, 21)), edge.at(end))),
            paint.top(light + 0.06),
        )
        facets += fill(edge.band(-1, 2.5, start, end), paint.top(light + 0.5))
    return facets


def _foot(paint: Paints, edge: Edge, dice: Dice) -> str:
    """Points hang from the face."""
    points = ""
    for share in filter(edge.faces_viewer, edge.spaced(25)):
        left, right = (edge.at(min(1, max(0, share + side * 12.5 / edge.length))) for side in (-1, 1))
        tip = edge.at(share) + 1j * (FACE + between(dice, -2, 8))
        points += fill(polygon((left - 1j, left + 8j, tip, edge.at(share) - 1j)), paint.top(-0.25))
        points += fill(polygon((right - 1j, right + 8j, tip, edge.at(share) - 1j)), paint.top(-0.55))
    return shadow(edge, paint.top(0), 0.3) + points


def _cluster(paint: Paints, spikes: tuple[Spike, ...]) -> str:
    outline = "M-9 0L-14-54 0-78 14-54 9 0 0 5z"
    spike = (
        line(outline, paint.top(-0.7), 3.5)
        + fill(outline, paint.accent(-0.2))
        + fill("M-9 0L-14-54-5-50-3 3z", paint.accent(0.08))
        + fill("M9 0L14-54 6-50 4 3z", paint.accent(-0.52))
        + fill("M-14-54L0-78-5-50z", paint.accent(0.45))
        + fill("M-5-50L0-78 6-50z", paint.accent(0.15))
        + fill("M14-54L0-78 6-50z", paint.accent(-0.3))
    )
    return "".join(placed(spike, *each) for each in spikes)
