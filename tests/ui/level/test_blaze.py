"""The meter, the blaze, a burn, the run to the exit and a catch, on the screen and in the speaker."""

from dataclasses import replace

import numpy
import pygame
import pytest

from game.formats.replay_file import parse_commands
from game.maze.grid import LEFT
from game.rules.hunter_kind import HunterKind
from game.rules.state import Activity
from game.ui.draw import theme
from game.ui.level.hud.minimap import MapImage
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.level.queries import is_safety_ending
from game.ui.sound.effects import BURNS, SPARKS, Effect
from tests.support.pixels import patch, shows_sprite
from tests.support.screen import Screen
from tests.ui.level.stage import TUNING, hall, playing

RED = HUNTER_LOOKS[HunterKind.MINOTAUR].colour
RING_CELLS = 0.503  # from the flame to its meter
BLAZE = "60R 10. 1.*"
LOOKS = pytest.mark.parametrize(
    "settings", [{}, {"reduced_motion": True, "high_contrast": True}], ids=["usual", "assisted"]
)


def is_blazing(state):
    return state.players[0].blaze.ticks_left > 0


def wall_is_fiery(shown, col):
    red, _, blue = patch(shown, (1.5, col), 0.2).sum(axis=0)
    return red > 1.5 * blue


def has_own_colour(shown):
    pixels = patch(shown, shown.hunter(), 0.5)
    return (pixels[:, 0] > pixels[:, 1] + 80).mean() > 0.2


def ring(shown, cells):
    """The colours on a circle round the flame, clockwise from the top."""
    (x, y), reach = shown.view.camera.to_screen(shown.flame), cells * shown.view.camera.cell
    angles = numpy.linspace(0, 2 * numpy.pi, 40, endpoint=False)
    return shown.pixels()[
        (x + reach * numpy.sin(angles)).astype(int), (y - reach * numpy.cos(angles)).astype(int)
    ]


def is_fire(colours):
    return (colours[:, 0] > 200) & (colours[:, 1] > 90)


@LOOKS
def test_the_ring_fills_with_each_spark_and_their_pitch_rises(stage, settings):
    shown = stage(hall("XS* * * *   m9"), "18R 60. 24R 60. 24R 60. 24R", **settings)
    filled = [is_fire(ring(shown.frames(frames), RING_CELLS)).mean() for frames in (70, 84, 84)]
    assert filled == sorted(filled)
    assert filled[2] - filled[0] > 0.25
    assert filled[2] < 0.9
    assert is_fire(ring(shown.frames(84), RING_CELLS)).mean() > 0.95
    assert shown.speaker.among([*SPARKS, Effect.BLAZE_READY]) == [*SPARKS[1:], Effect.BLAZE_READY]


@LOOKS
def test_a_blaze_turns_the_light_the_flame_the_music_the_faces_and_the_routes(stage, settings):
    shown = stage(hall("XS****      M     m9", speed=1), BLAZE, whole_routes=True, **settings)

    def signs():
        return [
            wall_is_fiery(shown, 9),
            shows_sprite(shown, shown.flame, "flame_blazing", 1.16),
            shown.speaker.interlude == "blaze",
            not has_own_colour(shown),
            not shown.count(theme.RED, (2, 10)),
            shown.count(theme.INK, (2, 15)) > 0,
        ]

    shown.frames(68)
    assert signs() == [False] * 6
    shown.frames(60)
    assert signs() == [True] * 6
    shown.until(lambda state: not is_blazing(state)).frames(60)
    assert signs() == [False] * 6
    assert shown.speaker.among([Effect.BLAZE, Effect.BLAZE_OUT]) == [Effect.BLAZE, Effect.BLAZE_OUT]


