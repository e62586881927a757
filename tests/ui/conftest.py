from itertools import count
from types import SimpleNamespace

import pygame
import pytest

_SECONDS_PER_READING = 0.0005


@pytest.fixture
def display():
    pygame.display.init()
    pygame.display.set_mode((8, 8))


@pytest.fixture(autouse=True)
def steady_clock(monkeypatch):
    """A frame's spare time holds the same number of slices of work, however busy the machine is."""
    readings = count()
    clock = SimpleNamespace(perf_counter=lambda: next(readings) * _SECONDS_PER_READING)
    for module in ("game.jobs", "game.ui.shell.loop"):
        monkeypatch.setattr(f"{module}.time", clock)
