"""The short loops that stand in for a zone's tune. Like the tunes, they keep to the white keys."""

from assets.synth.drums import anvil, hat, kick, snare, tick, tom
from assets.synth.instruments import flute, glass, growl_bass, horn, lute, pad, reed
from assets.synth.score import Chords, Drum, Figure, Melody, Section, Tune

# C major, at a gallop. Three bars take four seconds, so a blaze ends as the fourth would bring it home.
BLAZE = Tune(
    bpm=180,
    hall_seconds=1.0,
    form="A",
    a=Section(
        "C F G C",
        """C5 . C5 G5 - E5 G5 - | A5 . A5 C6 - A5 C6 - | D6 - B5 G5 B5 - D6 - | E6 - - C6 G5 E5 D5 G4""",
    ),
    players=(
        Melody(horn, level_db=0, echo=0.1, reverb=0.25),
        Melody(reed, -1, level_db=-6, pan=-0.3, reverb=0.2),
        Chords(horn, "G3", "X - . X - . X .", level_db=-6, pan=0.5, reverb=0.3),
        Figure(glass, "C4", "0 1 2 3 4 3 2 1 0 1 2 3 4 3 2 3", level_db=-10, pan=-0.65, reverb=0.3),
        Figure(growl_bass, "C2", "0 - 3 3 0 - 3 3 0 - 3 3 0 - 2 3", level_db=-3),
        Drum(kick, "X X X X", level_db=-5),
        Drum(snare, ". X . X | . X . X | . . X . x x X X | . . X . . x X x", level_db=-9, reverb=0.3),
        Drum(hat, "x x X x x x X x x x X x x x X x", level_db=-16, pan=0.5),
    ),
)

# A minor: a two-note alarm that is pushed a step higher each time, over running drums.
ENRAGED = Tune(
    bpm=168,
    hall_seconds=1.3,
    form="A",
    a=Section(
        "Am Am F F Dm Dm Esus Em",
        """E5 F5 E5 . E5 F5 E5 . | A5 - . E5 . C5 B4 A4 | F5 G5 F5 . F5 G5 F5 . | C6 - . A5 . F5 E5 C5 |
        A5 B5 A5 . A5 B5 A5 . | D6 - . A5 . F5 A5 D6 | E6 . B5 . E6 . B5 . | E6 D6 C6 B5 A5 G5 F5 D5""",
    ),
    players=(
        Melody(reed, level_db=-1, echo=0.15, reverb=0.25),
        Chords(horn, "E3", "X - - X - - X -", level_db=-6, pan=0.45, reverb=0.4),
        Figure(lute, "D3", "3 2 3 0 3 2 3 0 3 2 3 0 3 2 4 2", level_db=-8, pan=-0.65, reverb=0.2),
        Figure(growl_bass, "A1", "0 0 0 3 0 0 3 0", level_db=-2),
        Drum(kick, "X . . X X . X .", level_db=-5),
        Drum(tom, "X . x X . x X x | X . x X x x X X", level_db=-8, pan=-0.3, reverb=0.4),
        Drum(snare, ". X . X", level_db=-11, reverb=0.3),
        Drum(anvil, "X | .", level_db=-13, pan=0.3, reverb=0.5),
        Drum(tick, "X x X x X x X x", level_db=-17, pan=0.7),
    ),
)

# No beat, and only D, G and A, which are a semitone from no white key: the tune is still heard under it.
BREATH = Tune(
    bpm=56,
    hall_seconds=3.0,
    form="A",
    a=Section("Dsus", "A5 - G5 - D5 - - -"),
    players=(
        Chords(pad, "G3", level_db=0, pan=-0.2, reverb=0.6),
        Melody(flute, level_db=-4, pan=0.2, echo=0.3, reverb=0.6),
        Figure(glass, "D4", "0 2 3 4 5 4 3 2", level_db=-7, pan=0.5, reverb=0.5),
    ),
)

# D minor, and the quickest music in the game. The bass climbs a step in every bar, and never arrives.
FEVER = Tune(
    bpm=200,
    hall_seconds=0.9,
    form="A",
    a=Section(
        "Dm Em F G Am F G Am",
        """D5 . D5 A5 . D5 A5 D6 | E5 . E5 B5 . E5 B5 E6 | F5 . F5 C6 . F5 C6 F6 | G6 - D6 B5 G5 B5 D6 G6 |
        A6 - E6 A6 - E6 C6 E6 | A6 - F6 A6 - F6 C6 F6 | G6 D6 G6 D6 G6 D6 B5 D6 | E6 C6 A5 E5 A5 G5 F5 E5""",
    ),
    players=(
        Melody(reed, level_db=-2, echo=0.12, reverb=0.2),
        Melody(horn, -1, level_db=-3, pan=0.3, reverb=0.25),
        Figure(lute, "D3", "0 2 3 2 0 2 3 4 0 2 3 2 4 3 2 1", level_db=-8, pan=-0.65, reverb=0.15),
        Figure(growl_bass, "D2", "0 3 0 3 0 3 0 3", level_db=-2),
        Drum(kick, "X X X X", level_db=-4),
        Drum(snare, ". X . X | . X . X | . X . X | . . X . X x X X", level_db=-8, reverb=0.25),
        Drum(hat, "x x X x x x X x x x X x x x X x", level_db=-15, pan=0.5),
    ),
)

INTERLUDES = {"blaze": BLAZE, "enraged": ENRAGED, "breath": BREATH, "fever": FEVER}
