"""From Descent's last win, through the climb, to the sunrise and the initials, in the real loop."""

from dataclasses import replace

import pygame
import pytest

from game.campaigns.campaign import Deal
from game.campaigns.catalogue import CAMPAIGNS, CLIMB, DESCENT
from game.computer.strengths import Strength
from game.formats.replay_file import parse_commands
from game.rules.level import GoalKind
from game.rules.scoring import Stars
from game.rules.tuning import Tuning
from game.sessions.party.coop import new_coop_game
from game.storage.journey import Journey, Won
from game.storage.profile import Profile
from game.storage.rows import Category
from game.storage.saved_games import SavedGame, Scorecard
from game.ui.draw.text import score_text
from game.ui.level.moths.sprites import MOST_IN_A_SWARM
from game.ui.scenes.ending.swarm import FLIGHT_SECONDS, moths_at
from game.work import finish
from tests.support.corridor import Corridor
from tests.support.drawn import drawn
from tests.support.driver import Driver
from tests.support.party import count_down, hurry_countdown, lobby
from tests.support.screen import SIZE, screen_of

JOURNEY = Journey(dict.fromkeys(range(1, 30), Won(40, Stars.ESCAPE)), 27, 143, 19, 60 * 4000)
SMALL = 240, 180
SHAFT = "X#\n #\nm#\nm#\n #\nS#\n #"
SHAFT_POINTS = 300


def short_climb(origin):
    yield
    tuning = Tuning(rekindle_ticks=20, safe_ticks=10, escape_points=0, second_points=0, water_step_ticks=12)
    level = drawn(SHAFT, goal=GoalKind.CLIMB, origin=origin, has_corridors=True, theme="abyss", tuning=tuning)
    return Deal(level, parse_commands("60U"))


def save_last_level(home, monkeypatch, finale=None):
    campaign = replace(Corridor(monkeypatch).campaign, finale=finale or replace(CLIMB, deal=short_climb))
    monkeypatch.setitem(CAMPAIGNS, DESCENT.key, campaign)
    Profile(home).saved_games.save(SavedGame(DESCENT.origin(30, 7), Scorecard(1, 90_000), journey=JOURNEY))


def go_to(driver, last):
    """From the main menu, as far as that step."""
    steps = {
        "win": lambda: (driver.choose("Continue"), driver.win()),
        "climb-card": lambda: (driver.choose("Into the daylight"), driver.frames(31)),
        "level": lambda: (driver.tap("confirm"), driver.until("level"), driver.hold("up", 12)),
        "ending": lambda: (driver.hold("up", 60), driver.until("ending", 240)),
        "initials": lambda: (driver.frames(61), driver.tap("confirm")),
    }
    for name, step in steps.items():
        step()
        assert driver.name == name
        if name == last:
            return


def skip_to_its_menu(driver):
    driver.frames(61)
    driver.tap("confirm")
    if driver.name == "initials":
        driver.tap("back")
    driver.frames(31)


def high_score(driver):
    (line,) = driver.app.profile.high_scores.table(Category.of(DESCENT.origin(30, 7)))
    return line


@pytest.fixture
def driver(home, monkeypatch):
    save_last_level(home, monkeypatch)
    with Driver(size=SMALL) as driver:
        yield driver


def test_the_real_climb_leads_to_the_sunrise_the_figures_the_initials_and_level_31(home, monkeypatch):
    save_last_level(home, monkeypatch, CLIMB)
    deal = finish(CLIMB.deal(CLIMB.origin(1, 7)))
    top = deal.proof_replay().final_state()
    with Driver(size=SMALL) as driver:
        go_to(driver, "climb-card")
        score = high_score(driver).score + top.points
        driver.tap("confirm")
        driver.until("level")
        assert (driver.scene.run.level, driver.scene.tune) == (replace(deal.level, swarm=1163), "climb")
        driver.steer(deal.proof)
        driver.until("ending", 240)
        seconds = 0
        while driver.name == "ending" and seconds < 20:
            driver.game.frame(1 / 20)
            seconds += 1 / 20
        assert (driver.name, 8 < seconds < 13) == ("initials", True)
        driver.type("ASH")
        driver.tap("confirm")
        driver.app.window.resize(SIZE)
        moths = score_text(1163 + top.tally.moths)
        assert not screen_of(driver).missing(
            "Daylight!", moths, "27", "143", "19", "32 / 90", score_text(score)
        )
        line = high_score(driver)
        assert (line.initials, line.score, line.origin.number) == ("ASH", score, 30)
        driver.choose("Go on")
        driver.until("level")
        assert driver.scene.run.level.origin.number == 31


def test_catches_and_a_restart_in_the_climb_cost_the_game_nothing(driver):
    go_to(driver, "level")
    saved = driver.app.profile.saved_games.all()
    driver.frames(300)
    assert (driver.name, driver.scene.run.state.lives.lost > saved[0].scorecard.lives) == ("level", True)
    driver.tap("pause")
    driver.choose("Restart")
    assert (driver.name, driver.scene.run.state.clock) == ("level", 0)
    assert driver.app.profile.saved_games.all() == saved


@pytest.mark.parametrize("pad", [False, True])
def test_one_fresh_press_skips_the_climb_and_another_the_sunrise(driver, pad):
    go_to(driver, "win")
    if pad:
        driver.plug()
    driver.choose("Into the daylight")
    driver.tap("back", "confirm")
    assert driver.name == "climb-card"
    driver.frames(31)
    driver.tap("back", "back", "confirm")
    assert (driver.name, driver.labels()) == ("ending", [])
    skip_to_its_menu(driver)
    assert driver.labels()[:2] == ["Your run", "Go on"]
    driver.tap("back")
    assert driver.name == "menu"


