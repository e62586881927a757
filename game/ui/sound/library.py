"""Reads sounds from the game's files. Decoding takes about 2 ms for each second of sound."""

import wave
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO

import pygame
from pygame.mixer import Sound

from game.ui.sound.effects import Effect
from game.ui.sound.mixer import SAMPLE_RATE_HZ

Name = Effect | str
"""An effect, or the stem of a file in assets/music."""

EFFECT_HEADER = "vorbis.header"
"""The start of every effect's Ogg file. It is larger than most effects, so it is stored once."""


def load(name: Name, semitones: int = 0) -> Sound | None:
    """A missing or damaged file gives None, and the game plays on without that sound."""
    try:
        header = files("labyrun_assets") / "sounds" / EFFECT_HEADER
        start = header.read_bytes() if isinstance(name, Effect) else b""
        sound = Sound(BytesIO(start + file_of(name).read_bytes()))
        return _transposed(sound, semitones) if semitones else sound
    except (pygame.error, OSError):
        return None


def file_of(name: Name) -> Traversable:
    folder, file = ("sounds", name.file_name) if isinstance(name, Effect) else ("music", f"{name}.ogg")
    return files("labyrun_assets") / folder / file


def _transposed(sound: Sound, semitones: int) -> Sound:
    """The same samples in a file that claims another rate, which SDL then resamples."""
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((2, 2, round(SAMPLE_RATE_HZ * 2 ** (semitones / 12)), 0, "NONE", ""))
        writer.writeframes(sound.get_raw())
    return Sound(BytesIO(file.getvalue()))
