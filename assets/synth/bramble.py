"""Old Bramble's effects, all of them wood, and what joins its tune as it is wounded."""

from assets.synth.boss_tunes import THICKET
from assets.synth.drums import hat, puff, snare, thump, tock, tom, wood
from assets.synth.fire import crackle
from assets.synth.foley import rubble, rush
from assets.synth.instruments import horn, reed
from assets.synth.score import Drum, Layer, Melody, Section
from assets.synth.waves import Signal, driven, layered

# They loop faster than the tune's chords change, so they keep to D, G and A, which suit them all.
BRAMBLE_LAYERS = (
    Layer(
        THICKET,
        Section("G G", "D3 - D3 D3 - A3 G3 - D3 | D3 - D3 D3 - A3 D4 A3 G3"),
        (
            Melody(horn, level_db=-2, reverb=0.2),
            Drum(tock, "X . x X . x X x x", level_db=-3, reverb=0.3),
            Drum(tom, "X . . . . x X . x | X . . . . x X X X", level_db=0, reverb=0.3),
        ),
    ),
    Layer(
        THICKET,
        Section("G G", "D6 A5 G5 D6 A5 G5 D6 - G6 | D6 A5 G5 D6 A5 G5 A6 G6 D6"),
        (
            Melody(reed, level_db=0, reverb=0.3),
            Drum(snare, ". . x X . x X . x | . . x X . x X X X", level_db=-4, reverb=0.3),
            Drum(hat, "X x x X x x X x x", level_db=-9),
        ),
    ),
)


def sprout() -> Signal:
    """Twigs snap into place, each higher than the last, for as long as a hedge takes to grow."""
    twigs = [(0.075 * twig, (0.5 + 0.06 * twig) * wood(620 * 1.13**twig)) for twig in range(8)]
    return driven(layered(*twigs, (0, 0.3 * rush(0.6, 1200, 2400, 3600))), 2)


def creak() -> Signal:
    """Timber under strain: knocks that run together. It warns, so it opens sharply."""
    knocks = [(0.2 * (knock / 3) ** 0.5, wood(190 + 9 * knock)) for knock in range(22)]
    return driven(layered((0, 0.8 * thump(110, 0.12)), *knocks), 2.5)


def roots() -> Signal:
    heave = driven(thump(68, 0.3) + puff(0.3, 200, 2200), 3)
    splinters = [(start, 0.7 * wood(hz)) for start, hz in ((0.02, 520), (0.07, 840), (0.13, 660))]
    return driven(layered((0, heave), (0.05, 0.6 * rubble()), *splinters), 1.6)


def lash() -> Signal:
    crack = driven(puff(0.08, 1200, 7000) + 0.6 * thump(220, 0.08), 4)
    return driven(layered((0, rush(0.14, 900, 2600, 5200)), (0.09, crack), (0.11, 0.4 * crackle(0.22))), 2)
