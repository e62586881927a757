"""The flame with its rescued moths wheeling round it, and their flight out of the well."""

import cmath
import math

from game.storage.settings import Settings
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas, smooth
from game.ui.level.actors.poses import Mood, actor
from game.ui.level.looks.flames import look_named
from game.ui.level.moths.sprites import GOLDEN_ANGLE, MOST_IN_A_SWARM
from game.ui.scenes.shaft.swarm import Flier, draw_fliers

FLIGHT_SECONDS = 4.5  # until the last moth is in its place
_RISE_SECONDS = 1.8  # for each to get there
_RADII = 84, 240
_FLAME_UNITS, _GROWTH_UNITS, _GROWTH_STEPS = 56, 64, 16


def moths_at(count: int, well: complex, perch: complex, seconds: float) -> list[Flier]:
    """Those that are out of the well. Positions are in canvas units."""
    count, (inner, outer), placed = min(count, MOST_IN_A_SWARM), _RADII, []
    for place in range(count):
        lateness = place / max(count, MOST_IN_A_SWARM / 3)
        if (age := seconds - 0.2 - lateness * (FLIGHT_SECONDS - _RISE_SECONDS - 0.2)) > 0:
            radius = math.sqrt(inner**2 + (outer**2 - inner**2) * lateness)
            ring = cmath.rect(radius, place * GOLDEN_ANGLE - 0.45 * seconds)
            flutter = cmath.rect(4, place + 2.2 * seconds)
            heading = ring * -1j if age > _RISE_SECONDS * 0.7 else -1j
            placed.append(Flier(_rising(well, perch + ring + flutter, age), heading))
    return placed


def draw_swarm(
    canvas: Canvas, settings: Settings, count: int, well: complex, perch: complex, seconds: float
) -> None:
    draw_fliers(canvas, moths_at(count, well, perch, seconds), seconds)
    look, flame = look_named(settings.look), _rising(well, perch, seconds)
    grown = round(_GROWTH_STEPS * smooth(seconds / _RISE_SECONDS)) / _GROWTH_STEPS
    at, pixels = (flame.real, flame.imag), canvas.pixels(_FLAME_UNITS + _GROWTH_UNITS * grown)
    canvas.glow(at, 130, theme.dimmed(look.light, 0.5))
    canvas.put(actor(look.sprite, pixels, None, grown < 1, Mood.HAPPY, seconds), at)


def _rising(well: complex, end: complex, seconds: float) -> complex:
    """Straight up at first, as from a fountain."""
    share = min(1.0, seconds / _RISE_SECONDS)
    return well + complex((end - well).real * smooth(share), (end - well).imag * (1 - (1 - share) ** 2))
