"""Each goal says what it asks, and what to do now. A thief is seen with its key until it is burnt."""

from dataclasses import replace

import pytest

from game.formats.replay_file import parse_commands
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind, HunterStart
from game.rules.loot import Loot
from game.ui.draw import theme
from game.ui.level.hud import fields
from game.ui.level.hud.goals import GOAL_LOOKS, goal_look
from game.ui.level.hud.lessons import GOAL_LESSONS
from game.ui.level.looks.loot import LOOT_LOOKS
from game.ui.scenes.help.pages import SHEETS
from tests.support.drawn import drawn
from tests.support.driver import Driver, custom
from tests.support.screen import SIZE, screen_of
from tests.ui.level.stage import TUNING, hall

SPARK = LOOT_LOOKS[Loot.SPARK].colour


def heist(row="XS****m       ", **fields):
    thief = HunterStart(HunterKind.THIEF, (2, len(row)), 20)
    return replace(hall(row, **fields), goal=GoalKind.THIEF, hunters=(thief,))


def flood():
    tuning = replace(TUNING, breach_ticks=20, water_step_ticks=12, safe_ticks=0)
    return replace(hall(" S m      X", tuning=tuning), goal=GoalKind.FLOOD, breach=(2, 1))


def after(driver, commands):
    driver.steer(parse_commands(commands))
    return screen_of(driver)


def test_every_goal_has_its_looks_and_a_page_of_help():
    assert set(GOAL_LOOKS) == set(GoalKind)
    assert {look.help_page for look in GOAL_LOOKS.values()} <= {sheet.chapter for sheet in SHEETS}


def test_a_thiefs_level_says_its_goal_and_then_each_step():
    with Driver(custom(heist()), SIZE) as driver:
        driver.app.profile.met.add({lesson.name for lesson in GOAL_LESSONS})
        driver.until("level")
        driver.tap("restart")
        assert screen_of(driver).text("Burn the thief")
        assert after(driver, "36R").text("Only a blaze stops a thief: gather sparks")
        assert after(driver, "60R").text("Corner the thief, then blaze")
        assert after(driver, "1R*").text("Touch the thief for its key")
        assert after(driver, "60R").text("Run for the exit")
        driver.tap("pause")
        assert screen_of(driver).text("Burn the thief")
        driver.choose("How to play")
        assert screen_of(driver).text("Sparks come back")


def test_a_first_thief_has_a_lesson():
    with Driver(custom(heist()), SIZE) as driver:
        driver.until("level")
        assert after(driver, "12R").text(GOAL_LESSONS[0].words)


@pytest.mark.parametrize("light_cells", [0, 2])
def test_a_thief_shows_its_key_even_in_the_dark_and_is_gone_once_burnt(stage, light_cells):
    shown = stage(heist(light_cells=light_cells), "96R 1R* 60R 90L").frames(5)
    assert shown.count(theme.GOLD, (2, 14), within=20) > 30
    shown.until(lambda state: state.tally.keys).frames(150)
    assert not shown.count(theme.GOLD, shown.hunter(), within=20)


def test_sparks_that_come_back_are_seen_again(stage):
    shown = stage(heist("XS****m" + " " * 10 + "* "), "84R 1R*").frames(2)
    lying = shown.count(SPARK, (2, 4), 0.4, 120)
    assert lying
    assert not shown.frames(200).count(SPARK, (2, 4), 0.4, 120)
    shown.until(lambda state: (2, 4) in state.loot).frames(60)
    assert shown.count(SPARK, (2, 4), 0.4, 120) == pytest.approx(lying, rel=0.3)


def test_game_over_by_water_says_so():
    with Driver(custom(flood()), SIZE) as driver:
        driver.until("level")
        driver.steer(parse_commands("2R"))
        driver.until("game-over")
        screen = screen_of(driver)
        assert screen.text("Put out by the flood")
        assert not screen.text("You gave up")


def test_a_drawn_flood_counts_its_keys_and_a_level_with_no_moths_has_no_train():
    flooded = drawn("S K X", goal=GoalKind.FLOOD, breach=(0, 1))
    shown = goal_look(flooded).fields
    assert (fields.keys in shown, fields.flood in shown, fields.train in shown) == (True, True, False)
    assert fields.train in goal_look(drawn("Sm1 X")).fields
