"""The map of the descent, through the real loop."""

from itertools import combinations

import pygame
import pytest

from game.campaigns.catalogue import CAMPAIGNS, DESCENT
from game.rules.level import Difficulty
from game.rules.scoring import Stars
from game.storage.bests import Best
from game.storage.profile import Profile
from game.storage.saved_games import SavedGame, Scorecard
from game.ui.draw import theme
from game.ui.draw.sprites import sprite
from game.ui.scenes.level_map.nodes import PADLOCK_UNITS, STAR_UNITS, plate
from tests.support.corridor import Corridor
from tests.support.driver import Driver
from tests.support.screen import SIZE, screen_of

SMALL = (480, 360)


@pytest.fixture(autouse=True)
def corridor(monkeypatch):
    return Corridor(monkeypatch)


def open_map(home, number, size=SMALL, **settings):
    Profile(home).saved_games.save(SavedGame(DESCENT.origin(number, 7), Scorecard(3)))
    driver = Driver(size=size)
    driver.app.change_settings(**settings)
    driver.choose("Levels")
    return driver


def playing(driver):
    driver.until("level")
    return driver.scene.run.level.origin


@pytest.mark.parametrize("pad", [False, True])
def test_it_opens_where_the_game_stands_and_the_cursor_follows_the_trail(home, pad):
    with open_map(home, 7) as driver:
        if pad:
            driver.plug()
        seen = [driver.scene.chosen]
        for way in ("left", "down", "right", "down", "down", "down", "down", "right"):
            driver.tap(way)
            seen.append(driver.scene.chosen)
        assert seen == [7, 6, 12, 13, 19, 25, 31, 36, 36]
        driver.tap("confirm")
        assert driver.name == "levels", "it is locked"
        driver.tap(*["up"] * 5, "confirm")
        assert playing(driver) == DESCENT.origin(6, 7)


def test_a_mouse_scrolls_chooses_a_difficulty_and_plays_a_level(home):
    with open_map(home, 27, reduced_motion=True) as driver:
        driver.post(pygame.MOUSEWHEEL, x=0, y=3)
        driver.click(driver.scene.view.place_of(11))
        assert playing(driver) == DESCENT.origin(11, 7)
        driver.tap("pause")
        driver.choose("Quit to menu")
        driver.click((750, 34))
        driver.click(driver.scene.view.place_of(1))
        assert playing(driver) == DESCENT.origin(1, 7, Difficulty.HARD)


def test_the_endless_levels_go_on_below_as_far_as_the_game_has_come(home):
    with open_map(home, 1000, SIZE) as driver:
        assert not screen_of(driver).missing("The endless levels", "Level 1000")
        driver.tap("down", "down")
        assert driver.scene.chosen == 1002


def test_the_map_and_the_panel_show_a_levels_stars_conditions_and_records(home):
    Profile(home).bests.add(Best(DESCENT.origin(4, 7), True, 750, Stars.ESCAPE | Stars.PAR, 12_300, "x"))
    with open_map(home, 4, SIZE, reduced_motion=True) as driver:
        driver.tap("left")
        screen, view = screen_of(driver), driver.scene.view
        lines = "Thief", "Beat par, 0:05", "Deliver a train of 3", "12 300", "0:12.5", "Set with assists"
        assert not screen.missing(DESCENT.level_name(4), "The Cistern", *lines)
        stars, locks = screen.sprites("star", STAR_UNITS), screen.sprites("padlock", PADLOCK_UNITS)
        assert [abs(box.centerx - view.place_of(4)[0]) < 30 for box in stars] == [True, True]
        locked = [n for n in range(1, 7) if any(abs(box.centerx - view.place_of(n)[0]) < 2 for box in locks)]
        assert locked[-1:] == [6]
        assert not {2, 3, 4, 5} & set(locked)


def test_the_flame_travels_to_the_chosen_level(home):
    def is_at(number):
        x, y = driver.scene.view.place_of(number)
        face = sprite("flame", 100).get_at((50, 80))[:3]
        return screen_of(driver).count(face, (x - 25, y - 85, 50, 50)) > 30

    with open_map(home, 5, SIZE) as driver:
        screen_of(driver)
        assert is_at(5)
        driver.tap("left", "left", "left")
        assert not is_at(2)
        driver.frames(50)
        assert (is_at(5), is_at(2)) == (False, True)


def test_each_zone_is_drawn_in_its_own_colours(home):
    with open_map(home, 1, reduced_motion=True) as driver:
        screen_of(driver)
        tints = []
        for _ in DESCENT.zones:
            y = driver.scene.view.place_of(driver.scene.chosen)[1] / 2
            tints.append(pygame.transform.average_color(driver.app.window.surface, (20, y + 70, 250, 40))[:3])
            driver.tap("down")
    assert [tint.index(max(tint)) for tint in tints] == [2, 1, 2, 0, 2]  # blue, green, violet, rust, purple
    assert len(set(tints)) == len(tints)


def test_every_goal_has_a_shape_of_its_own():
    goals = {campaign.goal_of(number) for campaign in CAMPAIGNS.values() for number in range(1, 61)}
    with Driver(size=SMALL):
        shapes = [
            pygame.mask.from_surface(plate(goal, 60, theme.theme_named(""), True, False)) for goal in goals
        ]
    for first, second in combinations(shapes, 2):
        assert first.count() + second.count() - 2 * first.overlap_area(second, (0, 0)) > 100


@pytest.mark.parametrize("size", [(1, 1), (900, 60), (40, 300)])
def test_any_window_will_do(home, size):
    with open_map(home, 8) as driver:
        driver.app.window.resize(size)
        screen_of(driver)
        driver.tap("confirm")
        assert playing(driver).number == 8
