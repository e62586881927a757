"""Several players on one machine, through real key events and virtual pads."""

import pygame
import pytest

from game.maze.grid import DOWN, LEFT, RIGHT, UP
from game.rules.state import IDLE, Command
from game.ui.input.actions import Context, Interrupted, Press
from game.ui.input.seat_controls import KeyboardHalf, OnePad, Seat, device_of
from tests.support.driver import FRAME_SECONDS, Driver, Keyboard, Pad

KEYS = Keyboard()


@pytest.fixture
def driver():
    with Driver() as driver:
        driver.app.controls.enter(Context.PLAY)
        yield driver


def read(driver):
    return list(driver.app.controls.read(pygame.event.get(), FRAME_SECONDS))


def commands(driver, *seats):
    read(driver)
    return [seat.take_command() for seat in seats]


def join(driver, hands, button):
    """Seats whichever device presses the button, as a lobby would."""
    hands.set(button, True)
    (press,) = (received for received in read(driver) if isinstance(received, Press))
    hands.set(button, False)
    read(driver)
    driver.app.controls.forget_held()
    return Seat(driver.app.controls, [device_of(press)])


@pytest.fixture
def pads(driver):
    return Pad(driver.plug()), Pad(driver.plug())


def test_two_pads_steer_two_seats(driver, pads):
    seats = [join(driver, pad, "a") for pad in pads]
    pads[0].set("left", True)
    pads[1].device.axis(1, 1.0)
    pads[1].set("item", True)
    assert commands(driver, *seats) == [Command((LEFT,)), Command((DOWN,), action=True)]
    pads[0].set("left", False)
    assert commands(driver, *seats) == [IDLE, Command((DOWN,))]


def test_releasing_a_button_on_one_pad_leaves_it_held_on_the_other(driver, pads):
    seats = [join(driver, pad, "a") for pad in pads]
    for pad in pads:
        pad.set("up", True)
    assert commands(driver, *seats) == [Command((UP,))] * 2
    pads[0].set("up", False)
    assert commands(driver, *seats) == [IDLE, Command((UP,))]


def test_the_keyboards_halves_steer_two_seats_whatever_is_remapped(driver):
    driver.app.change_settings(keys={"up": ("D", "RIGHT"), "right": ("K",)})
    left, right = join(driver, KEYS, "E"), join(driver, KEYS, "SLASH")
    assert (left.devices, right.devices) == ({KeyboardHalf.LEFT}, {KeyboardHalf.RIGHT})
    for key in ("D", "UP", "LEFT", "SLASH", "K"):
        KEYS.set(key, True)
    assert commands(driver, left, right) == [Command((RIGHT,)), Command((LEFT, UP), action=True)]


def test_four_players_tap_within_one_frame_and_each_tap_counts_once(driver, pads):
    seats = [join(driver, *each) for each in ((KEYS, "E"), (KEYS, "SLASH"), (pads[0], "a"), (pads[1], "a"))]
    taps = [(KEYS, "W"), (KEYS, "E"), (KEYS, "DOWN"), (KEYS, "SLASH"), (pads[0], "left"), (pads[1], "right")]
    for is_down in (True, False):
        for hands, name in taps:
            hands.set(name, is_down)
        read(driver)
    assert commands(driver, *seats) == [
        Command((UP,), action=True),
        Command((DOWN,), action=True),
        Command((LEFT,)),
        Command((RIGHT,)),
    ]
    assert commands(driver, *seats) == [IDLE] * 4


def test_a_solo_seat_takes_every_device(driver, pads):
    KEYS.set("W", True)
    read(driver)
    pads[1].set("right", True)
    pads[0].set("item", True)
    assert commands(driver, Seat(driver.app.controls)) == [Command((RIGHT, UP), action=True)]


def test_rumble_goes_to_a_seats_own_pad_and_not_to_the_one_used_last(driver, pads):
    first, _ = (join(driver, pad, "a") for pad in pads)
    Seat(driver.app.controls, [KeyboardHalf.LEFT]).rumble(1.0, 100)
    assert [pad.device.rumbles for pad in pads] == [[], []]
    first.rumble(1.0, 100)
    assert [bool(pad.device.rumbles) for pad in pads] == [True, False]


def test_a_solo_seat_rumbles_only_the_pad_in_use(driver, pads):
    solo = Seat(driver.app.controls)
    join(driver, pads[0], "a")
    join(driver, KEYS, "E")
    solo.rumble(1.0, 100)
    join(driver, pads[1], "a")
    solo.rumble(1.0, 100)
    assert [bool(pad.device.rumbles) for pad in pads] == [False, True]


def test_an_unplugged_pad_stops_steering_its_seat(driver, pads):
    seat = join(driver, pads[0], "a")
    assert all(isinstance(device, OnePad) for device in seat.devices)
    pads[0].set("left", True)
    assert commands(driver, seat) == [Command((LEFT,))]
    pads[0].device.detach()
    assert Interrupted() in read(driver)
    assert seat.take_command() == IDLE


@pytest.mark.parametrize(("key", "blazes"), [("F", [True, False]), ("RSHIFT", [False, True])])
def test_each_keyboard_half_has_its_own_blaze(driver, key, blazes):
    seats = [Seat(driver.app.controls, [half]) for half in KeyboardHalf]
    Keyboard().set(key, True)
    list(driver.app.controls.read(pygame.event.get(), FRAME_SECONDS))
    assert [seat.take_command().blaze for seat in seats] == blazes
