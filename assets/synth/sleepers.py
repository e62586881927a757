"""Effects of Rush's sleepers and its fever."""

from assets.synth.chimes import phrase
from assets.synth.drums import puff, thump
from assets.synth.fire import crackle
from assets.synth.foley import rush
from assets.synth.instruments import bell, glass, horn, round_bass
from assets.synth.moths import wings
from assets.synth.notation import hertz, key_number
from assets.synth.space import with_tail
from assets.synth.waves import SAW, Signal, curve, decay, driven, glide, layered, shaped, struck, tone

BURN_PITCHES = "F3 F4 F5 F6"  # The game moves each by up to a fifth, to make a scale of thirty notes.


def waking() -> Signal:
    """A cross little squeak, and leathery wings."""
    squeak = shaped(tone(glide(0.07, 740, 1047, 880), SAW, 0.55), 0.004, 0.03)
    return layered((0, squeak), (0.02, 0.5 * wings(0.12, 21)))


def burning(pitch: str) -> Signal:
    """A pop and a brassy note, with a chime an octave up. It is short: twenty may come in a second."""
    hz, seconds = hertz(key_number(pitch)), 0.2
    note = tone(glide(seconds, hz), SAW, 0.5 + 0.4 * decay(seconds, 0.04)) * decay(seconds, 0.07)
    chime = struck(2 * hz, seconds, [(1, 1, 0.06), (2, 0.3, 0.03)])
    pop = driven(thump(131, 0.05) + puff(0.05, 900, 5500), 2)
    return layered((0, 0.55 * pop), (0, shaped(note, 0.002, 0.06)), (0, 0.4 * chime))


def queue_burnt() -> Signal:
    """A boom, a run of sparks as the line of fire goes up, and a chord as the total lands, after a second."""
    boom = driven(thump(55, 0.6) + 0.9 * puff(0.6, 120, 2600), 3)
    run = phrase(glass, "C5 D5 E5 G5 A5 C6 D6 E6 G6 A6 C7 -", 0.06)
    chord = [(1.05, 0.36 * phrase(horn, pitch, 0.7)) for pitch in ("C4", "G4", "C5", "E5", "G5")]
    landing = layered((0, driven(thump(65, 0.35), 2)), (0, 0.7 * phrase(round_bass, "C2", 0.7)))
    whole = layered(
        (0, boom),
        (0.05, 0.4 * crackle(0.9)),
        (0.2, 0.5 * rush(0.85, 500, 1400, 4200)),
        (0.3, 0.55 * run),
        *chord,
        (1.05, 0.7 * landing),
        (1.05, 0.5 * phrase(bell, "C6 G6 E6 C7", 0.07)),
    )
    return with_tail(driven(whole, 1.8), 0.2)


def fever_begins() -> Signal:
    """Fire that runs round the rim, under a siren that climbs an octave twice."""
    siren = shaped(tone(glide(0.4, 392, 740, 784), SAW, curve(0.4, 0.6, 0.85)), 0.01, 0.08)
    whole = layered(
        (0, driven(thump(73, 0.3), 2.5)),
        (0, 0.7 * rush(0.9, 300, 1200, 4000)),
        (0, 0.5 * siren),
        (0.4, 0.6 * siren),
        (0.3, 0.35 * crackle(0.7)),
    )
    return with_tail(driven(whole, 1.8), 0.1)
