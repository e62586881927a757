"""Crowds of sprites that stand still in the maze and animate slowly.

Choosing each one's picture costs more than drawing it. So their blits are recorded a few times a second, and
in between are only moved with the camera.
"""

from collections.abc import Callable, Iterable
from itertools import repeat
from typing import Protocol

from pygame import Rect, Surface

from game.ui.level.camera import Camera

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
    def __init__(self, per_second: int, turn: float) -> None:
        """`turn` is a share of the time between recordings. Those of one view differ, to spread the work."""
        self._per_second, self._turn, self._recording = per_second, turn, _Recording()
        self._recorded_for: object = None
        self._origin = 0, 0

    def draw(
        self, surface: Surface, camera: Camera, now: float, subject: object, draw: Callable[[Target], None]
    ) -> None:
        """A change of `subject` is shown at once."""
        question = int(now * self._per_second + self._turn), camera, subject
        right, down = camera.x - self._origin[0], camera.y - self._origin[1]
        if question != self._recorded_for or max(abs(right), abs(down)) > LONGEST_MOVE_CELLS * camera.cell:
            draw(recording := _Recording())
            self._recording, self._recorded_for = recording, question
            self._origin, right, down = (camera.x, camera.y), 0, 0
        for images, places, flags in self._recording.batches:
            blit_moved(surface, images, places, (right, down), flags)
