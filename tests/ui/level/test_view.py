"""What is really on the screen, and what is really asked of the speaker."""

from dataclasses import replace

import numpy
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.draw import text, theme
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Action, Device, Press
from game.ui.level.audio.cues import Cues
from game.ui.level.camera import spot_between
from game.ui.sound.effects import Effect
from tests.support.drawn import Play, drawn
from tests.support.driver import Driver, custom, level
from tests.support.pixels import patch, shows
from tests.ui.level.stage import hall


@pytest.mark.parametrize("size", [(640, 480), (1920, 1080), (3840, 2160)])
def test_every_wall_is_drawn_where_the_maze_has_one_and_nowhere_else(size):
    with Driver(level(5), size) as driver:
        driver.app.change_settings(high_contrast=True, reduced_motion=True)
        driver.until("level")
        driver.steer(driver.scene.session.deal.proof[:40])
        maze, state = driver.scene.run.level.maze, driver.scene.run.state
        busy = [spot_between(at, at, 0) for at in (state.players[0].runner.at, state.hunters[0].at)]
        for row, line in enumerate(maze.tiles()):
            for col in range(1 - row % 2, len(line), 2):
                spot = (row - 1) / 2, (col - 1) / 2
                if all(abs(spot[0] - y) + abs(spot[1] - x) > 2 for y, x in busy):
                    assert (patch(driver, spot, 0.06).min() > 150) == (line[col] == "1"), spot


def test_the_dotted_route_changes_on_the_tick_that_a_gate_drops():
    loop = drawn("#########\n#M  Sg  #\n# ##### #\n#       #\n####X####", speed=1)
    red = theme.RED
    with Driver(custom(loop)) as driver:
        driver.app.change_settings(whole_routes=True)
        driver.until("level")
        driver.hold("right", 24)
        driver.frames(60)
        assert (shows(driver, (1, 3), red, 0.7), shows(driver, (3, 3), red, 0.7)) == (True, False)
        driver.hands.set("item", True)
        driver.frames()
        assert (shows(driver, (1, 3), red, 0.7), shows(driver, (3, 3), red, 0.7)) == (False, True)
        driver.app.change_settings(enemy_routes=False)
        driver.tap("pause", "back")
        driver.frames(15)
        assert not shows(driver, (3, 3), red, 0.7)


def test_darkness_hides_far_walls_and_remembers_explored_ones():
    hall = replace(drawn("#" * 24 + "\n#S" + " " * 20 + "X#\n" + "#" * 24), light_cells=3)
    with Driver(custom(hall)) as driver:
        driver.until("level")
        driver.hold("right", 96)
        driver.frames(30)
        remembered, lit, unseen = (patch(driver, (0.55, col), 0.2).max() for col in (3, 9, 17))
        assert unseen < 30 < remembered < 130 < lit


def test_the_camera_keeps_the_flame_in_view_at_a_readable_size():
    with Driver(level(24)) as driver:
        driver.until("level")
        scene, proof = driver.scene, driver.scene.session.deal.proof
        assert (scene.view.camera.shows_all, scene.view.camera.cell) == (False, 600 // 20)
        for start in range(0, len(proof) - 60, 60):
            driver.steer(proof[start : start + 60])
            at = scene.run.state.players[0].runner.at
            assert scene.view.camera.viewport.inflate(-30, -30).collidepoint(
                scene.view.camera.to_screen(spot_between(at, at, 0))
            )


def test_nothing_flashes_more_than_three_times_a_second():
    """A flash is a swing of a tenth of full brightness, there and back, over a ninth of the window."""
    with Driver(level(2), (480, 360)) as driver:
        driver.until("level")
        light, real_frame = [], driver.game.frame

        def frame(seconds):
            real_frame(seconds)
            ninths = pygame.transform.smoothscale(driver.app.window.surface, (3, 3))
            light.append(pygame.surfarray.array3d(ninths).mean(axis=2).ravel() / 255)

        driver.game.frame, driver.draws_every = frame, 1
        driver.get_caught()
        driver.win()
        driver.frames(120)
    for series in numpy.array(light).T:
        swings, anchor = [], series[0]
        for number, value in enumerate(series):
            if abs(value - anchor) > 0.1:
                swings, anchor = [*swings, number], value
        assert all(later - earlier > 60 for earlier, later in zip(swings, swings[6:], strict=False))


@given(st.text(st.characters(), max_size=12) | st.sampled_from(["\0", "\ud800", "\xad", "\u0301", "a\nb"]))
def test_any_text_can_be_drawn_within_its_width(words):
    pygame.font.init()
    assert text.render_line(words, 20, theme.INK, max_width=60).width <= 60


class Listener:
    def __init__(self):
        self.heard = []

    def play(self, effect, pan=0.0, gain=1.0, semitones=0):
        self.heard.append((effect, pan, gain))


def test_the_heartbeat_rises_as_an_enemy_closes_in_and_comes_from_its_side():
    play, speaker, beats = Play(drawn("#M" + " " * 20 + "S X#", speed=30)), Listener(), []
    cues = Cues(play, speaker, lambda *_: None)
    while not play.is_over:
        play.events, speaker.heard = [], []
        cues.react(play.then("1." if play.state.clock else "1R").events)
        beats += [
            (play.state.tick, pan, gain) for effect, pan, gain in speaker.heard if effect is Effect.HEARTBEAT
        ]
    ticks, pans, gains = zip(*beats, strict=True)
    gaps = numpy.diff(ticks).tolist()
    assert gaps == sorted(gaps, reverse=True)
    assert gaps[0] > 2 * gaps[-1] > 40
    assert (list(gains), max(pans) < 0) == (sorted(gains), True)
    assert speaker.heard[-1][0] is Effect.CAUGHT


def test_the_replay_viewers_bar_empties_on_a_restart(stage):
    shown = stage(hall("XS      m9"), "1R").frames(400)
    surface = shown.app.window.surface

    def bar():
        shown.scene.draw(Canvas(surface))
        return int((shown.pixels()[:, shown.view.camera.viewport.bottom :] == theme.EMBER).all(axis=2).sum())

    assert bar() > 100
    shown.scene.handle(Press(Action.LEFT, (Device.KEYBOARD, "LEFT")))
    assert bar() == 0
