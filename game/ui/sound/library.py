"""The sounds that are held in memory, decoded a slice at a time ahead of need."""

from contextlib import suppress
from importlib.resources import files
from importlib.resources.abc import Traversable

import pygame
from pygame.mixer import Sound

from game.ui.sound import ogg
from game.ui.sound.effects import Effect
from game.work import Work

Name = Effect | str
"""An effect, or the stem of a file in assets/music."""


class Library:
    """A missing or damaged file gives None, and the game plays on without that sound."""

    def __init__(self) -> None:
        self._sounds: dict[Name, Sound | None] = {}
        self._under_way: dict[Name, Work[Sound | None]] = {}
        self._awaited: list[Name] = []

    def sound(self, name: Name) -> Sound | None:
        """If it is not ready it is decoded now, which is only quick enough for an effect."""
        if name not in self._sounds:
            self._sounds[name] = None
            with suppress(pygame.error, OSError):
                self._sounds[name] = ogg.decode(file_of(name).read_bytes())
        return self._sounds[name]

    def prepare(self, *names: Name) -> bool:
        """Whether these are all ready. If not, `update` will get on with them."""
        missing = [name for name in names if name not in self._sounds]
        self._awaited += [name for name in missing if name not in self._awaited]
        return not missing

    def update(self) -> None:
        """Decode one slice, if anything is awaited."""
        self._awaited = [name for name in self._awaited if name not in self._sounds]
        if self._awaited:
            self.decode_slice(self._awaited[0])

    def is_ready(self, name: Name) -> bool:
        return name in self._sounds

    def decode_slice(self, name: Name) -> None:
        try:
            next(self._under_way.setdefault(name, _load_in_slices(name)))
        except StopIteration as done:
            self._sounds[name] = done.value
            del self._under_way[name]


def file_of(name: Name) -> Traversable:
    folder, file = ("sounds", name.file_name) if isinstance(name, Effect) else ("music", f"{name}.ogg")
    return files("labyrun_assets") / folder / file


def _load_in_slices(name: Name) -> Work[Sound | None]:
    with suppress(pygame.error, OSError):
        return (yield from ogg.decode_in_slices(file_of(name).read_bytes()))
    return None
