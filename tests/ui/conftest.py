from functools import lru_cache
from io import BytesIO

import pygame
import pytest

from tests.support.driver import Driver
from tests.support.scenes import count_time


@pytest.fixture
def display():
    pygame.display.init()
    pygame.display.set_mode((8, 8))


@pytest.fixture(autouse=True)
def steady_clock(monkeypatch):
    count_time(monkeypatch)


@pytest.fixture(autouse=True)
def few_pictures(monkeypatch):
    """A test that watches every frame sets its own driver's back to 1."""
    monkeypatch.setattr(Driver, "draws_every", 15)


@lru_cache(200)
def _samples(data, mixer_format):
    return pygame.mixer.Sound(BytesIO(data)).get_raw()


@pytest.fixture(autouse=True)
def sounds_decoded_once(monkeypatch):
    def sound(file):
        return pygame.mixer.Sound(buffer=_samples(file.getvalue(), pygame.mixer.get_init()))

    monkeypatch.setattr("game.ui.sound.library.Sound", sound)
