"""A party in play: who steers what, the countdown, pausing, lost pads, standings and Co-op's way down."""

import math
from dataclasses import replace

import pytest

from game.computer.strengths import Strength
from game.maze.grid import DOWN, LEFT, RIGHT, UP
from game.rules import events
from game.sessions.party.coop import coop_games, new_coop_game
from game.ui.draw.seat_looks import seat_name
from tests.support.driver import Keyboard, Pad
from tests.support.party import (
    count_down,
    hurry_countdown,
    lobby,
    press,
    seated_pads,
    shorten_rounds,
    shrink_descent,
    steering,
)
from tests.support.screen import SIZE, screen_of
from tests.support.twins import press_together


@pytest.fixture
def driver(monkeypatch):
    shorten_rounds(monkeypatch, 200)
    hurry_countdown(monkeypatch)
    with lobby(calm=True) as driver:
        yield driver


def begin(driver):
    driver.tap("confirm")
    count_down(driver)


def resume(driver):
    driver.choose("Resume")
    count_down(driver)


def test_identical_pads_and_keyboard_halves_each_steer_only_their_own_seat(driver):
    pads = seated_pads(driver, 2)
    driver.tap("E", "SLASH")
    bystander = driver.plug()
    press(driver, pads[0], "start")
    count_down(driver)
    for pad, way in ((pads[0], "left"), (pads[1], "right"), (bystander, "up")):
        Pad(pad).set(way, True)
    for key in ("W", "KP_2"):
        Keyboard().set(key, True)
    assert steering(driver) == [(LEFT,), (RIGHT,), (UP,), (DOWN,)]


def test_people_who_were_taken_for_twins_still_steer_apart(driver):
    pads = seated_pads(driver, 2)
    begin(driver)
    for _ in range(4):
        press_together(driver, pads, "left")
    assert any(driver.app.controls.is_twin(pad.instance_id) for pad in pads)
    for pad in pads:
        Pad(pad).set("left", True)
    assert steering(driver) == [(LEFT,), (LEFT,)]


def test_the_countdown_names_every_seat_and_nothing_moves_or_is_saved_up_until_it_ends(driver, monkeypatch):
    monkeypatch.setattr("game.ui.scenes.party.countdown._BEAT_SECONDS", 0.3)
    driver.tap("SLASH", "confirm")
    driver.until("level")
    while not driver.scene.countdown.is_showing:
        driver.frames()
    driver.app.window.resize(SIZE)
    assert not screen_of(driver).missing("Right keys", "Computer")
    driver.app.window.resize((320, 240))
    driver.tap("PERIOD")
    assert driver.scene.run.state.tick == 0
    count_down(driver)
    driver.frames(30)
    person, computer = driver.scene.run.replay().seats
    assert not any(command.blaze for command in person)
    assert any(command.held for command in computer)


def test_anyone_can_pause_and_anyone_can_resume(driver):
    pads = seated_pads(driver, 3)
    begin(driver)
    for pausing, resuming in zip(pads, pads[1:] + pads[:1], strict=True):
        press(driver, pausing, "start")
        assert driver.name == "pause"
        press(driver, resuming, "start")
        assert driver.name == "level"


@pytest.mark.parametrize(("label", "leads_to"), [("Restart", "level"), ("Back to the lobby", "lobby")])
def test_nobody_voids_a_round_without_being_asked(driver, label, leads_to):
    seated_pads(driver, 2)
    begin(driver)
    run = driver.scene.run
    driver.tap("pause")
    driver.choose(label)
    driver.tap("confirm")
    assert driver.scene.run is run
    driver.tap("pause")
    driver.choose(label, label)
    assert driver.name == leads_to
    assert getattr(driver.scene, "run", None) is not run


def test_rumble_reaches_only_the_seat_that_it_happened_to(driver):
    pads = seated_pads(driver, 3)
    begin(driver)
    for pad in pads:
        pad.rumbles.clear()
    driver.scene._cues.react([events.Caught(1, None)])
    assert [any(low for low, _ in pad.rumbles) for pad in pads] == [False, True, False]


def test_lost_pads_are_asked_for_seat_by_seat_whatever_order_they_return_in(driver):
    pads = seated_pads(driver, 3)
    begin(driver)
    press(driver, pads[0], "left")  # so that neither lost pad is the one used last
    for pad in pads[1:]:
        pad.detach()
    driver.frames(2)
    driver.app.window.resize(SIZE)
    assert not screen_of(driver).missing("Who takes seat 2?", "Jade has lost their controller.")
    driver.app.window.resize((320, 240))
    third, second = driver.plug(), driver.plug()
    press(driver, pads[0], "start")
    assert (driver.name, driver.scene.lost_seat) == ("pause", 1)
    press(driver, second, "a")
    press(driver, second, "x")
    assert driver.scene.lost_seat == 2
    press(driver, third, "start")
    assert (driver.name, driver.scene.lost_seat) == ("pause", None)
    resume(driver)
    Pad(second).set("up", True)
    Pad(third).set("down", True)
    assert steering(driver) == [(), (UP,), (DOWN,)]


