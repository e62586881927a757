"""The screens round Rush, through the real loop."""

from datetime import date, timedelta
from itertools import count

import pygame
import pytest

from game import clock_seed
from game.campaigns.catalogue import CLASSIC, DESCENT
from game.campaigns.rush.arenas import ARENAS
from game.campaigns.rush.grades import Grade, grade_of
from game.sessions.daily_rush import origin_of_day
from game.sessions.games import new_game
from game.sessions.rush_arenas import RUSH
from game.storage.profile import Profile
from game.ui.draw import theme
from game.ui.draw.text import score_text
from game.ui.navigation.destinations import Page, RushScores
from game.ui.scenes.main_menu.pages import MenuPage
from tests.support.driver import Driver
from tests.support.rush import DAY, play_out, rush, set_day, shorten, store
from tests.support.saves import copy_released
from tests.support.screen import SIZE, screen_of

SMALL = (320, 240)


@pytest.fixture(autouse=True)
def short_rounds(monkeypatch):
    shorten(monkeypatch)
    set_day(monkeypatch, DAY)
    monkeypatch.setattr(clock_seed, "seed_from_clock", count(7).__next__)


def seen(driver, frames=1):
    driver.frames(frames)
    driver.app.window.resize(SIZE)
    screen = screen_of(driver)
    driver.app.window.resize(SMALL)
    return screen


def run_out_the_clock(driver):
    """The computer plays all but the last tick unseen."""
    driver.until("level")
    run = driver.scene.run
    play_out(run, ticks_to_leave=1)
    driver.until("rush-result")
    return run


@pytest.mark.parametrize("by_pad", [False, True])
def test_from_the_menu_to_a_result_and_again_on_one_press_within_a_second(by_pad, monkeypatch):
    shorten(monkeypatch, 1800)  # long enough for a delivery
    with Driver(size=SMALL) as driver:
        if by_pad:
            driver.plug()
        driver.choose("Rush")
        driver.until("rush")
        driver.tap("confirm")
        first = run_out_the_clock(driver)
        driver.frames(40)
        driver.tap("confirm")
        driver.until("level", frames=60)
        assert driver.scene.run.level.origin.seed != first.level.origin.seed
        assert driver.scene.run.state.clock == 0
        driver.tap("pause")
        driver.choose("Quit to menu")
        assert driver.scene.records[0].best == first.state.points


@pytest.mark.parametrize("by_pad", [False, True])
def test_buttons_held_or_still_being_hammered_do_not_dismiss_the_result(by_pad):
    with Driver(rush(), size=SMALL) as driver:
        driver.until("level")
        if by_pad:
            driver.plug()
        for name in ("item", "down"):
            driver.hands.set(name, True)
        driver.frames(2)
        run_out_the_clock(driver)
        driver.tap(*["back", "restart"] * 4)
        driver.frames(90)
        assert (driver.name, driver.scene.menu.chosen) == ("rush-result", 0)


def test_the_result_tells_the_run_against_the_best_and_copies_it(home):
    store(Profile(home), 100)
    with Driver(rush(), size=SMALL) as driver:
        state = run_out_the_clock(driver).state
        screen = seen(driver, 120)
        gain = f"New best!  +{score_text(state.points - 100)}"
        assert not screen.missing(
            score_text(state.points), gain, "Rank 1", "Longest train", "Next look: Candle"
        )
        assert screen.missing("Your best before it", "labyrun rush") == ["labyrun rush"]
        assert screen.count(theme.EMBER, (400, 160, 480, 290)) > 1000
        driver.choose("Share")
        driver.choose("Copy for a friend")
        grade = grade_of(state.points, RUSH.origin(1, 7)).name
        assert pygame.scrap.get_text().splitlines() == [
            "Labyrun Rush · Cistern",
            f"Grade {grade} · {state.points:,} points · longest train {state.tally.longest_train}",
            f"labyrun rush --zone cistern --seed 7 --edition {RUSH.edition}",
        ]
        driver.choose("Same maze again")
        driver.until("level")
        assert driver.scene.run.level.origin == RUSH.origin(1, 7)


def test_a_high_score_can_be_watched_after_a_relaunch():
    with Driver(rush(3), size=SMALL) as driver:
        run = run_out_the_clock(driver)
    with Driver(Page.RUSH, size=SMALL) as driver:
        driver.tap("right", "right", "down", "down", "confirm")
        driver.until("rush-scores")
        assert seen(driver).text(score_text(run.state.points))
        driver.tap("down", "confirm")
        driver.choose("Watch the replay")
        driver.until("replay")
        assert driver.scene.rescue() == run.replay()
        driver.tap("back", "right")
        assert (driver.scene.arena.zone, driver.scene.table) == ("foundry", [])


def test_a_locked_arena_says_what_opens_it_and_an_open_one_shows_its_material(home):
    Profile(home).saved_games.save(new_game(DESCENT.origin(7, 7)))
    with Driver(Page.RUSH, size=SIZE) as driver:
        driver.tap("right", "right", "confirm")
        driver.frames(25)  # until the screen is no longer drawn in every frame
        while driver.scene.job():
            driver.scene.job().advance(1)
        screen = screen_of(driver)
        assert driver.name == "rush"
        assert screen.text("Reach The Crypt in Descent, at level 13, to open this arena.")
        assert len(screen.sprites("padlock", 42)) == 3
        thicket, cistern = (232, 120, 150, 150), (60, 120, 150, 150)
        leaves = theme.theme_named("thicket").top
        assert screen.count(leaves, thicket) > 100 > screen.count(leaves, cistern)
        driver.tap("left", "confirm")
        driver.until("level")
        assert driver.scene.run.level.theme == "thicket"


