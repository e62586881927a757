"""Several games and several campaigns, through the real menus."""

from unittest import mock

import pytest

from game.campaigns.catalogue import CAMPAIGNS, CLASSIC
from game.sessions.games import new_game, session_of
from game.storage.disk.database import Database
from game.storage.profile import Profile
from tests.support.driver import Driver, level
from tests.support.saves import TRIAL, copy_released, win
from tests.support.screen import screen_of


@pytest.fixture
def trial():
    with mock.patch.dict(CAMPAIGNS, {CLASSIC.key: CLASSIC, TRIAL.key: TRIAL}, clear=True):  # keeps the order
        yield


def origin_in_play(driver):
    driver.until("level")
    return driver.scene.run.level.origin


def quit_to_menu(driver):
    driver.tap("pause")
    driver.choose("Quit to menu")


def test_after_two_windows_played_two_games_the_menus_lead_to_either(home):
    Profile(home).saved_games.save(new_game(CLASSIC.origin(2, 7)))
    with Driver() as driver:
        driver.choose("Continue")
        win(session_of(Profile(home), CLASSIC, new_game(CLASSIC.origin(5, 8))))
        driver.get_caught()
        quit_to_menu(driver)
        driver.choose("Saved games", "Classic, level 6", "Continue")
        assert origin_in_play(driver) == CLASSIC.origin(6, 8)
        quit_to_menu(driver)
        driver.choose("Saved games", "Classic, level 2", "Continue")
        assert (origin_in_play(driver), driver.scene.session.scorecard.lives) == (CLASSIC.origin(2, 7), 2)
    with Driver() as driver:
        driver.choose("Continue")
        assert origin_in_play(driver) == CLASSIC.origin(2, 7)


def test_continue_takes_up_what_another_window_played_while_the_menu_was_open(home):
    Profile(home).saved_games.save(game := new_game(CLASSIC.origin(2, 7)))
    with Driver() as driver:
        win(session_of(Profile(home), CLASSIC, game))
        driver.choose("Continue")
        assert origin_in_play(driver) == CLASSIC.origin(3, 7)


def test_forgetting_a_game_asks_first_and_leaves_the_others(home):
    for number in (2, 3):
        Profile(home).saved_games.save(new_game(CLASSIC.origin(number, 7)))
    with Driver() as driver:
        driver.choose("Saved games", "Classic, level 3", "Forget this game", "Keep it")
        driver.choose("Classic, level 3", "Forget this game", "Forget it")
        assert driver.labels() == ["Classic, level 2", "Back"]
        driver.choose("Back", "Continue")
        assert origin_in_play(driver) == CLASSIC.origin(2, 7)
    assert len(Profile(home).saved_games.all()) == 1


def test_a_second_campaign_has_its_own_game_levels_and_high_scores(home, trial):
    copy_released("v1/played", home)
    with Driver() as driver:
        driver.choose("New game", "Campaign", "Start")
        driver.win()
        driver.choose("Quit to menu", "High scores")
        assert [line.origin.campaign for line in driver.scene.table] == ["trial"]
        driver.choose("Campaign")
        assert [line.origin.campaign for line in driver.scene.table] == ["classic"] * 2
        driver.choose("Back", "Levels")
        driver.tap("right", "confirm")
        assert driver.name == "levels", "level 3 is not open yet"
        driver.tap("left", "confirm")
        assert (origin_in_play(driver).campaign, origin_in_play(driver).number) == ("trial", 2)
        quit_to_menu(driver)
        driver.tap("up", "left", "left", "confirm", "down", "confirm")
        assert origin_in_play(driver) == CLASSIC.origin(6, 7)


def test_a_short_story_ends_where_its_campaign_says(trial):
    with Driver(level(4, campaign=TRIAL), size=(320, 240)) as driver:
        driver.win()
        driver.tap("back", "back")
        assert driver.name == "victory"


@pytest.mark.parametrize(
    "path",
    [(), ("Saved games",), ("New game",), ("Levels",), ("High scores",), ("How to play",), ("Continue",)],
)
def test_no_scene_reads_the_database_on_every_frame(home, monkeypatch, path):
    Profile(copy_released("v1/played", home)).saved_games.save(new_game(CLASSIC.origin(2, 7)))
    with Driver(size=(320, 240)) as driver:
        driver.choose(*path)
        if "Continue" in path:
            driver.until("level")
        driver.frames()  # the show beside the menu asks once which arenas are open
        reads = []
        monkeypatch.setattr(Database, "read", lambda _, query: reads.append(query))
        driver.tap("down", "up")
        driver.frames(10)
        assert reads == []


def test_the_list_shows_where_each_game_stands(home):
    Profile(copy_released("v1/played", home)).saved_games.save(new_game(CLASSIC.origin(40, 8)))
    with Driver() as driver:
        driver.choose("Saved games")
        driver.tap("down")
        lines = (
            "Classic, level 40",
            "Classic, level 6",
            "2 lives left.",
            "The Cistern",
            "The Abyss",
        )
        assert not screen_of(driver).missing(*lines)
