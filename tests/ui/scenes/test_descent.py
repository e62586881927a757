"""Descent through the real loop. Nothing here depends on what a seed deals."""

import logging
import shutil

import pygame
import pytest

from game.campaigns.catalogue import CLASSIC, DESCENT
from game.campaigns.descent.run.draft import STARTING_LIVES
from game.formats.replay_file import dump_replay, load_replay, parse_commands
from game.rules.hunter_kind import HunterKind
from game.rules.level import Difficulty
from game.rules.scoring import Stars
from game.rules.state import Outcome
from game.sessions.games import last_played, new_game
from game.sessions.passage import OPENING_MARK, zone_mark
from game.storage.profile import Profile
from game.storage.rows import Category
from tests.support.corridor import PROOF, Corridor
from tests.support.driver import Driver, level
from tests.support.saves import copy_released, run_at
from tests.support.screen import SIZE, screen_of

SMALL = (320, 240)
FRESH_LIVES = STARTING_LIVES[Difficulty.NORMAL]


@pytest.fixture
def corridor(monkeypatch):
    return Corridor(monkeypatch)


@pytest.fixture(params=["keyboard", "pad"])
def launch(request):
    def open_game(*first, size=SMALL):
        driver = Driver(*first, size=size)
        if request.param == "pad":
            driver.plug()
        return driver

    return open_game


def save(home, number=2, lives=3, score=0):
    Profile(home).saved_games.save(run_at(number, lives, score))


def stored(home):
    return last_played(Profile(home))


def carry_on(driver, commands=""):
    driver.choose("Continue")
    driver.until("level")
    driver.steer(parse_commands(commands))
    return driver.scene.run


def run_into_the_fox(driver):
    """Unlike standing still, this leaves it behind the start, and the way to the exit clear."""
    lost = driver.scene.run.state.lives.lost
    driver.hands.set("left", True)
    for _ in range(300):
        if driver.scene.run.state.lives.lost == lost:
            driver.frames()
    driver.hands.set("left", False)
    driver.frames(50)


def paused(driver, *labels):
    driver.tap("pause")
    driver.choose(*labels)


def switch_assist(driver, label):
    paused(driver, "Settings", "Assists", label)
    driver.tap("back", "back", "back")


def entry(driver, label):
    if driver.name == "menu" and label not in driver.labels():
        driver.turn_to_page_of(label)
    return driver.scene.entries()[driver.labels().index(label)]


def scenes(caplog):
    return [line.removeprefix("scene ") for line in caplog.messages if line.startswith("scene")]


def test_a_real_proof_pressed_as_keys_or_buttons_earns_three_stars(launch):
    with launch(level(4, campaign=DESCENT)) as driver:
        driver.win()
        assert driver.app.profile.bests.get(DESCENT.origin(4, 7), False).stars == ~Stars.NONE


def test_the_blaze_control_spends_the_meter(launch, corridor):
    with launch(level(campaign=corridor.campaign)) as driver:
        driver.until("level")
        driver.steer(parse_commands("30R 1R*"))
        assert driver.scene.run.state.players[0].blaze.ticks_left


def test_each_catch_is_saved_as_the_run_goes_on_and_the_last_is_game_over(home, launch, corridor):
    save(home, score=1000)
    with launch() as driver:
        run = carry_on(driver, "60R")
        for lives in (2, 1):
            driver.get_caught()
            assert (driver.scene.run, stored(home).scorecard.lives) == (run, lives)
        driver.get_caught()
        driver.until("initials")
        driver.tap("back")
        assert driver.scene._loss.caught_by is HunterKind.AMBUSHER
        (line,) = driver.app.profile.high_scores.table(Category.of(run.level.origin))
        assert line.score == 1600, "the last attempt's delivery counts"
        driver.frames(15)
        driver.choose("Carry on")
        assert (driver.scene.run.state.clock, driver.scene.run.state.lives.left) == (0, FRESH_LIVES)
    assert (stored(home).scorecard.score, stored(home).unfinished) == (0, None)


