"""Oscillators, envelopes and filters. Time is a signal's last axis; stereo has a row for each ear."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE_HZ = 44_100
CEILING_HZ = 9_000  # Overtones stop here: higher ones only sound harsh.

SINE = (1.0,)
ROUND = (1.0, 0.3, 0.12, 0.04)
SAW = tuple(1 / number for number in range(1, 25))
SQUARE = tuple(number % 2 / number for number in range(1, 16))


def samples(seconds: float) -> int:
    return round(seconds * RATE_HZ)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE_HZ


def curve(seconds: float, *values: float) -> Signal:
    """Straight lines through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def glide(seconds: float, *pitches_hz: float) -> Signal:
    """A pitch that slides through these, evenly to the ear."""
    return np.exp(curve(seconds, *np.log(pitches_hz)))


def wobble(seconds: float, rate_hz: float, depth: float) -> Signal:
    """A factor that swings about 1: vibrato on a pitch, tremolo on a signal."""
    return 1 + depth * np.sin(2 * np.pi * rate_hz * clock(seconds))


def decay(seconds: float, lifetime: float) -> Signal:
    return np.exp(-clock(seconds) / lifetime)


def shaped(signal: Signal, attack: float = 0.003, release: float = 0.02) -> Signal:
    """Ease in from silence and out to it, since any jump is heard as a click."""
    elapsed = np.arange(len(signal)) / RATE_HZ
    opening = np.minimum(elapsed / attack, 1) * np.minimum(elapsed[::-1] / release, 1)
    return np.asarray(signal * np.sin(opening * np.pi / 2) ** 2)


def tone(pitch_hz: Signal, harmonics: Sequence[float] = SINE, brightness: Signal | float = 1.0) -> Signal:
    """Each harmonic is `brightness` times the one below, so a falling brightness acts as a closing filter."""
    phase = 2 * np.pi * np.cumsum(pitch_hz) / RATE_HZ
    highest = max(1, int(CEILING_HZ / pitch_hz.max()))
    total = np.zeros(len(phase))
    for number, level in enumerate(harmonics[:highest], start=1):
        if level:
            total += level * brightness ** (number - 1) * np.sin(number * phase)
    return total


def struck(pitch_hz: float, seconds: float, modes: Iterable[tuple[float, float, float]]) -> Signal:
    """A bar or bell. Each of its modes is a multiple of the pitch, a level and a lifetime."""
    phase = 2 * np.pi * pitch_hz * clock(seconds)
    total = np.zeros(len(phase))
    for ratio, level, lifetime in modes:
        if pitch_hz * ratio < CEILING_HZ:
            total += level * np.sin(ratio * phase) * decay(seconds, lifetime)
    return shaped(total, 0.002, seconds / 3)


def band(signal: Signal, low_hz: float, high_hz: float) -> Signal:
    """Keep what lies between two frequencies, with slopes of 18 dB an octave."""
    length = signal.shape[-1]
    hz = np.maximum(np.fft.rfftfreq(length, 1 / RATE_HZ), 1e-3)
    response = ((1 + (low_hz / hz) ** 6) * (1 + (hz / high_hz) ** 6)) ** -0.5
    return np.fft.irfft(np.fft.rfft(signal) * response, length)


def noise(seconds: float, low_hz: float, high_hz: float, seed: int = 0) -> Signal:
    """A band of noise, about as strong as a sine."""
    # NumPy promises that RandomState, unlike its newer generators, never changes its sequence.
    hiss = band(np.random.RandomState(seed).standard_normal(samples(seconds)), low_hz, high_hz)
    return np.asarray(0.5 * hiss / hiss.std())


def driven(signal: Signal, drive: float) -> Signal:
    """Squash the peaks. A blow gains weight, and overtones that small speakers can play."""
    return np.asarray(np.tanh(drive * signal / np.abs(signal).max()))


def layered(*entries: tuple[float, Signal]) -> Signal:
    """Mix signals, each given with the second at which it enters."""
    total = np.zeros(max(samples(start) + len(signal) for start, signal in entries))
    for start, signal in entries:
        total[samples(start) : samples(start) + len(signal)] += signal
    return total
