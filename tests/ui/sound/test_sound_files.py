"""The shipped audio, decoded by the mixer that plays it."""

from importlib.resources import files

import numpy as np
import pygame
import pytest

from assets.synth.loudness import loudness
from game.ui.sound.effects import BURNS, DELIVERIES, INTERLUDES, MOTHS, SEATS, SPARKS, Effect
from game.ui.sound.library import EFFECT_HEADER, load
from game.ui.sound.mixer import MASTER_GAIN
from game.ui.sound.music import gains
from game.ui.sound.tunes import CLIMB, ENDING, TUNES, ZONES, boss_tune

ASSETS = files("labyrun_assets")
RATE_HZ = 44_100
MUSIC = (*dict.fromkeys(tune.stream for tune in TUNES.values()), *INTERLUDES)
LAYERED = [name for name, tune in TUNES.items() if tune.layers]
LAYERS = [layer for tune in TUNES.values() for layer in tune.layers]
SECONDS = dict.fromkeys(INTERLUDES, (4, 12)) | dict.fromkeys(
    [*map(boss_tune, ZONES), CLIMB, ENDING], (20, 30)
)
DELIVERIES_PER_SECOND = 15


def decode(names, semitones=0):
    pygame.mixer.quit()
    pygame.mixer.init(RATE_HZ, -16, 2, allowedchanges=0)
    try:
        sounds = {name: load(name, semitones) for name in names}
        return {name: pygame.sndarray.array(sound).T / np.float32(32768) for name, sound in sounds.items()}
    finally:
        pygame.mixer.quit()


@pytest.fixture(scope="module")
def effects():
    return {effect: channels[0] for effect, channels in decode(Effect).items()}


@pytest.fixture(scope="module")
def tunes():
    return decode(MUSIC)


@pytest.fixture(scope="module")
def layers():
    return decode(LAYERS)


@pytest.fixture(scope="module")
def tallest(tunes, layers):
    """The tallest peak of any music at any intensity."""
    layered = (mix for name in LAYERED for mix in steps(name, tunes, layers))
    return max(*(np.abs(tune).max() for tune in tunes.values()), *(np.abs(mix).max() for mix in layered))


