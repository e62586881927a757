"""Measures flashing as WCAG 2 defines it, pixel by pixel.

A flash is a pair of opposing changes: of a tenth or more in relative luminance, or to and from saturated red.
"""

from collections import deque

import numpy
import pygame

MOST_FLASHES_A_SECOND = 3
_LEVELS = numpy.arange(256, dtype=numpy.float32) / 255
_LINEAR = numpy.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)
_WEIGHTS = numpy.array([0.2126, 0.7152, 0.0722], numpy.float32)
_LEAST_CHANGES = numpy.array([0.1, 20 / 320], numpy.float32)[:, None, None]  # in luminance, and in redness
_SAMPLES = 96, 54


class FlashMeter:
    def __init__(self, frames_a_second):
        self.worst_share = 0.0  # of the screen that has flashed too often in any one second
        self._turns = deque(maxlen=frames_a_second)
        self._count = self._way = self._extreme = None

    def add(self, surface):
        values = _luminance_and_redness(surface)
        if self._extreme is None:
            self._extreme, self._way, self._count = values, numpy.zeros_like(values), numpy.zeros_like(values)
        change = values - self._extreme
        way = numpy.sign(change)
        turns = (abs(change) >= _LEAST_CHANGES) & (way != self._way)
        self._extreme = numpy.where(turns | (way == self._way), values, self._extreme)
        self._way = numpy.where(turns, way, self._way)
        if len(self._turns) == self._turns.maxlen:
            self._count -= self._turns[0]
        self._turns.append(turns)
        self._count += turns
        too_often = (self._count > 2 * MOST_FLASHES_A_SECOND).any(axis=0)
        self.worst_share = max(self.worst_share, float(too_often.mean()))


def _luminance_and_redness(surface):
    rgb = _LINEAR[pygame.surfarray.array3d(pygame.transform.scale(surface, _SAMPLES))]
    red, rest = rgb[..., 0], rgb[..., 1] + rgb[..., 2]
    return numpy.stack([rgb @ _WEIGHTS, numpy.where(red >= 4 * rest, red - rest, 0)])
