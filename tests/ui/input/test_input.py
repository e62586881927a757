import math

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.maze.grid import DOWN, RIGHT
from game.storage.settings import Settings
from game.ui.input.actions import Action, Context, Device
from game.ui.input.bindings import DEFAULTS, SLOTS, bound, meanings, rebound, refusal
from game.ui.input.names import PAD_BUTTONS
from tests.support.drawn import drawn, in_cells
from tests.support.driver import Driver, custom, level
from tests.support.screen import SIZE, screen_of
from tests.ui.input.field import steered


def position(driver):
    return in_cells(driver.scene.run.state.players[0].runner.at)


def test_wasd_goes_by_position_whatever_the_key_is_called(driver):
    driver.post(pygame.KEYDOWN, scancode=pygame.KSCAN_S, key=ord("ы"), mod=0)
    assert steered(driver) == (DOWN,)


def test_a_tap_within_one_frame_moves_one_cell(driver):
    driver.hands.set("right", True)
    driver.hands.set("right", False)
    driver.frames(40)
    assert position(driver) == (0, 1)


def test_the_newer_key_comes_first_and_the_older_takes_over_again(driver):
    driver.hands.set("right", True)
    driver.frames()
    driver.hands.set("down", True)
    assert steered(driver) == (DOWN, RIGHT)
    driver.hands.set("down", False)
    assert steered(driver) == (RIGHT,)


def test_keep_running_needs_no_holding(driver):
    driver.app.change_settings(keep_running=True)
    driver.hold("right", 1)
    driver.frames(58)
    assert position(driver) == (0, 5)


@pytest.mark.parametrize("mapped", [True, False])
def test_the_stick_has_a_dead_zone_that_follows_the_setting(driver, mapped):
    pad = driver.plug(mapped=mapped)
    pad.axis(0, 0.3)
    assert steered(driver) == ()
    driver.app.change_settings(dead_zone_percent=20)
    assert steered(driver) == (RIGHT,)


def test_a_wavering_diagonal_does_not_flicker(driver):
    pad, seen = driver.plug(), set()
    for degrees in (31, 29, 33, 25, 44, 46, 43, 61, 59, 65):
        pad.axis(0, math.cos(math.radians(degrees)))
        pad.axis(1, math.sin(math.radians(degrees)))
        seen.add(steered(driver))
    assert seen == {(RIGHT, DOWN)}


def test_in_a_menu_a_held_stick_repeats_and_a_diagonal_counts_once(menu):
    pad = menu.plug()
    pad.axis(1, 0.8)
    pad.axis(0, 0.6)
    menu.frames(15)
    assert menu.scene.menu.chosen == 1
    menu.frames(120)
    assert menu.labels()[menu.scene.menu.chosen] == "Quit"


def test_an_unmapped_pad_works_by_hat_and_buttons(menu):
    pad = menu.plug(mapped=False)
    for hat, button, scene in ((pygame.HAT_DOWN, 0, "rush"), (pygame.HAT_CENTERED, 1, "menu")):
        pad.hat(hat)
        menu.frames()
        pad.press(button)
        menu.frames()
        assert menu.name == scene


def test_a_mapped_pads_press_counts_once(menu):
    menu.plug()
    menu.tap("down")
    assert menu.scene.menu.chosen == 1


@pytest.mark.parametrize("mapped", [True, False])
def test_plugging_in_with_a_button_held_confirms_nothing(menu, mapped):
    menu.plug(mapped=mapped, held=[0])
    menu.frames(5)
    assert menu.name == "menu"


def test_only_losing_the_pad_in_use_pauses_and_the_others_go_on_working(driver):
    idle, spare, used = driver.plug(), driver.plug(mapped=False), driver.plug()
    driver.hands.set("right", True)
    driver.frames()
    idle.detach()
    assert steered(driver) == (RIGHT,)
    used.detach()
    driver.frames()
    assert driver.name == "pause"
    spare.press(0)
    assert steered(driver) == ()


def test_losing_focus_pauses_and_regaining_it_does_not_unpause(driver):
    driver.post(pygame.WINDOWFOCUSLOST)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))
    driver.tap("confirm")
    assert driver.name == "pause"
    driver.frames(20)
    driver.tap("confirm")
    assert driver.name == "level"


def test_prompts_name_the_device_last_used(driver):
    keyboard = driver.hands
    driver.plug()
    assert driver.app.controls.label(Action.PAUSE) == "Esc"
    driver.tap("right")
    assert driver.app.controls.label(Action.PAUSE) == "Start"
    driver.hands = keyboard
    driver.tap("right")
    assert driver.app.controls.label(Action.PAUSE) == "Esc"


