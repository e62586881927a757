"""Moths in the air, on their way to a cell where the rules have already put them."""

import math
from dataclasses import dataclass, replace

from game.maze.grid import Cell
from game.rules.space import Point
from game.ui.draw.canvas import ease_out
from game.ui.level.camera import Spot, between, spot_of
from game.ui.level.looks.flames import EMBER
from game.ui.level.moths.sprites import Moth, Plumage, bearing_to

_SCATTER_SECONDS = 0.7
_SCATTER_SECONDS_PER_CELL = 0.05
_LONGEST_SCATTER_SECONDS = 1.2
_BURST_CELLS = 1.3
_SPINS = 3
_ARRIVAL_SECONDS = 1.2
_ARRIVAL_CELLS = 2.2
_SPREAD_RADIANS = 2.4  # the golden angle: any number of moths fan out evenly


@dataclass(frozen=True)
class Flight:
    start: Spot
    cell: Cell
    swerve: Spot  # how far it strays from the straight line
    began: float
    seconds: float
    is_fresh: bool  # new to the maze, as opposed to scattered
    spins: int = 0  # whole turns on its way, for one that a dash has flung off

    def moth(self, now: float, lively: bool) -> Moth:
        progress = min(1.0, max(0.0, (now - self.began) / self.seconds))
        spot, next_spot = self._spot(progress, lively), self._spot(progress + 0.02, lively)
        bearing = bearing_to(spot, next_spot) * min(1.0, 5 * (1 - progress))  # it lands head up
        beats = (1.5 * EMBER.flight.beats_per_second * now + self.swerve[0]) * lively
        if self.spins:
            return Moth(spot, Plumage.CALM, math.tau * self.spins * ease_out(progress) * lively, beats)
        if self.is_fresh:
            return Moth(spot, Plumage.CALM, bearing, beats, ease_out(2 * progress))
        plumage = Plumage.ALARMED if progress < 0.4 else Plumage.CALM
        return Moth(spot, plumage, bearing, beats, 1 + 0.25 * math.sin(math.pi * progress) * lively)

    def _spot(self, progress: float, lively: bool) -> Spot:
        row, col = between(self.start, self.cell, math.sin(math.pi / 2 * progress) ** 2)
        stray = math.sin(math.pi * (1 - (1 - progress) ** 2)) * (1 - progress / 2) * lively
        return row + self.swerve[0] * stray, col + self.swerve[1] * stray


def scattered(start: Point, cell: Cell, number: int, now: float) -> Flight:
    spot = spot_of(start)
    seconds = _SCATTER_SECONDS + _SCATTER_SECONDS_PER_CELL * math.dist(spot, cell)
    swerve = _fanned(number, _BURST_CELLS)
    return Flight(spot, cell, swerve, now, min(_LONGEST_SCATTER_SECONDS, seconds), is_fresh=False)


def spent(start: Point, cell: Cell, number: int, now: float) -> Flight:
    return replace(scattered(start, cell, number, now), spins=_SPINS * (-1) ** number)


def arriving(cell: Cell, number: int, now: float) -> Flight:
    down, right = _fanned(number, _ARRIVAL_CELLS)
    start, seconds = (cell[0] + down, cell[1] + right), _ARRIVAL_SECONDS + number % 4 / 8
    return Flight(start, cell, (right / 2, -down / 2), now, seconds, is_fresh=True)


def _fanned(number: int, cells: float) -> Spot:
    return cells * math.cos(number * _SPREAD_RADIANS), cells * math.sin(number * _SPREAD_RADIANS)
