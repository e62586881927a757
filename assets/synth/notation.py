"""Music as text.

Bars are parted by `|`, and the words of a bar share its time equally. A `-` holds the note before it
and a `.` rests. Other words are pitches (`F#4`), chord tones (`0`, `1`, ...) or drum strokes (`X`, `x`).
"""

from dataclasses import dataclass, replace

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
TRIADS = {"": (0, 4, 7), "m": (0, 3, 7), "sus": (0, 5, 7), "dim": (0, 3, 6)}


@dataclass(frozen=True)
class Note:
    word: str
    start_bars: float
    length_bars: float


def read_notes(text: str) -> list[Note]:
    notes: list[Note] = []
    for bar_number, bar in enumerate(text.split("|")):
        words = bar.split()
        step = 1 / len(words)
        for place, word in enumerate(words):
            if word == "-":
                notes[-1] = replace(notes[-1], length_bars=notes[-1].length_bars + step)
            else:
                notes.append(Note(word, bar_number + place * step, step))
    return [note for note in notes if note.word != "."]


def key_number(pitch: str) -> int:
    """The MIDI number of a pitch: C4, middle C, is 60."""
    return SEMITONES[pitch[0]] + pitch.count("#") + 12 * (int(pitch[-1]) + 1)


def hertz(key: int) -> float:
    return 440 * 2 ** ((key - 69) / 12)


def chord_tone(chord: str, degree: int, lowest: int) -> int:
    """Climb a chord from its first root at or above key `lowest`: 0 root, 1 third, 2 fifth, 3 octave."""
    root = lowest + (SEMITONES[chord[0]] - lowest) % 12
    octave, place = divmod(degree, 3)
    return root + 12 * octave + TRIADS[chord[1:]][place]


def close_voicing(chord: str, lowest: int) -> list[int]:
    """The chord folded into the octave from `lowest`, so that each voice moves little between chords."""
    return [lowest + (chord_tone(chord, degree, lowest) - lowest) % 12 for degree in range(3)]
