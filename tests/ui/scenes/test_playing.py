"""Whole journeys through the real loop."""

import logging
from dataclasses import replace

import pygame
import pytest

from game.campaigns.catalogue import DESCENT
from game.campaigns.classic.daily import daily_origin
from game.clock_seed import utc_today
from game.formats.replay_file import parse_commands, read_replay
from game.rules.level import Difficulty, Origin
from game.rules.scoring import Stars
from game.rules.state import Outcome
from game.sessions.games import last_played, new_game
from game.storage.profile import Profile
from game.storage.rows import Category
from game.ui.level.effects.particles import Particles
from tests.support.drawn import drawn
from tests.support.driver import Driver, custom, level
from tests.support.screen import SIZE, screen_of

NORMAL = Category.of(Origin(1, 7))
NORMAL_DESCENT = Category.of(DESCENT.origin(1, 7))


@pytest.mark.parametrize("by_pad", [False, True])
def test_from_the_menu_through_a_win_into_level_2(by_pad, caplog):
    caplog.set_level(logging.INFO)
    with Driver() as driver:
        if by_pad:
            driver.plug()
        while driver.scene.job():  # the player reads the menu
            driver.frames()
        driver.tap("confirm")
        driver.until("level")
        first = driver.scene.run.level
        driver.win()
        driver.tap("confirm")
        driver.until("level")
        second = driver.scene.run.level
    assert [line for line in caplog.messages if line.startswith("scene")] == [
        "scene menu",
        "scene opening",
        "scene shaft",
        "scene level",
        "scene win",
        "scene shaft",
        "scene level",
    ]
    assert second.origin == replace(first.origin, number=2)
    assert len(second.maze.exits) > len(first.maze.exits)


def test_by_pad_alone_from_first_launch_to_quitting_and_all_is_there_after_a_restart():
    with Driver() as driver:
        driver.plug()
        driver.choose("Settings", "Controls", "Remap keys and buttons")
        driver.tap("down", "down", "down", "confirm", "r3", "back", "back", "back")
        driver.choose("Play")
        driver.hands.BUTTONS = driver.hands.BUTTONS | {"right": driver.hands.BUTTONS["r3"]}
        driver.win()
        driver.choose("Next level")
        driver.until("level")
        score, run = driver.scene.session.scorecard.score, driver.scene.run
        while not run.is_over:
            driver.get_caught()
        score += run.state.points
        assert driver.name == "initials"
        driver.tap("up", "confirm", "down", "confirm", "confirm", "confirm")
        driver.frames(15)
        driver.choose("Quit to menu", "Quit")
        assert driver.name is None
    with Driver() as driver:
        driver.plug()
        profile = driver.app.profile
        assert [(line.initials, line.score) for line in profile.high_scores.table(NORMAL_DESCENT)] == [
            ("ZNU", score)
        ]
        assert Stars.ESCAPE | Stars.PAR in profile.bests.run_stars("descent", NORMAL_DESCENT.difficulty)[1]
        assert driver.app.settings.buttons["right"] == ("r3",)
        driver.choose("New run", "Carry on from level 2")
        driver.until("level")
        assert driver.scene.run.level.origin.number == 2


def test_a_catch_costs_a_life_and_restarts_within_a_second():
    with Driver(level()) as driver:
        driver.get_caught()
        assert (driver.name, driver.scene.run.state.clock, driver.scene.session.scorecard.lives) == (
            "level",
            0,
            2,
        )


def test_keys_from_the_last_chase_neither_start_the_next_nor_sign_the_score():
    with Driver(level()) as driver:
        driver.win()
        driver.tap("confirm")
        driver.until("level")
        for _ in range(3):
            run, proof = driver.scene.run, driver.scene.session.deal.proof
            driver.steer(proof[:12])
            while not run.is_over:
                driver.frames()
            driver.hands.set(proof[0].held[0].name, True)
            driver.frames(70)
            assert driver.name == "initials" or driver.scene.run.state.clock == 0
        driver.type("d")
        driver.hands.set(proof[0].held[0].name, False)
        driver.type("ann")
        driver.tap("confirm")
        assert driver.app.profile.high_scores.last_initials() == "ANN"


def test_the_map_stays_open_when_a_thumb_drifts():
    with Driver(level()) as driver:
        driver.until("level")
        driver.tap("map", "down", "LSHIFT")
        assert driver.name == "map"
        driver.tap("map")
        assert driver.name == "level"


