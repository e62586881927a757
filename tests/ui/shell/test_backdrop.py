"""What shows behind an overlay, and while a scene's first picture is unfinished."""

from functools import cache

import pygame
import pytest

from game.rules.replay import Replay
from game.rules.state import IDLE
from game.ui.draw import sprites, text
from game.ui.draw.canvas import Canvas
from game.ui.draw.warming import breakable
from game.ui.navigation.destinations import Page, Watch
from game.ui.navigation.transitions import BACK, push
from game.ui.shell import scene_stack
from game.work import finish
from tests.support.drawn import drawn
from tests.support.driver import Driver

DIMMED = pytest.approx(120, abs=10)


def paint_base(driver, colour):
    driver.game.stack.scenes[0].draw_backdrop = lambda canvas: canvas.surface.fill(colour)


def test_a_backdrop_is_made_again_for_a_larger_window():
    with Driver(size=(640, 480)) as driver:
        paint_base(driver, "red")
        driver.game.stack.apply(push(Page.SETTINGS))
        driver.frames(20)
        driver.app.window.resize((1200, 500))
        driver.post(pygame.WINDOWEXPOSED)
        driver.frames(2)
        assert driver.app.window.surface.get_at((1195, 5)).r == DIMMED


def test_a_half_made_backdrop_is_dropped_with_its_overlay():
    with Driver(size=(640, 480)) as driver:
        stack = driver.game.stack
        paint_base(driver, "red")
        stack.apply(push(Page.SETTINGS))
        stack.prepare_backdrop(Canvas(driver.app.window.surface))
        stack.apply(BACK)
        paint_base(driver, "green")
        stack.apply(push(Page.SETTINGS))
        driver.frames(20)
        assert driver.app.window.surface.get_at((3, 3)).g == DIMMED


def test_the_last_scene_stays_whole_until_the_next_has_its_first_picture(monkeypatch):
    monkeypatch.setattr(scene_stack, "_FIRST_PICTURE_SECONDS", -1)
    with Driver(size=(640, 480), warms_up=True) as driver:
        stack, window = driver.game.stack, driver.app.window
        finish(stack.warm_up())
        stack.apply(push(Page.SETTINGS))
        driver.frames(20)  # a fade leaves the outgoing picture nearly clear
        last = pygame.image.tobytes(window.surface, "RGB")
        sprites.forget_sizes()
        text.forget_sizes()
        stack.apply(push(Watch(Replay.solo(drawn("S*K..M.X"), (IDLE,) * 60), "A run")))
        driver.frames(2)
        assert stack.is_opening
        assert pygame.image.tobytes(window.surface, "RGB") == last


@pytest.mark.parametrize(("seconds", "is_reduced", "tries"), [(-1, False, 2), (-1, True, 1), (60, False, 1)])
def test_a_first_picture_that_was_slow_to_finish_leaves_the_fade_to_the_next_frame(
    monkeypatch, seconds, is_reduced, tries
):
    monkeypatch.setattr(scene_stack, "_FIRST_PICTURE_SECONDS", seconds)
    with Driver(size=(640, 480), warms_up=True) as driver:
        stack, picture = driver.game.stack, cache(breakable(str))
        driver.app.change_settings(reduced_motion=is_reduced)
        finish(stack.warm_up())
        stack.apply(push(Watch(Replay.solo(drawn("S*K..M.X"), (IDLE,) * 60), "A run")))
        stack.top.draw = lambda _: picture(1)
        for number in range(1, tries + 1):
            stack.draw(Canvas(driver.app.window.surface), 1 / 60)
            assert stack.is_opening == (number < tries)
