"""Pitched voices. Each takes a pitch and how long the note is held, and may ring on past that."""

from collections.abc import Callable

from assets.synth.waves import (
    ROUND,
    SAW,
    SQUARE,
    Signal,
    curve,
    decay,
    glide,
    noise,
    shaped,
    struck,
    tone,
    wobble,
)

Instrument = Callable[[float, float], Signal]


def marimba(hz: float, held: float) -> Signal:
    return struck(hz, held + 0.1, [(1, 1, 0.05 + held / 3), (2, 0.15, 0.06), (4, 0.25, 0.025)])


def glass(hz: float, held: float) -> Signal:
    life = 0.08 + held / 2
    return struck(hz, held + 0.2, [(1, 1, life), (2, 0.35, life / 2), (3, 0.12, life / 3), (5, 0.06, 0.03)])


def bell(hz: float, held: float) -> Signal:
    # The second mode is a shade sharp, so that it beats against the first as real metal does.
    modes = [(1, 1, 0.5), (1.004, 0.3, 0.6), (2, 0.35, 0.3), (2.76, 0.2, 0.13), (5.4, 0.08, 0.05)]
    return struck(hz, held + 0.7, modes)


def lute(hz: float, held: float) -> Signal:
    modes = [(number, number**-1.15, 0.4 / number**0.85) for number in range(1, 12)]
    return struck(hz, held + 0.2, modes)


def droplet(hz: float, held: float) -> Signal:
    seconds = held + 0.08
    return shaped(tone(hz * (1 - 0.4 * decay(seconds, 0.012))) * decay(seconds, 0.05))


def flute(hz: float, held: float) -> Signal:
    seconds = held + 0.05
    breath = 0.035 * noise(seconds, hz, 3 * hz)
    return shaped(tone(_singing(hz, seconds), ROUND) + breath, 0.03, 0.08)


def reed(hz: float, held: float) -> Signal:
    seconds = held + 0.03
    voice = tone(_singing(hz, seconds), SQUARE, 0.68 + 0.25 * decay(seconds, 0.09))
    return shaped(voice * (0.6 + 0.4 * decay(seconds, 0.12)), 0.006, 0.06)


def horn(hz: float, held: float) -> Signal:
    seconds = held + 0.06
    pitch = _singing(hz, seconds)
    brightness = 0.66 + 0.2 * decay(seconds, 0.25) - 0.4 * decay(seconds, 0.03)
    return shaped(tone(pitch, SAW, brightness) + 0.4 * tone(pitch * 1.004, SAW, brightness), 0.015, 0.09)


def pad(hz: float, held: float) -> Signal:
    seconds = held + 0.3
    strings = [tone(glide(seconds, hz * detune), SAW[:9], 0.75) for detune in (0.996, 1.0, 1.005)]
    return shaped(0.5 * strings[0] + strings[1] + 0.5 * strings[2], 0.25, 0.45)


def round_bass(hz: float, held: float) -> Signal:
    return _bass(hz, held, settled_brightness=0.62)


def growl_bass(hz: float, held: float) -> Signal:
    return _bass(hz, held, settled_brightness=0.8)


def _bass(hz: float, held: float, settled_brightness: float) -> Signal:
    brightness = settled_brightness + (0.97 - settled_brightness) * decay(held, 0.08)
    return shaped(tone(glide(held, hz), SAW, brightness) * decay(held, 0.4), 0.005, 0.04)


def _singing(hz: float, seconds: float) -> Signal:
    """Vibrato that grows through the note."""
    return hz * wobble(seconds, 5.3, 0.007) ** curve(seconds, 0, min(1, seconds))
