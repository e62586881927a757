"""Crowds of sprites that stand still in the maze and animate slowly.

Choosing each one's picture costs more than drawing it. So their blits are recorded a few times a second, and
in between are only moved with the camera.
"""

from collections.abc import Callable
from typing import Protocol

from pygame import Surface

from game.ui.level.camera import Camera

LONGEST_MOVE_CELLS = 0.5  # of the camera, before the next recording
# How far past the view a sprite of ordinary size must be recorded.
SIGHT_MARGIN_CELLS = 1 + LONGEST_MOVE_CELLS

Blit = tuple[Surface, tuple[float, float]]


class Target(Protocol):
    """A surface, or a recording."""

    def fblits(self, blits: list[Blit], flags: int = 0, /) -> None: ...


class _Recording:
    def __init__(self) -> None:
        self.batches: list[tuple[list[Blit], int]] = []

    def fblits(self, blits: list[Blit], flags: int = 0, /) -> None:
        if self.batches and self.batches[-1][1] == flags:
            self.batches[-1][0].extend(blits)
        elif blits:
            self.batches.append((list(blits), flags))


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
        for blits, flags in self._recording.batches:
            moved = [(image, (x + right, y + down)) for image, (x, y) in blits] if right or down else blits
            surface.fblits(moved, flags)