def test_show_me_opens_in_mid_run_after_two_catches_and_the_run_then_waits(home, launch, corridor):
    save(home)
    with launch() as driver:
        run = carry_on(driver)
        for scene in ("level", "replay"):
            run_into_the_fox(driver)
            driver.tap("show")
            assert driver.name == scene
        state = run.state
        driver.tap("back")
        driver.frames(30)
        assert driver.scene.run.state == state
        driver.win()


def test_endless_lives_may_be_switched_on_and_off_in_mid_run(home, corridor):
    save(home, lives=1)
    with Driver(size=SMALL) as driver:
        run = carry_on(driver, "2R")
        switch_assist(driver, "Endless lives")
        for _ in range(2):
            driver.get_caught()
        assert (run.is_over, stored(home).scorecard.lives, stored(home).scorecard.assisted) == (
            False,
            1,
            True,
        )
        switch_assist(driver, "Endless lives")
        driver.get_caught()
        driver.until("run-summary")
    assert load_replay(dump_replay(run.replay())).final_state()._replace(tick=run.state.tick) == run.state


def test_restarting_is_free_until_the_first_move_and_then_costs_a_life_as_the_menu_says(
    home, launch, corridor
):
    save(home)
    with launch() as driver:
        carry_on(driver)
        driver.tap("pause")
        assert entry(driver, "Restart").value == ""
        driver.choose("Restart")
        assert stored(home).scorecard.lives == 3
        driver.steer(PROOF[:20])
        driver.tap("restart")
        assert driver.scene.menu.current(driver.scene.entries()).value == "Costs a life"
        driver.tap("confirm")
        state = driver.scene.run.state
        assert (state.clock, state.lives.left, stored(home).scorecard.lives) == (0, 2, 2)
        assert stored(home).unfinished is None


def test_restarting_on_the_last_life_asks_first_and_ends_the_game(home, launch, corridor):
    save(home, lives=1)
    with launch() as driver:
        run = carry_on(driver, "20R")
        paused(driver, "Restart", "Play on")
        assert (driver.scene.run, stored(home).scorecard.lives) == (run, 1)
        paused(driver, "Restart", "Give up")
        assert driver.name == "run-summary"
        driver.frames(15)
        driver.choose("Carry on")
        assert (driver.scene.run.state.clock, stored(home).scorecard.lives) == (0, FRESH_LIVES)


def test_a_restart_for_calm_mode_is_free_but_marks_the_score_even_if_calm_is_switched_back(home, corridor):
    save(home)
    with Driver(size=SMALL) as driver:
        carry_on(driver, "20R")
        switch_assist(driver, "Calm mode")
        paused(driver, "Restart")
        assert driver.scene.run.level.hunters == ()
        switch_assist(driver, "Calm mode")
        assert driver.scene.run.level.hunters
    assert (stored(home).scorecard.lives, stored(home).scorecard.assisted) == (3, True)


def test_restarting_classic_is_still_free_and_leaving_it_keeps_no_attempt(home):
    Profile(home).saved_games.save(new_game(CLASSIC.origin(1, 7)))
    with Driver(size=SMALL) as driver:
        carry_on(driver)
        for way_out in ("Restart", "Quit to menu"):
            driver.steer(driver.scene.session.deal.proof[:20])
            paused(driver, way_out)
        assert (carry_on(driver).state.clock, stored(home).scorecard.lives) == (0, 3)


@pytest.mark.parametrize("lives", [2, 3])
@pytest.mark.parametrize("way_out", ["the menu", "the window"])
def test_leaving_in_mid_level_costs_nothing_and_undoes_nothing(home, launch, corridor, way_out, lives):
    save(home, lives=lives)
    with launch() as driver:
        run = carry_on(driver)
        run_into_the_fox(driver)
        driver.steer(PROOF[:40])
        if way_out == "the menu":
            paused(driver, "Quit to menu")
            state = run.state
            assert carry_on(driver).state == state
        driver.post(pygame.QUIT)
    with launch() as driver:
        resumed = carry_on(driver, "30.")
        assert resumed.state._replace(tick=0) == run.state._replace(tick=0)
        assert resumed.state.players[0].train.moths
        driver.steer(PROOF)
        driver.until("win")
    assert (stored(home).origin.number, stored(home).scorecard.lives) == (3, lives - 1)
    ghost = Profile(home).ghost_for(run.level).final_state()
    assert (ghost.outcome, ghost.lives.lost, ghost.clock) == (Outcome.WON, 1, resumed.state.clock)


