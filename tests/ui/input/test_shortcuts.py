"""Shortcuts and named keys on other layouts. Each key goes down and up within one frame."""

import pygame
import pytest

from game.ui.input.keys import SCANCODES
from game.ui.navigation.destinations import Page
from tests.support.driver import Driver
from tests.support.maker import Maker

CTRL, SHIFT, ALT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LALT


def strike(driver, position, key, mod=0):
    code = ord(key) if isinstance(key, str) else key
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, scancode=SCANCODES[position], key=code, mod=mod))
    driver.frames()


@pytest.mark.parametrize(
    ("position", "key", "mod", "pastes"),
    [
        pytest.param("V", "v", CTRL, True, id="US"),
        pytest.param("V", "v", pygame.KMOD_LMETA, True, id="Mac"),
        pytest.param("V", "v", CTRL | pygame.KMOD_CAPS | pygame.KMOD_NUM, True, id="locks on"),
        pytest.param("PERIOD", "v", CTRL, True, id="Dvorak's V"),
        pytest.param("V", "k", CTRL, False, id="Dvorak's K"),
        pytest.param("V", "м", CTRL, True, id="Russian"),
        pytest.param("V", "v", CTRL | pygame.KMOD_RALT, False, id="AltGr"),
        pytest.param("V", "v", 0, False, id="no Ctrl"),
        pytest.param("INSERT", pygame.K_INSERT, SHIFT, True, id="Shift+Insert"),
    ],
)
def test_pasting_goes_by_the_letter_on_the_key(position, key, mod, pastes):
    with Driver(Page.ENTER_SEED, size=(320, 240)) as driver:
        driver.choose("Seed")
        pygame.scrap.put_text("123")
        strike(driver, position, key, mod)
        assert (driver.scene.text == "123") is pastes


def test_the_workshop_saves_by_dvoraks_s_and_not_by_the_key_in_its_place():
    with Maker() as maker:
        strike(maker, "S", "b", CTRL)
        assert maker.scene is maker.shop
        strike(maker, "SEMICOLON", "s", CTRL)
        assert maker.name == "text"


@pytest.mark.parametrize("redo", [("Z", "y", CTRL), ("Y", "z", CTRL | SHIFT)])
def test_ctrl_z_undoes_on_a_german_keyboard_where_z_and_y_change_places(redo):
    with Maker() as maker:
        empty = maker.level
        maker.place("Gem", (1, 1))
        with_gem = maker.level
        strike(maker, "Y", "z", CTRL)
        assert maker.level == empty != with_gem
        strike(maker, *redo)
        assert maker.level == with_gem


def test_esc_and_caps_lock_may_be_swapped(driver):
    strike(driver, "ESCAPE", pygame.K_CAPSLOCK)
    assert driver.name == "level"
    strike(driver, "CAPSLOCK", pygame.K_ESCAPE)
    assert driver.name == "pause"


@pytest.mark.parametrize("enter", ["RETURN", "KP_ENTER"])
def test_alt_with_either_enter_is_fullscreen_and_nothing_else(menu, enter):
    strike(menu, enter, getattr(pygame, f"K_{enter}"), ALT)
    assert (menu.app.settings.fullscreen, menu.name) == (True, "menu")
