"""Marrow's effects, all of them dry bone, and what joins its tune as it is wounded."""

from assets.synth.boss_tunes import CRYPT
from assets.synth.drums import hat, puff, snare, thump, tock, tom, wood
from assets.synth.instruments import bell, horn, marimba, reed
from assets.synth.score import Drum, Layer, Melody, Section
from assets.synth.waves import Signal, decay, driven, glide, layered, shaped, tone, wobble

# They loop faster than the tune's chords change, so they keep to E and A, which suit them all.
MARROW_LAYERS = (
    Layer(
        CRYPT,
        Section("Am Am", "E6 E5 E6 E6 E5 E6 A5 E6 | E6 E5 E6 A6 E6 A5 E5 A5"),
        (
            Melody(marimba, level_db=0, reverb=0.2),
            Melody(reed, -1, level_db=-2, reverb=0.3),
            Drum(tock, "X x x X x x X x | X x x X x X X X", level_db=-3, reverb=0.3),
        ),
    ),
    Layer(
        CRYPT,
        Section("Am Am", "E4 - . E4 - . A4 - | E4 - . E4 A4 - E5 -"),
        (
            Melody(horn, level_db=0, reverb=0.3),
            Melody(bell, 1, level_db=-6, reverb=0.3),
            Drum(tom, "X . . X . . X . | X . . X x x X X", level_db=-1, reverb=0.3),
            Drum(snare, ". X . X", level_db=-6, reverb=0.3),
            Drum(hat, "X x X x X x X x", level_db=-10),
        ),
    ),
)


def gulp() -> Signal:
    """A gathered moth's note rises. This one falls, and the jaw shuts on it."""
    swallow = shaped(tone(glide(0.14, 880, 520, 240), (1, 0.4, 0.2)) * decay(0.14, 0.1))
    return driven(layered((0, swallow), (0.1, 0.9 * wood(430))), 1.6)


def snap() -> Signal:
    crack = driven(puff(0.07, 1000, 6500) + thump(190, 0.07), 4)
    splinters = [(0.04 + 0.035 * piece, 0.7 * wood(900 * 1.22**piece)) for piece in range(5)]
    return driven(layered((0, crack), (0, 0.7 * thump(90, 0.2)), *splinters), 1.8)


def clatter() -> Signal:
    """A heap of bones lands, and settles."""
    pitches_hz = (820, 1130, 640, 960, 520, 740, 430, 580, 360)
    bones = [(0.03 + 0.05 * place, 0.8 * 0.9**place * wood(hz)) for place, hz in enumerate(pitches_hz)]
    return driven(layered((0, driven(thump(66, 0.35) + puff(0.35, 200, 1600), 3)), *bones), 2)


def rattle() -> Signal:
    """Its teeth chatter, ever higher, until the spikes come. It warns, so it opens sharply."""
    teeth = [(0.045 * tooth, wood((640 if tooth % 2 else 860) * 1.035**tooth)) for tooth in range(14)]
    return driven(layered((0, 0.7 * thump(140, 0.1)), *teeth), 2.5)


def shriek() -> Signal:
    pitch_hz = glide(0.8, 700, 1250, 1050, 620, 260) * wobble(0.8, 23, 0.04)
    voices = sum(tone(pitch_hz * ratio, (1, 0.5, 0.35, 0.2)) for ratio in (1, 1.41))
    return shaped(driven(voices * decay(0.8, 0.5), 1.5), release=0.15)
