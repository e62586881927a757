"""Checks that run on Linux, and start the built programs or Windows Python."""

import os
import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parents[2]))


@pytest.fixture(autouse=True)
def player(tmp_path, monkeypatch):
    """Someone with no saves yet and no speakers."""
    for name in [name for name in os.environ if name.startswith(("SDL_", "LABYRUN_", "PYTHON"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
