"""Burning a queue. The arena darkens, and each sleeper leaves a flame standing, hotter than the last.

At the end of the queue the whole line goes up, from first to last, and flies into the total. The light
changes just twice, so nothing flashes. With motion reduced the flames only stand, and then go.
"""

import math
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from pygame import BLEND_ADD, Surface

from game.language import ngettext
from game.rules import events
from game.rules.replay import Run
from game.ui.draw import theme
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import halo, tinted
from game.ui.draw.text import score_text
from game.ui.draw.timeline import Timeline
from game.ui.level.actors.hunter_burn import Burns, starburst
from game.ui.level.arena import queue_fire_pictures as pictures
from game.ui.level.arena.last_seconds import draw_on_ground
from game.ui.level.arena.queue_fire_pictures import FLAME_FRAMES, HEATS, TUMBLE_FRAMES
from game.ui.level.arena.sleepers import AWAKE_SHARE
from game.ui.level.camera import CameraMotion, Spot, between, spot_of
from game.ui.level.effects.particles import Particles
from game.ui.level.frame import Frame
from game.ui.level.labels import label_pixels, outlined, put_label

LONG_QUEUE = 10  # a shorter one burns without the pauses, the darkness or the great total
_TURN_STOP_SECONDS, _LAST_STOP_SECONDS = 0.18, 0.2
_DARKEST, _DARKENING_SECONDS, _BRIGHTENING_SECONDS = 0.42, 0.2, 0.6
_POP_SECONDS, _TUMBLE_SECONDS, _STRAY_SECONDS, _COUNTER_SECONDS = 0.09, 0.5, 0.5, 0.7
_RIPPLE_SECONDS, _FLARE_SECONDS, _FLIGHT_SECONDS = 0.4, 0.14, 0.45
_TOTAL_SECONDS = 2.0
_FLICKERS_PER_SECOND = 11
_COMET_BEADS = 7


class _Fire(NamedTuple):
    spot: Spot
    number: int  # in its blaze, from 1


class _Total(NamedTuple):
    event: events.QueueBurned
    fires: tuple[_Fire, ...]
    spot: Spot


