"""A picture of a part of the maze, a little larger than the view. It moves on as the view does."""

import math
import weakref

from pygame import Rect, Surface

from game.ui.level.discs import DOT_PIXELS, STRIP_PIXELS, span
from game.ui.level.walls import unaligned

_SPARE_PIXELS = 3 * STRIP_PIXELS

# Fresh memory takes a frame's time to touch, so one picture outlives its sheet.
_left_over: list[Surface] = []


class Sheet:
    def __init__(self, view_size: tuple[int, int], maze_size: tuple[int, int]) -> None:
        """Its edges lie on whole strips and dots."""
        most = tuple(_whole_strips(pixels + _SPARE_PIXELS) for pixels in view_size)
        self._maze = Rect(0, 0, *map(_whole_strips, maze_size))
        self.box = Rect((0, 0), most).clip(self._maze)  # in pixels from the maze's corner
        paper = _left_over.pop() if _left_over else None
        if paper is None or not paper.get_rect().contains(self.box):
            paper = unaligned(*most)
        weakref.finalize(self, _leave, paper)
        self.picture = paper.subsurface(self.box)
        self.columns = span(0, self.box.width // DOT_PIXELS)

    def follow(self, area: Rect) -> tuple[int, int] | None:
        """Makes room for `area`. If it had to move, returns how far right and down its picture went."""
        if (box := self.box).contains(area):
            return None
        left = _start(box.left, box.width, area.left, area.right)
        top = _start(box.top, box.height, area.top, area.bottom)
        self.box = box.move_to(topleft=(left, top)).clamp(self._maze)
        self.picture.scroll(*(shift := (box.left - self.box.left, box.top - self.box.top)))
        return shift


def _start(start: int, length: int, first: int, last: int) -> int:
    """With its spare room ahead of the view."""
    if last > start + length:
        return first // STRIP_PIXELS * STRIP_PIXELS
    return _whole_strips(last) - length if first < start else start


def _whole_strips(pixels: int) -> int:
    return math.ceil(pixels / STRIP_PIXELS) * STRIP_PIXELS


def _leave(paper: Surface) -> None:
    _left_over[:] = [paper]
