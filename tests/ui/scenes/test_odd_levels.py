"""Levels that only a file or the workshop can give: each plays, pauses, shows its map and opens to edit."""

import random
from dataclasses import replace

import pytest

from game.campaigns.campaign import Deal
from game.formats.level_file import dump_level
from game.maze.grid import DIRECTIONS
from game.rules.level import GoalKind, Power
from game.rules.limits import check_level
from game.rules.replay import Replay
from game.rules.state import Command
from game.rules.tuning import Tuning
from game.sessions.single_level import CustomSession
from game.ui.navigation.destinations import Play, Watch, Workshop
from game.ui.navigation.transitions import swap_all
from tests.support.arenas import arena, put
from tests.support.drawn import drawn
from tests.support.driver import Driver

SMALL = (480, 360)
BLAZING = Tuning(blaze_sparks=1, wake_ticks=1)
LEVELS = {
    "a boss in one row": lambda: drawn(
        "X*S..B", goal=GoalKind.BOSS, boss_phases=(Power.NONE,), tuning=BLAZING
    ),
    "a boss with every power, in the dark": lambda: drawn(
        "#########\n#X*S...B#\n#m#####.#\n#..1....#\n#########",
        goal=GoalKind.BOSS,
        boss_phases=(~Power.NONE, Power.NONE) * 4,
        tuning=replace(BLAZING, rekindle_ticks=1, safe_ticks=0),
        light_cells=1,
        theme="no such zone",
    ),
    "a thief, a key and no moth": lambda: drawn("K*S.T.X", goal=GoalKind.THIEF, tuning=BLAZING),
    "a flood from under the flame": lambda: drawn(
        "S.K..X", goal=GoalKind.FLOOD, breach=(0, 0), tuning=Tuning(breach_ticks=1, water_step_ticks=1)
    ),
    "an arena with no pace or blaze": lambda: arena("abyss", rush_ticks=50, top_pace=0, blaze_sparks=0),
}


def unproven(level):
    def deal():
        yield
        return Deal(level, None)

    return lambda app: Play(CustomSession(app.profile, deal()))


def wandering(seed, ticks=120):
    dice = random.Random(seed)
    steps = (Command((dice.choice(DIRECTIONS),), blaze=dice.random() < 0.3) for _ in range(ticks // 12))
    return tuple(command for command in steps for _ in range(12))


@pytest.mark.parametrize("name", LEVELS)
def test_it_is_played_watched_with_two_seats_and_edited(name, tmp_path):
    level = check_level(LEVELS[name]())
    (path := tmp_path / "odd.level").write_bytes(dump_level(level))
    with Driver(unproven(level), SMALL) as driver:
        driver.until("level")
        run = driver.scene.run
        for overlay in ("map", "pause"):
            driver.tap(overlay)
            assert driver.name == overlay
            driver.tap(overlay)
        driver.steer(wandering(1))
        assert run.state.clock
        driver.game.stack.apply(swap_all(Watch(Replay(level, (wandering(2), wandering(3)), 3), name)))
        driver.frames(120)
        assert driver.scene.playback.run.state.clock
        driver.game.stack.apply(swap_all(Workshop(path)))
        driver.frames(3)
        assert driver.scene.editor.draft.level == level


def test_an_arena_from_a_file_has_no_lives_and_tells_its_score():
    with Driver(unproven(arena(rush_ticks=30, rekindle_ticks=1, safe_ticks=0)), SMALL) as driver:
        driver.until("level")
        run = driver.scene.run
        assert run.state.lives.left is None
        for caught in range(1, 5):
            put(run, run.level.hunters[0].cell)
            driver.frames(3)
            assert run.state.lives.lost == caught
        driver.until("result", frames=120)
        assert (driver.scene.title, driver.labels()[-1]) == ("Time!", "Leave this maze")
        driver.frames(31)
        driver.choose("Play again")
        assert (driver.name, driver.scene.run.state.lives.lost) == ("level", 0)
