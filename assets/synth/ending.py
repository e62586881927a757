"""The tunes of the climb and the sunrise."""

from assets.synth.drums import kick, snare
from assets.synth.instruments import bell, flute, horn, lute, marimba, pad, round_bass
from assets.synth.score import Chords, Drum, Figure, Melody, Section, Tune

# C major: the menu's melody at a gallop, and then chords that climb the scale.
CLIMB_TUNE = Tune(
    bpm=189,
    hall_seconds=1.8,
    form="AB",
    a=Section(
        "C Am F G C Em F G",
        """E5 - G4 D5 - C5 G5 - | E5 - - C5 A4 C5 E5 - | F5 - A4 E5 - C5 A5 - | G5 - - E5 D5 E5 G5 - |
        E5 - G4 D5 - C5 G5 - | B5 - - G5 E5 G5 B5 - | C6 - A5 F5 - A5 C6 - | D6 - - - B5 - G5 -""",
    ),
    b=Section(
        "C Dm Em F G Am F G",
        """C5 - E5 G5 - E5 C5 - | D5 - F5 A5 - F5 D5 - | E5 - G5 B5 - G5 E5 - | F5 - A5 C6 - A5 F5 - |
        G5 - B5 D6 - B5 G5 - | A5 - C6 E6 - C6 A5 - | F6 - - E6 - - C6 - | D6 - B5 - G5 . . .""",
    ),
    players=(
        Melody(flute, level_db=-1, echo=0.15, reverb=0.3),
        Melody(horn, -1, level_db=-4, pan=-0.25, reverb=0.3),
        Melody(bell, level_db=-8, plays_in="B", pan=0.35, reverb=0.4),
        Figure(marimba, "G3", "0 1 2 3 4 3 2 .", level_db=-8, pan=0.55, echo=0.2),
        Chords(pad, "G3", level_db=-10, pan=-0.4, reverb=0.7),
        Figure(round_bass, "A1", "0 . 0 0 3 0 2 .", level_db=-3),
        Drum(kick, "X . X . X . X .", level_db=-6),
        Drum(snare, ". X . X", level_db=-11, reverb=0.3),
    ),
)

# C major, with no drums: the menu's melody, slowed, and brought home at last.
ENDING_TUNE = Tune(
    bpm=90,
    hall_seconds=3.0,
    form="A",
    a=Section(
        "C Am F G Em F G C",
        """E5 - G4 D5 - C5 G5 - | E5 - - C5 A4 - . . | F5 - A4 E5 - C5 A5 - | G5 - - E5 D5 - . G5 |
        B5 - - G5 E5 - G5 - | A5 - F5 A5 - C6 - - | D6 - - B5 G5 - A5 B5 | C6 - - - - - . .""",
    ),
    players=(
        Melody(flute, level_db=-1, echo=0.15, reverb=0.5),
        Melody(bell, level_db=-7, pan=0.35, reverb=0.6),
        Melody(horn, -1, level_db=-8, pan=-0.25, reverb=0.5),
        Figure(lute, "E3", "0 2 3 4 5 4 3 2", level_db=-7, pan=-0.55, echo=0.2, reverb=0.4),
        Chords(pad, "G3", level_db=-6, pan=0.4, reverb=0.8),
        Figure(round_bass, "C2", "0 - - 2 3 - 2 -", level_db=-5),
    ),
)
