"""The tune of the ending."""

from assets.synth.instruments import bell, flute, horn, lute, pad, round_bass
from assets.synth.score import Chords, Figure, Melody, Section, Tune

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
