"""The tour's checks can fail."""

import pygame
import pytest
from pygame import FRect

from tests.ui.languages.proofreader import Proofreader

SLIPS = {
    "is cut short": lambda canvas: canvas.text("Far too many words", (20, 20), max_width=40),
    "is only 7 pixels high": lambda canvas: canvas.text("Tiny", (20, 20), 7),
    "runs off the picture": lambda canvas: canvas.text("Low", (20, 718)),
    "crosses the edge of a panel": lambda canvas: (
        canvas.panel(FRect(10, 0, 40, 40)),
        canvas.text("Far too many words", (20, 20)),
    ),
    "overlaps a picture": lambda canvas: (canvas.sprite("star", (40, 20), 30), canvas.text("Stars", (9, 20))),
    "overlaps the text": lambda canvas: (canvas.text("One", (20, 20)), canvas.text("Two", (40, 28))),
}


@pytest.mark.parametrize("what", SLIPS)
def test_each_kind_of_fault_is_found(what, monkeypatch, display):
    pygame.font.init()
    (fault,) = Proofreader(monkeypatch, paints=True).read(SLIPS[what], pygame.Surface((960, 720)))[1]
    assert fault.what.startswith(what)
