"""Charms' icons and cards."""

from importlib.resources import files
from itertools import combinations

import numpy
import pygame
import pytest

from game.rules.charm import Family
from game.rules.charms.catalogue import CHARMS
from game.ui.draw import sprites, theme
from game.ui.draw.canvas import Canvas
from game.ui.widgets.charms import charm_icon, draw_charm_card

pytestmark = pytest.mark.usefixtures("display")


def test_every_charm_has_a_drawing_and_every_drawing_a_charm():
    names = {file.name for file in (files("labyrun_assets") / "sprites").iterdir()}
    assert {name for name in names if name.startswith("charm_")} == {f"charm_{name}.svg" for name in CHARMS}


def test_no_two_drawings_are_alike_even_when_small_and_in_one_colour():
    def shape(name):
        return pygame.surfarray.array_alpha(sprites.sprite(f"charm_{name}", 16, (), theme.WHITE)) > 127

    shapes = {name: shape(name) for name in CHARMS}
    assert [pair for pair in combinations(shapes, 2) if (shapes[pair[0]] ^ shapes[pair[1]]).sum() < 16] == []
    assert [name for name, each in shapes.items() if each.mean() < 0.2] == []


def test_a_family_is_told_by_its_outline_and_a_locked_charm_shows_nothing_else():
    outlines = []
    for family in Family:
        icons = [charm_icon(each, 24, is_locked=True) for each in CHARMS.values() if each.family is family]
        assert len({pygame.image.tobytes(icon, "RGBA") for icon in icons}) == 1
        outlines.append(pygame.surfarray.array_alpha(icons[0]) > 127)
    assert min(each.mean() for each in outlines) > 0.5
    assert min((first ^ second).sum() for first, second in combinations(outlines, 2)) > 30


def test_no_icon_is_gold():
    for charm in CHARMS.values():
        colours = pygame.surfarray.array3d(charm_icon(charm, 48)).astype(int)
        assert abs(colours - theme.GOLD).sum(axis=2).min() > 45, charm.name


@pytest.mark.parametrize("size", [(220, 260), (380, 90)])
def test_a_card_s_words_stay_inside_it(size):
    pygame.font.init()
    surface, box = pygame.Surface((500, 400), pygame.SRCALPHA), pygame.FRect((50, 50), size)
    for charm in CHARMS.values():
        draw_charm_card(Canvas(surface, 1), charm, box)
        draw_charm_card(Canvas(surface, 1), charm, box, locked_line=f"{charm.line} {charm.line}")
    assert numpy.array_equal(surface.get_bounding_rect(), box)
