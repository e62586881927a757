"""What a Canvas draws is found where it was put, and nothing else is. The scene tests rely on both."""

import pygame
import pytest

from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from tests.support.driver import Driver
from tests.support.screen import SIZE, Screen


@pytest.fixture(params=[SIZE, (1280, 1024)], ids=str)
def canvas(request):
    with Driver():
        surface = pygame.Surface(request.param)
        surface.fill(theme.PANEL)
        yield Canvas(surface)


def test_text_is_found_where_it_was_drawn_and_not_with_one_character_changed(canvas):
    canvas.text("Level 13 of the long campaign", (300, 200), theme.SMALL, theme.QUIET, CENTRE)
    screen = Screen(canvas.surface)
    found = screen.text("Level 13 of the long campaign")
    assert found.center == pytest.approx((canvas.pixels(300), canvas.pixels(200)), abs=4)
    assert not screen.text("Level 18 of the long campaign")


def test_text_that_is_covered_or_the_colour_of_its_background_is_not_found(canvas):
    canvas.text("Covered", (100, 100))
    canvas.panel(pygame.FRect(150, 80, 100, 40))
    canvas.text("Invisible", (100, 200), colour=theme.PANEL)
    assert Screen(canvas.surface).missing("Covered", "Invisible") == ["Covered", "Invisible"]


def test_each_copy_of_a_sprite_is_found_and_no_other_sprite(canvas):
    for x in (100, 200):
        canvas.sprite("star", (x, 100), 30)
    screen = Screen(canvas.surface)
    assert [box.centerx for box in screen.sprites("star", 30)] == pytest.approx(
        [canvas.pixels(100), canvas.pixels(200)], abs=1
    )
    assert screen.sprites("star_empty", 30) == screen.sprites("key", 30) == []
