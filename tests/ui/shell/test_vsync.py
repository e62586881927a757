"""How pictures reach the display. SDL's software renderer stands in for a graphics card."""

import json
import os
import time

import pygame
import pytest
from pygame._sdl2 import sdl2, video

from game.storage.settings import load_settings
from game.ui.navigation.destinations import Page
from game.ui.shell import loop, screens, window
from tests.support.driver import Driver, level
from tests.support.saves import RELEASED
from tests.support.screen import SIZE, screen_of

SMALL = (320, 240)
REFOCUS_FRAMES = 15  # a new window ignores presses for a moment


class Card:
    """What the tests can see of the renderer, and do to it."""

    def __init__(self):
        self.shown, self.seconds_a_picture, self.is_broken = None, 0.0, False


@pytest.fixture
def card(monkeypatch):
    card = Card()

    class Renderer(video.Renderer):
        def __init__(self, its_window, accelerated, vsync):
            assert accelerated == vsync == 1
            if card.is_broken:
                raise sdl2.error("no driver")
            super().__init__(its_window, accelerated=0)

        def to_surface(self, **where):
            time.sleep(card.seconds_a_picture)
            return super().to_surface(**where)

        def present(self):
            if card.is_broken:
                raise sdl2.error("the device is lost")
            card.shown = super().to_surface()

    monkeypatch.setattr(video, "Renderer", Renderer)
    monkeypatch.setattr(window, "_UNSEEN_DRIVERS", ())
    monkeypatch.setattr(window, "has_graphics_card", lambda: True)
    monkeypatch.setattr(screens, "_AFFORDABLE_SECONDS", 0.2)  # so that a busy machine is not a slow card
    monkeypatch.delitem(os.environ, "SDL_FRAMEBUFFER_ACCELERATION", raising=False)
    return card


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_a_quick_card_shows_the_very_picture_at_any_size(card):
    with Driver(size=SMALL) as driver:
        for size in (SMALL, (501, 333)):
            driver.app.window.resize(size)
            driver.frames(2)
            assert (driver.app.window.has_vsync, card.shown.size) == (True, size)
            assert pixels(card.shown) == pixels(driver.app.window.surface)


def picture_with_a_red_corner(window):
    window.surface.fill("blue")
    window.surface.fill("red", window.surface.get_rect(topleft=window.surface.get_rect().center))
    window.flip()


def assert_red_corner(shown):
    (x, y), red, blue = shown.get_rect().center, pygame.Color("red"), pygame.Color("blue")
    assert [shown.get_at(at) for at in ((x - 4, y - 4), (x + 4, y + 4), (2 * x - 1, 2 * y - 1))] == [
        blue,
        red,
        red,
    ]


def test_a_card_enlarges_a_picture_of_2560_by_1440_to_fill_a_4k_window(card, monkeypatch):
    monkeypatch.setattr(screens.CardScreen, "is_quick", lambda _: True)
    with Driver(size=SMALL) as driver:
        driver.app.window.resize((3840, 2160))
        pygame.event.pump()
        picture_with_a_red_corner(driver.app.window)
        assert (driver.app.window.surface.size, card.shown.size) == ((2560, 1440), (3840, 2160))
        assert_red_corner(card.shown)


@pytest.mark.parametrize(
    ("size", "drawn"),
    [((2560, 1600), (2560, 1600)), ((3840, 2051), (1920, 1026)), ((5120, 2880), (2560, 1440))],
)
def test_with_no_card_a_very_large_window_is_drawn_at_half_its_size(size, drawn):
    with Driver(size=SMALL) as driver:
        driver.app.window.resize(size)
        picture_with_a_red_corner(driver.app.window)
        assert driver.app.window.surface.size == drawn
        assert_red_corner(driver.app.window._window.get_surface())


def test_a_click_in_an_enlarged_window_lands_on_what_is_seen_there():
    with Driver(size=(3840, 2160)) as driver:
        driver.frames(2)
        seen = screen_of(driver).text("Settings")
        driver.post(pygame.MOUSEBUTTONDOWN, pos=(2 * seen.centerx, 2 * seen.centery), button=1)
        assert driver.name == "settings"


@pytest.mark.parametrize("fault", [{"seconds_a_picture": 0.25}, {"is_broken": True}], ids=["slow", "broken"])
@pytest.mark.parametrize("is_at_launch", [True, False], ids=["at launch", "once the window is larger"])
def test_a_card_that_will_not_do_is_left_and_the_game_goes_on(card, fault, is_at_launch):
    if is_at_launch:
        vars(card).update(fault)
    with Driver(Page.SCREEN_AND_SOUND, size=SMALL) as driver:
        assert driver.app.window.has_vsync != is_at_launch
        vars(card).update(fault)
        driver.app.window.resize(SIZE)
        driver.frames(REFOCUS_FRAMES)
        driver.point_at("Vsync")
        assert (driver.app.window.has_vsync, driver.app.window.size) == (False, SIZE)
        assert screen_of(driver).text("Not in use: no graphics card here is quick enough.")


def test_with_no_card_no_renderer_is_loaded(card, monkeypatch):
    monkeypatch.setattr(window, "has_graphics_card", lambda: False)
    monkeypatch.setattr(video, "Renderer", lambda *_, **__: pytest.fail("a renderer was tried"))
    with Driver(size=SMALL) as driver:
        assert not driver.app.window.has_vsync


def test_the_setting_applies_at_once_and_is_remembered(card):
    with Driver(Page.SCREEN_AND_SOUND, size=SMALL) as driver:
        driver.point_at("Vsync")
        for is_on in (False, True, False):
            driver.tap("right")
            driver.frames(REFOCUS_FRAMES)
            assert (driver.app.window.has_vsync, driver.app.window.size) == (is_on, SMALL)
    with Driver(size=SMALL) as driver:
        assert not driver.app.window.has_vsync


def test_released_settings_have_vsync_on_and_stay_version_1(home):
    released = next(RELEASED.glob("v1/*/settings.json")).read_bytes()
    assert load_settings(released).vsync
    with Driver(size=SMALL) as driver:
        driver.app.change_settings(vsync=False)
    assert json.loads((home / "settings.json").read_bytes())["version"] == 1


@pytest.mark.parametrize(("display", "hz"), [(1, 144), (2, 60), (9, 60)], ids=["fast", "unknown", "gone"])
def test_frames_follow_the_window_s_display_and_ticks_do_not(monkeypatch, display, hz):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [75, 144, 0])
    with Driver(level(), size=SMALL) as driver:
        driver.until("level")
        driver.steer(driver.scene.session.deal.proof[:2])
        assert driver.app.window.refresh_hz == 75
        driver.post(pygame.WINDOWDISPLAYCHANGED, display_index=display)
        run, waits = driver.scene.run, []
        first_tick = run.state.tick

        def wait(_pacer, seconds):
            waits.append(seconds)
            if len(waits) > hz // 2:
                driver.game.stack.scenes.clear()
            return seconds

        monkeypatch.setattr(loop.Pacer, "wait", wait)
        monkeypatch.setattr("gc.freeze", lambda: None)
        driver.game.run()
        assert set(waits) == {1 / hz}
        assert run.state.tick - first_tick == 30
