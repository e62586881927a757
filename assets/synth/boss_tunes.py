"""The bosses' tunes. Each has its zone's mode and instruments, a faster pulse and a harder bass."""

from assets.synth.drums import anvil, hat, kick, shaker, snare, tick, tock, tom
from assets.synth.instruments import bell, droplet, flute, glass, growl_bass, horn, lute, marimba, pad, reed
from assets.synth.score import Chords, Drum, Figure, Layer, Melody, Section, Tune

# D Dorian: the Cistern's falling fifth, hammered in threes against the beat.
CISTERN = Tune(
    bpm=168,
    hall_seconds=2.0,
    form="AB",
    a=Section(
        "Dm Dm C G Dm Dm F Am",
        """A5 . D5 A5 . D5 F5 E5 | D5 . A4 D5 . A4 C5 D5 | G5 . C5 G5 . C5 E5 G5 | B5 - . G5 . D5 B4 D5 |
        A5 . D5 A5 . D5 F5 A5 | D6 . A5 D6 . A5 F5 D5 | C6 . A5 F5 . A5 C6 A5 | E5 . E5 E5 . C5 B4 C5""",
    ),
    b=Section(
        "Dm G Dm G F Em Am Am",
        """D5 - - F5 - - A5 - | B5 - - - - - G5 - | F5 - - A5 - - D6 - | B5 - - - - - . . |
        C6 - - A5 - - F5 - | B5 - - G5 - - E5 - | A5 - - E5 - - C5 - | E5 . E5 . A4 C5 E5 G5""",
    ),
    players=(
        Melody(marimba, level_db=0, plays_in="A", echo=0.2, reverb=0.25),
        Melody(flute, level_db=-1, plays_in="B", echo=0.15, reverb=0.3),
        Melody(horn, -1, level_db=-5, pan=-0.25, reverb=0.3),
        Figure(marimba, "F3", "0 2 3 2 4 2 3 2 0 2 3 2 4 3 2 1", level_db=-8, plays_in="B", pan=-0.6),
        Figure(droplet, "C5", ". . 3 . . 2 . 4", level_db=-11, pan=0.65, echo=0.5),
        Chords(pad, "A3", level_db=-11, pan=0.4, reverb=0.8),
        Figure(growl_bass, "A1", "0 0 3 0 0 3 0 2", level_db=-2),
        Drum(kick, "X . . X . . X .", level_db=-5),
        Drum(tom, ". x X . | . . x X x X X X", level_db=-9, pan=-0.3, reverb=0.5),
        Drum(snare, ". X . X", level_db=-11, reverb=0.3),
        Drum(hat, "x X x X x X x X", level_db=-19, pan=0.45),
    ),
)

# Drums alone, since they must fit every chord: a gallop after the first wound, and surf after the second.
CISTERN_LAYERS = (
    Layer(
        CISTERN,
        Section("Dm"),
        (
            Drum(tom, "X . x x X . x x X . x x X x X x", level_db=0, reverb=0.3),
            Drum(tock, ". X . X . X . X", level_db=-6),
        ),
    ),
    Layer(
        CISTERN,
        Section("Dm Dm"),
        (
            Drum(snare, "X . . X . . X . | X . . X x x X X", level_db=0, reverb=0.5),
            Drum(shaker, "x x X x x x X x x x X x x x X x", level_db=-5),
            Drum(anvil, "X | .", level_db=-7, reverb=0.6),
        ),
    ),
)

