"""The six tunes.

Each is in a different mode of the white keys. That gives each its own home note and mood, while the
sparks and chimes, which keep to C D E G A, are in tune with them all.
"""

from assets.synth.drums import anvil, hat, kick, shaker, snare, tick, tock, tom
from assets.synth.instruments import (
    bell,
    droplet,
    flute,
    glass,
    growl_bass,
    horn,
    lute,
    marimba,
    pad,
    reed,
    round_bass,
)
from assets.synth.score import Chords, Drum, Figure, Melody, Section, Tune

# C major: a light, syncopated melody on glass.
MENU = Tune(
    bpm=105,
    hall_seconds=2.0,
    form="AB",
    a=Section(
        "C Am F G C Em F G",
        """E5 - G4 D5 - C5 G5 - | E5 - - C5 A4 - . . | F5 - A4 E5 - C5 A5 - | G5 - - E5 D5 - . . |
        E5 - G4 D5 - C5 G5 - | B5 - - G5 E5 - . G5 | A5 - F5 C5 - D5 F5 - | D5 - - - - - . .""",
    ),
    b=Section(
        "Am Em F C Dm Am F G",
        """A5 - - E5 C6 - B5 A5 | G5 - - B4 E5 - - . | F5 - - C5 A5 - G5 F5 | E5 - - G4 C5 - - . |
        D5 - F5 - A5 - - G5 | E5 - A5 - C6 - - B5 | A5 - - G5 F5 - C5 - | D5 - - B4 - - . .""",
    ),
    players=(
        Melody(glass, level_db=0, echo=0.25, reverb=0.3),
        Melody(horn, -1, level_db=-5, plays_in="B", pan=-0.2, reverb=0.3),
        Figure(lute, "G3", "0 2 3 2 1 2 3 2", level_db=-8, pan=0.5, echo=0.2, reverb=0.3),
        Chords(pad, "G3", level_db=-8, pan=-0.35, reverb=0.7),
        Figure(round_bass, "A1", "0 - . 0 2 - 3 . | 0 - . 0 . 3 2 0", level_db=-3),
        Drum(kick, "X . . x X . . .", level_db=-7),
        Drum(snare, ". X . X", level_db=-14, reverb=0.4),
        Drum(shaker, "x X x X x X x X", level_db=-18, pan=-0.5),
    ),
)

# D Dorian: marimba and flute, with drips that echo between the beats.
CISTERN = Tune(
    bpm=126,
    hall_seconds=2.8,
    form="AaB",
    a=Section(
        "Dm Dm G G F C G Am",
        """A5 . D5 . F5 E5 . A4 | D5 - - . . A4 C5 D5 | B5 . D5 . G5 E5 . B4 | D5 - - . . B4 D5 E5 |
        F5 - A5 - C6 . A5 F5 | G5 - E5 - C5 . E5 G5 | B5 - - G5 D5 - E5 G5 | E5 - - - . . . .""",
    ),
    b=Section(
        "F G Am Am F G Em Am",
        """C5 - - F5 - - A5 - | B5 - - A5 - - G5 - | E5 - - - - . C5 D5 | E5 . A5 . E5 - . . |
        C5 - - F5 - - A5 - | B5 - - D6 - - B5 - | G5 - - E5 - - B4 - | C5 - E5 - A4 - . .""",
    ),
    players=(
        Melody(marimba, level_db=0, plays_in="Aa", echo=0.3, reverb=0.3),
        Melody(flute, -1, level_db=-6, plays_in="a", pan=-0.25, reverb=0.4),
        Melody(flute, level_db=-1, plays_in="B", echo=0.2, reverb=0.4),
        Figure(droplet, "C5", ". . . 3 . . 2 . | . 4 . . . . . 2", level_db=-11, pan=0.6, echo=0.7),
        Figure(glass, "F3", "0 2 3 0 2 4 3 2", level_db=-9, plays_in="aB", pan=-0.55, reverb=0.4),
        Chords(pad, "A3", level_db=-9, pan=0.3, reverb=0.8),
        Figure(round_bass, "A1", "0 . 0 3 . 0 2 3", level_db=-3),
        Drum(kick, "X X X X", level_db=-7),
        Drum(tock, ". X . X", level_db=-16, pan=-0.2, reverb=0.8),
        Drum(snare, ". X . X | . X . X | . X . X | . . X . . x X x", level_db=-14, plays_in="aB", reverb=0.4),
        Drum(hat, ". X . X . X x X", level_db=-19, pan=0.4),
    ),
)

