"""Where to draw each moth of a train: between ticks, weaving, and making room for one that has just woken."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.maze.grid import DELTA
from game.rules.replay import Run
from game.rules.space import CELL_UNITS
from game.rules.trains import first_in_danger, moth_points
from game.ui.draw.canvas import ease_out
from game.ui.level.camera import Spot, between, flame_spot
from game.ui.level.flame_looks import EMBER, FlameLook
from game.ui.level.looks import good_train
from game.ui.level.moth_pictures import Moth, Plumage

_LOOK_OUT_TICKS = 4  # measuring from every moth to every hunter is slow
_JOIN_SECONDS = 0.42
_JOIN_HOP_CELLS = 0.42
_MAKE_ROOM_SECONDS = 0.3
_TREMBLE_CELLS = 0.04
_ALARMED = Plumage.ALARMED  # slow to look up for every moth
_OUT_OF_PHASE = 0.38  # of a beat, from one moth to the next


def in_line(
    chain: Sequence[Spot],
    place: float,
    number: int,
    plumage: Plumage,
    seconds: float,
    look: FlameLook = EMBER,
) -> Moth:
    """A moth that follows a chain towards its start. `number` is its own for life. Time 0 holds it still."""
    last, near = len(chain) - 1, int(place + 0.5)
    if 0 < near < last:
        (row_a, col_a), (row, col), (row_b, col_b) = chain[near - 1 : near + 2]
    else:
        near = min(last, near)
        (row_a, col_a), (row, col) = chain[max(0, near - 1)], chain[near]
        row_b, col_b = chain[min(last, near + 1)]
    # A quadratic B-spline through the chain rounds its corners, and turns the moth smoothly.
    ahead = near + 0.5 - place if place < near + 0.5 else 0.0
    behind = 1 - ahead
    row_a, col_a, row_b, col_b = row_a - row, col_a - col, row_b - row, col_b - col
    bearing = math.atan2(ahead * col_a - behind * col_b, behind * row_b - ahead * row_a)
    ahead, behind = ahead * ahead / 2, behind * behind / 2
    row, col = row + ahead * row_a + behind * row_b, col + ahead * col_a + behind * col_b
    return in_flight((row, col), bearing, number, plumage, seconds, look)


def in_flight(
    spot: Spot, bearing: float, number: int, plumage: Plumage, seconds: float, look: FlameLook
) -> Moth:
    """Moved about its place, in the manner of its look."""
    flight = look.flight
    facing = 0 if flight.is_upright else bearing
    if not seconds:
        return Moth(spot, plumage, facing, look=look)
    sway = seconds * flight.radians_per_second + number * flight.radians_apart
    swing, beats = math.sin(sway), seconds * flight.beats_per_second
    aside, hop = flight.weave_cells * swing, flight.hop_cells * (abs(swing) - 0.5)
    if plumage is _ALARMED:
        aside, beats = aside + _TREMBLE_CELLS * math.sin(seconds * 47 + number * 2), 2 * beats
    spot = spot[0] + aside * math.sin(bearing) - hop, spot[1] + aside * math.cos(bearing)
    facing += flight.yaw_radians * math.cos(sway) + flight.spin_radians_per_second * seconds
    size = 1 - flight.swell * (1 + swing) / 2
    return Moth(spot, plumage, facing % math.tau, beats + number * _OUT_OF_PHASE, size, look)


def chain_of(run: Run, seat: int, blend: float) -> list[Spot]:
    """The flame, then the place of each moth behind it."""
    tuning, train = run.level.tuning, run.state.players[seat].train
    before = moth_points(tuning, run.previous.players[seat].train._replace(moths=train.moths))
    blend = 1 if run.is_over else blend
    pairs = zip(before, moth_points(tuning, train), strict=True)
    old, new = (1 - blend) / CELL_UNITS, blend / CELL_UNITS
    places = [(was[0] * old + now[0] * new, was[1] * old + now[1] * new) for was, now in pairs]
    return [flame_spot(run, blend, seat), *places]


class _Waking(NamedTuple):
    began: float
    spot: Spot
    hop: Spot  # to one side of the flame's way


class TrainView:
    """The rules add a moth at the tail. Here it falls in behind the flame, and the rest drop back a place."""

    def __init__(self, run: Run, seat: int) -> None:
        self._run, self._seat = run, seat
        self._gathered = 0
        self._joining: list[_Waking] = []  # the newest first
        self.first_in_danger: int | None = None

    def join(self, woke_at: Spot, now: float) -> None:
        self._gathered += 1
        down, right = DELTA[self._run.state.players[self._seat].runner.heading]
        side = _JOIN_HOP_CELLS * (1 if self._gathered % 2 else -1)
        earlier = (each for each in self._joining if now - each.began < _JOIN_SECONDS)
        self._joining = [_Waking(now, woke_at, (right * side, down * side)), *earlier]

    def look_out(self) -> None:
        """Call after every tick."""
        if (state := self._run.state).tick % _LOOK_OUT_TICKS == self._seat % _LOOK_OUT_TICKS:
            self.first_in_danger = first_in_danger(self._run.level.tuning, state, self._seat)

    def moths(self, blend: float, now: float, lively: bool, look: FlameLook = EMBER) -> list[Moth]:
        chain, moths = chain_of(self._run, self._seat, blend), []
        count, slack = len(chain) - 1, 0.0
        safe = count if self.first_in_danger is None else self.first_in_danger
        calm = Plumage.GOLDEN if 0 < good_train(self._run.level) <= count else Plumage.CALM
        for place in range(count):
            plumage = calm if place < safe else _ALARMED
            moth = in_line(chain, place + 1 - slack, self._gathered - place, plumage, now * lively, look)
            if place < len(self._joining) and (age := now - self._joining[place].began) < _JOIN_SECONDS:
                moth = _falling_in(moth, self._joining[place], age / _JOIN_SECONDS, lively)
                slack += 1 - ease_out(age / _MAKE_ROOM_SECONDS)
            moths.append(moth)
        return moths


def _falling_in(moth: Moth, woke: _Waking, progress: float, lively: bool) -> Moth:
    """It starts up out of the flame's way, and drops in behind it."""
    height = math.sin(math.pi * (1 - (1 - progress) ** 2)) * lively
    row, col = between(woke.spot, moth.spot, progress * progress * (3 - 2 * progress))
    spot = row + woke.hop[0] * height, col + woke.hop[1] * height
    bearing = math.remainder(moth.bearing, math.tau) * progress
    return moth._replace(spot=spot, bearing=bearing, size=1 + 0.35 * height)
