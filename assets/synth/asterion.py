"""Effects of Asterion, which has breath and no voice."""

from assets.synth.drums import metal, puff
from assets.synth.foley import rush
from assets.synth.waves import Signal, driven, glide, layered, shaped, tone, wobble


def reaches() -> Signal:
    """The snuffer rings as it is lifted, and a long breath is drawn in."""
    return driven(layered((0, 0.7 * metal(330, 0.4)), (0.05, rush(0.8, 300, 600, 1400, 2600))), 1.4)


def gazes() -> Signal:
    """Two pitches that beat against each other. It is a warning, so it opens sharply."""
    pitch = glide(0.55, 659, 622, 330) * wobble(0.55, 14, 0.02)
    whine = shaped(tone(pitch) + tone(pitch * 1.06) + 0.8 * tone(pitch / 4), 0.005, 0.25)
    return driven(layered((0, puff(0.08, 900, 5000)), (0, 0.5 * whine)), 1.5)
