"""Slagjaw's effects, all iron and fire, and what joins its tune as it is wounded."""

from assets.synth.boss_tunes import FOUNDRY
from assets.synth.drums import anvil, hat, metal, puff, thump, tom
from assets.synth.fire import crackle
from assets.synth.foley import rush
from assets.synth.instruments import reed
from assets.synth.score import Drum, Layer, Melody, Section
from assets.synth.waves import Signal, driven, layered

# They loop faster than the tune's chords change, so the melody keeps to A, D and E, which suit them all.
SLAGJAW_LAYERS = (
    Layer(
        FOUNDRY,
        Section("F"),
        (
            Drum(tom, "X x . X x . X x", level_db=0, reverb=0.3),
            Drum(anvil, ". . X . . X . X", level_db=-4, reverb=0.3),
        ),
    ),
    Layer(
        FOUNDRY,
        Section("F", "A5 A5 E6 A5 A5 D6 A5 E6"),
        (
            Melody(reed, level_db=0, reverb=0.2),
            Drum(hat, "x x X x x x X x x x X x x x X x", level_db=-9),
        ),
    ),
)


def furnace_roars() -> Signal:
    """The doors bang open, and the draught takes hold."""
    draught = rush(0.8, 200, 900, 1500, 500)
    return driven(layered((0, thump(80, 0.25)), (0.02, draught), (0.2, 0.4 * crackle(0.5))), 2.2)


def banked() -> Signal:
    """Iron glances off iron."""
    return driven(layered((0, puff(0.06, 900, 6000)), (0, metal(392, 0.35)), (0, thump(120, 0.12))), 2.2)