@pytest.mark.parametrize("closed_at", ["win", "climb-card", "level", "ending", "initials"])
def test_quitting_anywhere_after_the_kill_loses_nothing(home, monkeypatch, closed_at):
    save_last_level(home, monkeypatch)
    with Driver(size=SMALL) as driver:
        go_to(driver, closed_at)
        before = high_score(driver).score
        driver.post(pygame.QUIT)
        assert driver.name is None
    has_climbed = closed_at in ("ending", "initials")
    with Driver(size=SMALL) as driver:
        driver.choose("Continue")
        if not has_climbed:
            assert driver.name == "climb-card"
            driver.frames(31)
            driver.tap("confirm")
            driver.until("level")
            driver.hold("up", 70)
        driver.until("ending", 240)
        driver.frames(61)
        driver.tap("confirm")
        assert driver.name == "initials"
        driver.type("ASH")
        driver.tap("confirm")
        line = high_score(driver)
        assert (line.initials, line.score) == ("ASH", before + SHAFT_POINTS * (not has_climbed))
    with Driver(size=SMALL) as driver:
        driver.choose("Continue")
        driver.until("level")
        assert driver.scene.run.level.origin.number == 31


def test_it_can_be_watched_and_climbed_again_for_no_more_points(driver):
    go_to(driver, "initials")
    driver.tap("back")
    driver.frames(31)
    saved = driver.app.profile.saved_games.all()
    driver.choose("Quit to menu", "Watch the ending")
    skip_to_its_menu(driver)
    driver.choose("Climb again")
    driver.until("level")
    driver.hold("up", 70)
    driver.until("ending", 240)
    driver.frames(61)
    driver.tap("confirm")
    driver.frames(31)
    assert (driver.name, driver.app.profile.saved_games.all()) == ("ending", saved)
    driver.choose("Quit to menu")
    assert driver.name == "menu"


def test_a_party_climbs_together_in_one_close_view(home, monkeypatch):
    hurry_countdown(monkeypatch)
    game = new_coop_game(7)
    journey = replace(JOURNEY, final_score=500, is_ending_due=True, is_climb_due=True)
    Profile(home).saved_games.save(replace(game, origin=replace(game.origin, number=31), journey=journey))
    with lobby("coop") as driver:
        driver.tap("E")
        driver.app.seating.occupants[1] = Strength.FIERCE
        driver.tap("confirm")
        driver.until("climb-card")
        driver.frames(31)
        driver.tap("confirm")
        driver.until("level")
        count_down(driver)
        camera, run = driver.scene.view.camera, driver.scene.run
        while not run.is_over and run.state.tick < 3600 and driver.name == "level":
            driver.game.frame(1 / 20)
            cells = [(row / 1200, col / 1200) for row, col in (each.runner.at for each in run.state.players)]
            assert (camera.in_view(cells, margin=0), camera.shows_all) == (cells, False)
        driver.until("ending", 240)
        skip_to_its_menu(driver)
        driver.choose("Back to the lobby")
        assert driver.name == "lobby"


@pytest.mark.parametrize("scene", ["climb-card", "ending"])
@pytest.mark.parametrize("is_reduced", [False, True])
def test_with_reduced_motion_the_swarm_stands_still(driver, scene, is_reduced):
    driver.app.change_settings(reduced_motion=is_reduced)
    go_to(driver, scene)
    driver.frames(80)
    before = pygame.image.tobytes(driver.app.window.surface, "RGB")
    driver.frames(10)
    assert (pygame.image.tobytes(driver.app.window.surface, "RGB") == before) == is_reduced


@pytest.mark.parametrize("count", [0, 20, 1000])
def test_moths_leave_the_well_and_end_round_the_flame(count):
    well, perch = 300 + 600j, 300 + 250j
    assert not moths_at(count, well, perch, 0)
    gathered = moths_at(count, well, perch, FLIGHT_SECONDS)
    assert len(gathered) == min(count, MOST_IN_A_SWARM)
    assert all(60 < abs(at - perch) < 250 for at, *_ in gathered)


@pytest.mark.parametrize(("keeps_journey", "scene"), [(False, "victory"), (True, "ending")])
def test_a_campaign_of_two_levels_ends(home, monkeypatch, keeps_journey, scene):
    corridor = Corridor(monkeypatch)
    pack = replace(
        corridor.campaign,
        key="pack",
        zones=("crypt",),
        levels_per_zone=2,
        length=2,
        finale=None,
        names=("First", "Last"),
        restart_costs_life=keeps_journey,
    )
    monkeypatch.setitem(CAMPAIGNS, pack.key, pack)
    Profile(home).saved_games.save(SavedGame(pack.origin(1, 7), Scorecard(3)))
    with Driver(size=(240, 180)) as driver:
        for label in ("Continue", "Next level"):
            driver.choose(label)
            driver.win()
        driver.choose("Into the daylight")
        driver.tap(*["back"] * (not keeps_journey))  # from the initials, which follow a finale's figures
        for _ in ("at once", "on Continue"):
            assert driver.name == scene
            if keeps_journey:
                skip_to_its_menu(driver)
            assert "Go on" not in driver.labels()
            driver.choose("Quit to menu", "Levels")
            driver.tap("right", "down")
            assert driver.scene.chosen == 2
            driver.tap("back")
            driver.choose("Continue")
    assert max(corridor.dealt) == 2
