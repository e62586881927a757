"""Living on a desktop: the screen saver, and the window's place from one launch to the next."""

import pygame
import pytest

from game.storage.profile import Profile
from game.storage.settings import Settings
from game.ui.shell import placement
from game.ui.shell.placement import Placement
from tests.support.driver import Driver, level

SMALL = (320, 240)
DESKTOPS = [pygame.Rect(0, 0, 1920, 1080), pygame.Rect(-1280, 100, 1280, 800)]


def test_the_display_may_sleep_whenever_nobody_is_playing():
    may_sleep = pygame.display.get_allow_screensaver
    with Driver(level(), SMALL) as driver:
        driver.until("level")
        assert not may_sleep()
        driver.tap("pause")
        assert may_sleep()
        driver.tap("pause")
        assert not may_sleep()
        driver.post(pygame.WINDOWMINIMIZED)
        assert may_sleep()


def test_a_pad_keeps_the_display_awake_in_a_menu_for_a_while(monkeypatch):
    monkeypatch.setattr("game.ui.shell.loop._AWAKE_AFTER_PAD_SECONDS", 0.2)
    with Driver(size=SMALL) as driver:
        driver.plug()
        driver.tap("down")
        assert not pygame.display.get_allow_screensaver()
        driver.frames(15)
        assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(
    ("displays", "stored", "display", "corner"),
    [
        pytest.param(2, (0, 0, 0), 0, (560, 240), id="never moved"),
        pytest.param(2, (1, 30, 40), 0, (30, 40), id="first display"),
        pytest.param(2, (2, -1200, 150), 1, (-1200, 150), id="second display"),
        pytest.param(1, (2, -1200, 150), 0, (560, 240), id="unplugged"),
        pytest.param(2, (2, 2000, 150), 1, (-1040, 200), id="rearranged"),
        pytest.param(2, (1, 30, -50), 0, (560, 240), id="title bar out of reach"),
    ],
)
def test_a_window_opens_where_it_was_if_that_is_on_a_display(monkeypatch, displays, stored, display, corner):
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: displays)
    monkeypatch.setattr(placement, "_desktop", DESKTOPS[:displays].__getitem__)
    place = dict(zip(("window_display", "window_x", "window_y"), stored, strict=True))
    found = Placement(Settings(window_width=800, window_height=600, **place))
    assert (found.display, found.box) == (display, pygame.Rect(corner, (800, 600)))


def test_a_change_of_display_just_before_quitting_is_stored_and_merely_opening_stores_nothing(home):
    with Driver(size=SMALL) as driver:
        driver.frames(40)
        assert driver.app.settings == Settings()
        driver.post(pygame.WINDOWDISPLAYCHANGED, display_index=1)
    assert Profile(home).settings.value.window_display == 2


def test_a_steam_deck_starts_in_fullscreen_until_the_player_leaves_it(monkeypatch):
    monkeypatch.setenv("SteamDeck", "1")
    for is_fullscreen in (True, False):
        with Driver(size=SMALL) as driver:
            assert driver.app.window.is_fullscreen is is_fullscreen
            driver.tap("f11")