@pytest.mark.parametrize("rumble", [True, False])
def test_a_catch_rumbles_unless_turned_off(rumble):
    with Driver(custom(drawn("#XS   M#"))) as driver:
        driver.until("level")
        driver.app.change_settings(rumble=rumble)
        pad = driver.plug()
        driver.hold("right", 50)
        assert any(low == 65535 for low, _ in pad.rumbles) == rumble


def test_the_mouse_works_the_menus(menu):
    menu.app.window.resize(SIZE)
    menu.click(screen_of(menu).text("Settings").center)
    assert menu.name == "settings"
    menu.click((10, 10), button=3)
    assert menu.name == "menu"


def test_f11_and_alt_enter_toggle_fullscreen_without_confirming(menu):
    menu.tap("F11")
    assert menu.app.window.is_fullscreen
    menu.hands.set("confirm", True, pygame.KMOD_LALT)
    menu.frames()
    assert (menu.app.window.is_fullscreen, menu.app.settings.fullscreen, menu.name) == (False, False, "menu")


def test_remapping_swaps_a_clash_refuses_a_fixed_key_gives_up_waiting_and_resets(menu):
    menu.choose("Settings", "Controls", "Remap keys and buttons")
    menu.tap(*["down"] * 4, "confirm", "H")
    assert menu.app.settings.keys == {"item": ("H", "E"), "show": ("SPACE",)}
    menu.tap("confirm", "ESCAPE", "confirm")
    menu.frames(310)
    assert (menu.name, menu.app.settings.keys["item"]) == ("remap", ("H", "E"))
    menu.tap(*["up"] * 5, "confirm")
    assert menu.app.settings.keys == {}


def test_an_action_with_two_keys_gets_a_swap_too():
    settings, _ = rebound(Settings(), Action.ITEM, 0, (Device.KEYBOARD, "TAB"))
    assert settings.keys == {"item": ("TAB", "E"), "map": ("SPACE", "M")}


controls = st.tuples(st.just(Device.PAD), st.sampled_from(list(PAD_BUTTONS)[:16])) | st.tuples(
    st.just(Device.KEYBOARD),
    st.sampled_from(["UP", "DOWN", "W", "A", "E", "H", "SPACE", "RETURN", "ESCAPE", "TAB"]),
)


@given(st.lists(st.tuples(st.sampled_from(list(DEFAULTS)), st.integers(0, 1), controls), max_size=25))
def test_no_remapping_leaves_a_clash_an_unreachable_action_or_locked_menus(changes):
    settings = Settings()
    for action, slot, control in changes:
        if not refusal(action, control):
            settings, _ = rebound(settings, action, slot % SLOTS[control[0]], control)
            assert control[1] in bound(settings, action, control[0])
    for context in (Context.PLAY, Context.MENU, Context.WORKSHOP):
        actions = [action for action, binding in DEFAULTS.items() if context in binding.contexts]
        for device in Device:
            names = [name for action in actions for name in bound(settings, action, device)]
            assert len(names) == len(set(names))
            assert set(actions) <= {
                action for control, action in meanings(settings, context).items() if control[0] is device
            }
    assert meanings(settings, Context.MENU)[Device.PAD, "b"] is Action.BACK
    assert meanings(settings, Context.MENU)[Device.KEYBOARD, "RETURN"] is Action.CONFIRM


def test_an_unknown_key_in_the_settings_costs_only_that_binding():
    settings = Settings(keys={"up": ("WARP",), "down": ("K",)})
    assert [bound(settings, action, Device.KEYBOARD) for action in (Action.UP, Action.DOWN)] == [
        ("UP", "W"),
        ("K",),
    ]


@pytest.mark.parametrize(
    ("device", "stored"),
    [
        (Device.KEYBOARD, {"item": ("F",)}),
        (Device.KEYBOARD, {"item": ("F", "LSHIFT"), "map": ("R",)}),
        (Device.PAD, {"item": ("b",)}),
        (Device.PAD, {"map": ("b",), "show": ("select",)}),
    ],
)
def test_a_remapping_from_before_blaze_and_restart_wins_and_they_get_free_controls(device, stored):
    settings = Settings(**{device.value: stored})
    in_play = meanings(settings, Context.PLAY)
    for action, names in stored.items():
        assert [in_play[device, name] for name in names] == [Action(action)] * len(names)
    for action in (action for action, binding in DEFAULTS.items() if Context.PLAY in binding.contexts):
        assert {in_play[device, name] for name in bound(settings, action, device)} == {action}


def test_the_pointer_goes_when_play_begins_and_comes_back_when_the_mouse_moves():
    with Driver(level(1)) as driver:
        driver.until("level")
        assert not pygame.mouse.get_visible()
        driver.post(pygame.MOUSEMOTION, pos=(5, 5), rel=(1, 1), buttons=(0, 0, 0))
        assert pygame.mouse.get_visible()
