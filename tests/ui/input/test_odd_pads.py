"""Pads as players really have them: doubled by a remapper, with a pedal, or with other marks."""

import os

import pygame
import pytest

from game.maze.grid import DOWN, LEFT, RIGHT, UP
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Action, Context, Device, Press
from game.ui.widgets.prompts import draw_cap
from tests.support.driver import FRAME_SECONDS, Driver, Keyboard
from tests.support.twins import press_together
from tests.ui.input.field import steered


@pytest.mark.parametrize("lag", [0, 1, 2])
def test_twins_pause_once_and_move_a_menu_one_entry_whichever_comes_first(driver, lag):
    pads = [driver.plug(), driver.plug()]
    for order, scene in ((pads, "pause"), (pads[::-1], "level"), (pads, "pause")):
        press_together(driver, order, "start", lag)
        assert driver.name == scene
    for row, order in enumerate((pads[::-1], pads), 1):
        press_together(driver, order, "down", lag)
        assert driver.scene.menu.chosen == row


def test_twins_sticks_move_a_menu_one_entry_even_if_one_has_a_wider_dead_zone(menu):
    for pad in (menu.plug(), menu.plug(mapped=False)):
        pad.axis(1, 0.8)
        menu.frames(6)
    assert menu.scene.menu.chosen == 1


def test_twins_give_a_solo_player_one_press_of_a_button(driver):
    driver.tap("right")
    press_together(driver, [driver.plug(), driver.plug()], "item", lag=2)
    assert sum(command.action for command in driver.scene.run.replay().seats[0]) == 1


def test_two_people_who_pause_at_once_stay_paused(driver):
    pads = [driver.plug(), driver.plug()]
    for pad in pads:
        press_together(driver, [pad], "right")
    press_together(driver, pads, "start")
    assert driver.name == "pause"


@pytest.mark.parametrize("mapped", [True, False])
def test_a_pedal_never_scrolls_a_menu_even_when_it_is_pressed_and_let_go(menu, mapped):
    pedal = menu.plug(mapped=mapped, resting={1: 1.0})
    for value in (1.0, 0.98, 0.5, 0.0, -0.6, -1.0, 0.0, 0.6, 1.0):
        pedal.axis(1, value)
        menu.frames(5)
        assert menu.scene.menu.chosen == 0


def test_a_stick_that_was_held_while_plugged_in_steers_once_it_has_been_let_go(driver):
    pad = driver.plug(resting={0: 1.0})
    driver.frames(30)
    assert steered(driver) == ()
    pad.axis(0, 0)
    driver.frames(30)
    pad.axis(0, 1.0)
    assert steered(driver) == (RIGHT,)


@pytest.mark.parametrize(
    ("pad", "labels"),
    [
        ({}, ["A", "B", "Start"]),
        ({"vendor": 0x054C}, ["Cross", "Circle", "Options"]),
        ({"name": "PS4 Controller"}, ["Cross", "Circle", "Options"]),
        ({"vendor": 0x057E}, ["B", "A", "Plus"]),
    ],
)
def test_prompts_bear_the_marks_of_the_pad_in_use(driver, pad, labels):
    for options in ({"name": "Nintendo Switch Pro Controller"}, pad):
        driver.plug(**options)
        driver.tap("right")
        named = [driver.app.controls.label(each) for each in (Action.ITEM, Action.BLAZE, Action.PAUSE)]
    assert named == labels


def test_each_drawn_mark_is_a_round_button_unlike_the_others(menu):
    pictures = set()
    for label in ("Cross", "Circle", "Square", "Triangle", "Plus", "Minus"):
        canvas = Canvas(pygame.Surface((80, 24)), 1)
        assert draw_cap(canvas, label, (0, 12), Device.PAD) == 24
        pictures.add(pygame.image.tobytes(canvas.surface, "RGB"))
    assert len(pictures) == 6


@pytest.mark.parametrize("mod", [0, pygame.KMOD_NUM])
def test_the_number_pad_steers_and_moves_menus(driver, mod):
    for key, way in (("KP_2", DOWN), ("KP_8", UP), ("KP_4", LEFT), ("KP_6", RIGHT)):
        driver.hands.set(key, True, mod)
        assert steered(driver) == (way,)
        driver.hands.set(key, False, mod)
    driver.tap("pause")
    driver.hands.set("KP_2", True, mod)
    driver.frames()
    assert driver.scene.menu.chosen == 1


@pytest.mark.parametrize(("mod", "action"), [(0, Action.DOWN), (pygame.KMOD_NUM, None)])
def test_in_a_text_field_num_lock_makes_the_number_pad_type_instead(menu, mod, action):
    menu.app.controls.enter(Context.TEXT)
    Keyboard().set("KP_2", True, mod)
    received = menu.app.controls.read(pygame.event.get(), FRAME_SECONDS)
    assert [each.action for each in received if isinstance(each, Press)] == [action]


def test_playstation_pads_are_asked_to_rumble_over_bluetooth_only_once_rumble_is_on(monkeypatch):
    switch = "SDL_JOYSTICK_HIDAPI_PS4_RUMBLE"
    with Driver(size=(320, 240)) as driver:
        driver.app.change_settings(rumble=False)
    monkeypatch.delenv(switch)
    with Driver(size=(320, 240)) as driver:
        driver.plug(vendor=0x054C)
        assert switch not in os.environ
        driver.hands.set("down", True)
        driver.frames()
        driver.app.change_settings(rumble=True)
        assert os.environ[switch] == "1"
        driver.frames(2)
        driver.hands.set("down", False)
        driver.frames()
        driver.tap("down")  # the pad has been opened again, and what was held has counted once
        assert driver.scene.menu.chosen == 2
