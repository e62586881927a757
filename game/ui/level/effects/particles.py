"""Embers, rings and floating words. Light is only ever added, so nothing here can hide a wall or a hunter."""

import math
import random
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.draw import text
from game.ui.draw.cache import cached
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import halo
from game.ui.draw.theme import Colour, dimmed
from game.ui.level.camera import Camera, Spot
from game.ui.level.labels import label_pixels, outlined, put_label

_MOST_EMBERS = 160
_DRAG_PER_SECOND = 3.5
_SHADES = 5
_RING_SECONDS = 0.5
_WORD_SECONDS = 0.9


class _Burst(NamedTuple):
    spot: Spot
    born: float
    colour: Colour
    embers: list[tuple[float, float, float]]  # each one's life in seconds, then its speeds down and right


@dataclass(slots=True)
class _Words:
    spot: Spot
    born: float
    colour: Colour
    text: str
    least_rise: float = 0  # in cells: once another label has pushed it up, it does not drop back


class Particles:
    def __init__(self, outlines_words: bool = False) -> None:
        self._outlines_words = outlines_words
        self._random = random.Random()  # looks have their own dice, apart from the rules'
        self._now = 0.0
        self._bursts: list[_Burst] = []
        self._rings: list[tuple[float, Spot, Colour, float]] = []
        self._words: list[_Words] = []

    def burst(self, spot: Spot, colour: Colour, count: int, cells_per_second: float = 4) -> None:
        embers, uniform = [], self._random.uniform
        for _ in range(min(count, _MOST_EMBERS - sum(len(each.embers) for each in self._bursts))):
            angle, speed = uniform(0, math.tau), cells_per_second * uniform(0.3, 1)
            embers.append((uniform(0.3, 0.7), speed * math.sin(angle), speed * math.cos(angle)))
        self._bursts.append(_Burst(spot, self._now, colour, sorted(embers, reverse=True)))

    def ring(self, spot: Spot, colour: Colour, cells: float) -> None:
        self._rings.append((self._now, spot, colour, cells))

    def say(self, spot: Spot, colour: Colour, words: str) -> None:
        self._words.append(_Words(spot, self._now, colour, words))

    def update(self, seconds: float) -> None:
        self._now = now = self._now + seconds
        for _, born, _, embers in self._bursts:
            while embers and now - born >= embers[-1][0]:
                embers.pop()
        self._bursts = [burst for burst in self._bursts if burst.embers]
        self._rings = [ring for ring in self._rings if now - ring[0] < _RING_SECONDS]
        self._words = [word for word in self._words if now - word.born < _WORD_SECONDS]

    def draw(self, surface: Surface, camera: Camera) -> None:
        cell, radius, lights = camera.cell, max(2, camera.cell // 8), []
        for (row, col), born, colour, embers in self._bursts:
            age, shades = self._now - born, _shades(colour, radius)
            travel = cell * (1 - math.exp(-_DRAG_PER_SECOND * age)) / _DRAG_PER_SECOND
            x, y, faded = camera.x + col * cell - radius, camera.y + row * cell - radius, _SHADES * age
            lights += [
                (shades[int(faded / life)], (x + right * travel, y + down * travel))
                for life, down, right in embers
            ]
        for born, spot, colour, cells in self._rings:
            progress = (self._now - born) / _RING_SECONDS
            light, reach = _shades(colour, radius)[int(_SHADES * progress)], cells * cell * ease_out(progress)
            x, y = (pixels - radius for pixels in camera.to_screen(spot))
            lights += [(light, (x + reach * right, y + reach * down)) for right, down in _beads(cells)]
        surface.fblits(lights, pygame.BLEND_ADD)

    def draw_words(self, surface: Surface, camera: Camera, labels: list[Rect]) -> None:
        for word in self._words:
            if self._outlines_words:
                image = outlined(word.text, label_pixels(camera), word.colour)
            else:
                pixels = min(camera.cell * 2 // 5, surface.height // 30)
                image = text.render_line(word.text, pixels, word.colour, True)
            rise = max(word.least_rise, 0.3 + 0.5 * ease_out((self._now - word.born) / _WORD_SECONDS))
            box = put_label(surface, camera, image, word.spot, rise, labels)
            word.least_rise = (camera.to_screen(word.spot)[1] - box.bottom) / camera.cell


@cached
def _shades(colour: Colour, radius: int) -> list[Surface]:
    """From the brightest to black."""
    return [halo(dimmed(colour, 1 - shade / _SHADES), radius) for shade in range(_SHADES + 1)]


@cache
def _beads(cells: float) -> list[tuple[float, float]]:
    """Evenly round a circle, as many as suit a ring that grows so large."""
    count = round(16 * cells)
    return [(math.cos(math.tau * bead / count), math.sin(math.tau * bead / count)) for bead in range(count)]
