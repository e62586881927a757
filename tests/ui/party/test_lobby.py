"""Taking and leaving seats, choosing a game and beginning it, through the real loop."""

import pytest

from game.computer.strengths import Strength
from game.rules.modes import PartyMode
from game.ui.draw.seat_looks import seat_name
from game.ui.input.party_roster import WHOLE_KEYBOARD, Person
from game.ui.input.seat_controls import KeyboardHalf, OnePad
from game.ui.navigation.destinations import Lobby
from game.ui.navigation.transitions import push
from tests.support.driver import Driver
from tests.support.party import SMALL, count_down, lobby, press, seated_pads
from tests.support.screen import SIZE, screen_of
from tests.support.twins import press_together

LEFT_KEYS, RIGHT_KEYS = (Person((half,)) for half in KeyboardHalf)


@pytest.fixture
def driver():
    with lobby() as driver:
        yield driver


def seated(driver):
    return [each for each in driver.app.seating.occupants if each]


def holding(*pads):
    return [Person((OnePad(pad.instance_id),)) for pad in pads]


def test_from_the_main_menu_to_playing_takes_under_ten_seconds():
    with Driver(size=SMALL) as driver:
        frame, frames = driver.game.frame, []
        driver.game.frame = lambda seconds: frames.append(frame(seconds))
        driver.plug()
        driver.choose("Party")
        driver.until("lobby")
        driver.tap("a", "start")
        count_down(driver)
        assert driver.scene.session.cup.wins_needed == 3
        assert len(driver.scene.run.state.players) == 2
        assert len(frames) < 8 * 60  # which leaves two seconds for the player's own four presses


def test_four_identical_pads_take_a_seat_each_once_and_a_fifth_is_refused(driver):
    pads = seated_pads(driver, 5)
    press(driver, pads[0], "a")
    assert seated(driver) == holding(*pads[:4])
    assert driver.scene.plan.setup.mode is PartyMode.SCRAMBLE


def test_keyboard_halves_and_pads_share_the_seats_and_each_can_leave(driver):
    driver.tap("SLASH")
    (pad,) = seated_pads(driver, 1)
    driver.tap("SPACE", "E")
    assert seated(driver) == [RIGHT_KEYS, *holding(pad), LEFT_KEYS]
    press(driver, pad, "b")
    driver.tap("PERIOD")
    assert (driver.name, driver.app.seating.occupants) == ("lobby", [None, None, LEFT_KEYS, None])


def test_the_others_keep_their_colours_when_one_leaves(driver):
    first, *others = seated_pads(driver, 4)
    press(driver, first, "b")
    press(driver, others[0], "start")
    driver.until("level")
    assert seated(driver) == holding(*others)
    assert [seat_name(driver.scene.run.level, seat) for seat in range(3)] == ["Jade", "Pearl", "Cobalt"]


def test_one_who_is_left_alone_keeps_their_colour_against_the_computer(driver):
    first, second = seated_pads(driver, 2)
    press(driver, first, "b")
    press(driver, second, "start")
    assert seated(driver) == [Strength.STEADY, *holding(second)]


def test_a_pad_can_go_back_while_others_are_seated_but_not_by_mashing_b(driver):
    staying, going = seated_pads(driver, 2)
    for scene in ("lobby", "ask", "lobby", "ask"):
        press(driver, going, "b")
        assert (driver.name, seated(driver)) == (scene, holding(staying))
    press(driver, going, "down")
    press(driver, going, "a")
    assert driver.name == "menu"


def test_a_pad_that_is_pulled_out_gives_up_its_seat(driver):
    first, second = seated_pads(driver, 2)
    first.detach()
    driver.frames(2)
    assert seated(driver) == holding(second)


@pytest.mark.parametrize("lag", [0, 1, 2])
def test_twins_take_one_seat_however_often_they_press_and_whichever_comes_first(driver, lag):
    twins = [driver.plug(), driver.plug()]
    for order in (twins, twins[::-1], twins[::-1], twins):
        press_together(driver, order, "a", lag)
    assert len(seated(driver)) == 1


def test_two_people_who_press_at_once_get_two_seats_as_soon_as_the_second_presses_again(driver):
    pads = [driver.plug(), driver.plug()]
    press_together(driver, pads, "a")
    press(driver, next(pad for pad in pads if holding(pad) != seated(driver)), "a")
    assert set(seated(driver)) == set(holding(*pads))


def test_two_people_who_have_been_told_apart_can_sit_down_at_once(driver):
    pads = [driver.plug(), driver.plug()]
    press(driver, pads[0], "down")
    press_together(driver, pads, "a")
    assert set(seated(driver)) == set(holding(*pads))


def test_enter_alone_seats_the_keyboard_and_a_computer(driver):
    driver.tap("confirm")
    driver.until("level")
    assert seated(driver) == [WHOLE_KEYBOARD, Strength.STEADY]


def test_start_alone_seats_that_pad_and_a_computer(driver):
    pad = driver.plug()
    driver.tap("start")
    driver.until("level")
    assert seated(driver) == [*holding(pad), Strength.STEADY]


def test_the_menu_chooses_mode_goal_and_computers_and_a_person_can_replace_one(driver):
    driver.tap("right", "down", "right", "down")
    for turns in (["right"], ["right"] * 2, ["left"], ["right"]):
        driver.tap("down", *turns)
    driver.tap("E", "down", "confirm")
    driver.until("level")
    assert seated(driver) == [LEFT_KEYS, Strength.STEADY, Strength.FIERCE, Strength.GENTLE]
    assert (driver.scene.session.cup.mode, driver.scene.session.cup.wins_needed) == (PartyMode.HUNT, 5)


def test_the_lobby_shows_seats_controls_and_rules_and_works_by_mouse():
    with lobby(size=SIZE) as driver:
        driver.tap("E")
        screen = screen_of(driver)
        assert not screen.missing("Amber", "Left keys", "Press to join", "Scramble", "First to 3 wins")
        driver.click(screen.text("Press to join").center)
        assert not screen_of(driver).missing("Jade", "Gentle")
        driver.click(screen.text("Begin").center)
        driver.until("level")
        assert seated(driver) == [LEFT_KEYS, Strength.GENTLE]


def test_a_party_opened_on_top_of_another_gives_the_first_its_seats_back(driver):
    pads = seated_pads(driver, 3)
    driver.game.stack.apply(push(Lobby()))  # as by a dropped maze and the workshop's Play in a party
    driver.tap("back", "confirm")
    count_down(driver)
    assert seated(driver) == holding(*pads)
