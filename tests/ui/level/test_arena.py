"""Rush as it is seen and heard: the renewal, the pace, the last seconds, and the race against the best."""

from dataclasses import replace
from functools import cache

import numpy
import pytest

from game.campaigns.rush.arenas import ARENAS, rush_origin
from game.campaigns.rush.deal import deal_arena
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.rules.replay import Run
from game.rules.rush.clock import ticks_left
from game.rules.rush.pace import pace_multiplier
from game.sessions.rush import RushSession
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.level.arena.renewal_pictures import warning_colour
from game.ui.level.camera import spot_of
from game.ui.level.ground.terrain import Terrain
from game.ui.level.hud.fields import Standing
from game.ui.level.hud.lesson_picker import Teacher
from game.ui.level.hud.lessons import ARENA_LESSONS
from game.ui.navigation.destinations import Play
from game.ui.sound.effects import Effect
from game.ui.sound.tunes import rush_tune
from game.work import finish
from tests.support.driver import Driver
from tests.support.pixels import shows_sprite
from tests.support.screen import SIZE, screen_of

_ROUND_TICKS = 840
_STEADY = {"fever_ticks": 0, "fever_pace": 0, "short_train_pace": 1}


@cache
def short_round(number=0):
    level = finish(deal_arena(rush_origin(ARENAS[number], 7)))
    level = replace(
        level, tuning=replace(level.tuning, rush_ticks=_ROUND_TICKS, pace_per_multiplier=1, **_STEADY)
    )
    run, bot = Run(level), ComputerPlayer(level, strength=Strength.GENTLE)
    while not run.is_over:
        run.advance(bot.command(run.state))
    return run.replay()


def beats_left(state):
    return max(renewal.beats_left for renewal in state.rush.renewals)


@pytest.mark.parametrize("size", [(800, 600), (800, 1200), (1920, 600)])
def test_the_whole_arena_is_in_view_and_its_lanterns_are_gold(stage, size):
    show = stage(None, short_round(), size).frames()
    camera, level = show.view.camera, show.level
    for corner in ((-0.5, -0.5), (level.maze.height - 0.5, level.maze.width - 0.5)):
        assert camera.viewport.collidepoint(camera.to_screen(corner))
    assert all(shows_sprite(show, lantern.cell, "lantern", 1.5) for lantern in level.lanterns)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_every_wall_is_marked_for_half_a_second_before_it_rises(stage, reduced_motion):
    show = stage(None, short_round(), reduced_motion=reduced_motion).until(beats_left)
    marked, risen = {}, 0
    while beats_left(show.run.state):
        tick = show.run.state.tick
        show.until(lambda state, tick=tick: state.tick > tick, draws=False)
        before, now = show.run.previous.world.walls, show.run.state.world.walls
        for cell in now.cells_unlike(before):
            if before.is_open(cell) and not now.is_open(cell):
                risen += 1
                assert tick - marked[cell] >= 30
        for spot in show.view.arena.renewal.warnings:
            marked.setdefault(spot, tick)
        if beats_left(show.run.state) == show.level.tuning.sweep_beats and tick % 3 == 0:
            spot, colour = min(marked, key=marked.get), warning_colour(show.view.theme)
            assert show.frames(0).count(colour, spot, 1, 100) > 8
    assert risen > 5


def test_the_front_is_bright_and_leaves_the_hunters_as_they_were(stage):
    show = stage(None, short_round(), enemy_routes=False).until(lambda state: beats_left(state) == 20)
    lit = show.pixels()
    show.view.arena.renewal.draw = lambda *_: None
    plain = show.frames(0).pixels()
    assert ((lit - plain).sum(axis=2) > 150).sum() > 4 * show.view.camera.cell**2
    for hunter in (each for each in show.run.previous.hunters if each.is_present):
        x, y = show.view.camera.to_screen(spot_of(hunter.at))
        assert numpy.array_equal(lit[x - 4 : x + 4, y - 4 : y + 4], plain[x - 4 : x + 4, y - 4 : y + 4])


def test_a_renewed_half_is_drawn_as_if_it_had_always_been_so(stage):
    show = stage(None, short_round()).until(beats_left).until(lambda state: not beats_left(state))
    view, state, surface = show.view, show.run.state, show.app.window.surface
    pictures = []
    for terrain in (view.terrain, Terrain(show.level, state, view.theme, view.camera, None, False)):
        terrain.draw(surface, view.camera, view.lights)
        pictures.append(show.pixels())
    assert numpy.array_equal(*pictures)


