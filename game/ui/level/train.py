"""Where to draw each moth of a train: between ticks, weaving, and making room for one that has just woken."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import atan2, cos, pi, remainder, sin, tau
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


Flier = tuple[float, int, Plumage]
"""Its place along a chain, a number that is its own for life, and its plumage."""


def in_line(
    chain: Sequence[Spot], fliers: Iterable[Flier], seconds: float, look: FlameLook = EMBER
) -> list[Moth]:
    """Moths that follow a chain towards its start, in the manner of their look. Time 0 holds them still."""
    flight, last, moths = look.flight, len(chain) - 1, []
    chain = [chain[0], *chain, chain[-1]]  # so that each has two neighbours
    swayed, beaten = seconds * flight.radians_per_second, seconds * flight.beats_per_second
    spun = seconds * flight.spin_radians_per_second
    for place, number, plumage in fliers:
        near = int(place + 0.5) if place < last else last
        (row_a, col_a), (row, col), (row_b, col_b) = chain[near : near + 3]
        # A quadratic B-spline through the chain rounds its corners, and turns the moth smoothly.
        ahead = near + 0.5 - place if place < near + 0.5 else 0.0
        behind = 1 - ahead
        row_a, col_a, row_b, col_b = row_a - row, col_a - col, row_b - row, col_b - col
        bearing = atan2(ahead * col_a - behind * col_b, behind * row_b - ahead * row_a)
        ahead, behind = ahead * ahead / 2, behind * behind / 2
        row, col = row + ahead * row_a + behind * row_b, col + ahead * col_a + behind * col_b
        facing = 0 if flight.is_upright else bearing
        if not seconds:
            moths.append(Moth((row, col), plumage, facing, look=look))
            continue
        sway, beats = swayed + number * flight.radians_apart, beaten + number * _OUT_OF_PHASE
        swing = sin(sway)
        aside, hop = flight.weave_cells * swing, flight.hop_cells * (abs(swing) - 0.5)
        if plumage is _ALARMED:
            aside, beats = aside + _TREMBLE_CELLS * sin(seconds * 47 + number * 2), beats + beaten
        spot = row + aside * sin(bearing) - hop, col + aside * cos(bearing)
        facing = (facing + flight.yaw_radians * cos(sway) + spun) % tau
        moths.append(Moth(spot, plumage, facing, beats, 1 - flight.swell * (1 + swing) / 2, look))
    return moths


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
        chain = chain_of(self._run, self._seat, blend)
        count = len(chain) - 1
        safe = count if self.first_in_danger is None else self.first_in_danger
        calm = Plumage.GOLDEN if 0 < good_train(self._run.level) <= count else Plumage.CALM
        joining = [each for each in self._joining[:count] if now - each.began < _JOIN_SECONDS]
        # Each that is joining has yet to push those behind it back by a whole place.
        slacks = [0, *accumulate(1 - ease_out((now - each.began) / _MAKE_ROOM_SECONDS) for each in joining)]
        slacks += slacks[-1:] * count
        fliers = [
            (place + 1 - slacks[place], self._gathered - place, calm if place < safe else _ALARMED)
            for place in range(count)
        ]
        moths = in_line(chain, fliers, now * lively, look)
        for place, each in enumerate(joining):
            moths[place] = _falling_in(moths[place], each, (now - each.began) / _JOIN_SECONDS, lively)
        return moths


def _falling_in(moth: Moth, woke: _Waking, progress: float, lively: bool) -> Moth:
    """It starts up out of the flame's way, and drops in behind it."""
    height = sin(pi * (1 - (1 - progress) ** 2)) * lively
    row, col = between(woke.spot, moth.spot, progress * progress * (3 - 2 * progress))
    spot = row + woke.hop[0] * height, col + woke.hop[1] * height
    bearing = remainder(moth.bearing, tau) * progress
    return moth._replace(spot=spot, bearing=bearing, size=1 + 0.35 * height)