def test_a_second_copy_does_not_set_the_campaign_back(home):
    with Driver() as driver:
        driver.choose("Play")
        driver.until("level")
        further = replace(driver.scene.session.game, origin=replace(driver.scene.session.origin, number=12))
        Profile(home).saved_games.save(further)
        driver.get_caught()
    assert Profile(home).saved_games.all() == [further]


def test_a_friends_level_does_not_become_the_campaign(home):
    with Driver(level(5)) as driver:
        driver.win()
    assert Profile(home).saved_games.all() == []


def test_after_two_catches_show_me_plays_the_proof_and_after_three_a_retry_is_offered():
    with Driver(level(3)) as driver:
        driver.get_caught()
        driver.tap("show")
        assert driver.name == "level"
        driver.get_caught()
        driver.tap("show")
        driver.frames(driver.scene.playback.replay.ticks)
        assert driver.scene.playback.run.state.outcome is Outcome.WON
        driver.tap("back")
        driver.get_caught()
        assert driver.name == "game-over"
        driver.choose("Retry this level")
        assert (driver.scene.run.level.origin, driver.scene.session.scorecard.lives) == (Origin(3, 7), 3)


def test_victory_after_level_30_offers_to_go_on():
    with Driver(level(30), size=(320, 240)) as driver:
        driver.win()
        driver.tap("back", "back")
        assert driver.name == "victory"
        driver.choose("Go on")
        driver.until("level")
        assert driver.scene.run.level.origin.number == 31


def test_pause_stops_time_and_offers_resume_restart_and_quit():
    with Driver(level()) as driver:
        driver.until("level")
        run = driver.scene.run
        driver.steer(driver.scene.session.deal.proof[:20])
        driver.tap("pause")
        driver.frames(100)
        assert run.state.tick <= 22
        assert not driver.game.frame(1 / 60), "a paused game draws nothing"
        driver.choose("Resume")
        assert driver.scene.run is run
        driver.tap("pause")
        driver.choose("Restart")
        assert driver.scene.run.state.clock == 0
        driver.tap("pause")
        driver.choose("Quit to menu")
        assert driver.name == "menu"


@pytest.mark.parametrize("frames_a_second", [20, 60, 144])
def test_sixty_ticks_a_second_at_any_frame_rate(frames_a_second):
    with Driver(level()) as driver:
        driver.until("level")
        driver.frames()  # the time that a scene took to open is not played
        before = driver.scene.run.state.tick
        for _ in range(frames_a_second):
            driver.game.frame(1 / frames_a_second)
        assert driver.scene.run.state.tick - before == 60


def test_a_five_second_stall_causes_no_burst_of_ticks():
    with Driver(level()) as driver:
        driver.until("level")
        driver.steer(driver.scene.session.deal.proof[:12])
        before = driver.scene.run.state.tick
        driver.game.frame(5.0)
        assert driver.scene.run.state.tick == before + 1


def test_starting_anew_takes_a_typed_seed_and_keeps_the_records_and_the_old_game(home):
    with Driver(level()) as driver:
        driver.win()
        driver.choose("Quit to menu", "New game", "Difficulty", "Seed")
        driver.type("42")
        driver.tap("confirm")
        driver.choose("Start")
    assert [game.origin for game in Profile(home).saved_games.all()] == [
        DESCENT.origin(1, 42, Difficulty.HARD),
        Origin(2, 7),
    ]
    assert Profile(home).bests.get(Origin(1, 7), False)


def test_playing_from_the_command_line_never_replaces_a_campaign(home):
    saved = new_game(Origin(12, 5))
    Profile(home).saved_games.save(saved)
    with Driver(level()) as driver:
        driver.win()
    assert Profile(home).saved_games.all()[1:] == [saved]


def test_the_level_select_opens_a_won_level_with_its_ghost_and_no_further_than_the_next():
    with Driver(level()) as driver:
        driver.win()
        driver.choose("Quit to menu", "Levels")
        driver.tap("right", "confirm")
        assert driver.name == "levels"
        driver.tap("left", "left", "confirm")
        driver.choose("Play")
        driver.until("level")
        driver.frames(40)
        driver.steer(driver.scene.session.deal.proof[:50])
        assert (
            driver.scene.view.ghost.state.players[0].runner.at == driver.scene.run.state.players[0].runner.at
        )