# G Mixolydian: the slip jig as a hunt, with horn calls.
THICKET = Tune(
    bpm=140,
    beats_per_bar=3,
    echo_beats=2 / 3,
    hall_seconds=1.3,
    form="AB",
    a=Section(
        "G F G Dm G F Dm F",
        """G4 D5 G4 G5 D5 G4 F5 D5 G4 | F4 C5 F4 F5 C5 F4 A4 C5 F5 | G4 D5 G4 G5 D5 G4 F5 G5 A5 |
        F5 D5 A4 F5 D5 A4 D5 - . | G5 D5 G5 B5 G5 D5 G5 A5 B5 | A5 F5 C5 A5 F5 C5 F5 G5 A5 |
        D6 A5 F5 A5 F5 D5 F5 D5 A4 | C5 A4 F4 A4 C5 F5 E5 C5 A4""",
    ),
    b=Section(
        "Dm Dm Am Am F F Dm F",
        """D5 - D5 A5 - - - - . | F5 - E5 D5 - F5 A5 - . | E5 - E5 A5 - - - - . | C6 - B5 A5 - E5 C5 - . |
        F5 - F5 C6 - - - - . | A5 - G5 F5 - A5 C6 - . | D6 - - A5 - - F5 - - | C6 A5 F5 A5 F5 C5 F5 C5 A4""",
    ),
    players=(
        Melody(lute, level_db=0, plays_in="A", pan=0.1, reverb=0.25),
        Melody(flute, level_db=-4, pan=-0.35, echo=0.1, reverb=0.4),
        Melody(horn, -1, level_db=-2, plays_in="B", pan=0.2, reverb=0.4),
        Chords(lute, "G3", "X . X X . X X X X", level_db=-8, pan=-0.6, reverb=0.3),
        Chords(horn, "D3", "X - . . . . X - .", level_db=-9, plays_in="A", pan=0.55, reverb=0.4),
        Figure(marimba, "F3", "3 2 0 3 2 0 4 3 2", level_db=-8, plays_in="B", pan=0.6, reverb=0.3),
        Figure(growl_bass, "C2", "0 - 0 0 - 0 3 2 0", level_db=-2),
        Drum(kick, "X X X", level_db=-6),
        Drum(tom, "X . x X . x X x x | X . x X x x X X X", level_db=-7, pan=-0.2, reverb=0.3),
        Drum(snare, ". X .", level_db=-12, reverb=0.3),
        Drum(shaker, "X x x X x x X x x", level_db=-17, pan=0.45),
    ),
)

# A minor: a tolling bell, and a toccata that leans on the G sharp.
CRYPT = Tune(
    bpm=168,
    swing=0.08,
    echo_beats=1,
    hall_seconds=2.6,
    form="AB",
    a=Section(
        "Am Am F E Am Dm F E",
        """E5 A5 E5 B5 E5 C6 E5 B5 | A5 - E5 . C5 . A4 . | C5 F5 C5 G5 C5 A5 C5 F5 | G#5 - E5 . B4 . G#4 . |
        E5 A5 E5 B5 E5 C6 E5 E6 | D6 - A5 . F5 . D5 . | C6 A5 F5 A5 C6 A5 F5 C5 |
        B4 E5 G#5 B5 G#5 E5 D5 B4""",
    ),
    b=Section(
        "Dm Am E Am F Dm Esus E",
        """F5 - A5 - | E5 - - C5 | B4 - G#5 - | A5 - - . |
        A5 - C6 - | D6 - F5 - | E5 A5 B5 - | G#5 - B5 -""",
    ),
    players=(
        Melody(reed, level_db=-2, plays_in="A", echo=0.12, reverb=0.4),
        Melody(bell, level_db=-1, plays_in="B", echo=0.15, reverb=0.4),
        Melody(reed, -1, level_db=-6, pan=-0.3, reverb=0.4),
        Figure(bell, "E4", "0", level_db=-7, plays_in="A", pan=0.5, reverb=0.6),
        Figure(glass, "A3", "3 2 4 2 3 2 1 2", level_db=-8, plays_in="B", pan=0.6, reverb=0.4),
        Chords(pad, "G3", level_db=-9, pan=-0.45, reverb=0.9),
        Figure(growl_bass, "C2", "0 0 2 0 3 0 2 1", level_db=-2),
        Drum(kick, "X . . x X . . x", level_db=-6),
        Drum(tom, ". | . . . . X x X X", level_db=-10, pan=-0.3, reverb=0.6),
        Drum(snare, ". X . X", level_db=-12, reverb=0.5),
        Drum(tick, "X x X x X x X x", level_db=-17, pan=0.4, reverb=0.5),
    ),
)