@LOOKS
def test_the_last_second_is_unmistakable(stage, settings):
    shown = stage(hall("XS****      M     m9", speed=1), BLAZE, **settings)

    def signs():
        is_red = abs(ring(shown, 0.63) - theme.DANGER).sum(axis=1) < 40
        return [is_red.mean() > 0.2, has_own_colour(shown), not wall_is_fiery(shown, 11)]

    shown.until(lambda state: state.players[0].blaze.ticks_left == 61)
    assert (signs(), shown.speaker.frames_of(Effect.BLAZE_ENDING)) == ([False] * 3, [])
    shown.frames(35)
    assert signs() == [True] * 3
    assert len(shown.frames(60).speaker.frames_of(Effect.BLAZE_ENDING)) == 4


@LOOKS
def test_a_burn_stops_the_game_for_a_beat_and_each_pays_double(stage, settings):
    shown = stage(hall("XS****  M  A          m9", speed=1), BLAZE + " 110R", **settings)
    tick = shown.until(lambda state: state.tally.burns).run.state.tick
    assert shown.label("+1 000", theme.WHITE, 1.5)
    assert shown.frames(6).run.state.tick == tick
    assert shown.frames(1).run.state.tick == tick + 1
    assert shown.until(lambda state: state.tally.burns == 2).label("+2 000", theme.WHITE, 1.72)
    assert shown.speaker.among(BURNS) == list(BURNS[:2])


def test_the_points_of_two_burns_side_by_side_can_both_be_read(stage):
    shown = stage(hall("XS****  MA" + " " * 14 + "m9", speed=1), BLAZE + " 110R")
    shown.until(lambda state: state.tally.burns == 2).frames(15)
    assert shown.label("+1 000", theme.WHITE, 1.49)
    assert shown.label("+2 000", theme.WHITE, 1.72)


def test_in_play_a_burn_holds_the_clock_and_a_press_made_meanwhile_still_counts():
    with playing(9, "XS****  M       m9", speed=1) as driver:
        driver.steer(parse_commands(BLAZE))
        run = driver.scene.run
        driver.hands.set("right", True)
        while not run.state.tally.burns:
            driver.frames()
        driver.hands.set("right", False)
        tick = run.state.tick
        driver.tap("left")
        driver.frames(4)
        assert run.state.tick == tick
        driver.frames()
        assert (run.state.tick, run.state.players[0].runner.heading) == (tick + 1, LEFT)


def test_a_burnt_hunter_is_only_a_mark_until_it_returns(stage):
    shown = stage(hall("XS****  M           m9", speed=1), BLAZE + " 20R", whole_routes=True)
    shown.until(lambda state: state.tally.burns).frames(100)
    mark = shown.hunter()
    assert shown.count(RED, mark, 0.9, 70) > 20
    assert not shows_sprite(shown, mark, "minotaur", 0.86)
    assert not any(shown.count(colour, (2, 14)) for colour in (theme.RED, theme.INK)), "its route is gone"
    shown.until(lambda state: state.hunters[0].activity is not Activity.BURNT).frames(2)
    assert shows_sprite(shown, mark, "minotaur", 0.86)
    assert len(shown.speaker.frames_of(Effect.HUNTER_RETURNS)) == 1


def test_neither_the_map_nor_a_marker_shows_a_burnt_hunter(stage):
    level = hall("XS****  M" + " " * 50 + "m9", speed=1, tuning=replace(TUNING, return_steps=35))
    shown = stage(level, BLAZE + " 20R", enemy_routes=False, reduced_motion=True)

    def on_the_map():
        surface = pygame.Surface((960, 720))
        picture = MapImage(level, shown.run.state, shown.view.theme, (900, 300), None)
        picture.draw(surface, picture.image.get_rect(top=100), shown.run.state, 30)
        screen = Screen(surface)
        return [len(screen.sprites(name, 30)) for name in ("minotaur", "lantern")], screen

    def marked():
        edge = shown.view.camera.viewport.right
        return bool((abs(shown.pixels()[edge - 60 : edge, 200:500] - RED).sum(axis=2) < 30).any())

    shown.until(lambda state: state.tally.burns).frames(100)
    assert (on_the_map()[0][0], marked()) == (0, False)
    shown.until(lambda state: state.hunters[0].activity is not Activity.BURNT)
    assert (on_the_map()[0][0], marked()) == (1, True)
    assert len(on_the_map()[1].sprites("lantern", 37)) == 1