def test_the_music_the_lamps_and_the_hud_follow_the_pace(stage):
    show = stage(None, short_round(), reduced_motion=True).frames()
    lamp, tuning = (-1, 12), show.level.tuning
    camera, at_rest = show.view.camera, show.pixels()
    assert (show.scene.tune, show.speaker.intensity) == (rush_tune("cistern"), 0)
    show.run.state = show.run.state._replace(rush=show.run.state.rush._replace(pace=tuning.top_pace // 2))
    show.frames(45)
    assert show.speaker.intensity == pytest.approx(0.5, abs=0.05)
    assert show.pixels()[camera.to_screen(lamp)].sum() > at_rest[camera.to_screen(lamp)].sum() + 100
    assert show.hud_says(str(pace_multiplier(tuning, show.run.state.rush.pace)))


def test_the_countdown_only_adds_light_points_to_the_lanterns_and_ends_in_time_up(stage):
    show = stage(None, short_round())
    show.until(lambda state: ticks_left(show.level, state.clock) < 500 and state.players[0].train.moths)
    assert all(show.count(theme.INK, lantern.cell, 2.6, 30) > 60 for lantern in show.level.lanterns)
    counting, (x, y) = show.pixels(), show.view.camera.to_screen((6, 14))
    show.view.arena.draw = lambda *_: None
    added = (counting - show.frames(0).pixels())[x - 60 : x + 60, y - 90 : y + 90]
    assert (added.sum(axis=2) > 150).mean() > 0.1
    assert (added.min(axis=2) < 0).mean() < 0.03  # the flame's own arrow may be there
    show.until(lambda _: show.run.is_over)
    clock = show.speaker.among({Effect.CLOCK_TICK, Effect.CLOCK_LAST, Effect.TIME_UP})
    assert clock == [Effect.CLOCK_TICK] * 7 + [Effect.CLOCK_LAST] * 3 + [Effect.TIME_UP]
    assert show.speaker.among({Effect.PACE_UP})
    assert not show.speaker.among({Effect.LANTERN_LIT})
    assert show.count(theme.INK, (6, 14), 4) > 1500


@pytest.mark.parametrize(
    ("best", "words"), [(500, "BEHIND BEST"), (0, "LEVEL WITH BEST"), (-1, "AHEAD OF BEST")]
)
def test_the_hud_says_how_the_run_stands_against_the_best(stage, best, words):
    show = stage(None, short_round()).frames()
    assert not show.hud_says(words)
    show.view.draw(Canvas(show.app.window.surface), 0, Standing(best=best))
    assert show.hud_says(words)


def test_a_first_rush_teaches_the_pace_and_races_the_sessions_best():
    with Driver(lambda app: Play(RushSession(app.profile, rush_origin(ARENAS[0], 7))), SIZE) as driver:
        driver.until("level")
        driver.scene.session.best_score_at = lambda clock: 900
        driver.hold("right", 5)
        assert not screen_of(driver).missing(ARENA_LESSONS[0].words, "BEHIND BEST", "TIME LEFT")


def test_a_rush_teaches_that_the_pace_fades():
    level = short_round().level
    run, bot = (
        Run(replace(level, tuning=replace(level.tuning, pace_train=2, rush_ticks=2400))),
        ComputerPlayer(level, strength=Strength.FIERCE),
    )
    wanted = {"lesson-fading"}
    teacher, shown = Teacher(run, {lesson.name for lesson in ARENA_LESSONS} - wanted), set()
    while not run.is_over:
        teacher.react(run.advance(bot.command(run.state)))
        shown.add(teacher.showing)
    assert {lesson.name for lesson in shown if lesson} == wanted


@pytest.mark.parametrize(("pace", "fade_ticks", "says"), [(0, 240, False), (5, 240, True), (5, 0, False)])
def test_the_hud_says_when_the_pace_is_fading(stage, pace, fade_ticks, says):
    level = short_round().level
    show = stage(replace(level, tuning=replace(level.tuning, pace_fade_ticks=fade_ticks)), "1.")
    show.run.state = show.run.state._replace(rush=show.run.state.rush._replace(pace=pace))
    assert show.frames(0).hud_says("PACE FADES") == says
