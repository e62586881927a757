"""Crowds of sprites that stand still in the maze and animate slowly.

Choosing each one's picture costs more than drawing it. So their blits are recorded a few times a second, and
in between are only moved with the camera.
"""

from collections.abc import Callable, Iterable
from itertools import repeat
from typing import Protocol

from pygame import Rect, Surface

from game.ui.level.camera import Camera
from game.ui.level.rota import Chore

LONGEST_MOVE_CELLS = 0.5  # of the camera, before the next recording
# How far past the view a sprite of ordinary size must be recorded.
SIGHT_MARGIN_CELLS = 1 + LONGEST_MOVE_CELLS

Blit = tuple[Surface, tuple[float, float]]


class Target(Protocol):
    """A surface, or a recording."""

    def fblits(self, blits: list[Blit], flags: int = 0, /) -> None: ...


def blit_moved(
    surface: Surface, images: Iterable[Surface], places: Iterable[Rect], by: tuple[int, int], flags: int
) -> None:
    """Three times as quick as working out each place in Python."""
    surface.fblits(zip(images, map(Rect.move, places, repeat(by)), strict=False), flags)


class _Recording:
    def __init__(self) -> None:
        self.batches: list[tuple[list[Surface], list[Rect], int]] = []

    def fblits(self, blits: list[Blit], flags: int = 0, /) -> None:
        if blits and not (self.batches and self.batches[-1][2] == flags):
            self.batches.append(([], [], flags))
        for image, corner in blits:
            images, places, _ = self.batches[-1]
            images.append(image)
            places.append(Rect(corner, (0, 0)))


class Stills:
    def __init__(self, chore: Chore) -> None:
        self._chore, self._recording = chore, _Recording()
        self._origin = 0, 0

    def draw(self, surface: Surface, camera: Camera, subject: object, draw: Callable[[Target], None]) -> None:
        """A change of `subject` is shown at once."""
        right, down = camera.x - self._origin[0], camera.y - self._origin[1]
        has_moved_far = max(abs(right), abs(down)) > LONGEST_MOVE_CELLS * camera.cell
        if has_moved_far or self._chore.is_due((camera, subject)):
            draw(recording := _Recording())
            self._chore.note_done((camera, subject))
            self._recording = recording
            self._origin, right, down = (camera.x, camera.y), 0, 0
        for images, places, flags in self._recording.batches:
            blit_moved(surface, images, places, (right, down), flags)
