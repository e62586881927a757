"""The hunters' voices. Each keeps to its own register, so that they can be told apart at once."""

import numpy as np

from assets.synth.drums import thump
from assets.synth.space import with_tail
from assets.synth.waves import Signal, band, curve, driven, glide, layered, noise, shaped, tone, wobble

THROAT = tuple(number**-0.6 for number in range(1, 40))


def bull() -> Signal:
    """A snort, then a low bellow whose mouth opens and closes."""
    seconds = 0.68
    throat = tone(glide(seconds, 78, 112, 118, 104, 70) * wobble(seconds, 31, 0.035), THROAT)
    throat = throat * wobble(seconds, 43, 0.35) + 0.4 * noise(seconds, 150, 1200)
    mouth = curve(seconds, 0, 0.8, 1, 0.6, 0)
    bellow = band(throat, 70, 380) + 1.6 * mouth * band(throat, 520, 950)
    snort = shaped(noise(0.13, 450, 1700) * wobble(0.13, 55, 0.6), 0.015, 0.09)
    return with_tail(layered((0, 0.6 * snort), (0.1, shaped(np.tanh(bellow), 0.07, 0.25))), 0.12)


def fox() -> Signal:
    """Two quick yips and a longer yelp."""
    return with_tail(layered((0, _yip(0.09, 760)), (0.13, _yip(0.09, 820)), (0.27, _yip(0.2, 920))), 0.1)


def _yip(seconds: float, hz: float) -> Signal:
    pitch = glide(seconds, 0.65 * hz, 1.1 * hz, hz, 0.7 * hz) * wobble(seconds, 70, 0.025)
    voice = tone(pitch, (0.8, 1, 0.45, 0.15)) + 0.25 * noise(seconds, 1200, 3000)
    return shaped(voice, 0.01, seconds / 2)


def owl() -> Signal:
    """A short hoot and a long, quavering one."""
    return with_tail(layered((0, _hoot(0.16, 0.0)), (0.25, _hoot(0.42, 0.35))), 0.12)


def _hoot(seconds: float, quaver: float) -> Signal:
    voice = tone(glide(seconds, 370, 450, 440, 425, 380), (1, 0.14, 0.05)) + 0.06 * noise(seconds, 350, 900)
    return shaped(voice * wobble(seconds, 14, quaver), 0.04, seconds / 2)


def serpent() -> Signal:
    """A hiss that turns into a rattle."""
    hiss = shaped(noise(0.45, 3000, 6000) * curve(0.45, 0.3, 1, 0.7), 0.05, 0.2)
    rattle = shaped(noise(0.42, 1600, 4200, seed=1) * wobble(0.42, 28, 1) ** 2 / 3, 0.08, 0.2)
    return layered((0, hiss), (0.25, rattle))


def thief() -> Signal:
    """A snicker that runs downhill, and a jeer."""
    snicker = [(0.075 * at, _yip(0.055, 1480 * 0.93**at)) for at in range(5)]
    jeer = tone(glide(0.26, 880, 1319, 1319, 1047) * wobble(0.26, 22, 0.04), (1, 0.7, 0.6, 0.3))
    return with_tail(layered(*snicker, (0.42, 0.8 * shaped(jeer, 0.015, 0.1))), 0.1)


def pack() -> Signal:
    """All four at once, over a deeper bellow and three drumbeats."""
    seconds = 1.2
    throat = tone(glide(seconds, 55, 110, 110, 104, 62) * wobble(seconds, 27, 0.04), THROAT)
    roar = band(throat * wobble(seconds, 37, 0.4) + 0.6 * noise(seconds, 200, 1800), 90, 1300)
    drums = [(0.18 * beat, driven(thump(73, 0.25), 2)) for beat in range(3)]
    cries = ((0.05, 0.7 * bull()), (0.3, 0.35 * fox()), (0.45, 0.35 * owl()), (0.55, 0.35 * serpent()))
    return with_tail(driven(layered((0, 0.7 * shaped(np.tanh(roar), 0.08, 0.5)), *drums, *cries), 1.5), 0.15)


def returning() -> Signal:
    """A growl that swells out of nothing, and a heavy footfall. It suits any of the four."""
    seconds = 0.32
    growl = tone(glide(seconds, 73, 110) * wobble(seconds, 29, 0.04), THROAT) + noise(seconds, 300, 1400)
    swell = shaped(band(growl, 150, 1200) * curve(seconds, 0.2, 0.4, 1), 0.03, 0.03)
    footfall = driven(thump(110, 0.25), 3)
    return with_tail(driven(layered((0, swell), (seconds - 0.02, footfall)), 2), 0.12)
