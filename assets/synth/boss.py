"""Effects of the great Minotaur. Its voice is the bull's, lower and rougher."""

import numpy as np

from assets.synth.chimes import phrase
from assets.synth.cries import THROAT
from assets.synth.drums import metal, puff, thump
from assets.synth.fire import crackle
from assets.synth.foley import rubble, rush
from assets.synth.ground import grinding
from assets.synth.instruments import bell, glass, horn
from assets.synth.space import with_tail
from assets.synth.waves import Signal, band, curve, driven, glide, layered, noise, shaped, tone, wobble


def roar() -> Signal:
    """Two footfalls, then a long bellow."""
    return with_tail(
        layered((0, 0.7 * _stamp(0.3)), (0.26, 0.8 * _stamp(0.3)), (0.45, _bellow(1.3, 52, 92, 98, 87, 49))),
        0.2,
    )


def paw() -> Signal:
    """Two scrapes and a snort. It warns of a charge, so it opens sharply and is over in 0.6 s."""
    scrape = layered(
        (0, 0.7 * _stamp(0.1)), (0.01, shaped(noise(0.17, 600, 3200) * wobble(0.17, 60, 0.5), 0.01, 0.1))
    )
    return driven(layered((0, scrape), (0.2, scrape), (0.4, _snort(0.17))), 2.3)


def charge() -> Signal:
    hooves = [
        (0.2 * stride + 0.06 * hoof, (0.5 + 0.15 * hoof) * _stamp(0.09))
        for stride in range(4)
        for hoof in range(3)
    ]
    return driven(
        layered((0, 0.8 * _bellow(0.45, 82, 131, 147)), *hooves, (0, 0.5 * rush(0.85, 400, 900, 1600))), 1.4
    )


def crash() -> Signal:
    """The wall gives way, and stars circle its head."""
    blow = driven(thump(55, 0.55) + 1.2 * puff(0.55, 150, 2600) + 0.4 * metal(220, 0.55), 4)
    stars = phrase(glass, "E6 C6 E6 C6 E6", 0.08)
    return driven(
        with_tail(layered((0, blow), (0.12, rubble()), (0.3, 0.6 * rubble()), (0.45, 0.25 * stars)), 0.12), 2
    )


def brine_wave() -> Signal:
    """The water draws back for as long as the warning lasts, and then breaks."""
    surf = shaped(noise(0.7, 300, 3200) * wobble(0.7, 17, 0.35), 0.02, 0.55)
    return driven(layered((0, 0.5 * rush(0.6, 250, 600, 1700)), (0.58, _stamp(0.25)), (0.6, surf)), 1.6)


def stir() -> Signal:
    """A groan that rises, and a shake of the head."""
    return driven(layered((0, _bellow(0.42, 55, 62, 98)), (0.3, _snort(0.1)), (0.43, _snort(0.14))), 2.5)


def wounded() -> Signal:
    blow = driven(thump(73, 0.25) + puff(0.25, 500, 5000) + 0.5 * metal(392, 0.25), 3)
    call = phrase(horn, "G4 C5 G5 - - -", 0.06)
    cry = _bellow(0.8, 147, 208, 175, 123, 78)
    return with_tail(
        driven(layered((0, blow), (0.03, 0.5 * crackle(0.6)), (0.06, cry), (0.1, 0.4 * call)), 1.3), 0.15
    )


def phase() -> Signal:
    """A breath drawn in, then a gong and a bellow that climbs."""
    gong = driven(metal(165, 1.0) + thump(55, 1.0), 2)
    return with_tail(
        layered(
            (0, 0.6 * rush(0.4, 300, 700, 1800)),
            (0.3, 0.8 * gong),
            (0.35, 0.8 * _bellow(1.0, 65, 82, 110, 131, 123)),
        ),
        0.2,
    )


def snuff() -> Signal:
    """A great breath out, and the lights go down one by one."""
    lights = phrase(glass, "E6 A5 E5 A4 E4 -", 0.09)
    return with_tail(
        driven(
            layered(
                (0, _snort(0.15)),
                (0, rush(0.8, 2600, 1200, 500, 220)),
                (0.1, 0.5 * lights),
                (0.6, 0.6 * _stamp(0.3)),
            ),
            1.4,
        ),
        0.15,
    )


def fall() -> Signal:
    """A last cry, its knees, its whole weight, and a bell."""
    return with_tail(
        layered(
            (0, 0.9 * _bellow(1.2, 131, 165, 123, 82, 55, 41)),
            (0.85, 0.6 * _stamp(0.25)),
            (1.15, driven(thump(49, 0.6) + puff(0.6, 120, 1800), 3.5)),
            (1.2, 0.4 * grinding(0.6)),
            (1.25, 0.8 * rubble()),
            (1.5, 0.3 * phrase(bell, "C5 G5 C6", 0.07)),
        ),
        0.15,
    )


def _bellow(seconds: float, *pitches_hz: float) -> Signal:
    pitch = glide(seconds, *pitches_hz) * wobble(seconds, 24, 0.04)
    throat = (tone(pitch, THROAT) + 0.6 * tone(pitch * 1.49, THROAT)) * wobble(seconds, 33, 0.4)
    throat = throat + 0.7 * noise(seconds, 150, 2000)
    mouth = curve(seconds, 0.2, 1, 1, 0.7, 0.1)
    return shaped(
        np.tanh(0.7 * band(throat, 60, 340) + 1.4 * mouth * band(throat, 450, 1200)), 0.05, seconds / 3
    )


def _snort(seconds: float) -> Signal:
    return shaped(noise(seconds, 350, 1600) * wobble(seconds, 48, 0.7), 0.012, seconds * 0.6)


def _stamp(seconds: float) -> Signal:
    return driven(thump(78, seconds) + 0.5 * puff(seconds, 250, 1100), 3)
