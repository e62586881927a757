"""The Speaker, heard through the real mixer: SDL's disk driver writes what a player would hear."""

import sys
import time

import numpy as np
import pygame
import pytest

from game.ui.sound import library
from game.ui.sound.effects import DELIVERIES, FREQUENT, Effect
from game.ui.sound.mixer import LAYER_CHANNELS, MASTER_GAIN, SAMPLE_RATE_HZ, VOICES
from game.ui.sound.music import DUCKED_GAIN, FADE_SECONDS, INTENSITY_SECONDS, INTERLUDE_FADE_SECONDS, gains
from game.ui.sound.speaker import FAR_EAR_GAIN, VOICES_FOR_FREQUENT, Speaker
from game.ui.sound.tunes import TUNES, boss_tune, rush_tune

CUTTING = ("blaze", "enraged")
FRAME_SECONDS = 1 / 60
BYTES_PER_SAMPLE = 4
RUSH = rush_tune("cistern")


@pytest.fixture
def open_speaker(monkeypatch, tmp_path):
    opened = []

    def open_with(driver, buffer_delay_ms=0):
        pygame.mixer.quit()
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
        if sys.platform != "win32":  # there SDL reads both through one buffer, and loses the file's name
            monkeypatch.setenv("SDL_DISKAUDIODELAY", str(buffer_delay_ms))
        opened.append(Speaker())
        return opened[-1]

    yield open_with
    for speaker in opened:
        speaker.close()


@pytest.fixture
def speaker(open_speaker):
    return open_speaker("dummy")


@pytest.fixture
def listen(tmp_path):
    """Wait until the disk driver has written this many more seconds."""
    tape = tmp_path / "heard.raw"

    def listen_for(seconds):
        wanted = tape.stat().st_size + seconds * SAMPLE_RATE_HZ * BYTES_PER_SAMPLE
        give_up = time.monotonic() + 60
        while tape.stat().st_size < wanted:
            assert time.monotonic() < give_up, "the mixer stopped writing"
            time.sleep(0.005)

    return listen_for


@pytest.fixture
def record(open_speaker, listen, tmp_path):
    """Do something to a fresh Speaker, and return the left and right of what came out."""
    tape = tmp_path / "heard.raw"

    def record_from(action, seconds=0.5):
        speaker = open_speaker("disk", buffer_delay_ms=1)
        action(speaker)
        listen(seconds)
        samples = tape.stat().st_size // BYTES_PER_SAMPLE  # the mixer may add silence as it closes
        speaker.close()
        return np.fromfile(tape, np.int16).reshape(-1, 2)[:samples].T / 32768

    return record_from


@pytest.fixture
def loaded_tunes(monkeypatch):
    paths = []
    load = pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda path: (paths.append(path), load(path)))
    return paths


def as_played(name):
    """A piece of music as it should sound at full volume. The mixer must be open."""
    path = library.file_of(name)
    return MASTER_GAIN * pygame.sndarray.array(pygame.mixer.Sound(str(path))).T / 32768


def find(piece, heard):
    """The sample at which `piece` is heard with nothing else, or None."""
    length = piece.shape[1]
    tallest = np.abs(piece[0]).argmax()
    starts = np.flatnonzero(np.abs(heard[0, tallest : tallest - length] - piece[0, tallest]) < 1e-4)
    return next((at for at in starts if np.abs(heard[:, at : at + length] - piece).max() < 1e-4), None)


def interlude_volume():
    channel = pygame.mixer.Channel(VOICES)
    return channel.get_volume() / MASTER_GAIN if channel.get_busy() else 0


def layer_volumes():
    channels = map(pygame.mixer.Channel, LAYER_CHANNELS)
    return [channel.get_volume() / MASTER_GAIN for channel in channels if channel.get_busy()]


def peaks(heard):
    return np.abs(heard).max(axis=1)


def music_volume():
    return pygame.mixer.music.get_volume() / MASTER_GAIN


def run_frames(speaker, seconds):
    for _ in range(round(seconds / FRAME_SECONDS)):
        speaker.update(FRAME_SECONDS)


def hold(speaker, effects):
    """Start these on successive frames and freeze them, so that none ends while the test looks."""
    for effect in effects:
        speaker.play(effect)
        pygame.mixer.pause()
        speaker.update(FRAME_SECONDS)


def sounding_seconds():
    """Lengths tell the effects apart."""
    channels = [pygame.mixer.Channel(index) for index in range(VOICES)]
    return [channel.get_sound().get_length() for channel in channels if channel.get_busy()]


