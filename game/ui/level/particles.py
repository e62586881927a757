"""Embers, rings and floating words. Light is only ever added, so nothing here can hide a wall or a hunter."""

import math
import random
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.ui.draw import text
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


@dataclass(slots=True)
class _Ember:
    spot: Spot
    velocity: Spot
    born: float
    life: float
    colour: Colour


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
        self._embers: list[_Ember] = []
        self._rings: list[tuple[float, Spot, Colour, float]] = []
        self._words: list[_Words] = []

    def burst(self, spot: Spot, colour: Colour, count: int, cells_per_second: float = 4) -> None:
        for _ in range(min(count, _MOST_EMBERS - len(self._embers))):
            angle, speed = self._random.uniform(0, math.tau), cells_per_second * self._random.uniform(0.3, 1)
            velocity = speed * math.sin(angle), speed * math.cos(angle)
            self._embers.append(_Ember(spot, velocity, self._now, self._random.uniform(0.3, 0.7), colour))

    def ring(self, spot: Spot, colour: Colour, cells: float) -> None:
        self._rings.append((self._now, spot, colour, cells))

    def say(self, spot: Spot, colour: Colour, words: str) -> None:
        self._words.append(_Words(spot, self._now, colour, words))

    def update(self, seconds: float) -> None:
        self._now = now = self._now + seconds
        self._embers = [ember for ember in self._embers if now - ember.born < ember.life]
        self._rings = [ring for ring in self._rings if now - ring[0] < _RING_SECONDS]
        self._words = [word for word in self._words if now - word.born < _WORD_SECONDS]

    def draw(self, surface: Surface, camera: Camera) -> None:
        cell, radius, lights = camera.cell, max(2, camera.cell // 8), []
        for ember in self._embers:
            age = self._now - ember.born
            travel = (1 - math.exp(-_DRAG_PER_SECOND * age)) / _DRAG_PER_SECOND
            row, col = ember.spot[0] + ember.velocity[0] * travel, ember.spot[1] + ember.velocity[1] * travel
            light = halo(dimmed(ember.colour, math.ceil(_SHADES * (1 - age / ember.life)) / _SHADES), radius)
            lights.append((light, (camera.x + col * cell - radius, camera.y + row * cell - radius)))
        for born, spot, colour, cells in self._rings:
            progress = (self._now - born) / _RING_SECONDS
            light = halo(dimmed(colour, math.ceil(_SHADES * (1 - progress)) / _SHADES), radius)
            (x, y), reach, count = (
                camera.to_screen(spot),
                cells * cell * ease_out(progress),
                round(16 * cells),
            )
            angles = (math.tau * bead / count for bead in range(count))
            lights += [
                (light, (x + reach * math.cos(a) - radius, y + reach * math.sin(a) - radius)) for a in angles
            ]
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
