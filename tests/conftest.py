import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from game import language

os.environ.update(
    SDL_VIDEODRIVER="dummy",
    SDL_AUDIODRIVER="dummy",
    SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1",
    PYGAME_HIDE_SUPPORT_PROMPT="1",
    LANGUAGE="en",
)

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_configure(config):
    """With -n, each worker takes an unbroken stretch of the tests, so a module's deals are made once."""
    if getattr(config.option, "dist", None) == "load":
        config.option.dist = "worksteal"


def pytest_collection_finish():
    """Left alone, the collector would scan every test and module again and again."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("LABYRUN_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english():
    """A window that was in another language leaves none behind for the next test."""
    yield
    language.speak(language.ENGLISH)