def test_the_daily_goes_on_the_calendar_and_the_screen_follows_the_clock(home, monkeypatch):
    for day in (DAY - timedelta(1), DAY - timedelta(40)):
        store(Profile(home), 45_600, origin_of_day(day), day, daily=True)
    with Driver(Page.DAILY_RUSH, size=SMALL) as driver:
        driver.choose("Play")
        run = run_out_the_clock(driver)
        assert run.level.origin == origin_of_day(DAY)
        driver.frames(40)
        driver.tap("back")
        assert not seen(driver).missing("March 2027", "45 600", "Longest streak 2")
        driver.choose("Share")
        driver.choose("Copy for a friend")
        assert "Daily Rush 2027-03-14" in pygame.scrap.get_text()
        assert "2 days in a row" in pygame.scrap.get_text()
        driver.tap("left")
        assert list(driver.scene.scores) == [DAY - timedelta(40)]
        set_day(monkeypatch, DAY - timedelta(400))
        driver.frames()
        assert driver.scene.streak == 0
        driver.tap("right", "right")
        assert driver.scene.scores[DAY].score == run.state.points
        set_day(monkeypatch, DAY + timedelta(1))
        driver.frames()
        assert (driver.scene.streak, driver.labels()) == (2, ["Play", "Back"])


def test_a_pasted_result_plays_the_friends_arena_even_if_it_is_locked():
    with Driver(Page.ENTER_SEED, size=SMALL) as driver:
        pygame.scrap.put_text("hello")
        driver.choose("Paste")
        assert seen(driver).text("There is no seed in that.")
        pygame.scrap.put_text("Labyrun Rush · Abyss\r\n“labyrun rush —zone abyss\n—seed 41 —edition 9”")
        driver.hands.set("v", True, pygame.KMOD_CTRL)
        assert seen(driver).text("That is from edition 9 of Rush")
        driver.choose("Play this edition's maze")
        driver.until("level")
        assert driver.scene.run.level.origin == RUSH.origin(5, 41)


def test_a_seed_can_be_typed_straight_in():
    with Driver(Page.ENTER_SEED, size=SMALL) as driver:
        driver.type("l")
        driver.type("abyrun play --level 2 --seed 7")
        driver.tap("confirm", "confirm")
        driver.until("level")
        assert driver.scene.run.level.origin == CLASSIC.origin(2, 7)


def test_a_seed_can_be_picked_by_pad():
    with Driver(Page.ENTER_SEED, size=SMALL) as driver:
        driver.plug()
        driver.choose("Seed")
        driver.tap("up", "confirm", "right", "confirm", "pause")
        driver.choose("Game", "Level")
        assert driver.scene.origin == DESCENT.origin(2, 23)


@pytest.mark.parametrize("games", [0, 1, 3])
def test_no_page_of_the_main_menu_has_more_than_seven_entries_and_nothing_is_out_of_reach(home, games):
    for number in range(games):
        Profile(home).saved_games.save(new_game(CLASSIC.origin(1, number)))
    with Driver(size=SMALL) as driver:
        assert driver.labels()[0] == ("Continue" if games else "Play")
        labels = set()
        for way in ([], ["Campaigns"], ["Campaigns", "Classic"], ["Extras"]):
            driver.choose(*way)
            assert len(driver.labels()) <= 7
            labels |= set(driver.labels())
            driver.tap(*["back"] * len(way))
            assert driver.scene.page is MenuPage.TOP
        assert labels >= {"New game", "Levels", "Daily maze", "Workshop", "High scores", "How to play"}
        assert ("Saved games" in labels) == (games > 1)


def test_classic_starts_from_its_page_and_is_then_the_game_to_continue():
    with Driver(size=SMALL) as driver:
        driver.choose("Start Classic")
        driver.until("level")
        driver.tap("pause")
        driver.choose("Quit to menu")
        assert driver.labels()[0] == "Continue Classic"
        driver.point_at("Continue")
        assert driver.scene.entries()[0].value == "Classic, level 1"


def test_the_daily_page_shows_the_charms_that_its_run_then_holds():
    with Driver(Page.DAILY_RUSH, size=SMALL) as driver:
        screen = seen(driver, 30)
        driver.choose("Play")
        driver.until("level")
        first, second = driver.scene.run.level.build_of(0)
        assert not screen.missing(first.title, second.title)


def test_edition_1s_runs_and_days_stay_on_show_with_their_grades_and_its_replays_play(home, monkeypatch):
    copy_released("v2/played", home)
    set_day(monkeypatch, date(2027, 1, 31))
    with Driver(Page.DAILY_RUSH, size=SMALL) as driver:
        assert not seen(driver, 30).missing("452 500", "Longest streak 1")
    with Driver(RushScores(ARENAS[4]), size=SMALL) as driver:
        (run,) = driver.scene.table
        assert not seen(driver, 30).missing("452 500", "‹ Edition 1 ›", "Daily Rush")
        assert grade_of(run.score, run.origin) is Grade.S
        driver.tap("down", "confirm")
        assert "Play this maze" not in driver.labels()
        driver.choose("Watch the replay")
        driver.until("replay")
        driver.frames(30)
        assert driver.scene.playback.run.level.origin == run.origin
        driver.tap("back", "up", "right", "confirm")
        assert driver.scene.table == []
