"""Descent's first levels each show one prompt, when it is needed, until it is acted on."""

from dataclasses import replace

import pytest

from game.campaigns.catalogue import CLASSIC, DESCENT
from game.campaigns.classic.zones import HINTS
from game.formats.replay_file import parse_commands
from game.rules.replay import Run
from game.ui.draw import theme
from game.ui.level.hud.lesson_picker import Teacher
from game.ui.level.hud.lessons import LESSONS
from tests.support.driver import Driver, level
from tests.support.pixels import shows
from tests.support.screen import SIZE, screen_of
from tests.ui.level.stage import TUNING, hall, playing

DELIVERING, BLAZING = (LESSONS[DESCENT.lessons[number]].words for number in (1, 3))
TRAINS = LESSONS["lesson-trains"].words


def after(driver, commands):
    driver.steer(parse_commands(commands))
    return screen_of(driver)


def test_level_1_points_to_a_moth_and_then_the_lantern_until_it_is_lit():
    with playing(1, "XS m m  2   9") as driver:
        assert not after(driver, "200.").text(DELIVERING)
        words = after(driver, "24R").text(DELIVERING)
        assert words.top >= driver.scene.view.camera.viewport.bottom, "it covers none of the maze"
        assert shows(driver, (1.42, 6.35), theme.INK, 0.2)
        after(driver, "24R")
        assert shows(driver, (1.42, 9.35), theme.INK, 0.2)
        assert not after(driver, "48R").text(DELIVERING)


def test_level_2_speaks_once_there_is_a_train_to_lose_and_long_enough_to_be_read():
    with playing(2, "XSmmmm9    9", tuning=replace(TUNING, dash_moths=2)) as driver:
        assert not after(driver, "36R").text(TRAINS)
        assert after(driver, "36R").text(TRAINS)
        assert driver.scene.run.state.tally.moths == 4
        assert not after(driver, "180.").text(TRAINS)


@pytest.mark.parametrize("by_pad", [False, True])
def test_level_3_names_the_players_own_control_when_a_hunter_is_in_reach(by_pad):
    with playing(3, "XS****" + " " * 11 + "Mm9", speed=30) as driver:
        driver.app.change_settings(keys={"blaze": ("J",)}, buttons={"blaze": ("lb",)})
        if by_pad:
            driver.plug()
        assert not after(driver, "60R").text(BLAZING)
        screen = after(driver, "190.")
        words, control = screen.text(BLAZING), screen.text("LB" if by_pad else "J")
        assert words.inflate(140, 10).contains(control)
        driver.tap("lb" if by_pad else "j")
        assert not screen_of(driver).text(BLAZING)


def taught(maze, commands):
    """The lesson on show after each tick, with the state."""
    run = Run(maze, lives=3)
    teacher = Teacher(run, ())
    for command in parse_commands(commands):
        teacher.react(run.advance(command))
        yield teacher.showing, run.state


DASHING = replace(TUNING, dash_moths=2, waits_after_catch=True)


@pytest.mark.parametrize(("sparks", "is_taught"), [("    ", True), ("****", False)])
def test_the_dash_is_not_urged_on_a_flame_that_can_blaze(sparks, is_taught):
    shown = taught(hall(f"XS{sparks}mm    M 9", speed=1, tuning=DASHING), "96R 60.")
    assert (LESSONS["lesson-dashing"] in [lesson for lesson, _ in shown]) == is_taught


def test_no_lesson_points_at_anything_in_the_wait_after_a_catch():
    shown = list(taught(hall("XSmm  M      9", speed=60, tuning=DASHING), "30R 300."))
    assert any(lesson for lesson, _ in shown)
    assert {lesson for lesson, state in shown if state.lives.is_waiting} == {None}


def test_a_lesson_that_was_acted_on_never_comes_back():
    for is_shown in (True, False):
        with playing(1, "XSm  1  9") as driver:
            assert bool(after(driver, "24R").text(DELIVERING)) == is_shown
            after(driver, "36R")


@pytest.mark.parametrize("number", [1, 2])
def test_a_level_opens_with_its_name_and_its_idea_below_the_maze(number):
    with Driver(level(number, campaign=DESCENT), SIZE) as driver:
        driver.until("level")
        driver.frames(70)
        screen, maze = screen_of(driver), driver.scene.view.camera.viewport
        heading = screen.text(f"Level {number}  ·  {DESCENT.level_name(number)}")
        assert min(heading.top, screen.text(DESCENT.hints[number]).top) >= maze.bottom


@pytest.mark.parametrize(("campaign", "is_shown"), [(CLASSIC, True), (DESCENT, False)])
def test_a_zones_hint_belongs_to_classic(campaign, is_shown):
    with Driver(level(1, campaign=campaign), SIZE) as driver:
        driver.until("level")
        driver.frames(70)
        opening = " ".join(HINTS[driver.scene.view.theme.key].split()[:4])
        assert bool(screen_of(driver).text(opening)) == is_shown
