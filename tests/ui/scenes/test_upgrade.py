"""A player of Descent's first edition opens the real folder that its release left, and loses nothing."""

from dataclasses import replace

import pygame
import pytest

from game.campaigns.catalogue import DESCENT
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.rules.level import Difficulty
from game.rules.modes import PartyMode
from game.rules.scoring import Stars
from game.rules.state import Outcome
from game.sessions.games import new_game
from game.sessions.rush_arenas import arena_records
from game.sessions.sharing import origin_text, share_text
from game.sessions.unlocks import unlocks_of
from game.storage.bests import Best
from game.storage.profile import Profile
from game.storage.rows import Category
from game.ui.draw.text import score_text
from game.ui.navigation.destinations import Lobby
from tests.released.test_v2_last import LEFT_AT, moment_of
from tests.support.corridor import Corridor
from tests.support.driver import Driver, Keyboard
from tests.support.party import SMALL, count_down, hurry_countdown
from tests.support.saves import copy_released
from tests.support.screen import SIZE, screen_of

AT_THE_BOSS, IN_CALM, IN_LEVEL_1, IN_COOP = 16, 13, 12, 14  # the seeds of the folder's games
OLD_MAZE = replace(DESCENT.origin(1, AT_THE_BOSS), edition=1)
ALL_STARS = Stars.ESCAPE | Stars.PAR | Stars.CHALLENGE


@pytest.fixture(autouse=True)
def released_folder(home, monkeypatch):
    monkeypatch.setitem(Keyboard.KEYS, "blaze", "Q")  # as this player has bound it
    copy_released("v2-last/played", home)


def game_of(profile, seed):
    return next(game for game in profile.saved_games.all() if game.origin.seed == seed)


def launch_at(home, seed, size=SMALL):
    """With that game the last played."""
    profile = Profile(home)
    profile.saved_games.save(game_of(profile, seed))
    profile.close()
    return Driver(size=size)


def go_on(driver):
    driver.choose("Continue")
    assert driver.name == "news"
    driver.tap("confirm")
    driver.until("level")
    return driver.scene.run


def win_as_the_computer_would(driver):
    run = driver.scene.run
    bot = ComputerPlayer(run.level, 0, Strength.FIERCE)
    driver.steer(bot.command(run.state) for _ in range(3000) if not run.is_over)
    driver.until("win", frames=240)


def scores_in(profile, edition, difficulty):
    return [line.score for line in profile.high_scores.table(Category("descent", edition, difficulty))]


def test_the_game_goes_on_at_its_very_moment_and_the_player_is_told_once(home):
    with Driver(size=SIZE) as driver:
        assert screen_of(driver).text("Descent, level 6")
        driver.choose("Continue")
        told = "Descent has been rebuilt", "A dash, in place of items", "Nothing is lost"
        assert screen_of(driver).missing(*told) == []
        assert "goes on as it was" in driver.scene.entries()[0].note
        driver.tap("confirm")
        driver.until("level")
        run, scorecard = driver.scene.run, driver.scene.session.scorecard
        assert (moment_of(run), run.state.lives.left, scorecard.score) == (LEFT_AT[AT_THE_BOSS], 3, 49_800)
    with launch_at(home, IN_CALM) as driver:
        driver.choose("Continue")
        driver.until("level")


def test_a_win_in_the_old_maze_counts_for_the_game_and_its_records_go_to_the_old_edition(home):
    with launch_at(home, IN_CALM) as driver:
        run, profile = go_on(driver), driver.app.profile
        assert moment_of(run) == LEFT_AT[IN_CALM]
        win_as_the_computer_would(driver)
        total, game = 8800 + run.state.points, game_of(profile, IN_CALM)
        assert (game.origin, game.scorecard.score) == (DESCENT.origin(3, IN_CALM, Difficulty.EASY), total)
        assert [scores_in(profile, edition, Difficulty.EASY) for edition in (1, 2)] == [[total], []]
        assert [best.ticks for best in profile.bests.on_maze(run.level.origin)] == [run.state.clock]
        assert profile.bests.by_level(Category.of(game.origin), IN_CALM) == {}
        driver.choose("Next level")
        driver.win()
        (line,) = profile.high_scores.table(Category.of(game.origin))
        assert (line.initials, line.score) == ("YOU", game_of(profile, IN_CALM).scorecard.score)
        assert line.score > total


def test_a_restart_leaves_the_old_maze_for_the_new_one(home):
    with launch_at(home, IN_CALM) as driver:
        go_on(driver)
        driver.tap("pause")
        driver.choose("Restart")
        driver.until("level")
        assert driver.scene.run.level.origin == DESCENT.origin(2, IN_CALM, Difficulty.EASY)


