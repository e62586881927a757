import pygame
import pytest

from tests.support.scenes import count_time


@pytest.fixture
def display():
    pygame.display.init()
    pygame.display.set_mode((8, 8))


@pytest.fixture(autouse=True)
def steady_clock(monkeypatch):
    count_time(monkeypatch)
