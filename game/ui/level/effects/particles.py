"""Embers, rings and floating words. Light is only ever added, so nothing here can hide a wall or a hunter."""

import math
import random
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.draw import text
from game.ui.draw.cache import cached
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import halo
from game.ui.draw.theme import Colour, dimmed
from game.ui.draw.timeline import Timeline
from game.ui.level.camera import Spot
from game.ui.level.frame import Frame
from game.ui.level.labels import label_pixels, outlined, put_label

_MOST_EMBERS = 160
_DRAG_PER_SECOND = 3.5
_SHADES = 5
_EMBER_SECONDS = 0.3, 0.7  # the shortest and longest lives
_BEADS_PER_CELL = 16  # of a ring's radius
_RING_SECONDS = 0.5
_WORD_SECONDS = 0.9


class _Ember(NamedTuple):
    seconds: float
    down: float  # in cells a second
    right: float


@dataclass
class _Words:
    spot: Spot
    colour: Colour
    text: str
    least_rise: float = 0  # in cells: once another label has pushed it up, it does not drop back


class Particles:
    """Embers and rings fly only while it is `lively`. Words tell the player something, so they always do."""

    def __init__(self, lively: bool) -> None:
        self.lively = lively
        self._random = random.Random()  # looks have their own dice, apart from the rules'
        self._bursts = Timeline[tuple[Spot, Colour, list[_Ember]]]()
        self._rings = Timeline[tuple[Spot, Colour, float]]()
        self._words = Timeline[_Words]()

    def burst(self, spot: Spot, colour: Colour, count: int, cells_per_second: float = 4) -> None:
        alight = sum(age < ember.seconds for (_, _, embers), age in self._bursts for ember in embers)
        embers, uniform = [], self._random.uniform
        for _ in range(min(count, _MOST_EMBERS - alight) * self.lively):
            angle, speed = uniform(0, math.tau), cells_per_second * uniform(0.3, 1)
            embers.append(_Ember(uniform(*_EMBER_SECONDS), speed * math.sin(angle), speed * math.cos(angle)))
        self._bursts.add((spot, colour, embers), max(_EMBER_SECONDS))

    def ring(self, spot: Spot, colour: Colour, cells: float) -> None:
        if self.lively:
            self._rings.add((spot, colour, cells), _RING_SECONDS)

    def say(self, spot: Spot, colour: Colour, words: str) -> None:
        self._words.add(_Words(spot, colour, words), _WORD_SECONDS)

    def update(self, seconds: float) -> None:
        for timeline in (self._bursts, self._rings, self._words):
            timeline.update(seconds)

    def draw(self, frame: Frame) -> None:
        radius, lights = max(2, frame.cell // 8), []
        for ((row, col), colour, embers), age in self._bursts:
            shades, travel = (
                _shades(colour, radius),
                (1 - math.exp(-_DRAG_PER_SECOND * age)) / _DRAG_PER_SECOND,
            )
            lights += [
                (shades[int(_SHADES * age / seconds)], (row + down * travel, col + right * travel))
                for seconds, down, right in embers
                if age < seconds
            ]
        for ((row, col), colour, cells), age in self._rings:
            progress, beads = age / _RING_SECONDS, round(_BEADS_PER_CELL * cells)
            light, reach = _shades(colour, radius)[int(_SHADES * progress)], cells * ease_out(progress)
            angles = (math.tau * bead / beads for bead in range(beads))
            lights += [
                (light, (row + reach * math.sin(each), col + reach * math.cos(each))) for each in angles
            ]
        frame.camera.stamp_all(frame.surface, lights, pygame.BLEND_ADD)

    def draw_words(self, frame: Frame) -> None:
        for word, age in self._words:
            if frame.level.moths:
                image = outlined(word.text, label_pixels(frame.camera), word.colour)
            else:
                pixels = min(frame.cell * 2 // 5, frame.surface.height // 30)
                image = text.render_line(word.text, pixels, word.colour, True)
            rise = max(word.least_rise, 0.3 + 0.5 * ease_out(age / _WORD_SECONDS))
            box = put_label(frame, image, word.spot, rise)
            word.least_rise = (frame.camera.to_screen(word.spot)[1] - box.bottom) / frame.cell


@cached
def _shades(colour: Colour, radius: int) -> list[Surface]:
    """From the brightest to black."""
    return [halo(dimmed(colour, 1 - shade / _SHADES), radius) for shade in range(_SHADES + 1)]
