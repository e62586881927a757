"""Where a sound stands: pan, echo and reverb. Tails that pass the end come round to the start."""

import numpy as np

from assets.synth.waves import Signal, band, decay, noise, samples, shaped

ECHO_REPEATS = 4
ECHO_FEEDBACK = 0.45


def panned(mono: Signal, pan: float) -> Signal:
    angle = (pan + 1) * np.pi / 4
    return np.stack([mono * np.cos(angle), mono * np.sin(angle)])


def echoes(stereo: Signal, delay_seconds: float) -> Signal:
    """Dulled repeats that bounce from ear to ear."""
    dulled = band(stereo.sum(axis=0), 300, 3000)
    total = np.zeros_like(stereo)
    for repeat in range(ECHO_REPEATS):
        total[repeat % 2] += ECHO_FEEDBACK**repeat * np.roll(dulled, samples(delay_seconds * (repeat + 1)))
    return total


def reverb(mono: Signal, seconds: float, seed: int = 0) -> Signal:
    """The reverberation alone, as strong as the sound itself, dying by 60 dB in `seconds`."""
    lifetime = seconds / np.log(1000)
    body = noise(seconds, 220, 2200, seed) * decay(seconds, lifetime)
    air = noise(seconds, 2200, 6000, seed + 1) * decay(seconds, lifetime / 2)
    response = shaped(body + 0.6 * air, attack=0.03)
    wet = np.fft.irfft(np.fft.rfft(mono) * np.fft.rfft(response, len(mono)), len(mono))
    return np.asarray(wet * mono.std() / wet.std())


def hall(stereo: Signal, seconds: float) -> Signal:
    """A different reverb for each ear, which makes the sound wide."""
    return np.stack([reverb(stereo[0], seconds, seed=10), reverb(stereo[1], seconds, seed=20)])


def with_tail(mono: Signal, seconds: float) -> Signal:
    """A one-shot in a small room, made `seconds` longer."""
    room_seconds = seconds * 3
    dry = np.pad(mono, (0, samples(room_seconds)))  # Room enough that nothing wraps.
    wet = dry + 0.22 * reverb(dry, room_seconds)
    return shaped(wet[: len(mono) + samples(seconds)], attack=0.001, release=seconds)
