"""The way down through the zones, and where each level stands on it.

Positions are in canvas units: x from the window's left, y from the ground. Each zone is a row, and rows
below the last zone repeat them. A distance along the trail is counted in paces.
"""

import math
from bisect import bisect
from itertools import accumulate, pairwise

from game.maze.dice import Dice
from game.ui.draw.canvas import Position

ROW_HEIGHT = 400
PACES_PER_ROW = 240
_SAMPLES_PER_BEND = 12
_FIRST_STOP_DEPTH, _STOP_FALL, _ZIGZAG = 132, 44, 62
_WOBBLE = 12
# From the row's last level back to the next row: shares of the width, and depths.
_WAY_BACK = ((0.9, 326), (0.58, 322), (0.26, 336), (0.05, 338))

_Row = tuple[list[complex], list[int]]
"""Its points, a pace apart, and the pace at which each level stands."""


class Trail:
    cavern_reach, chamber_reach = 18, 48  # of the hollow round it, and round each level

    def __init__(self, zones: int, levels_per_row: int, middle: float, width: float) -> None:
        self.zones, self.levels_per_row = zones, levels_per_row
        self.left, self.width = middle - width / 2, width
        self._rows = [self._lay_row(zone) for zone in range(zones)]

    def row_of(self, number: int) -> int:
        return (number - 1) // self.levels_per_row

    def levels_in(self, row: int) -> range:
        return range(row * self.levels_per_row + 1, (row + 1) * self.levels_per_row + 1)

    def paces_to(self, number: int) -> int:
        row, place = divmod(number - 1, self.levels_per_row)
        return row * PACES_PER_ROW + self._rows[row % self.zones][1][place]

    def stop(self, number: int) -> Position:
        return self.at(self.paces_to(number))

    def at(self, paces: float) -> Position:
        """Before its start, the trail rises straight into the sky."""
        if paces < 0:
            return self.left, paces * self.width * 2.4 / PACES_PER_ROW
        row, pace = divmod(int(paces), PACES_PER_ROW)
        points = self._rows[row % self.zones][0]
        point = points[pace] + (points[pace + 1] - points[pace]) * (paces % 1)
        return point.real, point.imag + row * ROW_HEIGHT

    def _lay_row(self, zone: int) -> _Row:
        dice, last = Dice("trail", zone), max(1, self.levels_per_row - 1)
        stops = [
            (
                place / last,
                _FIRST_STOP_DEPTH + _STOP_FALL * place / last + _ZIGZAG * (place % 2) - dice.below(_WOBBLE),
            )
            for place in range(self.levels_per_row)
        ]
        marks = [(0, -60), (0, 0), *stops, *_WAY_BACK, (0, ROW_HEIGHT), (0, ROW_HEIGHT + 60)]
        curve = _curve([complex(self.left + share * self.width, depth) for share, depth in marks])
        lengths = [0.0, *accumulate(abs(after - before) for before, after in pairwise(curve))]
        pace = lengths[-1] / PACES_PER_ROW
        points = [_along(curve, lengths, count * pace) for count in range(PACES_PER_ROW + 1)]
        return points, [round(lengths[(place + 1) * _SAMPLES_PER_BEND] / pace) for place in range(len(stops))]


class Drop(Trail):
    """The well, seen close: it goes straight down, through one level's chamber in each row."""

    cavern_reach, chamber_reach = 40, 128

    def __init__(self, x: float) -> None:
        super().__init__(1, 1, x, 0)

    def _lay_row(self, zone: int) -> _Row:
        depths = (ROW_HEIGHT * pace / PACES_PER_ROW for pace in range(PACES_PER_ROW + 1))
        return [complex(self.left, depth) for depth in depths], [PACES_PER_ROW // 2]


def _curve(marks: list[complex]) -> list[complex]:
    """A Catmull-Rom spline through all but the first and last marks, which only steer its ends."""
    shares = [sample / _SAMPLES_PER_BEND for sample in range(_SAMPLES_PER_BEND)]
    points = [
        b + share * ((c - a) + share * ((2 * a - 5 * b + 4 * c - d) + share * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(marks, marks[1:], marks[2:], marks[3:], strict=False)
        for share in shares
    ]
    return [*points, marks[-2]]


def _along(curve: list[complex], lengths: list[float], length: float) -> complex:
    after = min(bisect(lengths, length), len(curve) - 1)
    share = (length - lengths[after - 1]) / (lengths[after] - lengths[after - 1])
    return curve[after - 1] + (curve[after] - curve[after - 1]) * share


def rows_between(top: float, bottom: float) -> range:
    return range(max(0, math.floor(top / ROW_HEIGHT)), math.floor(bottom / ROW_HEIGHT) + 1)
