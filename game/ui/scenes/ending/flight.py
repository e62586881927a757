"""Where the flame and each rescued moth are at any moment of the ending. It follows from the time alone."""

import cmath
import math
from typing import NamedTuple

from game.maze.dice import Dice
from game.storage.journey import Journey
from game.ui.scenes.shaft.trail import PACES_PER_ROW, ROW_HEIGHT, Trail

RISE_SECONDS, GATHER_SECONDS = 15.0, 3.0
MOST_MOTHS_SHOWN = 320
_PERCH_HEIGHT = 370  # above the ground
_START_SECONDS = 1.6  # to reach full speed
_TRAIN_PACES = 200
_SETTLE_PACES = 70  # past the ground, by which the flame or a moth has reached its place in the sky
_CAMERA_SETTLE_UNITS = 260
_SWARM_RADII = 84, 240
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))  # as in a sunflower, whose seeds never overlap


class _Moth(NamedTuple):
    home_paces: int  # the level where it was rescued
    lag_paces: float
    wander: complex  # from the trail; it turns as the moth circles
    perch: complex  # from the flame, once they have gathered


class Flight:
    """Positions are complex numbers, in the trail's units."""

    def __init__(self, journey: Journey, trail: Trail, perch_x: float) -> None:
        self._trail, self._journey = trail, journey
        self._perch = complex(perch_x, -_PERCH_HEIGHT)
        self._start_paces = trail.paces_to(trail.zones * trail.levels_per_row) + 14
        self._speed = (self._start_paces + _SETTLE_PACES) / (RISE_SECONDS - _START_SECONDS / 2)
        homes = [number for number, won in sorted(journey.won.items()) for _ in range(won.moths)]
        count, dice = min(len(homes), MOST_MOTHS_SHOWN), Dice("moths")
        inner, outer = _SWARM_RADII
        ranks = list(range(count))  # in the train, and then from the middle of the swarm
        dice.shuffle(ranks)
        self._moths = []
        for place in range(count):
            lateness = ranks[place] / max(count, MOST_MOTHS_SHOWN / 3)
            radius = math.sqrt(inner**2 + (outer**2 - inner**2) * lateness)
            home = trail.paces_to(homes[place * len(homes) // count])
            wander = cmath.rect(14 + 26 * dice.fraction(), math.tau * dice.fraction())
            perch = cmath.rect(radius, ranks[place] * _GOLDEN_ANGLE)
            self._moths.append(_Moth(home, 6 + _TRAIN_PACES * lateness, wander, perch))

    def paces(self, seconds: float) -> float:
        """How far the flame still is from the ground, which goes on falling below zero."""
        starting = min(seconds, _START_SECONDS)
        return self._start_paces - self._speed * (seconds - starting + starting**2 / _START_SECONDS / 2)

    def depth(self, seconds: float) -> float:
        """The flame's, without the trail's ups and downs: for a camera to follow."""
        depth = self.paces(seconds) / PACES_PER_ROW * ROW_HEIGHT
        return depth + (self._perch.imag - depth) * smooth(-depth / _CAMERA_SETTLE_UNITS)

    def rescued(self, seconds: float) -> int:
        """The moths of the levels that the flame has passed: all of them, not only those shown."""
        paces = self.paces(seconds)
        return sum(
            won.moths for number, won in self._journey.won.items() if self._trail.paces_to(number) >= paces
        )

    def flame(self, seconds: float) -> complex:
        return self._towards(self.paces(seconds), 0j, self._perch)

    def moths(self, seconds: float) -> list[tuple[complex, float]]:
        """Each with its bearing. A moth circles its lantern until its place in the train comes by."""
        flame_paces, placed = self.paces(seconds), []
        circling, wheeling = cmath.rect(1, 2.2 * seconds), cmath.rect(1, -0.45 * seconds)
        for home_paces, lag_paces, wander, perch in self._moths:
            paces, offset, ring = flame_paces + lag_paces, wander * circling, perch * wheeling
            at = self._towards(min(paces, home_paces), offset, self._perch + ring + offset / 7)
            if paces >= home_paces:
                heading = offset * 1j
            elif paces < -_SETTLE_PACES / 2:
                heading = ring * -1j
            else:
                heading = complex(*self._trail.at(paces - 4)) + offset - at if paces > 0 else -1j
            placed.append((at, cmath.phase(heading * 1j)))
        return placed

    def _towards(self, paces: float, offset: complex, perch: complex) -> complex:
        """On the trail, and then from the well's mouth to a perch in the sky."""
        if paces <= -_SETTLE_PACES:
            return perch
        on_trail = complex(*self._trail.at(paces)) + offset
        return on_trail if paces > 0 else on_trail + (perch - on_trail) * smooth(-paces / _SETTLE_PACES)


def smooth(share: float) -> float:
    """Starts and ends slowly. Clamps to 0..1."""
    share = max(0.0, min(1.0, share))
    return share * share * (3 - 2 * share)