def test_twins_that_return_take_one_lost_seat_and_a_keyboard_half_can_take_the_other(driver):
    keyboard, pads = driver.hands, seated_pads(driver, 2)
    begin(driver)
    driver.tap("pause")
    for pad in pads:
        pad.detach()
    press_together(driver, [driver.plug(), driver.plug()], "a", lag=1)
    assert driver.scene.lost_seat == 1
    driver.hands = keyboard
    driver.tap("E")
    resume(driver)
    keyboard.set("A", True)
    assert steering(driver) == [(), (LEFT,)]


def test_a_lost_seat_can_go_to_the_computer_but_not_by_a_press_left_over_from_the_chase(driver):
    lost, other = seated_pads(driver, 2)
    begin(driver)
    lost.detach()
    press(driver, other, "a")
    assert driver.scene.lost_seat == 0
    driver.frames(40)
    press(driver, other, "a")
    assert driver.app.seating.occupants[0] is Strength.STEADY
    resume(driver)
    driver.frames(30)
    assert any(command.held for command in driver.scene.run.replay().seats[0])


def test_a_latecomer_can_take_a_computers_seat(driver):
    driver.tap("E")
    begin(driver)
    driver.tap("pause")
    driver.choose("Take seat 2 from the computer")
    driver.tap("SLASH")
    resume(driver)
    driver.hands.set("up", True)
    assert steering(driver) == [(), (UP,)]


def test_a_round_ends_in_standings_with_awards_and_one_press_starts_the_next(driver):
    (pad,) = seated_pads(driver, 1)
    begin(driver)
    first = driver.scene.run
    driver.until("standings")
    press(driver, pad, "a")
    driver.frames(45)
    driver.scene._cup.pick = None
    result = driver.scene.result
    assert result.replay.final_state() == first.state
    driver.app.window.resize(SIZE)
    lines = [words for award in result.awards for words in (award.title, award.reason)]
    assert not screen_of(driver).missing(*lines, "Next round")
    press(driver, pad, "a")
    assert driver.name == "level"
    assert driver.scene.run.level.theme != first.level.theme


def test_coop_teaches_without_using_up_the_solo_players_lessons(monkeypatch):
    shrink_descent(monkeypatch)
    hurry_countdown(monkeypatch)
    with lobby("coop", calm=True) as driver:
        driver.app.seating.occupants[:3] = [Strength.FIERCE] * 3
        begin(driver)
        session = driver.scene.session
        while not session.lessons_learnt() - driver.app.profile.met.names() and session.run.state.tick < 900:
            driver.frames()
        assert session.lessons_learnt() > driver.app.profile.met.names()
        assert not any(name.startswith("lesson") for name in driver.app.profile.met.names())


def test_the_lobby_asks_before_another_number_of_seats_costs_coop_a_life(monkeypatch):
    shrink_descent(monkeypatch)
    hurry_countdown(monkeypatch)
    with lobby("coop") as driver:
        driver.app.seating.occupants[:3] = [Strength.FIERCE] * 3
        begin(driver)
        driver.frames(60)
        driver.scene.session.note_break()
    with lobby("coop") as driver:
        for answer, scene, lost in (("Change the seats", "lobby", 0), ("Start again", "level", 1)):
            driver.tap("confirm")
            assert "with 4 players" in driver.scene.detail
            driver.choose(answer)
            driver.until(scene)
            assert (
                coop_games(driver.app.profile)[0].scorecard.lives == new_coop_game(7).scorecard.lives - lost
            )


def test_coop_goes_to_the_ending_in_its_own_save_which_the_lobby_continues(monkeypatch):
    shrink_descent(monkeypatch)
    with lobby("coop", calm=True) as driver:
        game, profile = new_coop_game(7), driver.app.profile
        profile.saved_games.save(replace(game, origin=replace(game.origin, number=30)))
        driver.scene.plan.refresh()
        assert driver.scene.entries()[1].value == "Continue level 30"
        driver.app.seating.rename(1, "Bo")
        driver.tap("confirm")
        driver.until("level")
        driver.app.seating.occupants[:2] = [Strength.FIERCE] * 2
        driver.tap("pause", "pause")
        driver.until("win")
        assert driver.labels() == ["Into the daylight", "Watch the replay", "Share"]
        driver.tap("confirm")
        driver.until("climb-card")
        (climb := driver.scene.next_session()).job.advance(math.inf)
        assert seat_name(climb.level_to_play(), 1) == "Bo"
        for _ in range(3):
            driver.frames(70)
            driver.tap("back")
        assert (driver.name, driver.scene.entries()[1].value) == ("lobby", "Continue level 31")
        assert [game.origin.number for game in coop_games(profile)] == [31]


def test_after_a_catch_the_computer_leaves_the_first_move_to_a_person(monkeypatch):
    shrink_descent(monkeypatch)
    hurry_countdown(monkeypatch)
    with lobby("coop") as driver:
        (pad,) = seated_pads(driver, 1)
        driver.app.seating.occupants[1] = Strength.FIERCE
        begin(driver)
        run = driver.scene.run
        run.state = run.state._replace(clock=1, lives=run.state.lives._replace(is_waiting=True))
        driver.frames(60)
        assert run.state.clock == 1
        for way in ("up", "right"):
            press(driver, pad, way)
        assert run.state.clock > 1