def test_the_daily_maze_is_the_dates_and_can_be_copied():
    today = utc_today()
    daily = daily_origin(today.year, today.month, today.day)
    with Driver() as driver:
        driver.choose("Daily maze")
        driver.until("level")
        driver.tap("pause")
        driver.choose("Share")
        driver.choose("Copy for a friend")
        assert pygame.scrap.get_text() == f"labyrun play --level {daily.number} --seed {daily.seed}"


def test_the_replay_viewer_pauses_changes_speed_and_restarts():
    with Driver(level()) as driver:
        driver.win()
        driver.choose("Watch the replay")
        driver.tap("up", "confirm")
        paused_at = driver.scene.playback.run.state.tick
        driver.frames(10)
        assert driver.scene.playback.run.state.tick == paused_at
        driver.tap("confirm")
        assert driver.scene.playback.run.state.tick == paused_at + 4
        driver.frames(20)
        driver.tap("left")
        assert driver.scene.playback.run.state.tick == 4


def test_assists_work_and_mark_the_records(home):
    with Driver(level()) as driver:
        driver.until("level")
        driver.tap("pause")
        driver.choose("Settings", "Assists", "Endless lives", "Game speed")
        driver.tap(*["left"] * 6, "back", "back", "back")
        before = driver.scene.run.state.tick
        driver.frames(60)
        assert driver.scene.run.state.tick - before == 30
        driver.app.change_settings(speed_percent=100)
        for _ in range(3):
            driver.get_caught()
        assert driver.scene.session.scorecard.lives == 3
        driver.tap("pause")
        driver.choose("Settings", "Assists", "Calm mode")
        driver.tap("back", "back", "back")
        assert driver.scene.run.level.hunters == ()
        driver.win()
    profile = Profile(home)
    assert [best.assisted for best in profile.bests.on_maze(Origin(1, 7))] == [True]
    assert [line.assisted for line in profile.high_scores.table(NORMAL)] == [True]


def test_a_route_hint_that_was_on_for_part_of_a_run_marks_it(home):
    with Driver(level()) as driver:
        driver.until("level")
        for _ in ("on", "off"):
            driver.tap("pause")
            driver.choose("Settings", "Assists", "Route hint")
            driver.tap("back", "back", "back")
        assert not driver.app.settings.assisted
        driver.win()
    assert [best.assisted for best in Profile(home).bests.on_maze(Origin(1, 7))] == [True]


def test_how_to_play_shows_only_what_has_been_met():
    with Driver(level(2)) as driver:
        driver.until("level")
        driver.tap("pause")
        driver.choose("How to play")
        assert driver.scene.cards()[0].title == "Keys", "in a Classic level it opens at Classic's page"
        driver.tap("left", "left")
        assert [card.title for card in driver.scene.cards()] == ["Gate", *["Not met yet"] * 4]


def test_the_item_button_breaks_a_wall():
    with Driver(custom(drawn("#######\n#Sh#X #\n# # # #\n#     #\n#######"))) as driver:
        driver.until("level")
        driver.hold("right", 20)
        driver.tap("item")
        driver.hold("right", 30)
        driver.until("win", frames=60)


def test_an_unexpected_error_saves_and_logs_the_replay_so_far(home, monkeypatch, capsys):
    with Driver() as driver:
        driver.choose("Play")
        driver.until("level")
        proof = driver.scene.session.deal.proof
        driver.steer(proof[:30])

        def fail_and_quit(*_):
            monkeypatch.undo()
            pygame.event.post(pygame.Event(pygame.QUIT))
            raise ZeroDivisionError("planted")

        monkeypatch.setattr(Particles, "draw", fail_and_quit)
        driver.game.run()
    (log,) = (home / "logs").glob("*.log")
    assert "ZeroDivisionError: planted" in log.read_text()
    assert str(log) in capsys.readouterr().err
    assert read_replay(log.with_suffix(".replay")).seats[0][-30:] == proof[:30]
    assert last_played(Profile(home)).origin.number == 1


def test_the_game_plays_on_and_says_so_when_it_cannot_save(home):
    home.write_text("a file in the folder's way")
    with Driver(level()) as driver:
        driver.until("level")
        driver.frames()
        assert driver.app.notices.current.startswith("Cannot save")
        driver.win()


def test_a_game_over_tells_the_lives_that_a_drawn_level_gives():
    with Driver(custom(drawn("S..M.X", lives=1)), SIZE) as driver:
        driver.until("level")
        driver.steer(parse_commands("90R"))
        driver.until("game-over")
        assert screen_of(driver).text("A retry starts with 1 life.")
