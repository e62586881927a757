"""Loudness as the ear judges it, in LUFS, after ITU-R BS.1770 with a simplified weighting curve."""

import numpy as np

from assets.synth.waves import RATE_HZ, Signal, samples

BLOCK_SECONDS = 0.2
GATE = 0.1  # Blocks under this share of the mean power are rests, and do not count.


def loudness(signal: Signal) -> float:
    block = samples(BLOCK_SECONDS)
    ears = np.broadcast_to(signal, (2, signal.shape[-1]))
    blocks = np.pad(ears, ((0, 0), (0, -ears.shape[1] % block))).reshape(2, -1, block)
    hz = np.fft.rfftfreq(block, 1 / RATE_HZ)
    weighting = (hz**2 / (hz**2 + 38**2)) ** 2 * (1 + 1.5 * hz**4 / (hz**4 + 1700**4))
    powers = (np.abs(np.fft.rfft(blocks)) ** 2 * weighting).sum(axis=(0, 2)) * 2 / block**2
    return float(10 * np.log10(powers[powers > GATE * powers.mean()].mean()) - 0.691)


def at_loudness(signal: Signal, lufs: float) -> Signal:
    return signal * 10 ** ((lufs - loudness(signal)) / 20)
