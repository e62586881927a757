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