def use_everything(speaker):
    speaker.set_volumes(0.5, 0.5)
    speaker.play(Effect.KEY, pan=-1)
    speaker.play_tune("menu")
    speaker.set_interlude("blaze")
    speaker.set_intensity(1)
    speaker.duck(True)
    speaker.update(1)
    speaker.set_interlude(None)
    speaker.play_tune(None)
    speaker.update(1)
    speaker.close()


def test_with_no_device_everything_is_a_silent_no_op(open_speaker):
    use_everything(open_speaker("no-such-driver"))
    assert pygame.mixer.get_init() is None


def test_a_closed_speaker_is_a_silent_no_op(speaker):
    use_everything(speaker)
    use_everything(speaker)
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize(
    "content", [None, b"", b"OggS" + bytes(range(256)) * 90], ids=["missing", "empty", "junk"]
)
def test_bad_files_cost_only_their_sound(open_speaker, monkeypatch, tmp_path, content):
    for name in (Effect.KEY, "menu", "blaze", "cistern", *TUNES[RUSH].layers):
        if content is not None:
            file = tmp_path / "/".join(library.file_of(name).parts[-2:])
            file.parent.mkdir(exist_ok=True)
            file.write_bytes(content)
    monkeypatch.setattr(library, "files", lambda package: tmp_path)
    speaker = open_speaker("dummy")
    speaker.play(Effect.KEY)
    for tune in (RUSH, "menu"):
        speaker.play_tune(tune)
        speaker.set_interlude("blaze")
        run_frames(speaker, 2)
    assert music_volume() == 1
    assert not pygame.mixer.get_busy()
    assert not pygame.mixer.music.get_busy()


@pytest.mark.parametrize(
    ("pan", "ratio"), [(-9, FAR_EAR_GAIN), (-1, FAR_EAR_GAIN), (0, 1), (1, 1 / FAR_EAR_GAIN)]
)
def test_pan_favours_one_ear(record, pan, ratio):
    left, right = peaks(record(lambda speaker: speaker.play(Effect.HEARTBEAT, pan=pan)))
    assert right / left == pytest.approx(ratio, rel=0.05)


def test_gain_and_volume_multiply(record):
    def play_softly(speaker):
        speaker.set_volumes(1, 0.5)
        speaker.play(Effect.GEM, gain=0.5)

    full = peaks(record(lambda speaker: speaker.play(Effect.GEM)))
    assert peaks(record(play_softly)) == pytest.approx(full / 4, rel=0.05)


def test_copies_on_one_frame_sound_as_one(record):
    one = peaks(record(lambda speaker: speaker.play(Effect.DOOR_SHUT)))
    ten = peaks(record(lambda speaker: [speaker.play(Effect.DOOR_SHUT) for _ in range(10)]))
    assert ten == pytest.approx(one)


def test_mute_is_silence(record):
    def play_muted(speaker):
        speaker.set_volumes(0, 0)
        speaker.play_tune("menu")
        speaker.set_interlude("blaze")
        speaker.play(Effect.WIN)

    assert not record(play_muted).any()


