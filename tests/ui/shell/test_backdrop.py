"""What shows behind an overlay: the scene below, dim and soft, with things in their places."""

import pygame
import pytest
from pygame.surfarray import array_red

from game.ui.navigation.destinations import Page
from game.ui.navigation.transitions import BACK, push
from game.ui.shell.scene_stack import blurred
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


def test_a_backdrop_is_dropped_with_its_overlay():
    with Driver(size=(640, 480)) as driver:
        stack = driver.game.stack
        paint_base(driver, "red")
        stack.apply(push(Page.SETTINGS))
        driver.frames()
        stack.apply(BACK)
        paint_base(driver, "green")
        stack.apply(push(Page.SETTINGS))
        driver.frames(20)
        assert driver.app.window.surface.get_at((3, 3)).g == DIMMED


def red_of_blur(size, lit, *pixel_format):
    picture = pygame.Surface(size, 0, *pixel_format)
    picture.fill("white", lit)
    return array_red(blurred(picture)).astype(int)


@pytest.mark.parametrize("size", [(320, 240), (800, 600), (1283, 717), (1920, 1080)])
def test_a_white_corner_stays_there_at_half_its_brightness_with_soft_edges(size):
    width, height = size
    red = red_of_blur(size, (0, 0, width // 2, height // 2))
    for line in (red[:, height // 4], red[width // 4]):
        middle = len(line) // 2
        assert line[: middle - 24] == pytest.approx(120, abs=8)
        assert line[middle + 24 :].max() == 0
        assert abs(line[1:] - line[:-1]).max() < 50


@pytest.mark.parametrize("size", [(1, 1), (1, 900), (900, 1)])
def test_a_sliver_of_a_window_is_dimmed_too(size):
    assert red_of_blur(size, ((0, 0), size)) == pytest.approx(120, abs=8)


def test_windows_of_any_order_of_colours_get_the_same_blur():
    size, corner, (red, green, blue, alpha) = (640, 480), (0, 0, 200, 150), (0xFF << 8 * n for n in range(4))
    formats = (red, green, blue, 0), (blue, green, red, 0), (blue, green, red, alpha)
    assert all((red_of_blur(size, corner, 32, masks) == red_of_blur(size, corner)).all() for masks in formats)
