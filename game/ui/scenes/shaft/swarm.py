"""Moths that wheel round a flame, away from any maze. Positions are complex numbers, in canvas units."""

import cmath
from collections.abc import Iterable
from typing import NamedTuple

from game.maze.grid import Maze
from game.ui.draw.canvas import Canvas
from game.ui.level.camera import Camera
from game.ui.level.moths.sprites import GOLDEN_ANGLE, Moth, Plumage, draw_moths

_WINGBEATS_PER_SECOND = 3.5


class Flier(NamedTuple):
    at: complex
    heading: complex
    plumage: Plumage = Plumage.CALM
    size: float = 1


def wheeling(place: int, radius: float, seconds: float) -> complex:
    """Where the moth with this place in a swarm is, from the swarm's middle. Inner moths go round faster."""
    ring = cmath.rect(radius, place * GOLDEN_ANGLE - seconds * 90 / (40 + radius))
    return ring + cmath.rect(5, place + 2.2 * seconds)


def draw_fliers(canvas: Canvas, fliers: Iterable[Flier], seconds: float, cell_units: float = 40) -> None:
    """They are drawn as on a maze with cells of `cell_units`."""
    camera = Camera(Maze.from_blocks(["0"]), canvas.surface.get_rect(), canvas.pixels(cell_units), (0, 0))
    camera.x, camera.y, scale = 0, 0, canvas.unit / camera.cell
    moths = [
        Moth(
            (at.imag * scale, at.real * scale),
            plumage,
            cmath.phase(heading * 1j),
            seconds * _WINGBEATS_PER_SECOND + place * 0.37,
            size,
        )
        for place, (at, heading, plumage, size) in enumerate(fliers)
    ]
    draw_moths(canvas.surface, camera, moths)
