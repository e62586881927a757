"""Effects of Rush and Party: clocks, seats, rivals and results."""

from assets.synth.chimes import fanfare, phrase
from assets.synth.drums import metal, puff, thump, wood
from assets.synth.foley import rush
from assets.synth.instruments import bell, flute, glass, horn, lute, marimba, reed, round_bass
from assets.synth.moths import wings
from assets.synth.space import with_tail
from assets.synth.waves import Signal, driven, layered

SEAT_PITCHES = "C5 E5 G5 C6"  # A full lobby spells a chord.


def pace_up() -> Signal:
    run = phrase(reed, "C5 D5 E5 G5 A5 D6 - -", 0.04)
    return with_tail(layered((0, run), (0, 0.5 * rush(0.35, 600, 1500, 3600))), 0.1)


def pace_down() -> Signal:
    run = phrase(reed, "A4 G4 - E4 - - C4 - - -", 0.045)
    return with_tail(layered((0, run), (0, 0.4 * rush(0.45, 1800, 800, 350))), 0.1)


def clock_tick(pitch: str, held_seconds: float) -> Signal:
    return driven(layered((0, wood(784)), (0, 0.8 * phrase(reed, pitch, held_seconds))), 1.5)


def time_up() -> Signal:
    """An alarm bell, cut off by a low chord."""
    alarm = [(0.045 * blow, 0.5 * metal(1319, 0.12)) for blow in range(8)]
    chord = [(0.38, 0.4 * phrase(horn, pitch, 0.55)) for pitch in ("C4", "G4", "C5")]
    return with_tail(driven(layered(*alarm, *chord, (0.38, thump(65, 0.4))), 2), 0.15)


def grade() -> Signal:
    stamp = driven(thump(98, 0.25) + puff(0.25, 300, 2800), 3.5)
    return driven(
        with_tail(layered((0, stamp), (0, 0.5 * wood(440)), (0.03, 0.3 * phrase(bell, "G5", 0.02))), 0.05),
        2.2,
    )


def new_best() -> Signal:
    return fanfare(
        "G5 G5 G5 C6 - A5 D6 - E6 - - - -",
        "E5 E5 E5 G5 - F5 G5 - G5 - - - -",
        "C3 - - E3 - F3 G3 - C3 - - - -",
        0.085,
    )


def unlock() -> Signal:
    """A latch, and a harp."""
    harp = phrase(lute, "C5 E5 G5 A5 C6 D6 E6 -", 0.045)
    glint = phrase(glass, "G6 C7 - - -", 0.07)
    return with_tail(
        layered((0, 0.7 * wood(1175)), (0.07, 0.7 * metal(784, 0.14)), (0.16, harp), (0.48, 0.7 * glint)),
        0.15,
    )


def seat(pitch: str) -> Signal:
    return layered(
        (0, 0.3 * rush(0.12, 700, 1800)),
        (0.02, phrase(glass, pitch, 0.14)),
        (0.02, 0.4 * phrase(reed, pitch, 0.1)),
    )


def seat_left() -> Signal:
    return layered((0, phrase(marimba, "G4 D4 C4", 0.06)), (0.05, 0.3 * rush(0.2, 1500, 600)))


def go() -> Signal:
    """An octave over the count, with a chord under it."""
    chord = [(0.0, 0.4 * phrase(horn, pitch, 0.36)) for pitch in ("C5", "E5")]
    return with_tail(layered((0, phrase(reed, "G5", 0.4)), *chord, (0, 0.3 * thump(98, 0.2))), 0.1)


def stolen() -> Signal:
    """A swipe, wings, and a sly turn of phrase."""
    return driven(
        layered(
            (0, 0.8 * rush(0.14, 3200, 1400)),
            (0.05, 0.5 * wings(0.3, 30)),
            (0.07, phrase(lute, "E6 D6 A5 . E6", 0.05)),
        ),
        1.5,
    )


def revived() -> Signal:
    """Two voices, one after the other: a flame passed on."""
    return with_tail(
        layered(
            (0, 0.5 * rush(0.35, 300, 800, 2000)),
            (0.03, 0.6 * phrase(flute, "G4 C5 E5 - - - -", 0.07)),
            (0.24, 0.6 * phrase(glass, "E5 G5 C6 - -", 0.07)),
        ),
        0.12,
    )


def lead_change() -> Signal:
    return with_tail(
        layered((0, phrase(horn, "D5 . D5 A5 - -", 0.055)), (0.165, 0.5 * phrase(glass, "A6", 0.12))), 0.1
    )


def round_won() -> Signal:
    band = fanfare("C5 E5 G5 C6 - G5 C6 - - -", "G4 C5 E5 G5 - D5 E5 - - -", "C3 - - E3 - G2 C3 - - -", 0.1)
    return layered((0, band), (0.6, 0.5 * thump(82, 0.3)))


def key_drop() -> Signal:
    """Three bounces, each sooner and softer."""
    bounces = [(start, 0.7**at * metal(1568, 0.2)) for at, start in enumerate((0, 0.15, 0.25, 0.31))]
    return driven(layered(*bounces, (0, 0.4 * phrase(round_bass, "G3", 0.08))), 1.6)