# G Mixolydian: a slip jig for lute and flute, nine quavers to the bar.
THICKET = Tune(
    bpm=112,
    beats_per_bar=3,
    echo_beats=2 / 3,
    hall_seconds=1.4,
    form="AaB",
    a=Section(
        "G F G Dm G F C G",
        """G4 D5 B4 G5 - D5 E5 D5 B4 | C5 - A4 F4 C5 A4 F5 - E5 | D5 B4 G4 B4 - D5 G5 - A5 |
        F5 - D5 A4 - F5 D5 - . | G4 D5 B4 G5 - D5 E5 D5 B4 | C5 - A4 F4 C5 A4 F5 - A5 |
        G5 E5 C5 E5 - D5 C5 B4 A4 | G4 - - D5 - B4 G4 - .""",
    ),
    b=Section(
        "Em C Am Dm Em C F F",
        """B5 - - G5 - E5 G5 A5 B5 | C6 - - G5 - - E5 - . | A5 - - E5 - C5 E5 G5 A5 |
        F5 - - D5 - - A4 - . | B4 E5 G5 B5 - A5 G5 - E5 | C5 E5 G5 C6 - B5 G5 - E5 |
        A5 - G5 F5 - C5 F5 - E5 | C5 - D5 C5 - A4 F4 - A4""",
    ),
    players=(
        Melody(lute, level_db=0, plays_in="Aa", pan=0.1, echo=0.12, reverb=0.3),
        Melody(flute, level_db=-8, plays_in="a", pan=-0.3, reverb=0.4),
        Melody(flute, level_db=-1, plays_in="B", echo=0.15, reverb=0.4),
        Chords(lute, "G3", ". . X . . X . X .", level_db=-8, pan=-0.55, reverb=0.3),
        Figure(marimba, "F3", "0 2 3 4 3 2 3 2 1", level_db=-9, plays_in="aB", pan=0.6, reverb=0.3),
        Chords(pad, "G3", level_db=-11, plays_in="B", reverb=0.7),
        Figure(round_bass, "C2", "0 - . 2 - 0 3 - 2", level_db=-3),
        Drum(kick, "X x X", level_db=-8),
        Drum(tom, ". . x X . . . . x | . . x X . x . X x", level_db=-12, pan=-0.25, reverb=0.3),
        Drum(tock, ". X .", level_db=-17, plays_in="aB", pan=0.4, reverb=0.4),
        Drum(shaker, "X x x X x x X x x", level_db=-17, pan=0.45),
    ),
)

# A minor: bells over a short, swung bass.
CRYPT = Tune(
    bpm=100,
    swing=0.13,
    echo_beats=1,
    hall_seconds=3.4,
    form="AB",
    a=Section(
        "Am Am F E Am Dm F E",
        """E5 . . A5 . B5 C6 . | B5 . E5 . A5 - - . | C5 . . F5 . G5 A5 . | G#5 . B4 . E5 - - . |
        E5 . . A5 . B5 C6 . | D6 . A5 . F5 - - . | C6 . A5 F5 . E5 C5 . | B4 - - - . . . .""",
    ),
    b=Section(
        "Dm Am Dm C F Dm Esus E",
        """F5 - - - A5 - D5 - | E5 - - - - . C5 E5 | F5 - - - A5 - D6 - | C6 - - - G5 - - . |
        A5 - C6 - E6 - - C6 | D6 - A5 - F5 - - D5 | E5 - A5 - B5 - - - | G#5 - - - E5 - . .""",
    ),
    players=(
        Melody(bell, level_db=-1, echo=0.15, reverb=0.4),
        Melody(reed, -1, level_db=-7, plays_in="B", pan=-0.3, reverb=0.4),
        Figure(glass, "A3", ". 2 . 3 . 4 3 2", level_db=-10, pan=0.6, echo=0.3, reverb=0.5),
        Chords(pad, "G3", level_db=-10, pan=-0.4, reverb=0.9),
        Figure(round_bass, "C2", "0 . 2 . 3 . 2 1 | 0 . . 0 1 . 2 .", level_db=-2),
        Drum(kick, "X . . . X . . x", level_db=-8),
        Drum(tick, ". X . X", level_db=-16, pan=0.25, reverb=0.8),
        Drum(snare, ". . X . . . X . | . . X . . x X x", level_db=-15, plays_in="B", reverb=0.5),
        Drum(hat, "X . X x X . X x", level_db=-18, pan=-0.5),
    ),
)

