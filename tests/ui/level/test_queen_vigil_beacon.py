"""The three goals with views of their own, as a player sees and hears them."""

from dataclasses import replace

import pytest

from game.rules.level import GoalKind
from game.ui.draw import theme
from game.ui.level.camera import spot_of
from game.ui.level.goals.vigil import HELD_COLOUR
from game.ui.level.hud.goals import goal_look
from game.ui.sound.effects import Effect
from tests.support.pixels import patch
from tests.ui.level.stage import MOTH_WING, TUNING, hall

QUEENS = [Effect.QUEEN_WAKES, Effect.QUEEN_CALLS, Effect.QUEEN_STRUCK, Effect.QUEEN_LEAVES]
VIGILS = [Effect.LANTERN_LOW, Effect.LANTERN_OUT, Effect.LANTERN_LIT, Effect.DAWN]
BEACONS = [Effect.BEACON_REFUSES, Effect.BEACON_LIT, Effect.LANTERN_LIT]


def bower(row, col, **fields):
    tuning = replace(TUNING, queen_speed_units=40)
    return hall(row, goal=GoalKind.QUEEN, queen=(2, col), tuning=tuning, **fields)


def vigil(row, dawn_ticks):
    return hall(row, goal=GoalKind.VIGIL, tuning=replace(TUNING, gutter_ticks=150, dawn_ticks=dawn_ticks))


def advice(scene):
    return goal_look(scene.level).advice(scene.level, scene.run.state)


def queen_spot(scene):
    return spot_of(scene.run.state.queen.runner.at)


def thread(scene):
    """Whether it is gold, and whether it is red, halfway from her to the flame."""
    halfway = 2, (queen_spot(scene)[1] + scene.flame[1]) / 2
    return scene.count(theme.GOLD, halfway, 0.6) > 0, scene.count(theme.DANGER, halfway, 0.6) > 0


def test_the_queens_thread_strains_and_then_parts_and_she_calls(stage):
    scene = stage(bower("X     S" + " " * 16, 9), "200R")
    assert thread(scene.frames(85)) == (True, False)
    assert thread(scene.frames(45)) == (False, True)
    assert thread(scene.frames(70)) == (False, False)
    assert scene.speaker.among(QUEENS) == [Effect.QUEEN_WAKES, Effect.QUEEN_CALLS]
    assert advice(scene) == "She has lost you: go back for her"


def test_while_the_queen_follows_the_exit_is_as_gold_as_a_lantern(stage):
    lantern = stage(hall("9     Sm  X"), "", reduced_motion=True).frames(5).count(theme.GOLD, (2, 1), 1.6)
    scene = stage(bower("X     S    ", 10), "36R", reduced_motion=True).frames(2)
    assert not scene.count(theme.GOLD, (2, 1), 1.6)
    assert scene.frames(50).count(theme.GOLD, (2, 1), 1.6) > 0.8 * lantern > 0


def test_the_queen_shines_far_beyond_the_light(stage):
    scene = stage(bower("XS" + " " * 12, 13, light_cells=2), "").frames(5)
    assert scene.count(theme.GOLD, (2, 13)) > 20


def test_a_marker_points_to_a_queen_beyond_the_view(stage):
    def gold_at_the_edge(level):
        scene = stage(level, "").frames(2)
        edge = scene.view.camera.viewport.right
        return (abs(scene.pixels()[edge - 80 : edge, 100:-100] - theme.GOLD).sum(axis=2) < 45).any()

    row = "XKS" + " " * 60
    assert gold_at_the_edge(bower(row, 60))
    assert not gold_at_the_edge(hall(row))


def test_a_struck_queen_is_seen_to_fly_to_her_perch(stage):
    scene = stage(bower("X      S    M       ", 9), "12R 24L")
    scene.until(lambda state: state.queen.wakes_from)
    assert scene.count(theme.GOLD, queen_spot(scene), 0.5) == 0
    assert scene.frames(50).count(theme.GOLD, queen_spot(scene), 0.5) > 0
    assert Effect.QUEEN_STRUCK in scene.speaker.among(QUEENS)


