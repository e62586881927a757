"""What the player sees while a save fails, and what quitting then does."""

from contextlib import contextmanager

import pygame
import pytest

from game.storage.profile import Profile
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.widgets.prompts import BAND_HEIGHT
from tests.support.driver import Driver
from tests.support.saves import full_disk, run_at, upgrade_as_a_later_release


@contextmanager
def blocked_folder(home):
    """Unlike a file mode, this also stops an administrator."""
    lock = home / ".lock"
    lock.unlink(missing_ok=True)
    lock.mkdir()
    yield
    lock.rmdir()


@contextmanager
def newer_folder(home):
    ours = {path: path.read_bytes() for path in home.glob("saves.db*")}
    upgrade_as_a_later_release(home)
    yield
    for path, data in ours.items():
        path.write_bytes(data)


TROUBLES = {"full": lambda home: full_disk(), "newer": newer_folder}


@pytest.fixture
def playing(home):
    """With no charms, so that a win has a ghost to save too."""
    Profile(home).saved_games.save(run_at(1))
    with Driver() as driver:
        driver.choose("Continue")
        driver.until("level")
        yield driver


def shows_mark(driver):
    """Its outline is the only long stretch of that colour in the corner."""
    driver.post(pygame.WINDOWEXPOSED)
    driver.frames(15)
    surface = driver.app.window.surface
    canvas = Canvas(surface)
    corner = canvas.to_pixels(pygame.FRect(canvas.width - 90, canvas.height - BAND_HEIGHT - 40, 85, 40))
    red = pygame.mask.from_threshold(surface.subsurface(corner), theme.DANGER, (30, 30, 30))
    return red.count() > corner.width


def leave_note(driver):
    return driver.scene.entries()[-1].note


@pytest.mark.parametrize("trouble", TROUBLES)
def test_a_win_shows_as_unsaved_until_it_is_saved_and_closing_asks_first(playing, home, trouble):
    assert not shows_mark(playing)
    won = playing.scene.run.level
    with TROUBLES[trouble](home):
        playing.win()
        assert shows_mark(playing)
        playing.frames(120)
        playing.choose("Next level")
        playing.until("level")
        playing.steer(playing.scene.session.deal.proof[:12])
        assert shows_mark(playing)
        playing.tap("pause")
        assert shows_mark(playing)
        assert "Not saved" in leave_note(playing)
        for _ in range(2):
            playing.post(pygame.QUIT)
        assert "your progress" in playing.scene.detail
        playing.choose("Try again, then quit", "Don’t quit")
        assert playing.name == "pause"
    playing.frames(130)
    assert not shows_mark(playing)
    assert "Nothing is lost" in leave_note(playing)
    later = Profile(home)
    assert [game.origin.number for game in later.saved_games.all()] == [2]
    assert later.ghost_for(won)
    playing.post(pygame.QUIT)
    assert playing.name is None


def test_closing_in_mid_chase_asks_and_staying_lands_on_the_pause_menu(playing, home):
    playing.steer(playing.scene.session.deal.proof[:12])
    with blocked_folder(home):
        playing.post(pygame.QUIT)
        assert playing.name == "ask"
        playing.tap("back")
        assert playing.name == "pause"


@pytest.mark.parametrize("answer", ["Quit without saving", "Try again, then quit"])
def test_the_menus_quit_asks_too_and_a_pad_can_answer(home, answer):
    with Driver() as driver:
        driver.plug()
        driver.app.change_settings(muted=True)
        with blocked_folder(home):
            driver.app.change_settings(muted=False)
            driver.choose("Quit")
            driver.post(pygame.QUIT)
            assert "the settings" in driver.scene.detail
            assert [scene.name for scene in driver.game.stack.scenes] == ["menu", "ask"]
            driver.point_at(answer)
            if answer == "Quit without saving":
                driver.tap("confirm")
        if driver.name:
            driver.tap("confirm")
        assert (driver.name, Profile(home).settings.value.muted) == (None, answer == "Quit without saving")


def test_a_folder_that_cannot_be_written_asks_nothing_if_nothing_has_changed(home):
    home.mkdir()
    with blocked_folder(home), Driver() as driver:
        driver.choose("Quit")
        assert driver.name is None
