"""Effects of the train: moths that wake, scatter, pay for a dash and pour into a lantern."""

from assets.synth.chimes import phrase
from assets.synth.drums import puff, thump, wood
from assets.synth.foley import rush
from assets.synth.instruments import bell, glass, horn, lute, pad, reed, round_bass
from assets.synth.notation import hertz, key_number
from assets.synth.space import with_tail
from assets.synth.waves import Signal, decay, driven, glide, layered, noise, shaped, struck, tone, wobble

WAKING_PITCHES = "C5 D5 E5 G5 A5"
DELIVERY_PITCHES = "C4 D4 E4 G4 A4 C5 D5 E5 G5 A5 C6 D6 E6 G6 A6 C7"


def waking(pitch: str) -> Signal:
    """Wings, then a note that trembles at the same rate. It is lower and softer-edged than a spark."""
    hz, seconds = hertz(key_number(pitch)), 0.24
    scoop = hz * (1 - 0.1 * decay(seconds, 0.015))
    note = tone(scoop, (1, 0.2, 0.05)) * wobble(seconds, 26, 0.35) * decay(seconds, 0.09)
    glint = struck(2 * hz, 0.2, [(1, 1, 0.06), (2, 0.2, 0.03)])
    return layered((0, 0.3 * wings(0.16, 26)), (0.01, shaped(note, 0.012, 0.08)), (0.08, 0.4 * glint))


def delivery(pitch: str) -> Signal:
    """A plucked tine, short enough that no more than three overlap at 15 a second."""
    modes = [(1, 1, 0.07), (2, 0.5, 0.05), (3, 0.2, 0.03), (4, 0.15, 0.02), (6, 0.06, 0.01)]
    return struck(hertz(key_number(pitch)), 0.18, modes)


def lantern_lit() -> Signal:
    """The wick catches, and a warm chord rings in the glass."""
    glow = [(0.0, 0.22 * phrase(pad, pitch, 0.6)) for pitch in ("C4", "G4", "E5")]
    catch = layered((0, thump(131, 0.2)), (0, 0.6 * rush(0.3, 350, 900, 2000)))
    return with_tail(layered((0, 0.7 * catch), *glow, (0.05, 0.7 * phrase(bell, "C5 G5 E6", 0.08))), 0.15)


def big_train() -> Signal:
    run = phrase(lute, "C5 E5 G5 A5 C6 E6", 0.04)
    calls = ("G5 A5 C6 - - - -", "E5 E5 G5 - - - -", "C5 C5 E5 - - - -")
    return with_tail(
        layered(
            (0, 0.8 * run),
            *((0.24, 0.45 * phrase(horn, call, 0.085)) for call in calls),
            (0.41, 0.7 * phrase(round_bass, "C3", 0.45)),
            (0.41, 0.2 * puff(0.6, 3500, 7000)),
            (0.48, 0.45 * phrase(glass, "G6 E6 A6 G6 C7 -", 0.06)),
        ),
        0.15,
    )


def tail_warning() -> Signal:
    """Two dry knocks, the second higher, like a question."""
    knocks = [
        (start, layered((0, wood(hz)), (0, 0.6 * reed(hz, 0.02)))) for start, hz in ((0, 587), (0.06, 659))
    ]
    return driven(layered(*knocks), 1.5)


def scatter() -> Signal:
    """A snap, many wings out of step, and notes that tumble down."""
    snap = driven(thump(196, 0.12) + puff(0.12, 700, 4000), 2)
    flock = [(0.02 + 0.06 * moth, 0.4 * 0.8**moth * wings(0.35, 33 - 3 * moth, moth)) for moth in range(5)]
    tumble = phrase(glass, "E6 A5 D6 G5 A5 D5 E5 A4", 0.045)
    return with_tail(driven(layered((0, 0.7 * snap), *flock, (0.03, 0.6 * tumble)), 1.6), 0.1)


def dash() -> Signal:
    """A crack of air on the first frame, a whistle that shoots up, and a glint for each moth spent."""
    whistle = shaped(tone(glide(0.2, 523, 1568, 2093), (1, 0.25)) * decay(0.2, 0.09), 0.002, 0.08)
    air = layered((0, puff(0.1, 1500, 7000)), (0, 0.8 * rush(0.3, 4500, 2500, 1200)))
    glints = phrase(glass, "A6 E6", 0.06)
    return driven(
        layered((0, 0.6 * thump(220, 0.08)), (0, air), (0, 0.6 * whistle), (0.1, 0.3 * glints)), 1.6
    )


def dash_refused() -> Signal:
    """The same whistle with no wind behind it: it droops."""
    droop = shaped(tone(glide(0.16, 587, 659, 330), (1, 0.3, 0.1)), 0.004, 0.06)
    return layered((0, 0.5 * puff(0.05, 900, 3000)), (0, 0.7 * droop), (0.12, 0.6 * wood(294)))


def daze() -> Signal:
    """A knock on the head, and a ringing that goes round."""
    ringing = shaped(tone(1319 * wobble(0.4, 11, 0.06)) * decay(0.4, 0.16), 0.01, 0.15)
    return layered((0, driven(thump(165, 0.1), 2)), (0, 0.8 * wood(784)), (0.04, 0.5 * ringing))


def wings(seconds: float, beats_per_second: float, seed: int = 0) -> Signal:
    air = noise(seconds, 700, 2800, seed) * wobble(seconds, beats_per_second, 1) ** 2 / 3
    return shaped(air, 0.01, seconds * 0.7)