def test_continuing_in_the_dark_shows_the_corridors_that_were_explored(home, corridor):
    corridor.light_cells = 2
    save(home)
    with Driver(size=SMALL) as driver:
        carry_on(driver, "60R 5.")
        explored = bytes(driver.scene.view.explored)
        driver.post(pygame.QUIT)
    with Driver(size=SMALL) as driver:
        carry_on(driver, "2.")
        assert driver.scene.view.explored == explored != bytes(len(explored))


def test_an_assist_marks_an_attempt_across_a_relaunch(home, corridor):
    save(home)
    with Driver(size=SMALL) as driver:
        carry_on(driver, "20R")
        for _ in ("on", "off"):
            switch_assist(driver, "Route hint")
        driver.post(pygame.QUIT)
    with Driver(size=SMALL) as driver:
        carry_on(driver)
        driver.win()
    assert stored(home).scorecard.assisted


def test_from_levels_one_control_restarts_at_once_with_fresh_lives(home, launch, corridor):
    save(home)
    before = stored(home)
    with launch() as driver:
        driver.choose("Levels")
        driver.tap("confirm")
        driver.get_caught()
        driver.tap("restart")
        state = driver.scene.run.state
        assert (driver.name, state.clock, state.lives.left) == ("level", 0, 3)
        driver.win()
        driver.tap("restart")
        assert driver.name == "level"
    assert stored(home) == before


def test_a_retry_for_a_missing_star_sets_records_only_and_leads_on(home, launch, corridor):
    corridor.star_train = 4
    save(home, score=49_900)
    with launch() as driver:
        carry_on(driver, "12R 12.")
        driver.win()
        won, slower = stored(home), driver.app.profile.bests.get(DESCENT.origin(2, 7), False)
        assert (won.scorecard.lives, won.scorecard.score > 50_000) == (3, True), "score gives no life"
        driver.choose("Retry for the stars")
        driver.get_caught()
        driver.tap("restart")
        driver.win()
        assert stored(home) == won
        assert driver.app.profile.bests.get(DESCENT.origin(2, 7), False).ticks < slower.ticks
        driver.choose("Retry for the stars")
        paused(driver, "Next level")
        driver.until("level")
        assert (driver.scene.run.level.origin.number, driver.scene.session.scorecard) == (3, won.scorecard)


def test_with_every_star_no_retry_is_offered(corridor):
    with Driver(level(campaign=corridor.campaign), SMALL) as driver:
        driver.win()
        driver.tap("restart")
        assert driver.labels()[:2] == ["Next level", "Watch the replay"]


def test_the_last_level_leads_to_victory_even_through_a_retry_and_then_to_endless_levels(
    home, launch, corridor
):
    corridor.star_train = 4
    save(home, number=30)
    with launch() as driver:
        carry_on(driver)
        driver.win()
        driver.choose("Retry for the stars")
        driver.win()
        driver.choose("Into the daylight")
        for press in ("back", "confirm", "back"):  # the climb, the sunrise, the initials
            driver.frames(61)
            driver.tap(press)
        driver.frames(31)
        driver.choose("Go on")
        driver.until("level")
        assert driver.scene.run.level.origin == DESCENT.origin(31, 7)


def test_levels_offers_the_quickest_run_and_the_richest_when_they_differ(home, corridor):
    save(home)
    with Driver(size=SMALL) as driver:
        driver.choose("Levels")
        driver.tap("left", "confirm")
        driver.win()
        driver.choose("Play again")
        driver.steer(parse_commands("24R 1L* 80L 160R"))  # back, to burn the fox
        driver.until("win")
        driver.choose("Quit to menu")
        best = driver.app.profile.bests.get(DESCENT.origin(1, 7), False)
        for label, burns in (("Watch my best time", 0), ("Watch my best score", 1)):
            driver.tap("confirm")
            driver.choose(label)
            state = driver.scene.playback.replay.final_state()
            assert state.tally.burns == burns
            assert (state.clock == best.ticks, state.points == best.score) == (not burns, bool(burns))
            driver.tap("back")