def test_mute_reaches_what_is_already_sounding(record):
    def mute_late(speaker):
        speaker.play_tune("menu")
        speaker.set_interlude("enraged")
        speaker.play(Effect.VICTORY)
        speaker.set_volumes(0, 0)

    assert not record(mute_late)[:, -SAMPLE_RATE_HZ // 4 :].any()


def test_frequent_effects_leave_room_for_the_rest(speaker):
    hold(speaker, [*FREQUENT] * 3)
    assert len(sounding_seconds()) == VOICES_FOR_FREQUENT


def test_an_important_effect_displaces_a_frequent_one(speaker):
    hold(speaker, [Effect.VICTORY] * (VOICES - 1) + [Effect.SPARK_1, Effect.VICTORY, Effect.SPARK_2])
    assert len(sounding_seconds()) == VOICES
    assert min(sounding_seconds()) > 1


def test_an_important_effect_is_heard_even_among_important_ones(speaker):
    hold(speaker, [Effect.VICTORY] * VOICES + [Effect.CAUGHT])
    assert min(sounding_seconds()) < 1


def test_asking_for_the_playing_tune_changes_nothing(speaker, loaded_tunes):
    for _ in range(2):
        speaker.play_tune("menu")
        run_frames(speaker, 1)
    assert len(loaded_tunes) == 1
    assert music_volume() == 1


def test_the_old_tune_fades_before_the_latest_request_starts(speaker, loaded_tunes):
    for name in ("menu", "abyss", "crypt"):
        speaker.play_tune(name)
    run_frames(speaker, FADE_SECONDS / 2)
    assert music_volume() == pytest.approx(0.5, abs=0.05)
    assert len(loaded_tunes) == 1
    run_frames(speaker, FADE_SECONDS)
    assert len(loaded_tunes) == 2
    assert loaded_tunes[1].endswith("crypt.ogg")
    assert music_volume() == 1


def test_no_tune_fades_to_a_stop(speaker):
    speaker.play_tune("menu")
    speaker.play_tune(None)
    assert pygame.mixer.music.get_busy()
    run_frames(speaker, 1)
    assert not pygame.mixer.music.get_busy()


def test_ducking_lowers_the_music_and_lets_it_back(speaker):
    speaker.set_volumes(0.5, 1)
    speaker.play_tune("menu")
    for quiet, volume in [(True, 0.5 * DUCKED_GAIN), (False, 0.5)]:
        speaker.duck(quiet)
        run_frames(speaker, 1)
        assert music_volume() == pytest.approx(volume, abs=0.01)


@pytest.mark.parametrize("name", [name for name, tune in TUNES.items() if not tune.layers])
def test_a_tune_comes_round_with_no_sample_lost_or_added(record, name):
    decoded = []

    def play_the_end(speaker):
        decoded.append(as_played(name))
        speaker.play_tune(name)
        pygame.mixer.music.set_pos(decoded[0].shape[1] / SAMPLE_RATE_HZ - 2)

    heard = record(play_the_end, seconds=3)
    tune = decoded[0]
    seam = np.hstack([tune[:, -2000:], tune[:, :2000]])
    assert find(seam, heard) is not None


def test_no_note_of_a_delivery_is_dropped_among_frequent_effects(speaker):
    hold(speaker, [Effect.STEP] * VOICES + [*DELIVERIES])
    assert len(sounding_seconds()) == len(DELIVERIES)
    assert min(sounding_seconds()) > 0.15


@pytest.mark.parametrize("name", CUTTING)
def test_an_interlude_cuts_in_alone_and_loops_however_often_it_is_asked_for(record, listen, name):
    loops = []

    def ask_again_and_again(speaker):
        loops.append(as_played(name))
        speaker.play_tune("cistern")
        listen(0.2)
        speaker.set_interlude(name)
        for _ in range(4):
            listen(loops[0].shape[1] / SAMPLE_RATE_HZ / 4)
            speaker.set_interlude(name)
            speaker.update(FRAME_SECONDS)

    heard = record(ask_again_and_again)
    assert find(np.hstack([loops[0], loops[0][:, :4000]]), heard) is not None


def test_the_tune_comes_back_where_it_would_have_been(record, listen):
    tunes = []

    def blaze_for_a_second(speaker):
        tunes.append(as_played("cistern"))
        speaker.play_tune("cistern")
        listen(0.3)
        speaker.set_interlude("blaze")
        listen(1)
        speaker.set_interlude(None)
        run_frames(speaker, INTERLUDE_FADE_SECONDS + FRAME_SECONDS)

    heard = record(blaze_for_a_second)
    start = find(tunes[0][:, :4000], heard)
    assert find(heard[:, -4000:], tunes[0]) == heard.shape[1] - 4000 - start


def test_a_breath_swells_over_the_tune_and_never_quite_hides_it(speaker):
    speaker.play_tune("crypt")
    speaker.set_interlude("breath")
    assert (interlude_volume(), music_volume()) == (0, 1)
    for wanted, volumes in (("breath", (0.8, 0.2)), (None, (0, 1))):
        speaker.set_interlude(wanted)
        speaker.update(INTERLUDE_FADE_SECONDS)
        assert (interlude_volume(), music_volume()) == pytest.approx(volumes, abs=0.02)


@pytest.mark.parametrize("name", CUTTING)
def test_a_preloaded_interlude_starts_at_once_with_no_file_read(speaker, monkeypatch, tmp_path, name):
    speaker.play_tune("cistern")
    speaker.preload(name)
    monkeypatch.setattr(library, "files", lambda package: tmp_path)
    speaker.set_interlude(name)
    assert (interlude_volume(), music_volume()) == (1, 0)


def test_intensity_glides_the_layers_in_and_out_in_order_with_no_restart(speaker, loaded_tunes):
    speaker.play_tune(RUSH)
    run_frames(speaker, 1)
    assert layer_volumes() == [0, 0, 0]
    speaker.set_intensity(9)
    run_frames(speaker, INTENSITY_SECONDS / 2)
    first, second, third = layer_volumes()
    assert first > second > third == 0
    run_frames(speaker, INTENSITY_SECONDS)
    assert layer_volumes() == [first] * 3
    speaker.set_intensity(1 / 3)
    run_frames(speaker, INTENSITY_SECONDS)
    assert layer_volumes() == [first, 0, 0]
    assert len(loaded_tunes) == 1


def test_an_interlude_silences_the_layers_too_and_another_tune_stops_them(speaker):
    speaker.play_tune(RUSH)
    speaker.set_intensity(1)
    run_frames(speaker, INTENSITY_SECONDS + FRAME_SECONDS)
    full = layer_volumes()
    speaker.set_interlude("blaze")
    assert (interlude_volume(), music_volume(), layer_volumes()) == (1, 0, [0, 0, 0])
    speaker.set_interlude(None)
    run_frames(speaker, 1)
    assert layer_volumes() == full != [0, 0, 0]
    speaker.play_tune("cistern")
    run_frames(speaker, 1)
    assert (music_volume(), layer_volumes()) == (1, [])


@pytest.mark.parametrize("name", [RUSH, boss_tune("abyss")])
def test_the_layers_keep_time_to_the_sample_even_if_the_mixer_runs_as_they_start(
    open_speaker, listen, tmp_path, monkeypatch, name
):
    speaker = open_speaker("disk", buffer_delay_ms=2)
    play, stalls = pygame.mixer.music.play, [0.05]
    monkeypatch.setattr(
        pygame.mixer.music, "play", lambda loops: (play(loops), stalls and listen(stalls.pop()))
    )
    stream, *layers = map(as_played, (TUNES[name].stream, *TUNES[name].layers))
    speaker.play_tune(name)
    speaker.set_intensity(1)
    run_frames(speaker, INTENSITY_SECONDS + FRAME_SECONDS)
    listen(7)  # Every layer comes round.
    speaker.close()
    heard = np.fromfile(tmp_path / "heard.raw", np.int16)[::2] / 32768
    length = 7 * SAMPLE_RATE_HZ
    parts = [np.resize(part[0], length) for part in (stream, *layers)]
    expected = sum(gain * part for gain, part in zip(gains(len(layers), 1), parts, strict=True))[-20_000:]
    starts = range((length - 20_000) % 512, len(heard) - 20_000, 512)
    assert min(np.abs(heard[at : at + 20_000] - expected).max() for at in starts) < 0.01


def test_one_interlude_replaces_another(speaker):
    speaker.play_tune("cistern")
    for name in ("enraged", "blaze", "enraged"):
        speaker.set_interlude(name)
        playing = pygame.mixer.Channel(VOICES).get_sound()
        assert len(pygame.sndarray.array(playing)) == as_played(name).shape[1]


def test_an_interlude_follows_the_music_s_volume_and_ducking(speaker):
    speaker.play_tune("cistern")
    speaker.set_interlude("blaze")
    speaker.set_volumes(0.5, 0)
    assert interlude_volume() == pytest.approx(0.5, abs=0.01)
    speaker.duck(True)
    run_frames(speaker, 1)
    assert interlude_volume() == pytest.approx(0.5 * DUCKED_GAIN, abs=0.01)


def test_no_crowd_of_effects_displaces_an_interlude(speaker):
    speaker.play_tune("cistern")
    speaker.set_interlude("blaze")
    hold(speaker, [Effect.VICTORY] * 2 * VOICES)
    assert interlude_volume() == 1
    assert pygame.mixer.Channel(VOICES).get_sound().get_length() > 4


@pytest.mark.parametrize("following", ["menu", None])
def test_only_another_tune_ends_an_interlude_and_the_old_one_stays_unheard(speaker, following):
    speaker.play_tune("cistern")
    speaker.set_interlude("enraged")
    speaker.play_tune("cistern")
    run_frames(speaker, 1)
    assert interlude_volume() == 1
    speaker.play_tune(following)
    run_frames(speaker, FADE_SECONDS / 2)
    assert (interlude_volume(), music_volume()) == pytest.approx((0.5, 0), abs=0.05)
    run_frames(speaker, 1)
    assert (interlude_volume(), music_volume()) == (0, 1)
