"""Performs a Tune or a Layer as one seamless loop."""

from dataclasses import replace
from functools import cache

import numpy as np

from assets.synth.instruments import Instrument
from assets.synth.loudness import at_loudness
from assets.synth.notation import Note, chord_tone, close_voicing, hertz, key_number, read_notes
from assets.synth.score import Chords, Drum, Figure, Layer, Melody, Player, Section, Tune
from assets.synth.space import echoes, hall, panned
from assets.synth.waves import CEILING_HZ, RATE_HZ, Signal, band, samples

TUNE_LUFS = -21.0
TUNE_PEAK = 0.36  # The rest of the range is left for the effects.
LAYER_LUFS = -27.0
LAYER_PEAK = 0.13
TOP_HZ = (
    10_000,
    11_000,
)  # The mix fades to nothing across this band, so the encoder spends nothing above it.
PRESENCE = 0.7  # Added treble: these soft voices would be muffled without it.
SOFT_STROKE = 0.5
OFFBEAT_TOUCH = 0.82
LENGTH_GRAIN_SAMPLES = 100  # A round length keeps the FFTs fast, and moves the loop point by about 1 ms.


def render_tune(tune: Tune) -> Signal:
    mix = _equalised(_performed(tune, _length(tune)))
    balanced = mix / mix.std(axis=1, keepdims=True)
    return _limited(at_loudness(balanced, TUNE_LUFS), TUNE_PEAK)


def render_layer(layer: Layer) -> Signal:
    tune = layer.over
    length, left_over = divmod(_length(tune) * layer.section.bars, tune.a.bars * len(tune.form))
    if left_over or _length(tune) % length:
        raise ValueError("a layer would drift: its length must divide its tune's")
    mix = _performed(replace(tune, form="A", a=layer.section, players=layer.players), length)
    mono = _equalised(mix).mean(axis=0, keepdims=True)
    return _limited(at_loudness(mono, LAYER_LUFS), LAYER_PEAK)


def _length(tune: Tune) -> int:
    exact = samples(_seconds(tune, tune.a.bars * len(tune.form)))
    return round(exact / LENGTH_GRAIN_SAMPLES) * LENGTH_GRAIN_SAMPLES


def _performed(tune: Tune, length: int) -> Signal:
    dry, to_echo, to_hall = np.zeros((3, 2, length))
    for player in tune.players:
        track = at_loudness(panned(_track(tune, player, length), player.pan), player.level_db)
        dry += track
        to_echo += player.echo * track
        to_hall += player.reverb * track
    repeats = echoes(to_echo, tune.echo_beats * 60 / tune.bpm)
    return dry + repeats + hall(to_hall + 0.3 * repeats, tune.hall_seconds)


def _track(tune: Tune, player: Player, length: int) -> Signal:
    track = np.zeros(length)
    for number, letter in enumerate(tune.form):
        if letter not in player.plays_in:
            continue
        section = tune.b if tune.b and letter == "B" else tune.a
        for note in _notes(player, section):
            sound = _touch(tune, note) * _sound(tune, player, section, note)
            start = samples(_seconds(tune, number * section.bars + note.start_bars))
            # What rings past the end is heard at the start, as it is when the loop comes round.
            track[np.arange(start, start + len(sound)) % length] += sound
    return track


def _notes(player: Player, section: Section) -> list[Note]:
    if isinstance(player, Melody):
        return read_notes(section.melody)
    repeats = section.bars // len(player.pattern.split("|"))
    return read_notes("|".join([player.pattern] * repeats))


def _sound(tune: Tune, player: Player, section: Section, note: Note) -> Signal:
    chord = section.chords.split()[int(note.start_bars)]
    match player:
        case Drum():
            return player.stroke() * (1 if note.word == "X" else SOFT_STROKE)
        case Melody():
            keys = [key_number(note.word) + 12 * player.octaves_up]
        case Figure():
            keys = [chord_tone(chord, int(note.word), key_number(player.lowest))]
        case Chords():
            keys = close_voicing(chord, key_number(player.lowest))
    held = _seconds(tune, note.start_bars + note.length_bars) - _seconds(tune, note.start_bars)
    return np.asarray(np.sum([_played(player.instrument, key, round(held, 3)) for key in keys], axis=0))


@cache
def _played(instrument: Instrument, key: int, held: float) -> Signal:
    return instrument(hertz(key), held)


def _touch(tune: Tune, note: Note) -> float:
    on_beat = round(note.start_bars * tune.beats_per_bar, 6).is_integer()
    return 1.0 if on_beat else OFFBEAT_TOUCH


def _seconds(tune: Tune, bars: float) -> float:
    beat, within = divmod(bars * tune.beats_per_bar, 1)
    swung = within + tune.swing * (1 - abs(2 * within - 1))
    return (beat + swung) * 60 / tune.bpm


def _equalised(mix: Signal) -> Signal:
    present = band(mix + PRESENCE * band(mix, 1800, CEILING_HZ), 35, CEILING_HZ)
    length = mix.shape[1]
    response = np.interp(np.fft.rfftfreq(length, 1 / RATE_HZ), TOP_HZ, (1, 0))
    return np.fft.irfft(np.fft.rfft(present) * response, length)


def _limited(mix: Signal, peak: float) -> Signal:
    """Round off the few tallest peaks, and leave all below the knee untouched."""
    knee = 0.7 * peak
    room = peak - knee
    body = np.clip(mix, -knee, knee)
    return np.asarray(body + room * np.tanh((mix - body) / room))
