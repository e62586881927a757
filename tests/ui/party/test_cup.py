"""An evening through the real loop: options, names, the briefing, the highlight, picks and the champion."""

import pytest

from game.campaigns.calm import calmed
from game.campaigns.party.levels import RoundOptions, hunt_level, scramble_level
from game.computer.strengths import Strength
from game.formats.replay_file import dump_replay, load_replay
from game.rules.level import Difficulty
from game.rules.modes import Identity, PartyMode, PlayerColour
from game.ui.scenes.party.briefing import side_rules
from tests.support.party import end_turn, hurry_countdown, lobby, play_out, press, seated_pads, shorten_rounds
from tests.support.screen import SIZE, screen_of
from tests.support.seated import arena


@pytest.fixture
def driver():
    with lobby("cup") as driver:
        yield driver


def adjust(driver, label, *ways):
    driver.point_at(label)
    driver.tap(*ways)


def begun(driver):
    driver.tap("confirm")
    driver.until("level")
    return driver.scene.run.level


def test_a_pad_chooses_a_colour_that_no_other_person_has_and_spells_a_name(driver):
    first, _second = seated_pads(driver, 2)
    driver.app.seating.occupants[2] = Strength.GENTLE
    for button in ("x", "y", "down", "a", "left", "a", "start"):
        press(driver, first, button)
    assert begun(driver).party.identities == (
        Identity(PlayerColour.PEARL, "BA"),
        Identity(PlayerColour.JADE),
        Identity(PlayerColour.AMBER),
    )


@pytest.mark.parametrize(
    ("typed", "name"), [("{player}%s", "{player}%s"), (' <b>"\\ ', '<b>"\\'), ("Zoe\u0308", "Zoë")]
)
def test_a_typed_name_stays_text_on_every_screen_and_in_the_replay(driver, typed, name):
    driver.tap("E")
    driver.choose("Seat 1")
    driver.type(typed)
    driver.tap("confirm")
    begun(driver)
    driver.scene.session.cup.wins_needed = 1
    end_turn(driver, 500, 0)
    assert load_replay(dump_replay(driver.scene.result.replay)).level.party.identities[0].name == name
    driver.app.window.resize(SIZE)
    assert screen_of(driver).text(f"{name} wins the round!")
    driver.tap("confirm")
    driver.scene.update(3)
    driver.frames()
    assert driver.name == "champion"


def test_the_options_reach_the_round_and_a_handicap_stays_with_its_player(driver):
    pads = seated_pads(driver, 3)
    driver.choose("Options")
    for label in ("Arena", "Length of a round", "Hunters", "Handicap for Pearl"):
        adjust(driver, label, "right")
    driver.tap("back")
    press(driver, pads[0], "b")
    level = begun(driver)
    assert (level.theme, level.tuning.rush_ticks, len(level.hunters)) == ("cistern", 90 * 60, 3)
    assert level.party.handicaps == (0, 20)


def test_two_against_two_takes_four_players(driver):
    pads = seated_pads(driver, 4)
    driver.choose("Options")
    adjust(driver, "Two against two", "left")
    driver.tap("back")
    assert driver.scene.next_session().cup.rivals == ((0, 3), (1, 2))
    press(driver, pads[1], "b")
    assert begun(driver).party.rivals == ((0,), (1,), (2,))


def test_coop_begins_a_new_game_at_the_difficulty_chosen():
    with lobby("coop") as driver:
        driver.choose("Options")
        adjust(driver, "Co-op difficulty", "right")
        driver.tap("back")
        assert begun(driver).origin.difficulty is Difficulty.HARD


def test_the_briefing_holds_the_round_until_every_person_is_ready(driver):
    pads = seated_pads(driver, 2)
    begun(driver)
    for pad, is_on in ((pads[0], True), (pads[0], True), (pads[1], False)):
        press(driver, pad, "a")
        assert driver.scene.briefing.is_on == is_on
    assert driver.scene.run.state.tick == 0


def test_each_sides_rule_follows_the_level():
    def rules(level):
        return {side.seats: " ".join(side.rules) for side in side_rules(level, level.party)}

    hunt = hunt_level(arena(), 3, 1)
    assert ("catch" in rules(hunt)[1,], "catch" in rules(calmed(hunt))[1,]) == (True, False)
    assert "lantern" in rules(hunt)[0, 2]
    assert "Dash through" in rules(scramble_level(arena(), 2))[0, 1]
    assert "partner" in rules(hunt_level(arena(), 4, 0, RoundOptions(teams=(0, 0, 1, 1))))[0,]


@pytest.mark.parametrize("skips", [False, True])
def test_the_deciding_moment_plays_by_itself_briefly_and_can_be_skipped(driver, monkeypatch, skips):
    shorten_rounds(monkeypatch, 600)
    hurry_countdown(monkeypatch)
    begun(driver)
    play_out(driver.scene.run, 599)
    driver.until("highlight")
    scene = driver.scene
    driver.tap("confirm")
    assert driver.name == "highlight", "that press was left over from the chase"
    if skips:
        driver.frames(25)
        driver.tap("E")
    driver.until("standings", frames=1 if skips else 7 * 60)
    assert (scene.playback.run.state.tick >= scene.moment.tick) != skips


def test_the_tally_survives_a_change_of_mode_and_ending_the_cup_asks_first(driver):
    begun(driver)
    end_turn(driver, 500, 0)
    cup = driver.scene._cup
    assert cup.mode is PartyMode.HUNT
    driver.tap("right", "back")
    assert driver.scene.title == "End the cup?"
    driver.tap("confirm")
    assert begun(driver).party.mode is PartyMode.SCRAMBLE
    end_turn(driver, 500, 0)
    assert (cup.wins(0), len(cup.builds[1])) == (2, 1), "and the computer, being last, has picked"
    driver.choose("Back to the lobby", "Back to the lobby")
    assert driver.name == "lobby"


def test_only_whoever_is_last_picks_a_charm(driver):
    leader, last = seated_pads(driver, 2)
    begun(driver)
    end_turn(driver, 500, 0)
    offers = driver.scene._cup.pick.offers
    press(driver, leader, "a")
    driver.frames(20)
    for pad, button in ((leader, "a"), (last, "left"), (leader, "right"), (last, "a")):
        assert driver.name == "pick"
        press(driver, pad, button)
    driver.until("level")
    assert [driver.scene.run.level.build_of(seat) for seat in range(2)] == [(), offers[:1]]


def test_the_third_win_leads_to_the_champion_and_from_there_to_a_fresh_cup(driver):
    for _ in range(4):  # the second round is a Hunt of two turns
        begun(driver)
        end_turn(driver, 500, 0)
    driver.choose("Lift the cup")
    driver.tap("confirm")
    assert driver.name == "champion", "an early press does not cut the crowning short"
    driver.scene.update(3)
    driver.app.window.resize(SIZE)
    assert not screen_of(driver).missing("Another cup", "3 wins")
    level, cup = begun(driver), driver.scene.session.cup
    assert (cup.rounds, level.charms) == ([], ())
