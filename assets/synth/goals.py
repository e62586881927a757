"""Effects of the queen, the vigil and the beacon."""

from assets.synth.chimes import phrase
from assets.synth.drums import puff, thump
from assets.synth.fire import crackle
from assets.synth.foley import rush
from assets.synth.instruments import bell, flute, glass, horn, lute, marimba, pad, round_bass
from assets.synth.moths import wings
from assets.synth.space import with_tail
from assets.synth.waves import Signal, driven, layered

_QUEEN_BEATS_PER_SECOND = 9  # a third of a moth's, so that she sounds large


def queen_wakes() -> Signal:
    """Slow wings, a harp that opens upwards, and her two notes."""
    return with_tail(
        layered(
            (0, 0.5 * wings(0.7, _QUEEN_BEATS_PER_SECOND)),
            (0, 0.7 * phrase(lute, "C4 G4 D5 E5 A5", 0.05)),
            (0.25, 0.8 * phrase(flute, "G5 - C6 - - -", 0.08)),
        ),
        0.15,
    )


def queen_calls() -> Signal:
    """Her two notes, falling, as one calls to someone far off."""
    return with_tail(phrase(flute, "C6 - G5 - -", 0.08), 0.12)


def queen_struck() -> Signal:
    blow = driven(thump(110, 0.2) + puff(0.2, 400, 3000), 2.2)
    flight = layered(
        (0, 0.6 * wings(0.6, 2 * _QUEEN_BEATS_PER_SECOND)), (0, phrase(flute, "D6 A5 E5 A4 -", 0.08))
    )
    return with_tail(layered((0, blow), (0.05, 0.8 * flight)), 0.1)


def queen_leaves() -> Signal:
    """Her two notes, and on up out of hearing."""
    return with_tail(
        layered(
            (0, 0.4 * wings(0.9, _QUEEN_BEATS_PER_SECOND)),
            (0, 0.8 * phrase(flute, "G5 C6 D6 E6 G6 - - -", 0.09)),
            (0.36, 0.5 * phrase(glass, "C6 G6 A6 C7 - -", 0.07)),
            (0, 0.5 * phrase(round_bass, "C3", 0.6)),
        ),
        0.15,
    )


def lantern_low() -> Signal:
    """A wick spits, and its glass rings twice on one note."""
    return layered((0, 0.4 * crackle(0.25)), (0, phrase(glass, "A5 . A5", 0.06)))


def lantern_out() -> Signal:
    """The lantern's own chord, backwards and sinking, in a puff of smoke."""
    return with_tail(
        layered((0, 0.9 * rush(0.3, 2000, 900, 350)), (0.03, phrase(marimba, "E5 C5 G4 A3 - -", 0.09))), 0.1
    )


def dawn() -> Signal:
    """A chord that swells, and then a bird."""
    light = [(0.08 * n, 0.3 * phrase(pad, pitch, 1.0)) for n, pitch in enumerate(("C4", "G4", "D5", "E5"))]
    bird = phrase(flute, "G6 A6 G6 . E6 G6 . C7 -", 0.06)
    return with_tail(layered(*light, (0, 0.6 * phrase(bell, "C5", 0.3)), (0.55, 0.4 * bird)), 0.15)


def beacon_refuses() -> Signal:
    """Two hollow knocks on a cold bowl."""
    return layered((0, 0.6 * thump(147, 0.12)), (0, phrase(marimba, "A3 . E3 -", 0.07)))


def beacon_lit() -> Signal:
    """A great fire takes, under three horns and a bell."""
    boom = driven(thump(55, 0.5) + 0.8 * puff(0.5, 120, 1800), 3)
    calls = ("C5 - G5 - C6 - - - - -", "G4 - E5 - G5 - - - - -", "C4 - C5 - E5 - - - - -")
    return with_tail(
        layered(
            (0, 0.9 * boom),
            (0, 0.6 * rush(1.1, 250, 600, 1400, 3000)),
            (0.3, 0.25 * crackle(0.9)),
            *((0.12, 0.4 * phrase(horn, call, 0.09)) for call in calls),
            (0.48, 0.5 * phrase(bell, "C6", 0.2)),
        ),
        0.15,
    )
