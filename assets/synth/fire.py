"""Effects of the blaze: catching, burning and going out."""

import numpy as np

from assets.synth.chimes import phrase
from assets.synth.drums import metal, puff, thump, wood
from assets.synth.foley import rush
from assets.synth.instruments import flute, glass, horn, marimba, round_bass
from assets.synth.space import with_tail
from assets.synth.waves import (
    SAW,
    SQUARE,
    Signal,
    curve,
    decay,
    driven,
    glide,
    layered,
    noise,
    shaped,
    tone,
    wobble,
)

# Each burn in one blaze climbs further, and holds its last note longer.
BURN_CALLS = ("G4 C5 -", "G4 C5 E5 - -", "G4 C5 E5 G5 - - -", "G4 C5 E5 G5 A5 C6 - - - - - -")


def blaze_ready() -> Signal:
    call = "G4 D5 . G5 - - -"
    return with_tail(
        layered(
            (0, 0.4 * rush(0.25, 600, 1500, 3500)),
            (0, phrase(horn, call, 0.055)),
            (0.165, 0.7 * phrase(glass, "G6 - - -", 0.06)),
            (0.165, 0.25 * crackle(0.3)),
        ),
        0.12,
    )


def blaze() -> Signal:
    """A boom on the first frame, then a roar that sweeps up two octaves."""
    boom = driven(thump(65, 0.45) + 0.9 * puff(0.45, 150, 2500), 3)
    roar = rush(0.8, 300, 700, 1600, 3500) * wobble(0.8, 19, 0.3)
    sweep = shaped(tone(glide(0.55, 131, 392, 523, 523), SAW, curve(0.55, 0.7, 0.9, 0.7)), 0.02, 0.3)
    ignition = layered((0, boom), (0, 0.8 * roar), (0.02, 0.4 * sweep), (0.2, 0.4 * crackle(0.6)))
    return with_tail(driven(ignition, 2.2), 0.12)


def blaze_empty() -> Signal:
    """A flint that strikes twice and does not catch."""
    flint = puff(0.035, 2000, 6000)
    return layered((0, flint), (0.07, 0.7 * flint), (0.07, 0.8 * phrase(marimba, "D4 A3", 0.05)))


def blaze_ending() -> Signal:
    """A hard, level beep, pitched above the blaze's music so that it is never masked."""
    beep = shaped(tone(glide(0.11, 1760), SQUARE, 0.7), 0.002, 0.03)
    return layered((0, beep), (0, 0.5 * wood(880)))


def blaze_out() -> Signal:
    sweep = shaped(tone(glide(0.4, 523, 392, 131), SAW, curve(0.4, 0.85, 0.5)), 0.01, 0.2)
    return layered((0, 0.6 * sweep), (0, 0.7 * rush(0.5, 3500, 1500, 500)), (0.3, 0.5 * thump(98, 0.18)))


def burn(call: str) -> Signal:
    """A blow and a sizzle, then a horn call. A longer call brings more bass and sparkle with it."""
    step_seconds = 0.05
    seconds = step_seconds * len(call.split())
    blow = driven(thump(87, 0.2) + puff(0.2, 500, 5000) + 0.4 * metal(523, 0.2), 2.5)
    return with_tail(
        layered(
            (0, 0.75 * blow),
            (0.03, 0.4 * crackle(0.2 + seconds)),
            (0.06, 0.6 * phrase(horn, call, step_seconds)),
            (0.06, seconds * phrase(round_bass, "C3", seconds)),
            (0.09, seconds * phrase(glass, call.replace("6", "7").replace("5", "6"), step_seconds)),
        ),
        0.12,
    )


def rekindle() -> Signal:
    """A struck match, then a short rising phrase."""
    return with_tail(
        layered(
            (0, 0.5 * puff(0.07, 1800, 6000)),
            (0.03, 0.5 * rush(0.3, 400, 900, 1800)),
            (0.08, 0.7 * phrase(flute, "C5 E5 G5 - -", 0.06)),
            (0.2, 0.5 * phrase(glass, "G5 C6 - -", 0.06)),
        ),
        0.1,
    )


def crackle(seconds: float) -> Signal:
    """Hiss, let through in random bursts."""
    bursts = np.tanh(2 * np.maximum(noise(seconds, 15, 90, seed=7), 0) ** 3)
    return shaped(noise(seconds, 1800, 6000) * (0.2 + 1.5 * bursts) * decay(seconds, seconds / 2), 0.005, 0.1)
