"""What Rush adds to each zone's tune as the pace rises: a pulse, then a riff, then an alarm.

These loop faster than the tune's chords change, so they lean on D, G and A, which are a semitone from no
white key. The chord that each section names only gives its bars.
"""

from assets.synth.drums import anvil, hat, kick, shaker, snare, tick, tock, tom
from assets.synth.instruments import bell, flute, glass, horn, lute, marimba, reed
from assets.synth.score import Drum, Layer, Melody, Section
from assets.synth.tunes import ABYSS, CISTERN, CRYPT, FOUNDRY, THICKET

SIXTEENTHS = "X x x x X x x x X x x x X x x x"

RUSH_LAYERS = {
    "cistern": (
        Layer(
            CISTERN,
            Section("Dm Dm"),
            (
                Drum(tom, ". . x X . . x . . . x X . x . x", level_db=0, reverb=0.3),
                Drum(snare, ". . . X . . . x | . x . X . X . X", level_db=-2, reverb=0.3),
                Drum(shaker, SIXTEENTHS, level_db=-5),
            ),
        ),
        Layer(
            CISTERN,
            Section(
                "Dm Dm",
                """D4 D4 A4 D4 D5 D4 A4 D4 G4 D4 A4 D4 D5 A4 G4 A4 |
                D4 D4 A4 D4 D5 D4 A4 D4 G4 A4 D5 A4 G5 D5 A4 G4""",
            ),
            (Melody(lute, level_db=0, reverb=0.2),),
        ),
        Layer(
            CISTERN,
            Section(
                "Dm Dm",
                """D6 . . D6 . . A5 . D6 . . D6 . . G6 . |
                A6 - . G6 - . D6 . A5 . D6 . A5 D6 G6 A6""",
            ),
            (
                Melody(reed, level_db=0, echo=0.2, reverb=0.3),
                Drum(snare, ". | . . . . . . . . . x x x . X X x", level_db=-4, reverb=0.3),
            ),
        ),
    ),
    "thicket": (
        Layer(
            THICKET,
            Section("G G"),
            (
                Drum(tom, "X . x X . x X x x", level_db=0, reverb=0.3),
                Drum(snare, ". X . | . . . X . . X . x", level_db=-2, reverb=0.3),
                Drum(hat, "X x x x x x X x x x x x X x x x x x", level_db=-6),
            ),
        ),
        Layer(
            THICKET,
            Section(
                "G G",
                """G3 G3 D4 G4 D4 G3 G3 G3 D4 A4 D4 G3 G3 G3 D4 G4 A4 D5 |
                G3 G3 D4 G4 D4 G3 G3 G3 D4 A4 D4 G3 D5 A4 G4 A4 G4 D4""",
            ),
            (Melody(reed, level_db=0, reverb=0.2),),
        ),
        Layer(
            THICKET,
            Section("G G", "G6 . D6 G6 . D6 A6 G6 D6 | G6 - . D6 - . A5 D6 A6"),
            (
                Melody(flute, level_db=-1, echo=0.15, reverb=0.3),
                Melody(horn, -1, level_db=-3, reverb=0.3),
                Drum(snare, ". | . . . . . . x x x x x x X x x X X X", level_db=-4, reverb=0.3),
            ),
        ),
    ),
    # Its fourth bars hold a G sharp, so these run for four, and keep off G and A in the last.
    "crypt": (
        Layer(
            CRYPT,
            Section("Am Am"),
            (
                Drum(kick, "X X X X", level_db=-2),
                Drum(snare, ". X . X . X . X | . X . X . X x X", level_db=0, reverb=0.3),
                Drum(tock, "X x X x X x X x", level_db=-7, reverb=0.4),
            ),
        ),
        Layer(
            CRYPT,
            Section(
                "Am Am Am E",
                """A3 A3 E4 A3 A4 A3 E4 A3 A3 A3 E4 A3 A4 E4 D4 E4 |
                A3 A3 E4 A3 A4 A3 E4 A3 A3 A3 E4 A3 A4 E4 D4 E4 |
                A3 A3 D4 A3 A4 A3 D4 A3 A3 A3 D4 A3 A4 D4 A4 D5 |
                E3 E3 E4 E3 E4 E3 E4 E3 E3 E3 E4 E3 E5 D5 E4 D4""",
            ),
            (Melody(lute, level_db=0, reverb=0.3),),
        ),
        Layer(
            CRYPT,
            Section(
                "Am Am Am E",
                """A6 . E6 A6 . E6 A6 . | A6 . E6 A6 . E6 D6 E6 |
                A6 . D6 A6 . D6 A6 . | E6 . E6 E6 . D6 E6 E6""",
            ),
            (
                Melody(glass, level_db=-1, reverb=0.4),
                Melody(reed, -1, level_db=-2, reverb=0.4),
                Drum(tom, ". . . X . . X x | . . . X x X X X", level_db=-3, reverb=0.4),
            ),
        ),
    ),
    "foundry": (
        Layer(
            FOUNDRY,
            Section("F F"),
            (
                Drum(tom, ". . X x . . X . . . X x . x X .", level_db=0, reverb=0.2),
                Drum(anvil, "X . . X . . X . | . . X . . X . X", level_db=-3, reverb=0.3),
                Drum(shaker, SIXTEENTHS, level_db=-6),
            ),
        ),
        Layer(
            FOUNDRY,
            Section(
                "F F",
                """A4 G4 A4 D5 A4 G4 A4 D5 A4 G4 A4 G5 D5 A4 G4 D4 |
                A4 G4 A4 D5 A4 G4 A4 D5 A4 D5 G5 A5 G5 D5 A4 G4""",
            ),
            (
                Melody(marimba, level_db=0, reverb=0.2),
                Melody(lute, -1, level_db=-4),
            ),
        ),
        Layer(
            FOUNDRY,
            Section(
                "F F",
                """A5 . A5 A5 . . G5 . A5 . A5 A5 . . D6 . |
                A5 . A5 A5 . . G5 . D6 - . G6 - . A6 .""",
            ),
            (
                Melody(horn, level_db=0, echo=0.15, reverb=0.3),
                Drum(snare, ". x . x . x . x | . . x . . . x . x x x x X x X X", level_db=-4, reverb=0.3),
            ),
        ),
    ),
    "abyss": (
        Layer(
            ABYSS,
            Section("Em Em"),
            (
                Drum(tom, "X . x X . x X x", level_db=0, reverb=0.4),
                Drum(snare, ". X . X", level_db=-2, reverb=0.4),
                Drum(tick, SIXTEENTHS, level_db=-8),
            ),
        ),
        Layer(
            ABYSS,
            Section(
                "Em Em",
                """E4 E4 G4 E4 A4 E4 G4 E4 D5 E4 A4 E4 G4 A4 G4 D4 |
                E4 E4 G4 E4 A4 E4 G4 E4 D5 A4 E5 D5 A4 G4 A4 G4""",
            ),
            (Melody(reed, level_db=0, reverb=0.3),),
        ),
        Layer(
            ABYSS,
            Section("Em Em", "E6 . . E6 . . G6 . | A6 . G6 . E6 D6 E6 D6"),
            (
                Melody(bell, level_db=-2, reverb=0.4),
                Melody(horn, -1, level_db=0, echo=0.2, reverb=0.4),
                Drum(snare, ". | . . . . . . . . x x x x X x X X", level_db=-4, reverb=0.4),
            ),
        ),
    ),
}
