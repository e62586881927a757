"""Sound through the real loop and mixer, as devices come and go and the window is minimised."""

import time

import pygame
import pytest

from game.ui.sound import mixer
from game.ui.sound.effects import Effect
from game.ui.sound.mixer import MASTER_GAIN, VOICES
from tests.support.driver import FRAME_SECONDS, Driver, level

RETRY_FRAMES = round(mixer.RETRY_SECONDS / FRAME_SECONDS) + 2
SMALL = (320, 240)


@pytest.fixture
def plug(monkeypatch):
    pygame.mixer.quit()
    return lambda is_in: monkeypatch.setenv("SDL_AUDIODRIVER", "dummy" if is_in else "missing")


def is_music_heard():
    return bool(pygame.mixer.get_init()) and pygame.mixer.music.get_busy()


def are_effects_heard(driver):
    driver.app.speaker.play(Effect.WIN)
    return any(pygame.mixer.Channel(index).get_busy() for index in range(VOICES))


def test_a_device_that_comes_after_launch_plays_the_tune_at_the_player_s_volume(plug):
    plug(False)
    with Driver(size=SMALL) as driver:
        driver.app.change_settings(music_percent=40)
        assert not is_music_heard()
        plug(True)
        driver.frames(RETRY_FRAMES)
        assert is_music_heard()
        assert pygame.mixer.music.get_volume() == pytest.approx(0.4 * MASTER_GAIN, abs=0.01)
        assert are_effects_heard(driver)


def test_losing_an_output_that_is_not_in_use_does_not_start_the_music_again():
    with Driver(size=SMALL) as driver:
        pygame.mixer.set_num_channels(99)  # a mixer that is opened again would forget this
        driver.post(pygame.AUDIODEVICEREMOVED, which=0, iscapture=0)
        assert (is_music_heard(), pygame.mixer.get_num_channels()) == (True, 99)


def test_a_lost_device_is_replaced_at_once_or_when_one_comes_back(plug):
    with Driver(size=SMALL) as driver:
        driver.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
        assert is_music_heard()
        assert are_effects_heard(driver)
        plug(False)
        driver.post(pygame.AUDIODEVICEREMOVED, which=3, iscapture=1)
        assert is_music_heard()
        driver.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
        driver.tap("down")
        assert not is_music_heard()
        plug(True)
        driver.frames(RETRY_FRAMES)
        assert is_music_heard()
        assert are_effects_heard(driver)


def test_a_system_that_is_slow_to_say_no_is_not_asked_during_play(plug, monkeypatch):
    tries = []
    monkeypatch.setattr(mixer, "open_mixer", lambda: bool(tries.append(time.sleep(0.02))))
    with Driver(level(), size=SMALL) as driver:
        driver.until("level")
        driver.frames(RETRY_FRAMES)
        assert len(tries) == 1
        driver.tap("pause")
        assert len(tries) == 2


def test_the_music_holds_its_place_while_the_window_is_minimised():
    with Driver(size=SMALL) as driver:
        time.sleep(0.1)
        driver.post(pygame.WINDOWMINIMIZED)
        place = pygame.mixer.music.get_pos()
        time.sleep(0.1)
        assert not is_music_heard()
        assert not are_effects_heard(driver)
        assert pygame.mixer.music.get_pos() == place
        driver.post(pygame.WINDOWRESTORED)
        assert is_music_heard()
        assert pygame.mixer.music.get_pos() >= place
        assert are_effects_heard(driver)


def test_a_tune_that_is_asked_for_while_minimised_waits():
    with Driver(size=SMALL) as driver:
        driver.app.speaker.play_tune(None)
        driver.frames(40)
        driver.post(pygame.WINDOWMINIMIZED)
        driver.app.speaker.play_tune("crypt")
        driver.frames(40)
        assert not is_music_heard()
        driver.post(pygame.WINDOWRESTORED)
        assert is_music_heard()
