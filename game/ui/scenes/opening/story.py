"""Where everything is at any moment of the opening. It follows from the time alone.

Positions are complex numbers, in canvas units from the ground under the well.
"""

import math
from typing import NamedTuple

from game.ui.draw.canvas import smooth
from game.ui.level.actors.poses import Mood
from game.ui.level.moths.sprites import Plumage
from game.ui.scenes.shaft.swarm import Flier, wheeling

# When each part of the story begins, in seconds.
RISES, GRASPS, SINKS, ALONE, RESOLVES, LEAPS, FALLS, END = 2.7, 4.9, 6.0, 7.3, 8.3, 8.9, 9.6, 10.9
STILLS = 1.4, 4.8, 6.4, 7.9, 9.3  # the moments that are shown with reduced motion

RIM = -46j
SHADOW_HEIGHT = 570
_MOON_SHARE = 0.885  # of the shadow's height: between its horns
_DANCE, _GROUND = -326 - 250j, -250 - 50j  # where the flame is at first, and where it is left
_MOTHS, _RADII = 96, (66, 172)
_DRAG_SECONDS = 1.25  # for each moth or star to reach the well
_FALL_SPEED = 420  # units a second


class Flame(NamedTuple):
    at: complex
    mood: Mood
    strength: float  # of its light, and its size


def during(start: float, end: float, seconds: float) -> float:
    return smooth((seconds - start) / (end - start))


def darkness(seconds: float) -> float:
    return 0.25 * during(RISES, GRASPS, seconds) + 0.75 * during(SINKS - 0.4, ALONE, seconds)


def shadow_growth(seconds: float) -> float:
    return during(RISES, GRASPS - 0.4, seconds) - during(SINKS, ALONE, seconds)


def shadow_reach(seconds: float) -> float:
    """Its arms, from folded to spread wide."""
    return during(RISES + 0.8, GRASPS, seconds) - during(GRASPS + 0.3, SINKS + 0.7, seconds)


def moon(seconds: float) -> tuple[complex, float]:
    """Its place and its share of its size. The shadow rises to it, and takes it down between its horns."""
    share = shadow_growth(seconds) if seconds > SINKS else 1
    return RIM - 1j * SHADOW_HEIGHT * _MOON_SHARE * share, share


def dragged(start: complex, lateness: float, seconds: float) -> tuple[complex, float]:
    """A place on the way from `start` into the well, and the share of the way that has been come."""
    share = max(0.0, min(1.0, (seconds - GRASPS - lateness) / _DRAG_SECONDS)) ** 2
    above = complex(-start.real * 0.22, min(start.imag, -260) - 70)  # they overshoot, as at a drain
    return start * (1 - share) ** 2 + 2 * above * share * (1 - share) + RIM / 2 * share**2, share


def moths(seconds: float) -> list[Flier]:
    fliers = []
    for place in range(_MOTHS):
        (at, share), ahead = _moth(place, seconds), _moth(place, seconds + 0.02)[0]
        if share < 1:
            fliers.append(Flier(at, ahead - at, Plumage.CALM, 1 - share / 3))
    return fliers + _last_moths(seconds)


def flame(seconds: float) -> Flame:
    if seconds < LEAPS:
        bob = 7j * math.sin(seconds * 2.6) * (1 - during(RISES, GRASPS, seconds))
        tug = 70 * (during(GRASPS, SINKS, seconds) - during(SINKS, ALONE, seconds))
        at = _DANCE + bob + tug + (_GROUND - _DANCE) * during(SINKS + 0.3, ALONE + 0.2, seconds)
        strength = 1 - 0.5 * during(SINKS, ALONE, seconds) + 0.4 * during(RESOLVES, LEAPS - 0.2, seconds)
        moods = (RESOLVES, Mood.CALM), (ALONE - 0.4, Mood.ASLEEP), (RISES + 0.5, Mood.ALARMED)
        return Flame(at, next((mood for since, mood in moods if seconds >= since), Mood.HAPPY), strength)
    if seconds < FALLS:
        share = (seconds - LEAPS) / (FALLS - LEAPS)
        across = _GROUND.real * (1 - share) ** 1.6
        return Flame(complex(across, _GROUND.imag - 520 * share * (1 - share)), Mood.CALM, 0.9)
    return Flame(1j * (_GROUND.imag + _FALL_SPEED * (seconds - FALLS)), Mood.CALM, 0.9)


def camera_drop(seconds: float) -> float:
    """How far the view has followed the flame down. The ground also trembles as the shadow rises."""
    tremor = during(RISES - 0.3, RISES + 0.2, seconds) - during(RISES + 0.5, GRASPS - 0.6, seconds)
    return 640 * during(FALLS - 0.3, END + 0.3, seconds) + 2.5 * tremor * math.sin(seconds * 46)


def _moth(place: int, seconds: float) -> tuple[complex, float]:
    """They huddle closer as the shadow rises. The outermost are taken first."""
    (inner, outer), outwards = _RADII, place / _MOTHS
    radius = math.sqrt(inner**2 + (outer**2 - inner**2) * outwards)
    breath = 1 + 0.06 * math.sin(seconds * 2.6 - radius / 40) - 0.2 * during(RISES + 0.4, GRASPS, seconds)
    return dragged(_DANCE + wheeling(place, radius, seconds) * breath, 1.1 * (1 - outwards), seconds)


def _last_moths(seconds: float) -> list[Flier]:
    """The flame glimpses these far below, as it falls."""
    depth, count = 170 + 330 * max(0.0, seconds - FALLS), 9 * (seconds > FALLS)
    return [Flier(complex(16 * math.sin(n * 2.4 + seconds * 4), depth + 19 * n), 1j) for n in range(count)]
