"""Effects made of notes: blips, pickups and fanfares."""

from assets.synth.drums import puff, thump
from assets.synth.instruments import Instrument, bell, glass, horn, round_bass
from assets.synth.notation import hertz, key_number, read_notes
from assets.synth.space import with_tail
from assets.synth.waves import Signal, layered, struck


def phrase(instrument: Instrument, text: str, step_seconds: float) -> Signal:
    """Play one bar of notation, at `step_seconds` a word."""
    bar = step_seconds * len(text.split())
    return layered(
        *(
            (note.start_bars * bar, instrument(hertz(key_number(note.word)), note.length_bars * bar))
            for note in read_notes(text)
        )
    )


def spark(pitch: str) -> Signal:
    """Nearly a sine, and over before the next spark, so that a long run of them stays clear."""
    return struck(hertz(key_number(pitch)), 0.17, [(1, 1, 0.05), (2, 0.22, 0.03), (3, 0.06, 0.015)])


def exit_open() -> Signal:
    swell = [(0.0, 0.3 * phrase(horn, pitch, 0.55)) for pitch in ("C4", "G4", "D5")]
    return with_tail(layered(*swell, (0.1, phrase(glass, "G4 D5 G5 A5 D6 G6 - -", 0.06))), 0.15)


def star() -> Signal:
    return layered((0, 0.7 * thump(150, 0.12)), (0, phrase(glass, "G5 C6 G6 - - - -", 0.035)))


def win() -> Signal:
    return fanfare("E5 G5 D5 A5 - G5 C6 - - -", "C5 E5 B4 F5 - D5 E5 - - -", "C3 - - F2 - G2 C3 - - -", 0.11)


def record() -> Signal:
    return fanfare("A5 E5 A5 D6 - E6 - - -", "E5 C5 E5 G5 - G5 - - -", "A2 - - G2 - C3 - - -", 0.1)


def victory() -> Signal:
    """The menu's opening phrase, ending on its home chord."""
    return fanfare(
        "E5 - G4 D5 - C5 G5 - A5 - F5 B5 - G5 C6 - - - - -",
        "C5 - E4 B4 - G4 E5 - F5 - C5 D5 - B4 E5 - - - - -",
        "C3 - - G2 - - C3 - F2 - - G2 - - C2 - - - - -",
        0.14,
    )


def game_over() -> Signal:
    lament = phrase(horn, "E4 - C4 D4 - B3 A3 - - -", 0.17)
    bass = phrase(round_bass, "A2 - - E2 - - A1 - - -", 0.17)
    return with_tail(layered((0, lament), (0, 0.8 * bass), (1.02, 0.4 * phrase(bell, "A4", 0.1))), 0.15)


def fanfare(top: str, middle: str, bottom: str, step_seconds: float) -> Signal:
    band = layered(
        (0, phrase(horn, top, step_seconds)),
        (0, 0.5 * phrase(glass, top, step_seconds)),
        (0, 0.55 * phrase(horn, middle, step_seconds)),
        (0, 0.9 * phrase(round_bass, bottom, step_seconds)),
        (0, 0.25 * puff(0.7, 3500, 7000)),
    )
    return with_tail(band, 0.12)
