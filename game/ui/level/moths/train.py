"""Where to draw each moth of a train: between ticks, weaving, and making room for one that has just woken."""

from cmath import phase, rect
from collections.abc import Iterable, Sequence
from functools import cache, partial
from itertools import accumulate, starmap
from math import cos, pi, remainder, sin, tau
from operator import sub
from typing import NamedTuple

from game.maze.grid import DELTA
from game.rules.player.trains import first_in_danger, moth_points
from game.rules.replay import Run
from game.rules.space import CELL_UNITS
from game.ui.draw.canvas import ease_out
from game.ui.level.camera import Spot, between, flame_spot
from game.ui.level.looks.flames import EMBER, FlameLook, FlightStyle
from game.ui.level.moths.sprites import Moth, Plumage
from game.ui.level.queries import good_train

_LOOK_OUT_TICKS = 4  # measuring from every moth to every hunter is slow
_JOIN_SECONDS = 0.42
_JOIN_HOP_CELLS = 0.42
_MAKE_ROOM_SECONDS = 0.3
_TREMBLE_CELLS = 0.04
_ALARMED = Plumage.ALARMED  # slow to look up for every moth
_OUT_OF_PHASE = 0.38  # of a beat, from one moth to the next
_SWAY_STEPS = 128
_PER_RADIAN = _SWAY_STEPS / tau
_QUARTER_TURN = tau / 4
_STILL = FlightStyle(weave_cells=0, yaw_radians=0)


Flier = tuple[float, int, Plumage]
"""Its place along a chain, a number that is its own for life, and its plumage."""


def in_line(
    chain: Sequence[Spot], fliers: Iterable[Flier], seconds: float, look: FlameLook = EMBER
) -> list[Moth]:
    """Moths that follow a chain towards its start, in the manner of their look. Time 0 holds them still."""
    flight, last, moths = look.flight, len(chain) - 1, []
    points = list(starmap(complex, (chain[0], *chain, chain[-1])))  # so that each has two neighbours
    sways, turns = _sways(flight if seconds else _STILL), not flight.is_upright
    swayed, apart = seconds * flight.radians_per_second * _PER_RADIAN, flight.radians_apart * _PER_RADIAN
    beaten, spun = seconds * flight.beats_per_second, seconds * flight.spin_radians_per_second
    out_of_phase = _OUT_OF_PHASE if seconds else 0
    for place, number, plumage in fliers:
        near = int(place + 0.5) if place < last else last
        before, at, after = points[near : near + 3]
        # A quadratic B-spline through the chain rounds its corners, and turns the moth smoothly.
        ahead = near + 0.5 - place if place < near + 0.5 else 0.0
        behind = 1.0 - ahead
        before, after = (before - at) * ahead, (after - at) * behind
        bearing = -phase(after - before)
        aside, hop, yaw, size = sways[int(swayed + number * apart) % _SWAY_STEPS]
        beats = beaten + number * out_of_phase
        if plumage is _ALARMED and seconds:
            aside, beats = aside + _TREMBLE_CELLS * sin(seconds * 47 + number * 2), beats + beaten
        at += (before * ahead + after * behind) * 0.5 + rect(aside, _QUARTER_TURN - bearing) - hop
        moths.append(_moth(((at.real, at.imag), plumage, bearing * turns + yaw + spun, beats, size, look)))
    return moths


_moth = partial(tuple.__new__, Moth)  # three times as quick as the constructor


@cache
def _sways(flight: FlightStyle) -> list[tuple[float, float, float, float]]:
    """Through one sway: how far a moth is to the side and up, its yaw, and its size."""
    angles = [step / _PER_RADIAN for step in range(_SWAY_STEPS)]
    return [
        (
            flight.weave_cells * sin(angle),
            flight.hop_cells * (abs(sin(angle)) - 0.5),
            flight.yaw_radians * cos(angle),
            1 - flight.swell * (1 + sin(angle)) / 2,
        )
        for angle in angles
    ]


def chain_of(run: Run, seat: int, blend: float) -> list[Spot]:
    """The flame, then the place of each moth behind it."""
    player, earlier = run.state.players[seat], run.previous.players[seat]
    before = moth_points(earlier._replace(train=earlier.train._replace(moths=player.train.moths)))
    blend = 1 if run.is_over else blend
    pairs = zip(before, moth_points(player), strict=True)
    old, new = (1 - blend) / CELL_UNITS, blend / CELL_UNITS
    places = [(top * old + row * new, left * old + col * new) for (top, left), (row, col) in pairs]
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
            self.first_in_danger = first_in_danger(state, self._seat)

    def moths(self, blend: float, now: float, lively: bool, look: FlameLook = EMBER) -> list[Moth]:
        chain = chain_of(self._run, self._seat, blend)
        count = len(chain) - 1
        safe = count if self.first_in_danger is None else self.first_in_danger
        calm = Plumage.GOLDEN if 0 < good_train(self._run.level) <= count else Plumage.CALM
        joining = [each for each in self._joining[:count] if now - each.began < _JOIN_SECONDS]
        # Each that is joining has yet to push those behind it back by a whole place.
        slacks = [0, *accumulate(1 - ease_out((now - each.began) / _MAKE_ROOM_SECONDS) for each in joining)]
        places = map(sub, range(1, count + 1), slacks + slacks[-1:] * count)
        numbers = range(self._gathered, self._gathered - count, -1)
        fliers = zip(places, numbers, [calm] * safe + [_ALARMED] * count, strict=False)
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