# F Lydian: reed and anvil in strict time. A beat is half a second, like the doors'.
FOUNDRY = Tune(
    bpm=120,
    hall_seconds=1.6,
    form="AaB",
    a=Section(
        "F G F G F G Am C",
        """F4 . C5 . B4 C5 . F5 | D5 . B4 . G4 . B4 D5 | F4 . C5 . B4 C5 . A5 | G5 . D5 B4 D5 - . . |
        A5 . F5 . E5 F5 . C5 | G5 . D5 . C5 D5 . B4 | C5 . E5 . A4 . C5 E5 | G5 - E5 - C5 - . .""",
    ),
    b=Section(
        "Dm Am Em F Dm Am G G",
        """D5 - - D5 F5 - A5 - | E5 - - E5 C5 - A4 - | B4 - - B4 E5 - G5 - | A5 - - - F5 - . . |
        D5 - - D5 F5 - A5 - | C6 - - C6 A5 - E5 - | B5 . G5 . D5 . G5 . | B4 . D5 . G4 - . .""",
    ),
    players=(
        Melody(reed, level_db=-1, plays_in="Aa", echo=0.22, reverb=0.2),
        Melody(glass, 1, level_db=-9, plays_in="a", pan=0.35, reverb=0.3),
        Melody(horn, level_db=0, plays_in="B", echo=0.15, reverb=0.3),
        Figure(lute, "D3", "0 3 2 3 1 3 2 3 0 3 2 3 4 3 2 3", level_db=-9, plays_in="aB", pan=-0.55),
        Chords(horn, "A3", ". X . . . X . X", level_db=-9, pan=0.45, reverb=0.4),
        Figure(growl_bass, "A1", "0 0 3 0 0 3 2 3", level_db=-3),
        Drum(kick, "X X X X", level_db=-6),
        Drum(anvil, ". . . X | . x . X", level_db=-14, pan=0.2, reverb=0.5),
        Drum(snare, ". X . X", level_db=-13, plays_in="aB", reverb=0.3),
        Drum(tick, "X . X . X . X .", level_db=-18, pan=-0.7),
        Drum(tock, ". X . X . X . X", level_db=-18, pan=0.7),
        Drum(hat, "x x X x x x X x x x X x x x X x", level_db=-19, plays_in="aB", pan=0.2),
    ),
)

# E Phrygian: a slow melody over a running bass, leaning on the semitone from F to E.
ABYSS = Tune(
    bpm=140,
    hall_seconds=3.8,
    form="AaB",
    a=Section(
        "Em Em F Em Em Em Dm F",
        """B4 - - - - - C5 B4 | G4 - - E4 - - . . | A4 - - - C5 - F5 - | E5 - - - - - . . |
        B4 - - - - - C5 B4 | G5 - - E5 - - . . | F5 - - D5 - - A4 - | C5 - - A4 - - F4 -""",
    ),
    b=Section(
        "Am Am F F Dm Bdim F Em",
        """E5 - - A5 - - B5 - | C6 - - B5 - - E5 - | A5 - - - - - G5 F5 | C5 - - - - - . . |
        D5 - - F5 - - A5 - | B5 - - F5 - - D5 - | C5 - - F5 - - A5 - | G5 - - F5 - - E5 -""",
    ),
    players=(
        Melody(flute, level_db=-1, plays_in="A", echo=0.3, reverb=0.6),
        Melody(horn, -1, level_db=-2, plays_in="aB", pan=-0.1, echo=0.15, reverb=0.5),
        Melody(bell, level_db=-6, plays_in="aB", pan=0.35, reverb=0.6),
        Figure(lute, "D4", "3 . 2 3 . 2 0 2", level_db=-10, pan=-0.6, echo=0.45, reverb=0.3),
        Chords(pad, "A3", level_db=-10, pan=0.35, reverb=0.9),
        Figure(growl_bass, "A1", "0 - 0 0 0 - 0 0 0 - 0 0 3 - 0 0", level_db=-3),
        Drum(kick, "X . . X . . X .", level_db=-6),
        Drum(tom, ". | . . . . . x X x | . | . . X . x X x X", level_db=-11, pan=-0.3, reverb=0.5),
        Drum(snare, ". . X .", level_db=-13, plays_in="aB", reverb=0.8),
        Drum(hat, "x X x X x X x X", level_db=-20, pan=0.5),
    ),
)

TUNES = {
    "menu": MENU,
    "cistern": CISTERN,
    "thicket": THICKET,
    "crypt": CRYPT,
    "foundry": FOUNDRY,
    "abyss": ABYSS,
}
