"""Reads sounds from the game's files. Decoding takes about 2 ms for each second of sound."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO

import pygame
from pygame.mixer import Sound

from game.ui.sound.effects import Effect

Name = Effect | str
"""An effect, or the stem of a file in assets/music."""


def load(name: Name) -> Sound | None:
    """A missing or damaged file gives None, and the game plays on without that sound."""
    try:
        return Sound(BytesIO(file_of(name).read_bytes()))
    except (pygame.error, OSError):
        return None


def file_of(name: Name) -> Traversable:
    folder, file = ("sounds", name.file_name) if isinstance(name, Effect) else ("music", f"{name}.ogg")
    return files("labyrun_assets") / folder / file
