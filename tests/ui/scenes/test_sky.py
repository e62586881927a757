"""The sky over the shaft is painted in steps, which must leave no trace."""

import pygame
import pytest

from game.ui.scenes.shaft import sky
from game.work import finish
from tests.support.driver import Driver


def painted():
    mural = finish(sky.paint_sky(300, 960, 1))
    mural.draw(surface := pygame.Surface(mural.size), (0, 0))
    return pygame.surfarray.array3d(surface).astype(int)


@pytest.mark.parametrize("rows", [50, 128])
def test_sunlight_brightens_the_sky_and_shows_no_seams(monkeypatch, rows):
    with Driver():
        monkeypatch.setattr(sky, "_SUNLIGHT_ROWS", rows)
        in_steps = painted()
        monkeypatch.setattr(sky, "_SUNLIGHT_ROWS", 10_000)
        assert (in_steps == painted()).all()
        monkeypatch.setattr(sky, "_SUNLIGHT", (0, 0, 0))
        assert (in_steps - painted()).max() > 40
