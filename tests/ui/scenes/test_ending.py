"""Descent's ending, through the real loop."""

from dataclasses import replace

import pygame
import pytest

from game.campaigns.catalogue import CAMPAIGNS, DESCENT
from game.rules.scoring import Stars
from game.storage.journey import Journey, Won
from game.storage.profile import Profile
from game.storage.saved_games import SavedGame, Scorecard
from game.ui.draw.text import score_text
from game.ui.scenes.ending.flight import GATHER_SECONDS, MOST_MOTHS_SHOWN, RISE_SECONDS, Flight
from game.ui.scenes.shaft.trail import Trail
from tests.support.corridor import Corridor
from tests.support.driver import Driver
from tests.support.screen import SIZE, screen_of

JOURNEY = Journey(dict.fromkeys(range(1, 30), Won(40, Stars.ESCAPE)), 27, 143, 19, 60 * 4000)
TRAIL = Trail(5, 6, 480, 560)


@pytest.fixture
def won(home, monkeypatch):
    """A game that was saved at the last level, continued and won, up to the initials."""
    Corridor(monkeypatch)
    Profile(home).saved_games.save(SavedGame(DESCENT.origin(30, 7), Scorecard(3, 90_000), journey=JOURNEY))
    with Driver(size=(240, 180)) as driver:
        driver.choose("Continue")
        driver.win()
        driver.choose("Into the daylight")
        yield driver


def test_it_lasts_15_to_25_seconds_tells_the_whole_run_and_leads_on(won):
    won.tap("back")
    seconds = 0
    while not won.labels():
        won.game.frame(1 / 20)
        seconds += 1 / 20
    assert 15 < seconds < 25
    won.app.window.resize(SIZE)
    score = score_text(won.scene._session.scorecard.score)
    assert not screen_of(won).missing("Daylight!", "1 163", "27", "143", "19", "32 / 90", "1:06:41", score)
    won.choose("Go on")
    won.until("level")
    assert won.scene.run.level.origin.number == 31


@pytest.mark.parametrize("pad", [False, True])
def test_only_a_fresh_press_skips_it_and_a_second_does_not_leave(won, pad):
    if pad:
        won.plug()
    won.hands.set("back", True)
    won.frames()
    won.tap("confirm", "confirm")
    won.frames(90)
    assert (won.name, won.labels()) == ("ending", [])
    won.hands.set("back", False)
    won.tap("confirm", "confirm")
    assert (won.name, won.labels()[0]) == ("ending", "Go on")
    won.frames(30)
    won.tap("back")
    assert won.name == "menu"


@pytest.mark.parametrize("is_calm", [False, True])
def test_with_reduced_motion_it_is_told_in_still_pictures(won, is_calm):
    won.app.change_settings(reduced_motion=is_calm)
    won.tap("back")
    won.frames(80)
    before = pygame.image.tobytes(won.app.window.surface, "RGB")
    won.frames(10)
    assert (pygame.image.tobytes(won.app.window.surface, "RGB") == before) == is_calm


@pytest.mark.parametrize("each", [0, 2, 40])
def test_moths_wait_at_their_levels_and_end_round_the_flame(each):
    flight = Flight(Journey(dict.fromkeys((3, 20), Won(5 * each, Stars.ESCAPE))), TRAIL, 300)
    homes, end = [complex(*TRAIL.stop(number)) for number in (3, 20)], RISE_SECONDS + GATHER_SECONDS
    assert len(flight.moths(0)) == min(10 * each, MOST_MOTHS_SHOWN)
    assert all(min(abs(at - home) for home in homes) < 41 for at, _ in flight.moths(0))
    assert [flight.rescued(seconds) for seconds in (0, end / 2, end)] == [0, 5 * each, 10 * each]
    assert flight.flame(end).imag < 0
    assert all(60 < abs(at - flight.flame(end)) < 250 for at, _ in flight.moths(end))


def skip_to_its_menu(driver):
    driver.frames(61)
    driver.tap("confirm")
    driver.frames(31)


@pytest.mark.parametrize("closed_at", ["initials", "ending"])
def test_an_ending_that_was_not_seen_comes_on_continue_and_then_only_when_asked_for(
    home, monkeypatch, closed_at
):
    Corridor(monkeypatch)
    Profile(home).saved_games.save(SavedGame(DESCENT.origin(30, 7), Scorecard(3, 90_000), journey=JOURNEY))
    with Driver(size=(240, 180)) as driver:
        driver.choose("Continue")
        driver.win()
        driver.choose("Into the daylight")
        driver.tap(*["back"] * (closed_at == "ending"))
        assert driver.name == closed_at
        driver.post(pygame.QUIT)
    with Driver(size=(240, 180)) as driver:
        driver.choose("Continue")
        assert driver.name == "initials"
        driver.tap("back")
        skip_to_its_menu(driver)
        driver.choose("Watch again")
        assert (driver.name, driver.labels()) == ("ending", [])
    with Driver(size=(240, 180)) as driver:
        driver.choose("Continue")
        driver.until("level")
        driver.tap("pause")
        driver.choose("Quit to menu", "Campaigns", "Watch the ending")
        skip_to_its_menu(driver)
        driver.choose("Quit to menu")
        assert driver.name == "menu"


@pytest.mark.parametrize(("keeps_journey", "scene"), [(False, "victory"), (True, "ending")])
def test_a_campaign_of_two_levels_ends(home, monkeypatch, keeps_journey, scene):
    corridor = Corridor(monkeypatch)
    pack = replace(
        corridor.campaign,
        key="pack",
        zones=("crypt",),
        levels_per_zone=2,
        length=2,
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
        driver.tap("back")  # from the initials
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