def test_the_queen_leaves_by_the_exit_to_her_own_fanfare(stage):
    scene = stage(bower("X  S    ", 5), "12R 12.").until(lambda state: not state.queen)
    assert scene.speaker.among([*QUEENS, Effect.EXIT_OPEN]) == [Effect.QUEEN_WAKES, Effect.QUEEN_LEAVES]
    assert scene.hud_says("HOME")


def sky(scene):
    """The red less the blue, near the top of the view."""
    camera = scene.view.camera
    red, _, blue = scene.pixels()[camera.viewport.left + 2, camera.viewport.top + 30]
    return red - blue


def test_a_vigils_lantern_runs_down_warns_and_goes_out_and_the_dawn_stalls(stage):
    scene, lantern = stage(vigil("XS    6   m", 3000), "12R", reduced_motion=True).frames(30), (2, 7)
    fire, first_sky = scene.count(HELD_COLOUR, lantern, 1.4), sky(scene)
    assert 0 < scene.frames(150).count(HELD_COLOUR, lantern, 1.4) < fire
    assert not scene.speaker.among(VIGILS)
    assert scene.frames(150).count(theme.RED, lantern, 1.4) > 0
    assert scene.speaker.among(VIGILS) == [Effect.LANTERN_LOW]
    warm = sky(scene.frames(250))
    assert warm > first_sky + 20
    assert sky(scene.frames(90)) < first_sky + 20
    assert scene.speaker.among(VIGILS)[-1] is Effect.LANTERN_OUT
    assert scene.hud_says("DAWN WAITS")


def test_one_moth_relights_a_vigils_lantern_and_the_dawn_comes(stage):
    scene = stage(vigil("XS m  3", 400), "24R 300. 36R").until(lambda state: state.tally.exit_announced)
    heard = [effect for effect in scene.speaker.among(VIGILS) if effect is not Effect.LANTERN_LOW]
    assert heard == [Effect.LANTERN_OUT, Effect.LANTERN_LIT, Effect.DAWN]


def test_a_lantern_that_will_last_until_dawn_gives_no_warning(stage):
    scene = stage(vigil("XS m  6", 590), "12R").until(lambda state: state.tally.exit_announced)
    assert scene.speaker.among(VIGILS) == [Effect.DAWN]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_beacon_counts_the_train_refuses_a_short_one_and_blazes_for_a_long_one(stage, reduced_motion):
    level, beacon = hall("XSm   3   mm", goal=GoalKind.BEACON), (2, 7)
    scene = stage(level, "120R 30. 120L", reduced_motion=reduced_motion).frames(1)
    assert scene.count(MOTH_WING, beacon, 1.7, within=10) == 0
    assert scene.frames(20).count(MOTH_WING, beacon, 1.7, within=10) > 0
    assert scene.frames(50).label("2 more moths", theme.INK)
    assert scene.speaker.among(BEACONS) == [Effect.BEACON_REFUSES]
    scene.frames(60)
    unlit = patch(scene, beacon, 3)[:, 0].mean()
    scene.until(lambda state: not any(state.tally.needs)).frames(45)
    assert scene.speaker.among(BEACONS) == [Effect.BEACON_REFUSES, Effect.BEACON_LIT]
    assert patch(scene, beacon, 3)[:, 0].mean() > unlit + 15


def test_a_floods_lantern_is_in_its_advice_and_its_field(stage):
    scene = stage(hall("  Smm  2   X", goal=GoalKind.FLOOD, breach=(2, 1)), "36R 200. 24R").frames(2)
    assert advice(scene) == "Gather moths for the lantern"
    assert advice(scene.frames(170)) == "Light the lantern to open the exit"
    assert scene.hud_says("LANTERN")
    assert advice(scene.frames(100)) == "Outrun the water to the exit"