def test_a_new_player_gets_descent_and_a_classic_player_is_shown_the_way_to_it(home, launch):
    with launch() as driver:
        assert entry(driver, "Play").value == "Descent"
    shutil.rmtree(home, ignore_errors=True)
    copy_released("v1/played", home)
    with launch() as driver:
        assert (entry(driver, "Continue").value, entry(driver, "Campaigns").value) == (
            "Classic, level 6",
            "Try Descent!",
        )
        driver.choose("New game", "Start")
        driver.until("level")
        paused(driver, "Quit to menu")
        assert driver.scene.menu.chosen == 0
        assert (entry(driver, "Continue").value, entry(driver, "New game").value) == ("Descent, level 1", "")
        driver.choose("Saved games", "Classic, level 6", "Continue")
        driver.until("level")
        paused(driver, "Quit to menu")
        assert (driver.scene.menu.chosen, entry(driver, "Continue").value) == (0, "Classic, level 6")


def test_the_daily_maze_calls_itself_so_and_leaves_the_cursor_on_the_first_entry():
    with Driver(size=SIZE) as driver:
        driver.choose("Daily maze")
        driver.until("level")
        driver.tap("pause")
        assert screen_of(driver).text("Daily maze")
        driver.choose("Quit to menu")
        assert driver.scene.menu.chosen == 0


@pytest.mark.parametrize(
    ("way", "waits_in"),
    [
        (["Continue"], "menu"),
        (["New game", "Start"], "new-game"),
        (["Saved games", "Descent, level 5", "Continue"], "ask"),
        (["Levels", None], "levels"),
    ],
)
@pytest.mark.usefixtures("nothing_is_new")
def test_every_way_in_waits_in_the_same_scene(home, launch, corridor, caplog, way, waits_in):
    caplog.set_level(logging.INFO)
    save(home, number=5)
    save(home, number=30)
    corridor.is_stalled = True
    with launch() as driver:
        for label in way:
            driver.choose(label) if label else driver.tap("confirm")
        driver.tap("down", "confirm")
        assert driver.name == "loading"
        driver.tap("back")
        assert driver.name == waits_in
        driver.tap("confirm")
        corridor.is_stalled = False
        driver.frames(3)
    assert scenes(caplog)[-2:] == ["loading", "level"]


@pytest.fixture
def nothing_is_new(home):
    Profile(home).met.add({OPENING_MARK, zone_mark("cistern"), *(kind.value for kind in HunterKind)})


def test_the_shaft_waits_for_the_next_level_and_going_back_calls_the_wait_off(home, corridor):
    save(home, number=1)
    with Driver(size=SMALL) as driver:
        while not driver.scene._session.job.is_done:  # the saved game's own level
            driver.frames()
        corridor.is_stalled = True
        carry_on(driver)
        driver.win()
        driver.tap("confirm")
        driver.skip()
        driver.app.window.resize(SIZE)
        driver.frames(15)
        assert screen_of(driver).text("Proving that there is a way out")
        driver.tap("back")
        corridor.is_stalled = False
        driver.frames(5)
        assert driver.name == "menu"
        carry_on(driver)
        assert driver.scene.run.level.origin.number == 2


@pytest.mark.usefixtures("nothing_is_new")
def test_a_level_is_awaited_only_until_the_wait_is_called_off(home, corridor):
    save(home)
    corridor.is_stalled = True
    with Driver(size=SMALL) as driver:
        driver.tap("confirm")
        job = driver.scene.job()
        assert job.is_awaited
        driver.tap("back")
        assert not job.is_awaited


def test_the_next_level_is_dealt_behind_play_and_is_not_dealt_again_after_a_relaunch(home, corridor):
    save(home, number=29)
    with Driver(size=SMALL) as driver:
        carry_on(driver, "5.")
        assert corridor.dealt == [29, 30]
        driver.win()
    corridor.is_stalled = True
    with Driver(size=SMALL) as driver:
        assert carry_on(driver).level.origin.number == 30


def test_levels_deals_the_level_under_the_cursor_unless_it_is_locked(home, corridor):
    save(home, number=3)
    with Driver(size=SMALL) as driver:
        driver.choose("Levels")
        driver.tap("right", "left", "left", "left")
        assert [number for number in corridor.dealt if number != 3] == [2, 1]
