"""Percussion, for tunes and effects alike."""

from assets.synth.waves import ROUND, Signal, decay, noise, shaped, struck, tone


def thump(hz: float, seconds: float) -> Signal:
    """A drum, whose pitch drops just after it is hit."""
    pitch = hz * (1 + 1.3 * decay(seconds, 0.018))
    return shaped(tone(pitch, ROUND) * decay(seconds, seconds / 4), 0.002, seconds / 3)


def puff(seconds: float, low_hz: float, high_hz: float) -> Signal:
    return shaped(noise(seconds, low_hz, high_hz) * decay(seconds, seconds / 4), 0.002, seconds / 3)


def wood(hz: float) -> Signal:
    return struck(hz, 0.07, [(1, 1, 0.014), (1.6, 0.4, 0.009), (2.7, 0.25, 0.005)])


def metal(hz: float, seconds: float) -> Signal:
    ratios = (1, 1.51, 2.32, 2.94, 4.17, 5.43)
    return struck(hz, seconds, [(ratio, 1 / ratio, seconds / 3 / ratio**0.5) for ratio in ratios])


def kick() -> Signal:
    return thump(56, 0.24)


def tom() -> Signal:
    return thump(110, 0.3) + 0.12 * puff(0.3, 200, 900)


def snare() -> Signal:
    return 0.6 * thump(175, 0.18) + puff(0.18, 900, 5000)


def hat() -> Signal:
    return puff(0.06, 5000, 8500)


def shaker() -> Signal:
    return shaped(puff(0.11, 3500, 7000), attack=0.02)


def tick() -> Signal:
    return wood(1568)


def tock() -> Signal:
    return wood(784)


def anvil() -> Signal:
    return metal(698, 0.35) + 0.3 * puff(0.35, 1500, 5000)
