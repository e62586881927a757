"""Effects of the maze itself: hedges, slabs, turnstiles and water."""

from assets.synth.chimes import phrase
from assets.synth.drums import metal, puff, thump, wood
from assets.synth.fire import crackle
from assets.synth.foley import rubble, rush
from assets.synth.instruments import droplet, glass
from assets.synth.space import with_tail
from assets.synth.waves import ROUND, SAW, Signal, curve, driven, glide, layered, noise, shaped, tone, wobble


def hedge_burn() -> Signal:
    twigs = [(start, 0.6 * wood(hz)) for start, hz in ((0.05, 1900), (0.16, 1300), (0.23, 2300), (0.4, 1600))]
    return driven(layered((0, 0.8 * rush(0.45, 300, 700, 1400)), (0.02, crackle(0.65)), *twigs), 1.8)


def slab_crack() -> Signal:
    """Dry snaps that come closer together as the crack runs."""
    snaps = [
        (start, layered((0, wood(hz)), (0, puff(0.035, hz, 5000))))
        for start, hz in ((0, 820), (0.09, 1100), (0.15, 690), (0.19, 1350))
    ]
    return driven(layered(*snaps, (0, 0.3 * grinding(0.28))), 2)


def slab_fall() -> Signal:
    breaking = driven(thump(92, 0.25) + puff(0.25, 250, 2000), 2.5)
    landing = 0.45 * driven(thump(62, 0.25), 2)
    return with_tail(
        layered((0, breaking), (0.06, rubble()), (0.05, 0.5 * rush(0.4, 800, 300)), (0.42, landing)), 0.1
    )


def slab_rise() -> Signal:
    lift = shaped(tone(glide(0.38, 98, 196), SAW, 0.7), 0.1, 0.05)
    return layered(
        (0, 0.6 * grinding(0.4)), (0, 0.25 * lift), (0.36, 0.8 * thump(165, 0.12)), (0.36, 0.5 * wood(523))
    )


def hunter_falls() -> Signal:
    """A howl that drops away, and a far landing."""
    howl = tone(glide(0.65, 620, 700, 480, 300, 170) * wobble(0.65, 11, 0.04), ROUND) * curve(
        0.65, 1, 0.7, 0.2
    )
    landing = driven(thump(82, 0.22) + 0.6 * puff(0.22, 200, 900), 2.5)
    return with_tail(
        layered((0, 0.7 * rubble()), (0.02, shaped(howl, 0.02, 0.1)), (0.68, 0.7 * landing)), 0.15
    )


def turnstile() -> Signal:
    """A ratchet, and the arm drops into its catch."""
    ratchet = [(0.04 * tooth, 0.6 * metal(880 + 60 * tooth, 0.05)) for tooth in range(4)]
    catch = driven(thump(147, 0.18) + metal(392, 0.18), 2)
    return layered(*ratchet, (0, 0.3 * rush(0.18, 500, 1100)), (0.17, catch))


def flood() -> Signal:
    burst = driven(thump(62, 0.4) + puff(0.4, 200, 3000), 2.5)
    torrent = shaped(noise(1.3, 250, 3200) * wobble(1.3, 7, 0.25) * curve(1.3, 1, 0.9, 0.5, 0.2), 0.06, 0.5)
    return driven(layered((0, burst), (0.03, 0.8 * torrent), (0.3, 0.5 * _bubbles(12, 0.075))), 1.5)


def water_near() -> Signal:
    """Two gulps over a slosh, short enough to repeat twice a second."""
    gulps = phrase(droplet, "D4 . A4", 0.06)
    return driven(layered((0, gulps), (0, 0.4 * rush(0.3, 450, 1100, 700))), 1.5)


def doused() -> Signal:
    splash = driven(thump(140, 0.2) + 1.4 * puff(0.2, 500, 4000), 2)
    steam = shaped(noise(0.6, 3000, 7000) * curve(0.6, 1, 0.5, 0.2), 0.03, 0.3)
    return driven(
        layered((0, splash), (0.08, 0.5 * steam), (0.2, 0.7 * phrase(droplet, "A5 E5 D5 A4 E4", 0.09))), 1.5
    )


def sparks_return() -> Signal:
    shimmer = phrase(glass, "C6 G5 D6 A5 E6 D6 G6 A6 -", 0.05)
    return with_tail(layered((0, 0.3 * rush(0.5, 2000, 4000, 6000)), (0.04, shimmer)), 0.12)


def renewal() -> Signal:
    """Walls grind down, and a chisel runs up through the new ones."""
    chisel = [(0.25 + 0.055 * blow, 0.55 * wood(392 * 1.09**blow)) for blow in range(16)]
    rumble = layered(
        (0, driven(thump(65, 0.4), 2)), (0, 0.7 * grinding(1.0)), (0.2, 0.5 * rush(1.0, 400, 900, 2400))
    )
    return with_tail(
        driven(layered((0, 0.8 * rumble), *chisel, (1.1, 0.6 * phrase(glass, "G5 C6 G6 -", 0.05))), 1.4), 0.12
    )


def grinding(seconds: float) -> Signal:
    """Stone dragged over stone."""
    return shaped(noise(seconds, 140, 900) * wobble(seconds, 34, 0.6), 0.04, seconds / 3)


def _bubbles(count: int, gap_seconds: float) -> Signal:
    pitches_hz = (420, 760, 540, 980, 630)
    return layered(*((gap_seconds * at, 0.9**at * droplet(pitches_hz[at % 5], 0.02)) for at in range(count)))