class QueueFire:
    def __init__(self, run: Run, particles: Particles, burns: Burns, camera: CameraMotion) -> None:
        self._run, self._particles, self._burns, self._camera = run, particles, burns, camera
        self._standing: list[_Fire] = []
        self._pops, self._strays, self._totals = Timeline[_Fire](), Timeline[_Fire](), Timeline[_Total]()
        self._since_stray_seconds = math.inf  # since a burn that is no part of a great total
        self._is_long, self._darkness = False, 0.0

    @property
    def is_counting(self) -> bool:
        """Whether the count of a long queue stands in the middle of the arena."""
        return self._is_long or any(age < _FLIGHT_SECONDS for _total, age in self._totals)

    def react(self, event: events.Event) -> None:
        rush = self._run.state.rush
        match event:
            case events.TurnedRound():
                self._is_long = len(rush.queue.along) >= LONG_QUEUE
                if self._is_long:
                    self._burns.stop_for(_TURN_STOP_SECONDS)
                    self._darkness = 0.5
            case events.SleeperBurned(_, at, _, count):
                self._burn(_Fire(spot_of(at), count))
            case events.QueueBurned() | events.TimeUp() if self._standing:
                self._end(events.QueueBurned(0, rush.burnt, rush.burnt_points))

    def update(self, seconds: float) -> None:
        for timeline in (self._pops, self._strays, self._totals):
            timeline.update(seconds)
        self._since_stray_seconds += seconds
        is_held = self._is_long or any(
            age < _RIPPLE_SECONDS + _FLIGHT_SECONDS for _total, age in self._totals
        )
        change = seconds / _DARKENING_SECONDS * self._is_long if is_held else -seconds / _BRIGHTENING_SECONDS
        self._darkness = min(1.0, max(0.0, self._darkness + change))

    def draw_darkness(self, frame: Frame) -> None:
        if self._darkness and frame.lively:
            light = theme.mix(theme.WHITE, theme.dimmed(theme.WHITE, _DARKEST), self._darkness)
            tinted(frame.surface, light)

    def draw(self, frame: Frame) -> None:
        if self.is_counting and (count := frame.state.rush.burnt):
            heat = self._heat(count)
            draw_on_ground(
                frame, str(count), 5 + heat, theme.dimmed(pictures.ink(heat // 3), 0.5 + 0.11 * heat)
            )
        flames = list(self._flames(frame.lively))
        glows = ((pictures.glow(frame.cell, self._heat(fire.number)), fire.spot) for fire, _size in flames)
        frame.camera.stamp_all(frame.surface, glows, BLEND_ADD)
        for fire, size in sorted(flames):
            flicker = int(frame.seconds * _FLICKERS_PER_SECOND + fire.number * 1.7) % FLAME_FRAMES
            image = pictures.flame(round(frame.body * round(size * 5) / 5), self._heat(fire.number), flicker)
            frame.stamp(image, fire.spot)
        if frame.lively:
            for fire, age in self._pops:
                self._draw_pop(frame, fire, age)
            for total, age in self._totals:
                self._draw_comets(frame, total, age)

    def draw_words(self, frame: Frame) -> None:
        for total, age in self._totals:
            self._draw_total(frame, total, age)
        if self._since_stray_seconds < _COUNTER_SECONDS:
            points = "+" + score_text(frame.state.rush.burnt_points)
            put_label(
                frame, outlined(points, label_pixels(frame.camera) * 5 // 4, theme.WHITE), frame.flames[0], 1
            )

    def _heat(self, count: int) -> int:
        return min(HEATS - 1, count * (HEATS - 1) // self._run.level.tuning.longest_queue)

    def _burn(self, fire: _Fire) -> None:
        if self._run.previous.rush.queue.fuse_along is None:  # one that was asleep
            self._strays.add(fire, _STRAY_SECONDS)
        else:
            self._standing.append(fire)
        self._pops.add(fire, _TUMBLE_SECONDS)
        if not self._is_long:
            self._since_stray_seconds = 0
        self._particles.burst(
            fire.spot, theme.FIRE, 5 + self._heat(fire.number), 7 + 2 * self._heat(fire.number)
        )
        self._camera.shake(0.06 + 0.03 * self._heat(fire.number))
        if fire.number % LONG_QUEUE == 0:
            self._particles.ring(fire.spot, theme.WHITE, 2 + fire.number / LONG_QUEUE)

    def _end(self, event: events.QueueBurned) -> None:
        fires, maze = tuple(self._standing), self._run.level.maze
        self._standing, self._is_long = [], False
        if event.count < LONG_QUEUE:
            for fire in fires:
                self._strays.add(fire, _STRAY_SECONDS)
            return
        # Halfway to the middle of the arena, so that the total is all in view.
        middle = fmean(fire.spot[0] for fire in fires), fmean(fire.spot[1] for fire in fires)
        spot = between(middle, ((maze.height - 1) / 2, (maze.width - 1) / 2), 0.5)
        self._totals.add(_Total(event, fires, spot), _TOTAL_SECONDS)
        self._burns.stop_for(_LAST_STOP_SECONDS)
        self._camera.shake(0.2 + 0.06 * self._heat(event.count))
        self._particles.ring(fires[-1].spot, theme.FIRE, 4 + self._heat(event.count))

    def _flames(self, lively: bool) -> Iterator[tuple[_Fire, float]]:
        """Each with its size, as a share of an actor's."""
        for fire in self._standing:
            yield fire, 0.9 + 0.1 * self._heat(fire.number)
        for fire, age in self._strays:
            yield fire, 0.8 - 0.6 * age / _STRAY_SECONDS * lively
        for total, age in self._totals:
            for fire, since in _ripple(total, age):
                if since < _FLARE_SECONDS:
                    yield fire, (0.9 + 0.1 * self._heat(fire.number)) * (1.8 if since > 0 and lively else 1)

    def _draw_pop(self, frame: Frame, fire: _Fire, age: float) -> None:
        """A white burst, out of which the charred sleeper spins away, to one side and then the other."""
        share, heat = age / _TUMBLE_SECONDS, self._heat(fire.number)
        side, (row, col) = 1 if fire.number % 2 else -1, fire.spot
        spot = row - 7 * share * (0.9 - share), col + side * share * (1.4 + fire.number % 3 * 0.7)
        pixels = round(frame.body * AWAKE_SHARE)
        frame.stamp(pictures.tumbling(pixels, side, int(share * TUMBLE_FRAMES)), spot)
        if age < _POP_SECONDS:
            frame.stamp(starburst(frame.body * (5 + heat) // 5), fire.spot)

    def _draw_comets(self, frame: Frame, total: _Total, age: float) -> None:
        lights: list[tuple[Surface, Spot]] = []
        for fire, since in _ripple(total, age):
            for bead in range(_COMET_BEADS if since > 0 else 0):
                if 0 < (share := since / _FLIGHT_SECONDS - bead * 0.035) < 1:
                    row, col = between(fire.spot, total.spot, share**2)
                    colour = theme.dimmed(pictures.ink(HEATS - 1 - min(bead, 3)), 1 - bead / _COMET_BEADS)
                    light = halo(colour, max(2, frame.cell * (9 - bead) // 22))
                    lights.append((light, (row - 2 * math.sin(math.pi * share), col)))
        frame.camera.stamp_all(frame.surface, lights, BLEND_ADD)

    def _draw_total(self, frame: Frame, total: _Total, age: float) -> None:
        """It counts up as the flames land in it, and swells when the last has."""
        count, heat, (row, col) = total.event.count, self._heat(total.event.count), total.spot
        landed = min(1.0, (age - _FLIGHT_SECONDS) / _RIPPLE_SECONDS) if frame.lively else 1
        if landed <= 0:
            return
        since = age - _FLIGHT_SECONDS - _RIPPLE_SECONDS
        swell = 0.25 * (1 - ease_out(since / 0.25)) if since > 0 and frame.lively else 0
        cells = (1.3 + 0.25 * heat) * (0.6 + 0.4 * landed + swell)
        points = total.event.points * math.ceil(landed * 10) // 10
        image = pictures.total("+" + score_text(points), round(frame.cell * round(cells * 8) / 8))
        image.set_alpha(round(255 * min(1.0, (_TOTAL_SECONDS - age) / 0.3)))
        if since > 0 and frame.lively:
            fading = round(6 * max(0.0, 1 - since / 0.7)) / 6
            frame.stamp(pictures.rays(frame.cell * (7 + heat), fading), total.spot, BLEND_ADD)
        frame.stamp(image, total.spot)
        if landed == 1:
            words = ngettext("{count} in one blaze", "{count} in one blaze", count).format(count=count)
            caption = outlined(words, label_pixels(frame.camera) * 3 // 2, theme.INK)
            frame.stamp(caption, (row + 1.1 + 0.13 * heat, col))


def _ripple(total: _Total, age: float) -> Iterator[tuple[_Fire, float]]:
    """Each fire, with the seconds since it went up. They go in the order that they were lit."""
    return (
        (fire, age - _RIPPLE_SECONDS * place / len(total.fires)) for place, fire in enumerate(total.fires)
    )