def test_the_old_maze_opens_with_no_level_dealt_and_its_last_life_leads_to_the_new_one(home, monkeypatch):
    profile = Profile(home)
    game = game_of(profile, AT_THE_BOSS)
    profile.saved_games.save(replace(game, scorecard=replace(game.scorecard, lives=1)), last_seen=game)
    corridor = Corridor(monkeypatch)
    with Driver(size=SMALL) as driver:
        run = go_on(driver)
        assert not any(path.name.startswith("descent-2-normal-6-") for path in (home / "deals").iterdir())
        driver.tap("up", "down", "left", "right")
        driver.until("initials")
        driver.tap("back")
        driver.until("run-summary")
        assert scores_in(profile, 1, Difficulty.NORMAL)[0] == 49_800 + run.state.points
        driver.tap("restart")
        driver.until("level")
        assert driver.scene.run.level.origin == corridor.campaign.origin(6, AT_THE_BOSS)


def test_an_attempt_whose_maze_was_not_kept_starts_afresh_at_no_cost(home):
    with launch_at(home, IN_LEVEL_1) as driver:
        run = go_on(driver)
        assert run.level.origin == DESCENT.origin(1, IN_LEVEL_1, Difficulty.HARD)
        assert (run.state.clock, run.state.lives.left) == (0, 3)
        assert "at no cost" in driver.scene.session.remark


def test_a_coop_game_goes_on_too(monkeypatch):
    hurry_countdown(monkeypatch)
    with Driver(Lobby(PartyMode.COOP), SMALL) as driver:
        driver.tap("E", "SLASH", "confirm")
        assert driver.name == "news"
        driver.tap("confirm")
        driver.until("level")
        assert moment_of(driver.scene.run) == LEFT_AT[IN_COOP]
        assert driver.scene.session.scorecard.score == 9300
        count_down(driver)


def test_the_map_keeps_its_stars_and_open_levels_with_no_saved_game_to_hold_them(home):
    profile = Profile(home)
    profile.saved_games.save(new_game(DESCENT.origin(1, 7)))
    profile.saved_games.forget(game_of(profile, AT_THE_BOSS).slot)
    assert unlocks_of(profile).stars == 20
    with Driver(size=SMALL) as driver:
        driver.choose("Levels")
        progress = driver.scene._progress
        assert (driver.scene.chosen, progress.total_stars, progress.bests) == (6, 15, {})
        assert [progress.stars(number) for number in range(1, 7)] == [*[ALL_STARS] * 5, Stars.NONE]
        assert [progress.is_open(number) for number in (6, 7)] == [True, False]


def test_an_arena_that_a_win_in_the_old_edition_opened_stays_open(home):
    profile = Profile(home)
    profile.bests.add(Best(replace(OLD_MAZE, number=6), False, 900, Stars.ESCAPE, 500, "gone.replay"))
    assert [record.is_open for record in arena_records(profile)] == [True, True, False, False, False]


def test_an_old_best_can_be_watched_and_is_never_raced_or_compared():
    with Driver(size=SMALL) as driver:
        driver.choose("Levels")
        driver.tap(*["left"] * 5, "confirm")
        driver.choose("My records in the old maze")
        assert driver.scene.title == "Descent, edition 1"
        assert driver.scene.detail == f"Your best time is 0:07.6. Your best score is {score_text(6400)}."
        driver.choose("Watch my best run")
        playback = driver.scene.playback
        driver.frames(470)
        assert (playback.run.level.origin, playback.run.state.outcome) == (OLD_MAZE, Outcome.WON)
        driver.tap("back", "confirm")
        driver.choose("Play")
        driver.until("level")
        assert (driver.scene.run.level.origin, driver.scene.view.ghost) == (DESCENT.origin(1, 16), None)
        driver.win()
        assert driver.scene._result.former_best is None
        driver.tap("back", "confirm")
        assert driver.labels() == ["Play", "Watch my best run", "My records in the old maze"]


def test_the_old_high_scores_show_until_there_are_new_ones_and_then_are_a_press_away():
    with Driver(size=SIZE) as driver:
        driver.choose("High scores")
        assert screen_of(driver).missing("Descent, edition 1", score_text(49_800), score_text(17_700)) == []
        driver.tap("left")
        assert (driver.scene.entries()[0].value, driver.scene.table) == ("Descent", [])


def test_a_new_player_sees_no_trace_of_the_old_edition(tmp_path, monkeypatch):
    monkeypatch.setenv("LABYRUN_HOME", str(tmp_path / "new"))
    with Driver(size=SMALL) as driver:
        driver.choose("Play")
        driver.win()
        driver.tap("back")
        driver.choose("High scores")
        titles = []
        for _ in range(3):
            titles.append(driver.scene.entries()[0].value)
            driver.tap("right")
        assert titles == ["Descent", "Classic", "Descent"]
        driver.tap("back")
        driver.choose("Levels")
        driver.tap("left", "confirm")
        driver.win()
        driver.tap("back", "confirm")
        assert driver.labels() == ["Play", "Watch my best run"]


@pytest.mark.parametrize("shared", [share_text(OLD_MAZE), origin_text(OLD_MAZE)])
def test_a_seed_from_the_old_edition_is_not_passed_off_as_the_same_maze(shared):
    with Driver(size=SMALL) as driver:
        driver.choose("Enter a seed")
        pygame.scrap.put_text(shared)
        driver.choose("Paste")
        assert driver.labels()[0] == "Play this edition's maze"
        assert "edition 1 of Descent" in driver.scene.warning
