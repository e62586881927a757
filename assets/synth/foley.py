"""Effects that imitate things: stone, iron, ice, air and a heart."""

from assets.synth.chimes import phrase
from assets.synth.drums import metal, puff, thump, wood
from assets.synth.instruments import droplet, glass, marimba
from assets.synth.space import with_tail
from assets.synth.waves import SAW, Signal, curve, decay, driven, glide, layered, noise, shaped, tone, wobble


def rush(seconds: float, *centres_hz: float) -> Signal:
    """Moving air: bands of noise that swell one after another."""
    total = curve(seconds, 0)
    for place, hz in enumerate(centres_hz):
        swell = curve(seconds, 0, *(other == place for other in range(len(centres_hz))), 0)
        total += swell * noise(seconds, hz / 1.3, hz * 1.3, seed=place)
    return total


def carve() -> Signal:
    chisel = phrase(marimba, "C4 G4 D4 A4 E4 C5 G4 D5 A4 E5 C5 G5 D5 A5 C6 -", 0.044)
    return layered((0, 0.6 * chisel), (0, rush(0.75, 250, 500, 1000, 2200) * wobble(0.75, 23, 0.5) / 2))


def step() -> Signal:
    return puff(0.06, 300, 1100) + 0.6 * thump(190, 0.06)


def bump() -> Signal:
    return thump(130, 0.12) + 0.35 * puff(0.12, 250, 700)


def gate_shut() -> Signal:
    slam = thump(85, 0.4) + 0.8 * metal(294, 0.4) + 0.3 * puff(0.4, 400, 2500)
    return layered((0, 0.25 * rush(0.08, 2400, 1200)), (0.06, driven(slam, 3)))


def gate_open() -> Signal:
    return layered(*((0.05 * tooth, metal(330 * 1.12**tooth, 0.12)) for tooth in range(6)))


def hammer() -> Signal:
    blow = layered((0, thump(75, 0.35)), (0, puff(0.45, 200, 2200)), (0, 0.5 * metal(520, 0.2)))
    return layered((0, driven(blow, 2.2)), (0.07, rubble()))


def rubble() -> Signal:
    pitches_hz = (610, 940, 480, 1210, 730, 390, 860)
    return layered(*((0.05 * place, 0.5 * 0.8**place * wood(hz)) for place, hz in enumerate(pitches_hz)))


def frost() -> Signal:
    crystals = phrase(glass, "A6 E6 G6 D6 E6 A5 - - -", 0.05)
    return with_tail(layered((0, crystals), (0, 0.5 * rush(0.6, 6000, 4000, 2500))), 0.12)


def thaw() -> Signal:
    return layered((0, 0.6 * puff(0.04, 1500, 4500)), (0.04, phrase(droplet, "A5 . E5 C6 E6", 0.06)))


def door_shut() -> Signal:
    return layered((0, 0.4 * wood(660)), (0.03, thump(147, 0.13)), (0.03, 0.3 * metal(294, 0.13)))


def door_open() -> Signal:
    return layered((0, wood(523)), (0.01, 0.45 * rush(0.16, 600, 1300)))


def near_miss() -> Signal:
    return layered((0, rush(0.28, 1200, 3000, 1500, 600)), (0.12, 0.6 * phrase(glass, "A5 E6", 0.05)))


def fall_back() -> Signal:
    """A long breath out."""
    return rush(0.7, 1400, 900, 550, 350)


def press() -> Signal:
    """Three drums, each lower, that bring the tune back in."""
    strokes = ((0, 147), (0.09, 123), (0.18, 82))
    return layered(*((at, driven(thump(hz, 0.25) + 0.3 * puff(0.25, 250, 1500), 2.2)) for at, hz in strokes))


def heartbeat() -> Signal:
    return layered((0, _heart_valve(62, 0.14)), (0.15, 0.75 * _heart_valve(76, 0.12)))


def _heart_valve(hz: float, seconds: float) -> Signal:
    # Small speakers play nothing of the fundamental, but the ear infers it from these harmonics.
    harmonics = (1, 0.8, -0.8, 0.8, 0.7, -0.55, -0.4, -0.25, 0.15)  # Mixed signs keep the peak low.
    pitch = hz * (1 + 0.5 * decay(seconds, 0.02))
    return shaped(driven(tone(pitch, harmonics) * decay(seconds, 0.045), 1.3), 0.006, 0.04)


def caught() -> Signal:
    """A blow, and the flame gutters out."""
    gutter = tone(glide(0.62, 700, 420, 200, 70) * wobble(0.62, 17, 0.06), SAW, curve(0.62, 0.85, 0.6))
    return layered(
        (0, driven(thump(65, 0.3) + 0.8 * puff(0.3, 300, 3000), 2.5)),
        (0.12, 0.6 * shaped(gutter, 0.02, 0.3)),
        (0.3, 0.2 * rush(0.45, 3000, 1200)),
    )
