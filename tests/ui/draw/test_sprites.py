import numpy
import pygame
import pytest

from game.ui.draw import sprites
from game.ui.draw.warming import rehearse


def pixels_of(image):
    return numpy.frombuffer(pygame.image.tobytes(image.premul_alpha(), "RGBA"), numpy.uint8).astype(int)


@pytest.mark.usefixtures("display")
@pytest.mark.parametrize("pixels", [174, 175, *range(281, 289), 405, 811])
def test_a_large_sprite_shows_no_seam_between_its_bands(pixels):
    whole = sprites.render_svg(sprites._source("boss_abyss"), pixels, pixels)
    whole = whole.subsurface(0, 0, pixels, pixels).copy()  # SDL may round its size up
    errors = abs(pixels_of(sprites.sprite("boss_abyss", pixels)) - pixels_of(whole))
    assert errors.reshape(pixels, -1).mean(axis=1).max() < 8  # in any row


@pytest.mark.usefixtures("display")
def test_a_rehearsal_can_break_off_inside_a_large_sprite(monkeypatch):
    monkeypatch.setattr("game.ui.draw.warming._SLICE_SECONDS", 0)
    assert len(list(rehearse(lambda: sprites.sprite("boss_crypt", 313)))) == 4


@pytest.mark.usefixtures("display")
@pytest.mark.parametrize("rows", [range(0, 1), range(120, 195), range(345, 690)])
def test_rows_of_a_halo_are_as_in_the_whole(rows):
    colour = (140, 60, 200)
    whole = pygame.surfarray.array3d(sprites.halo(colour, 345))[:, rows.start : rows.stop].astype(int)
    assert abs(pygame.surfarray.array3d(sprites.halo_rows(colour, 345, rows)) - whole).max() <= 3
