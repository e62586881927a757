"""The climb: the swarm that streams behind the flames, the dark that rises after them, and the daylight."""

import cmath
import math
from collections import deque

from pygame import BLEND_ADD, Surface, draw, transform

from game.rules import events
from game.rules.goal_phases.climb import WARNING_ROWS, dark_row, leader
from game.rules.replay import Run
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import sprite, tinted
from game.ui.level.camera import flame_spot
from game.ui.level.frame import Frame
from game.ui.level.goals.view import GoalView
from game.ui.level.moths.delivery import Deliveries
from game.ui.level.moths.sprites import GOLDEN_ANGLE, MOST_IN_A_SWARM, Moth, Plumage, draw_moths

_TRAIL_STEP_CELLS = 0.25
_NEAREST_STEPS, _FURTHEST_STEPS = 8, 44  # behind a flame, along its trail
_NARROWEST_CELLS, _WIDEST_CELLS = 0.4, 3.0  # of the stream, either side of the trail
_FOLLOW_PER_SECOND = 5.0
_LEAVING_CELLS_PER_SECOND = 4
_MOTH_SCALE = 0.72
_WINGBEATS_PER_SECOND = 3.5

DARK = (8, 0, 10)
_WARNING = (120, 6, 30)
_TONGUE_CELLS = 0.7  # the tallest that licks above the deadly row
_POINTS_PER_CELL = 3
_RISE_PER_SECOND, _FALL_PER_SECOND = 9.0, 4.0
_SHADE_CELLS = 6
_SHADE_POSE = (("carrying", 'display="none"'), ("reaching", ""), ("eyes", 'display="none"'), ("alarmed", ""))

_DAYLIGHT, _DAYLIGHT_ROWS = (120, 84, 52), 16


class ClimbView(GoalView):
    """Positions here are complex numbers, in cells: the column, and the row as the imaginary part."""

    def __init__(self, run: Run, deliveries: Deliveries) -> None:
        super().__init__(run, deliveries)
        self._seconds, self._is_lively = 0.0, False  # as the last frame was
        self._trails = [
            deque((at + step * _TRAIL_STEP_CELLS * 0.6j for step in range(_FURTHEST_STEPS)), _FURTHEST_STEPS)
            for at in self._flames()
        ]
        self._moths: list[complex] = []
        self._bearings: list[float] = []
        self._shade = complex(self._trails[0][0].real, self._dark_edge())
        self._follow(1)

    def react(self, event: events.Event) -> None:
        """A flame that comes back elsewhere takes its part of the swarm along."""
        if isinstance(event, events.Rekindled):
            trail = self._trails[event.seat]
            jump = self._flames()[event.seat] - trail[0]
            self._trails[event.seat] = deque((at + jump for at in trail), _FURTHEST_STEPS)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        flames = self._flames()
        for trail, at in zip(self._trails, flames, strict=True):
            if self._run.is_over:  # the swarm streams on, out through the exit
                at = complex(at.real, trail[0].imag - _LEAVING_CELLS_PER_SECOND * seconds - _TRAIL_STEP_CELLS)
            while abs(gap := at - trail[0]) >= _TRAIL_STEP_CELLS:
                trail.appendleft(trail[0] + gap / abs(gap) * _TRAIL_STEP_CELLS)
        self._follow(1 - math.exp(-_FOLLOW_PER_SECOND * seconds))
        rise, across = self._dark_edge() - self._shade.imag, flames[leader(self._run.state.players)].real
        rate = _RISE_PER_SECOND if rise < 0 else _FALL_PER_SECOND
        self._shade += complex((across - self._shade.real) * min(1, seconds), rise * min(1, rate * seconds))

    def draw(self, frame: Frame) -> None:
        _draw_daylight(frame)
        if frame.level.rules.has_catches:
            _draw_dark(frame, self._shade)
        moths = [
            Moth(
                (at.imag, at.real),
                Plumage.CALM,
                bearing,
                frame.seconds * _WINGBEATS_PER_SECOND + place * 0.37,
            )
            for place, (at, bearing) in enumerate(zip(self._moths, self._bearings, strict=True))
        ]
        draw_moths(frame.surface, frame.camera, moths, _MOTH_SCALE, glowing=False)
        self._is_lively = frame.lively

    def _flames(self) -> list[complex]:
        spots = (flame_spot(self._run, 1, seat) for seat in range(len(self._run.state.players)))
        return [complex(col, row) for row, col in spots]

    def _dark_edge(self) -> float:
        """A little ahead of the rules, so that it is never deadlier than it looks. It sinks after a win."""
        world = self._run.state.world
        return dark_row(world.walls, world.water) - 1 + _DAYLIGHT_ROWS * self._run.is_over

    def _follow(self, share: float) -> None:
        """Each moth has its own place on a trail, which it circles. A new one starts from the flame."""
        count = min(MOST_IN_A_SWARM, self._run.level.swarm + self._run.state.tally.moths)
        trails, circling = [list(trail) for trail in self._trails], 1.6 * self._seconds * self._is_lively
        for place in range(count):
            trail, lateness = trails[place % len(trails)], math.sqrt(place / MOST_IN_A_SWARM)
            step = round(_NEAREST_STEPS + (_FURTHEST_STEPS - 1 - _NEAREST_STEPS) * lateness)
            reach = (_NARROWEST_CELLS + (_WIDEST_CELLS - _NARROWEST_CELLS) * lateness) * (place * 0.7549 % 1)
            wander = cmath.rect(reach, place * GOLDEN_ANGLE + circling * (1 if place % 2 else -0.7))
            if place == len(self._moths):
                self._moths.append(trail[0])
                self._bearings.append(0)
            self._moths[place] += (trail[step] + wander - self._moths[place]) * share
            self._bearings[place] = cmath.phase((trail[step - _NEAREST_STEPS] - self._moths[place]) * 1j)


