"""A voice for each family of charms, and the tally's. Each is built on C, and the game transposes it."""

from assets.synth.chimes import phrase
from assets.synth.drums import metal, puff, thump, wood
from assets.synth.foley import rush
from assets.synth.instruments import glass, horn, lute, marimba, round_bass
from assets.synth.moths import wings
from assets.synth.space import with_tail
from assets.synth.waves import SQUARE, Signal, decay, driven, glide, layered, shaped, struck, tone, wobble


def train() -> Signal:
    """Wings, and a harp's quick turn."""
    return layered((0, 0.4 * wings(0.18, 30)), (0, phrase(lute, "C5 G5 C6", 0.04)))


def blaze() -> Signal:
    """A flame catches, under a brass stab."""
    catch = layered((0, 0.7 * thump(131, 0.12)), (0, 0.7 * rush(0.22, 600, 1800)))
    return driven(layered((0, catch), (0.02, 0.6 * phrase(horn, "G4 C5 -", 0.05))), 1.4)


def dash() -> Signal:
    """A blade that is drawn, and rings."""
    zing = shaped(tone(glide(0.07, 392, 1047), (1, 0.4, 0.2)), 0.002, 0.02)
    return layered((0, 0.5 * puff(0.06, 2500, 7000)), (0, 0.6 * zing), (0.05, metal(1047, 0.25)))


def lantern() -> Signal:
    """A hand bell."""
    return struck(
        523.25, 0.45, [(1, 1, 0.2), (1.005, 0.4, 0.2), (2, 0.6, 0.12), (3, 0.3, 0.08), (5.4, 0.15, 0.03)]
    )


def curse() -> Signal:
    """Two hollow notes, a tritone apart, that sag."""
    pitch = glide(0.32, 262, 262, 247) * wobble(0.32, 9, 0.015)
    return shaped(
        (tone(pitch, SQUARE, 0.7) + 0.6 * tone(pitch * 2**0.5, SQUARE, 0.6)) * decay(0.32, 0.16), 0.01, 0.1
    )


def adding() -> Signal:
    return layered((0, 0.6 * wood(1047)), (0, marimba(523.25, 0.08)), (0.035, 0.6 * glass(1046.5, 0.04)))


def multiplying() -> Signal:
    """A drum under an open fifth, so that it outweighs an addition."""
    chord = [(0.0, 0.45 * phrase(horn, pitch, 0.14)) for pitch in ("C4", "G4", "C5")]
    return driven(layered((0, thump(131, 0.16)), (0, 0.5 * puff(0.12, 1500, 6000)), *chord), 1.5)


def total() -> Signal:
    landing = layered((0, driven(thump(98, 0.22), 2)), (0, 0.6 * phrase(round_bass, "C3", 0.3)))
    shower = phrase(glass, "C6 E6 G6 C7 - -", 0.035)
    return with_tail(layered((0, 0.8 * landing), (0, 0.3 * puff(0.4, 3500, 7000)), (0, 0.7 * shower)), 0.12)