# F Lydian: the works at full steam, grinding F against B. Three beats pass in two of the doors'.
FOUNDRY = Tune(
    bpm=180,
    hall_seconds=1.4,
    form="AB",
    a=Section(
        "F F G F F F Bdim Em",
        """F4 F4 C5 . B4 . F5 . | F4 F4 C5 . B4 C5 B4 A4 | G4 G4 D5 . B4 . G5 . | F5 . C5 B4 C5 - . . |
        F5 F5 C6 . B5 . F5 . | A5 A5 C6 . B5 C6 B5 A5 | B5 . F5 . D5 . F5 . | E5 . B4 E5 . B4 G4 E4""",
    ),
    b=Section(
        "Dm Dm Em Em F F Bdim G",
        """D5 - - D5 A5 - - - | F5 . F5 . E5 . D5 . | E5 - - E5 B5 - - - | G5 . G5 . F5 . E5 . |
        F5 - - F5 C6 - - - | A5 . A5 . B5 . C6 . | D6 - - B5 - - F5 - | G5 . D5 . B4 . G4 .""",
    ),
    players=(
        Melody(reed, level_db=-1, plays_in="A", echo=0.18, reverb=0.2),
        Melody(horn, level_db=0, plays_in="B", echo=0.12, reverb=0.3),
        Melody(horn, -1, level_db=-6, pan=-0.3, reverb=0.3),
        Figure(lute, "D3", "0 3 2 3 0 3 2 3 0 3 2 3 4 3 2 3", level_db=-9, pan=-0.6),
        Chords(horn, "A3", ". X . X . X . X", level_db=-8, pan=0.55, reverb=0.4),
        Figure(growl_bass, "A1", "0 0 0 3 0 0 3 0", level_db=-2),
        Drum(kick, "X X X X", level_db=-5),
        Drum(anvil, "X . . X . . X . | . . X . . X X .", level_db=-10, pan=0.25, reverb=0.5),
        Drum(snare, ". X . X | . X . X | . X . X | . . X . x x X X", level_db=-11, reverb=0.3),
        Drum(tock, ". X . X . X . X", level_db=-18, pan=0.7),
    ),
)

# E Phrygian. It starts bare, and goes round four chords, so that its four-bar layers can follow them.
ABYSS_CHORDS = "Em F Em Dm"
ABYSS = Tune(
    bpm=168,
    hall_seconds=3.2,
    form="AB",
    a=Section(
        f"{ABYSS_CHORDS} {ABYSS_CHORDS}",
        """B4 - - - - - C5 B4 | A4 - - F4 - - . . | G4 - - B4 - - E5 - | F5 - - - D5 - . . |
        B4 - - - - - C5 B4 | C5 - - F5 - - A5 - | G5 - - E5 - - B4 - | D5 - - - F5 - - -""",
    ),
    b=Section(
        f"{ABYSS_CHORDS} {ABYSS_CHORDS}",
        """E5 - - E5 B5 - - - | C6 - - A5 - - F5 - | G5 - - G5 B5 - - - | A5 - - F5 - - D5 - |
        E5 - G5 - B5 - E6 - | C6 - - - A5 - C6 - | B5 - - G5 - - E5 - | F5 - - D5 - - A4 -""",
    ),
    players=(
        Melody(horn, -1, level_db=-1, pan=-0.1, echo=0.15, reverb=0.5),
        Melody(flute, level_db=-6, plays_in="B", pan=0.3, echo=0.2, reverb=0.6),
        Figure(bell, "D4", "0", level_db=-9, pan=-0.5, reverb=0.6),
        Chords(pad, "A3", level_db=-8, pan=0.45, reverb=0.9),
        Figure(growl_bass, "A1", "0 - 0 0 0 - 0 0 0 - 0 0 3 - 0 0", level_db=-2),
        Drum(kick, "X . . X . . X .", level_db=-6),
        Drum(tick, "X x x X x x X x", level_db=-15, pan=0.5, reverb=0.6),
        Drum(hat, "x X x X x X x X", level_db=-18, pan=-0.5),
    ),
)

ABYSS_LAYERS = (
    Layer(
        ABYSS,
        Section(ABYSS_CHORDS),
        (
            Figure(lute, "D4", "3 2 0 3 2 0 3 2 4 3 2 4 3 2 1 2", level_db=0, echo=0.2, reverb=0.3),
            Drum(tom, "X . x X . x X x | X . x X x x X X", level_db=-1, reverb=0.4),
            Drum(snare, ". X . X", level_db=-5, reverb=0.5),
        ),
    ),
    Layer(
        ABYSS,
        Section(
            ABYSS_CHORDS,
            """E6 . E6 B5 E6 - G6 - | F6 . F6 C6 F6 - A6 - |
            G6 . G6 E6 B5 - E6 - | F6 - D6 - A5 D6 F6 D6""",
        ),
        (
            Melody(reed, level_db=0, echo=0.15, reverb=0.4),
            Chords(horn, "E4", "X - . X - . X X", level_db=-1, reverb=0.4),
            Drum(anvil, "X . . X . . X .", level_db=-7, reverb=0.5),
        ),
    ),
)

BOSS_TUNES = {"cistern": CISTERN, "thicket": THICKET, "crypt": CRYPT, "foundry": FOUNDRY, "abyss": ABYSS}
