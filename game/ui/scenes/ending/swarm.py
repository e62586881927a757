"""The flame with its rescued moths wheeling round it, and their flight out of the well."""

import cmath
import math

from game.maze.grid import Maze
from game.storage.settings import Settings
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.level.actors.poses import Mood, actor
from game.ui.level.camera import Camera
from game.ui.level.looks.flames import look_named
from game.ui.level.moths.sprites import GOLDEN_ANGLE, MOST_IN_A_SWARM, Moth, Plumage, draw_moths

FLIGHT_SECONDS = 4.5  # until the last moth is in its place
_RISE_SECONDS = 1.8  # for each to get there
_RADII = 84, 240
_MOTH_CELL_UNITS = 40  # moths are drawn as on a maze with cells of this size
_FLAME_UNITS, _GROWTH_UNITS, _GROWTH_STEPS = 56, 64, 16
_WINGBEATS_PER_SECOND = 3.5


def smooth(share: float) -> float:
    """Starts and ends slowly. Clamps to 0..1."""
    share = max(0.0, min(1.0, share))
    return share * share * (3 - 2 * share)


def moths_at(count: int, well: complex, perch: complex, seconds: float) -> list[tuple[complex, float]]:
    """Those that are out of the well, each with its bearing. Positions are in canvas units."""
    count, (inner, outer), placed = min(count, MOST_IN_A_SWARM), _RADII, []
    for place in range(count):
        lateness = place / max(count, MOST_IN_A_SWARM / 3)
        if (age := seconds - 0.2 - lateness * (FLIGHT_SECONDS - _RISE_SECONDS - 0.2)) > 0:
            radius = math.sqrt(inner**2 + (outer**2 - inner**2) * lateness)
            ring = cmath.rect(radius, place * GOLDEN_ANGLE - 0.45 * seconds)
            flutter = cmath.rect(4, place + 2.2 * seconds)
            heading = ring * -1j if age > _RISE_SECONDS * 0.7 else -1j
            placed.append((_rising(well, perch + ring + flutter, age), cmath.phase(heading * 1j)))
    return placed


def draw_swarm(
    canvas: Canvas, settings: Settings, count: int, well: complex, perch: complex, seconds: float
) -> None:
    camera = Camera(
        Maze.from_blocks(["0"]), canvas.surface.get_rect(), canvas.pixels(_MOTH_CELL_UNITS), (0, 0)
    )
    camera.x, camera.y, scale = 0, 0, canvas.unit / camera.cell
    moths = [
        Moth(
            (at.imag * scale, at.real * scale),
            Plumage.CALM,
            bearing,
            seconds * _WINGBEATS_PER_SECOND + place * 0.37,
        )
        for place, (at, bearing) in enumerate(moths_at(count, well, perch, seconds))
    ]
    draw_moths(canvas.surface, camera, moths)
    look, flame = look_named(settings.look), _rising(well, perch, seconds)
    grown = round(_GROWTH_STEPS * smooth(seconds / _RISE_SECONDS)) / _GROWTH_STEPS
    at, pixels = (flame.real, flame.imag), canvas.pixels(_FLAME_UNITS + _GROWTH_UNITS * grown)
    canvas.glow(at, 130, theme.dimmed(look.light, 0.5))
    canvas.put(actor(look.sprite, pixels, None, grown < 1, Mood.HAPPY, seconds), at)


def _rising(well: complex, end: complex, seconds: float) -> complex:
    """Straight up at first, as from a fountain."""
    share = min(1.0, seconds / _RISE_SECONDS)
    return well + complex((end - well).real * smooth(share), (end - well).imag * (1 - (1 - share) ** 2))