def steps(name, tunes, layers):
    """A layered tune as it is heard with no layer, with one, and so on."""
    stream, count = tunes[TUNES[name].stream], len(TUNES[name].layers)
    parts = [stream]
    parts += [np.tile(layers[stem], stream.shape[1] // layers[stem].shape[1]) for stem in TUNES[name].layers]
    for heard in range(count + 1):
        yield sum(gain * part for gain, part in zip(gains(count, heard / count), parts, strict=True) if gain)


def spectrum(mono):
    return np.fft.rfftfreq(len(mono), 1 / RATE_HZ), np.abs(np.fft.rfft(mono)) ** 2


def test_every_name_has_a_file_and_every_file_a_name():
    assert {file.name for file in (ASSETS / "sounds").iterdir()} == {
        EFFECT_HEADER,
        *(e.file_name for e in Effect),
    }
    assert {file.name for file in (ASSETS / "music").iterdir()} == {
        f"{name}.ogg" for name in (*MUSIC, *LAYERS)
    }


def test_the_audio_stays_small():
    audio = [*(ASSETS / "sounds").iterdir(), *(ASSETS / "music").iterdir()]
    assert sum(len(file.read_bytes()) for file in audio) < 4_500_000


def test_the_loudness_meter_reads_the_reference_tone():
    tone = 10 ** (-23 / 20) * np.sin(2 * np.pi * 1000 * np.arange(RATE_HZ) / RATE_HZ)
    assert loudness(tone) == pytest.approx(-23, abs=0.2)


@pytest.mark.parametrize("effect", Effect)
def test_an_effect_is_audible_and_clean(effects, effect):
    sound = effects[effect]
    assert 0.05 < np.abs(sound).max() < 0.3
    assert abs(sound.mean()) < 0.0005
    assert np.abs(sound[[0, 1, -2, -1]]).max() < 0.001


@pytest.mark.parametrize(
    ("effect", "seconds"),
    [
        (Effect.HEARTBEAT, 0.3),
        (Effect.CAUGHT, 0.8),
        (Effect.STEP, 0.2),
        (Effect.BOSS_PAW, 0.6),
        (Effect.WATER_NEAR, 0.5),
        (Effect.CLOCK_TICK, 0.2),
        (Effect.TAIL_WARNING, 0.15),
        (Effect.BLAZE_ENDING, 0.15),
        *((moth, 0.3) for moth in MOTHS),
        *((note, 0.2) for note in SPARKS + DELIVERIES),
    ],
)
def test_an_effect_ends_before_the_game_moves_on(effects, effect, seconds):
    assert len(effects[effect]) < seconds * RATE_HZ


@pytest.mark.parametrize("series", [SPARKS, MOTHS, DELIVERIES], ids=["sparks", "moths", "deliveries"])
def test_a_series_climbs_the_pentatonic_scale(effects, series):
    pitches = np.array([hz[power.argmax()] for hz, power in (spectrum(effects[note]) for note in series)])
    keys = 69 + 12 * np.log2(pitches / 440)
    assert (np.diff(keys) > 1).all()
    assert np.abs(keys - keys.round()).max() < 0.2
    assert set(keys.round() % 12) == {0, 2, 4, 7, 9}


@pytest.mark.parametrize("semitones", [-5, 7, 19])
def test_a_transposed_effect_is_in_tune_and_no_louder(effects, semitones):
    plain, moved = effects[Effect.SPARK_1], decode([Effect.SPARK_1], semitones)[Effect.SPARK_1][0]
    low, high = (hz[power.argmax()] for hz, power in map(spectrum, (plain, moved)))
    assert 12 * np.log2(high / low) == pytest.approx(semitones, abs=0.2)
    assert np.abs(moved).max() < 1.15 * np.abs(plain).max()


def test_the_seats_spell_a_major_chord(effects):
    pitches = [hz[power.argmax()] for hz, power in (spectrum(effects[seat]) for seat in SEATS)]
    assert 69 + 12 * np.log2(np.array(pitches) / 440) == pytest.approx([72, 76, 79, 84], abs=0.2)


@pytest.mark.parametrize("effect", [Effect.BOSS_PAW, Effect.BOSS_CHARGE, Effect.BOSS_STIR])
def test_a_boss_s_warnings_are_louder_than_its_music(effects, tunes, effect):
    assert loudness(effects[effect]) > loudness(tunes[boss_tune("cistern")]) + 1


def test_each_burn_is_longer_and_louder_than_the_last(effects):
    assert (np.diff([len(effects[burn]) for burn in BURNS]) > 0).all()
    assert (np.diff([loudness(effects[burn]) for burn in BURNS]) > 0).all()


def test_the_blaze_s_last_ticks_stand_10_db_over_its_music_in_their_band(effects, tunes):
    def power_near_the_beep(mono):
        hz, power = spectrum(mono)
        return power[(hz > 1600) & (hz < 1950)].sum()

    tick, music = effects[Effect.BLAZE_ENDING], tunes["blaze"].mean(axis=0)
    stretches = [music[at : at + len(tick)] for at in range(0, len(music) - len(tick), 1000)]
    assert power_near_the_beep(tick) > 10 * max(map(power_near_the_beep, stretches))


@pytest.mark.parametrize(
    "effect",
    [
        Effect.HEARTBEAT,
        Effect.MINOTAUR,
        Effect.ENRAGE,
        Effect.HUNTER_RETURNS,
        *(e for e in Effect if e.value.startswith("boss_")),
    ],
)
def test_low_warnings_reach_laptop_speakers(effects, effect):
    hz, power = spectrum(effects[effect])
    assert power[hz > 250].sum() > 0.25 * power.sum()


@pytest.mark.parametrize("name", MUSIC)
def test_a_tune_is_clean_stereo_with_headroom(tunes, name):
    tune = tunes[name]
    shortest, longest = SECONDS.get(name, (30, 50))
    assert shortest <= tune.shape[1] / RATE_HZ <= longest
    assert np.abs(tune).max() < 0.4
    assert np.abs(tune.mean(axis=1)).max() < 0.001
    assert 0.5 < np.corrcoef(tune)[0, 1] < 0.97  # Wide, yet whole on a mono speaker.


@pytest.mark.parametrize("name", [*MUSIC, *LAYERS])
def test_a_tune_loops_without_a_click_or_a_gap(tunes, layers, name):
    tune = (tunes | layers)[name]
    ordinary_step = np.percentile(np.abs(np.diff(tune[:, :RATE_HZ])), 95)
    assert np.abs(tune[:, 0] - tune[:, -1]).max() < ordinary_step
    assert name in layers or min(tune[:, :441].std(), tune[:, -441:].std()) > 0.005  # A layer may rest.


def test_the_tunes_are_equally_loud(tunes):
    assert np.ptp([loudness(tune) for tune in tunes.values()]) < 0.5


@pytest.mark.parametrize("name", LAYERED)
def test_a_layer_s_length_divides_its_tune_s(tunes, layers, name):
    length = tunes[TUNES[name].stream].shape[1]
    assert {length % layers[stem].shape[1] for stem in TUNES[name].layers} == {0}


@pytest.mark.parametrize("name", LAYERED)
def test_each_layer_makes_its_tune_louder(tunes, layers, name):
    levels = [loudness(mix[:, : 10 * RATE_HZ]) for mix in steps(name, tunes, layers)]
    assert (np.diff(levels) > 0).all()


def test_the_foundry_keeps_time_with_its_doors(tunes):
    assert tunes["foundry"].shape[1] == 96 * RATE_HZ // 2


@pytest.mark.parametrize(
    "crowd",
    [
        "key exit_open minotaur heartbeat spark_5 step",
        "hammer near_miss heartbeat ambusher chain_up spark_3 door_shut",
        "caught minotaur heartbeat chain_lost",
        "blaze near_miss heartbeat minotaur moth_3 spark_2",
        "burn_4 blaze_ending moth_5 spark_5 step",
        "boss_paw heartbeat spark_5 moth_3 step",
        "boss_crash slab_fall near_miss heartbeat",
        "boss_wounded boss_phase blaze_ending spark_3",
        "renewal pace_up lantern_lit clock_tick delivery_16",
        "stolen lead_change moth_1 moth_4 spark_2 turnstile",
        "scatter caught tail_warning heartbeat",
        "lantern_lit big_train enrage exit_open delivery_16",
    ],
)
def test_a_crowd_of_effects_on_the_tallest_peak_of_any_tune_does_not_clip(tallest, effects, crowd):
    pile = np.zeros(2 * RATE_HZ)
    for name in crowd.split():
        sound = effects[Effect(name)]
        pile[: len(sound)] += sound
    assert MASTER_GAIN * (np.abs(pile).max() + tallest) < 1


def test_a_long_delivery_with_its_fanfares_does_not_clip_wherever_they_fall(tallest, effects):
    gap = RATE_HZ // DELIVERIES_PER_SECOND
    notes = DELIVERIES + DELIVERIES[-1:] * 8
    pour, fanfares = np.zeros((2, 4 * RATE_HZ))
    for place, note in enumerate(notes):
        pour[place * gap :][: len(effects[note])] += effects[note]
    for effect in (Effect.LANTERN_LIT, Effect.BIG_TRAIN, Effect.ENRAGE):
        fanfares[: len(effects[effect])] += effects[effect]
    pile = max(np.abs(pour + np.roll(fanfares, place * gap)).max() for place in range(len(notes)))
    assert MASTER_GAIN * (pile + tallest) < 1