def _draw_daylight(frame: Frame) -> None:
    view, top = frame.camera.viewport, frame.camera.to_screen((-2, 0))[1]
    if top + _DAYLIGHT_ROWS * frame.cell > view.top:
        frame.surface.blit(
            _fading(_DAYLIGHT, view.width, _DAYLIGHT_ROWS * frame.cell), (view.left, top), None, BLEND_ADD
        )


def _draw_dark(frame: Frame, shade: complex) -> None:
    """A red glow warns of it, and Asterion's shade reaches out of it."""
    view, cell, surface = frame.camera.viewport, frame.cell, frame.surface
    edge = frame.camera.to_screen((shade.imag + 0.5, 0))[1]
    glow = _fading(_WARNING, view.width, WARNING_ROWS * cell, is_upside_down=True)
    surface.blit(glow, glow.get_rect(bottomleft=(view.left, edge)), None, BLEND_ADD)
    frame.stamp(
        _shade(_SHADE_CELLS * cell), (shade.imag + 0.7 + 0.2 * math.sin(2 * frame.seconds), shade.real)
    )
    crest = [
        (x, edge - cell * _TONGUE_CELLS * _tongue(x / cell, frame.seconds))
        for x in range(view.left, view.right + cell, max(1, cell // _POINTS_PER_CELL))
    ]
    draw.polygon(
        surface, DARK, [(view.left, max(edge, view.bottom)), *crest, (view.right, max(edge, view.bottom))]
    )
    draw.lines(surface, theme.RED, False, crest, max(2, cell // 10))


def _tongue(col: float, seconds: float) -> float:
    """From 0 to 1."""
    return (1 - abs(math.sin(1.3 * col + 1.5 * seconds))) * (0.65 + 0.35 * math.sin(0.7 * col - 3 * seconds))


@cached
def _shade(pixels: int) -> Surface:
    return tinted(sprite("asterion", pixels, _SHADE_POSE).copy(), (210, 50, 90))


@cached
def _fading(colour: theme.Colour, width: int, height: int, is_upside_down: bool = False) -> Surface:
    """From the colour at the top to black, to be added."""
    ramp = Surface((1, height))
    for y in range(height):
        ramp.set_at((0, y), theme.dimmed(colour, (y / height if is_upside_down else 1 - y / height) ** 2))
    return transform.scale(ramp, (width, height))