def test_a_refused_blaze_says_why(stage):
    shown = stage(hall("XS*    m9"), "24R 1.*").frames(26)
    assert shown.speaker.among([Effect.BLAZE, Effect.BLAZE_EMPTY]) == [Effect.BLAZE_EMPTY]
    assert shown.label("More sparks first", theme.QUIET)


def test_a_near_miss_pays_meter_and_shows_no_points(stage):
    level = hall("M  * S      m9X", speed=30)
    shown = stage(level, "24L 106. 60R").until(lambda state: state.players[0].score.near_misses).frames(40)
    assert not shown.label("Near miss +0", theme.ICE)
    assert (shown.player.has_full_meter, shown.run.state.points) == (True, 0)


@LOOKS
def test_the_run_to_the_exit_has_its_own_light_and_music_until_it_is_won(stage, settings):
    shown = stage(hall("M   Sm 1     X", speed=1), "48R 90. 70R", **settings)

    def edge_is_red():
        red, green, _ = shown.pixels()[480, shown.view.camera.viewport.top + 1]
        return red > green + 50

    shown.frames(20)
    assert (edge_is_red(), shown.speaker.interlude) == (False, None)
    shown.frames(100)
    assert (edge_is_red(), shown.speaker.interlude) == (True, "enraged")
    assert len(shown.speaker.frames_of(Effect.ENRAGE)) == 1
    assert (shown.frames(120).run.is_over, shown.speaker.interlude) == (True, None)


@LOOKS
def test_after_a_catch_the_camera_is_with_the_flame_at_once_and_safety_is_seen_to_end(stage, settings):
    shown = stage(hall("XS" + " " * 44 + "M m9", speed=1, theme="thicket"), "540R", **settings)

    def bubble():
        """How much of the way round the flame it goes."""
        circles = numpy.array([ring(shown, cells) for cells in numpy.arange(0.55, 1.1, 0.01)])
        return (abs(circles - theme.ICE).sum(axis=2) < 30).any(axis=0).mean()

    shown.until(lambda state: state.lives.lost).until(lambda state: not state.players[0].is_out)
    assert shown.view.camera.viewport.collidepoint(shown.view.camera.to_screen((2, 2)))
    assert (shown.flame, bubble() > 0.5) == ((2, 2), True)
    assert shown.speaker.frames_of(Effect.REKINDLE) == [shown.speaker.frame]
    shown.frames(70)
    assert (bubble() > 0.9, wall_is_fiery(shown, 5), shown.speaker.interlude) == (True, False, None)
    shown.frames(15)
    assert 0.3 < bubble() < 0.7
    shown.frames(40)
    assert bubble() == 0


def test_hunters_that_retreat_from_a_new_flame_look_harmless_until_safety_is_about_to_end(stage):
    shown = stage(hall("XS  M     m9", speed=10), "36R", reduced_motion=True)
    shown.until(lambda state: state.hunters[0].activity is Activity.FLEEING).frames(20)
    assert not has_own_colour(shown)
    assert has_own_colour(shown.until(is_safety_ending))


def test_a_blaze_with_burns_a_delivery_and_rage_never_flashes_more_than_three_times_a_second(stage):
    shown = stage(hall("S****mmm M A O 3    X", speed=1), "60R 1.* 130R 130. 60R", size=(480, 360))
    light = []
    while not shown.view.has_ended:
        ninths = pygame.transform.smoothscale(shown.frames().app.window.surface, (3, 3))
        light.append(pygame.surfarray.array3d(ninths).mean(axis=2).ravel() / 255)
    assert shown.run.state.tally.burns == 3
    for series in numpy.array(light).T:
        swings, anchor = [], series[0]
        for number, value in enumerate(series):
            if abs(value - anchor) > 0.1:
                swings, anchor = [*swings, number], value
        assert all(later - earlier > 60 for earlier, later in zip(swings, swings[6:], strict=False))
