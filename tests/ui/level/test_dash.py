"""The dash, the hunters' rhythm and the wait after a catch, as a player sees and hears them."""

from dataclasses import replace

import pytest

from game.formats.replay_file import parse_commands
from game.rules.level import GoalKind
from game.rules.state import Activity
from game.ui.draw import theme
from game.ui.level.camera import flame_spot
from game.ui.level.hud.lessons import LESSONS
from game.ui.sound.effects import Effect
from tests.support.pixels import patch, shows
from tests.support.screen import screen_of
from tests.ui.level.stage import TUNING, hall, playing

DASHING = replace(TUNING, dash_moths=2)
WAITING = replace(DASHING, waits_after_catch=1)
DASH_WORDS = LESSONS["lesson-dashing"].words
ABOVE = (-0.55, 0)
PRESS = "1R!"


def listen(driver, monkeypatch):
    heard = []
    monkeypatch.setattr(driver.app.speaker, "play", lambda effect, **_: heard.append(effect))
    return heard


def shows_near_flame(driver, right, colour, cells=0.3):
    row, col = flame_spot(driver.scene.run, 1)
    return shows(driver, (row, col + right), colour, cells)


def cyan_at(driver, spot):
    red, green, _ = patch(driver, spot, 0.6).T
    return (green - red > 70).sum()


def over(spot):
    return spot[0] + ABOVE[0], spot[1]


def test_the_frame_of_the_press_has_the_streak_and_the_sound(monkeypatch):
    with playing(2, "XSmm        9", tuning=DASHING, theme="crypt") as driver:
        driver.steer(parse_commands("48R 12."))
        heard, behind = listen(driver, monkeypatch), (2, flame_spot(driver.scene.run, 1)[1] - 1)
        before = cyan_at(driver, behind)
        driver.hands.set("item", True)
        driver.frames()
        assert Effect.DASH in heard
        assert before == 0 < cyan_at(driver, behind)


def test_a_flame_wears_wings_only_while_it_can_dash():
    with playing(2, "XS m m      9", tuning=DASHING) as driver:
        worn = []
        for commands in ("24R 30.", "24R 30.", PRESS + " 90."):
            driver.steer(parse_commands(commands))
            worn.append(shows_near_flame(driver, 0.45, theme.DASH))
        assert worn == [False, True, False]


def test_too_few_moths_are_refused_in_sight_and_in_hearing(stage):
    scene = stage(hall("XS m     9", tuning=DASHING), f"30R {PRESS}").frames(40)
    assert scene.speaker.among([Effect.DASH, Effect.DASH_REFUSED]) == [Effect.DASH_REFUSED]
    assert scene.label("A dash takes 2 moths", theme.INK)


def test_a_tap_within_a_hit_stop_is_not_lost():
    with playing(2, "XSmm        9", tuning=DASHING) as driver:
        driver.steer(parse_commands("36R"))
        driver.scene.view.burns.stop_for(0.1)
        driver.tap("item")
        assert driver.scene.run.state.players[0].train.moths == 2
        driver.frames(6)
        assert driver.scene.run.state.players[0].dash_ticks_left


def test_a_dazed_hunter_sees_stars_and_then_warns_that_it_wakes(stage):
    level = hall("XSmm  M         9", tuning=replace(DASHING, wake_ticks=600), theme="crypt")
    scene = stage(level, f"48R {PRESS} 90R", reduced_motion=True)
    scene.until(lambda state: state.hunters[0].activity is Activity.DAZED).frames(35)
    assert scene.speaker.among([Effect.DAZE])
    assert scene.count(theme.DASH, over(scene.hunter())) > 0 == scene.count(theme.RED, over(scene.hunter()))
    scene.until(lambda state: state.hunters[0].until - state.clock == 15)
    assert scene.count(theme.RED, over(scene.hunter())) > 0 == scene.count(theme.DASH, over(scene.hunter()))


@pytest.mark.parametrize("number", [2, 17])
def test_any_level_teaches_the_dash_when_a_hunter_nears_until_it_is_used(number):
    with playing(number, "XSmm" + " " * 10 + "M 9", tuning=DASHING, speed=40) as driver:
        driver.steer(parse_commands("30R"))
        assert not screen_of(driver).text(DASH_WORDS)
        driver.frames(150)
        screen = screen_of(driver)
        assert screen.text(DASH_WORDS).inflate(200, 10).contains(screen.text("Space"))
        driver.tap("item")
        assert not screen_of(driver).text(DASH_WORDS)
        assert "lesson-dashing" in driver.app.profile.met.names()


def test_the_music_and_the_hunters_tell_a_breath_from_the_chase(stage):
    tuning = replace(DASHING, press_ticks=120, breath_ticks=120)
    scene, told = stage(hall("XS" + " " * 12 + "Mm9", speed=20, tuning=tuning), "12R"), []
    for clock in (110, 150, 250):
        scene.until(lambda state, clock=clock: state.clock >= clock)
        told.append((scene.speaker.interlude, scene.count(theme.MINT, over(scene.hunter())) > 0))
    assert told == [(None, False), ("breath", True), (None, False)]
    assert scene.speaker.among([Effect.FALL_BACK, Effect.PRESS]) == [Effect.FALL_BACK, Effect.PRESS]


def test_a_thief_that_has_tired_sweats(stage):
    def blue_over_its_head(tire_ticks):
        tuning = replace(TUNING, thief_tire_ticks=tire_ticks)
        level = hall("XS*     T", speed=80, tuning=tuning, goal=GoalKind.THIEF, theme="crypt")
        scene = stage(level, "48R", reduced_motion=True).frames(200)
        red, _, blue = patch(scene, over(scene.hunter()), 1.4).T
        return ((blue > 220) & (red < 120)).sum()

    assert blue_over_its_head(1) > blue_over_its_head(0) + 100


@pytest.fixture
def caught(monkeypatch):
    """With Right still held from the chase."""
    with playing(2, "XS    M         m9", tuning=WAITING) as driver:
        driver.hands.set("right", True)
        while not driver.scene.run.state.lives.is_waiting:
            driver.frames()
        driver.heard = listen(driver, monkeypatch)
        yield driver


def test_the_wait_after_a_catch_takes_a_fresh_press_and_uses_nothing_up(caught):
    run = caught.scene.run
    clock, recorded = run.state.clock, run.replay()
    caught.frames(90)
    assert (run.state.clock, run.replay(), caught.heard) == (clock, recorded, [])
    caught.hands.set("right", False)
    caught.tap("right")
    assert run.state.clock > clock


def test_the_wait_is_said_and_its_arrows_point_from_the_flame(caught):
    assert screen_of(caught).text("Everything waits. Move when you are ready.")
    assert shows_near_flame(caught, 1.05, theme.WHITE)
    caught.tap("left")
    assert not shows_near_flame(caught, 1.05, theme.WHITE)
