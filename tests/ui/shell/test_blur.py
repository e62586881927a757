"""The picture behind an overlay is dim and soft, and keeps things in their places."""

import pygame
import pytest
from pygame.surfarray import array_red

from game.ui.shell.blur import draw_blurred, shrunk


def blurred(size, lit, *pixel_format):
    picture = pygame.Surface(size, 0, *pixel_format)
    picture.fill("white", lit)
    draw_blurred(picture, shrunk(picture))
    return array_red(picture).astype(int)


@pytest.mark.parametrize("size", [(320, 240), (800, 600), (1283, 717), (1920, 1080)])
def test_a_white_corner_stays_there_at_half_its_brightness_with_soft_edges(size):
    width, height = size
    red = blurred(size, (0, 0, width // 2, height // 2))
    for line in (red[:, height // 4], red[width // 4]):
        middle = len(line) // 2
        assert line[: middle - 24] == pytest.approx(120, abs=8)
        assert line[middle + 24 :].max() == 0
        assert abs(line[1:] - line[:-1]).max() < 50


@pytest.mark.parametrize("size", [(1, 1), (1, 900), (900, 1)])
def test_a_sliver_of_a_window_is_dimmed_too(size):
    assert blurred(size, ((0, 0), size)) == pytest.approx(120, abs=8)


def test_windows_of_any_order_of_colours_get_the_same_blur():
    size, corner, (red, green, blue, alpha) = (640, 480), (0, 0, 200, 150), (0xFF << 8 * n for n in range(4))
    formats = (red, green, blue, 0), (blue, green, red, 0), (blue, green, red, alpha)
    assert all((blurred(size, corner, 32, masks) == blurred(size, corner)).all() for masks in formats)
