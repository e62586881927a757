"""Where to draw each moth of a train: between ticks, weaving, and making room for one that has just woken."""

from cmath import phase, rect
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import cos, pi, remainder, sin, tau

from game.maze.grid import DELTA
from game.rules.player.trains import first_in_danger, moth_points
from game.rules.replay import Run
from game.rules.tick import Tick
from game.ui.draw.canvas import ease_out
from game.ui.draw.timeline import Timeline
from game.ui.level.camera import Spot, between, flame_spot, spot_between
from game.ui.level.frame import Frame
from game.ui.level.looks.flames import EMBER, FlameLook, FlightStyle
from game.ui.level.moths.sprites import Moth, Plumage, draw_moths

_LOOK_OUT_TICKS = 4  # measuring from every moth to every hunter is slow
JOIN_SECONDS = 0.42
_JOIN_HOP_CELLS = 0.42
_MAKE_ROOM_SECONDS = 0.3
_TREMBLE_CELLS = 0.04
_OUT_OF_PHASE = 0.38  # of a beat, from one moth to the next
_STILL = FlightStyle(weave_cells=0, yaw_radians=0)


Flier = tuple[float, int, Plumage]
"""Its place along a chain, a number that is its own for life, and its plumage."""


def in_line(
    chain: Sequence[Spot], fliers: Iterable[Flier], seconds: float, look: FlameLook = EMBER
) -> list[Moth]:
    """Moths that follow a chain towards its start, in the manner of their look. Time 0 holds them still."""
    flight, last, moths = look.flight, len(chain) - 1, []
    points = [complex(*spot) for spot in (chain[0], *chain, chain[-1])]  # so that each has two neighbours
    sway = flight if seconds else _STILL
    for place, number, plumage in fliers:
        near = min(last, int(place + 0.5))
        before, at, after = points[near : near + 3]
        # A quadratic B-spline through the chain rounds its corners, and turns the moth smoothly.
        ahead = max(0.0, near + 0.5 - place)
        behind = 1.0 - ahead
        before, after = (before - at) * ahead, (after - at) * behind
        bearing = -phase(after - before)
        angle = seconds * flight.radians_per_second + number * flight.radians_apart
        aside, hop = sway.weave_cells * sin(angle), sway.hop_cells * (abs(sin(angle)) - 0.5)
        beats = seconds * flight.beats_per_second + number * _OUT_OF_PHASE * bool(seconds)
        if plumage is Plumage.ALARMED and seconds:
            aside += _TREMBLE_CELLS * sin(seconds * 47 + number * 2)
            beats += seconds * flight.beats_per_second
        at += (before * ahead + after * behind) / 2 + rect(aside, pi / 2 - bearing) - hop
        yaw = sway.yaw_radians * cos(angle) + seconds * flight.spin_radians_per_second
        facing, size = yaw + (0 if flight.is_upright else bearing), 1 - sway.swell * (1 + sin(angle)) / 2
        moths.append(Moth((at.real, at.imag), plumage, facing, beats, size, look))
    return moths


def chain_of(run: Run, seat: int, blend: float) -> list[Spot]:
    """The flame, then the place of each moth behind it."""
    player, earlier = run.state.players[seat], run.previous.players[seat]
    before = moth_points(earlier._replace(train=earlier.train._replace(moths=player.train.moths)))
    pairs = zip(before, moth_points(player), strict=True)
    places = (spot_between(old, new, 1 if run.is_over else blend) for old, new in pairs)
    return [flame_spot(run, blend, seat), *places]


class TrainView:
    """The rules add a moth at the tail. Here it falls in behind the flame, and the rest drop back a place."""

    def __init__(self, run: Run, seat: int) -> None:
        self._run, self._seat = run, seat
        self._gathered = 0
        self.joining = Timeline[
            tuple[Spot, Spot]
        ]()  # where each set off, and its hop to one side of the flame
        self.first_in_danger: int | None = None
        self.spots: list[Spot] = []  # where each moth was last drawn

    def join(self, start: Spot) -> None:
        self._gathered += 1
        down, right = DELTA[self._run.state.players[self._seat].runner.heading]
        side = _JOIN_HOP_CELLS * (1 if self._gathered % 2 else -1)
        self.joining.add((start, (right * side, down * side)), JOIN_SECONDS)

    def look_out(self) -> None:
        """Call after every tick."""
        level, state = self._run.level, self._run.state
        if state.tick % _LOOK_OUT_TICKS == self._seat % _LOOK_OUT_TICKS:
            if level.boss and not level.boss.breaks_trains(Tick(level, state)):
                state = state._replace(hunters=tuple(each for each in state.hunters if not each.kind.is_boss))
            self.first_in_danger = first_in_danger(state, self._seat)

    def draw(self, frame: Frame, look: FlameLook) -> None:
        chain = chain_of(self._run, self._seat, frame.blend)
        count = len(chain) - 1
        joining = list(self.joining)[::-1][:count]
        # Each that is joining has yet to push those behind it back by a whole place.
        slacks = [0, *accumulate(1 - ease_out(age / _MAKE_ROOM_SECONDS) for _, age in joining)]
        fliers = [
            (place + 1 - slacks[min(place, len(joining))], self._gathered - place, self._plumage(place))
            for place in range(count)
        ]
        moths = in_line(chain, fliers, frame.seconds, look)
        for place, ((start, hop), age) in enumerate(joining):
            moths[place] = _falling_in(moths[place], start, hop, age / JOIN_SECONDS, frame.lively)
        self.spots = [moth.spot for moth in moths]
        draw_moths(frame.surface, frame.camera, moths, frame.sizes.loot)

    def _plumage(self, place: int) -> Plumage:
        is_safe = self.first_in_danger is None or place < self.first_in_danger
        return Plumage.CALM if is_safe else Plumage.ALARMED


def _falling_in(moth: Moth, start: Spot, hop: Spot, progress: float, lively: bool) -> Moth:
    """It starts up out of the flame's way, and drops in behind it."""
    height = sin(pi * (1 - (1 - progress) ** 2)) * lively
    row, col = between(start, moth.spot, progress * progress * (3 - 2 * progress))
    spot, bearing = (row + hop[0] * height, col + hop[1] * height), remainder(moth.bearing, tau) * progress
    return moth._replace(spot=spot, bearing=bearing, size=1 + 0.35 * height)
