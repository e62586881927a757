"""What a rehearsal draws on. Only its rendering is wanted, and copying pixels would be half of each try."""

from typing import Any

from pygame import Rect, Surface


class Offstage(Surface):
    """It gives its size as the window's, but has one pixel, so drawing on it costs nothing."""

    def __init__(self, size: tuple[int, int]) -> None:
        super().__init__((1, 1))
        self._size = size

    @property
    def size(self) -> tuple[int, int]:
        return self._size

    @property
    def width(self) -> int:
        return self._size[0]

    @property
    def height(self) -> int:
        return self._size[1]

    def get_rect(self, **place: Any) -> Rect:
        whole = Rect((0, 0), self._size)
        return whole.move_to(**place) if place else whole
