"""A disc cut into strips, so that a round effect blends only where it must.

A strip stays in the processor's cache through all of its passes. Masks are made small and stretched a part at
a time, so a disc that changes its size costs little.
"""

import math
from functools import lru_cache
from mmap import mmap
from typing import Final, NamedTuple

from pygame import Rect, Surface, image, transform

SHRINK = 4  # pixels on the screen to one of a small mask, each way
_FORMAT: Final = "BGRA"
_BYTES_PER_PIXEL = 4


class Strip(NamedTuple):
    """In pixels from the disc's middle."""

    box: Rect
    core: Rect  # the part that lies wholly in the disc's core; it may have no width
    rims: tuple[Rect, ...]  # the rest of the box


@lru_cache(8)
def strips(radius: int, core_radius: float, rows: int) -> list[Strip]:
    """From the top down. All three are in a small mask's pixels."""
    cut = []
    for top in range(-radius, radius, rows):
        bottom = min(radius, top + rows)
        nearest, furthest = max(0, top, -bottom), max(-top, bottom)
        outer = math.ceil(math.sqrt(radius**2 - nearest**2))
        inner = int(math.sqrt(max(0, core_radius**2 - furthest**2)))
        spans = [(-outer, outer), (-inner, inner)]
        spans += [(-outer, -inner), (inner, outer)] if inner else [(-outer, outer)]
        box, core, *rims = (
            Rect(left * SHRINK, top * SHRINK, (right - left) * SHRINK, (bottom - top) * SHRINK)
            for left, right in spans
        )
        cut.append(Strip(box, core, tuple(rims)))
    return cut


class StretchedMask:
    """A disc's small mask at full size. A part is stretched when it is first needed.

    The parts of each new mask reuse one block of memory, since fresh memory costs twice what stretching does.
    """

    def __init__(self) -> None:
        self._given = self._small = Surface((0, 0))
        self._memory = self._free = memoryview(bytearray())
        self._parts: dict[tuple[int, int], Surface] = {}

    def use(self, small: Surface) -> None:
        if small is self._given:
            return
        if len(self._memory) < (whole := _BYTES_PER_PIXEL * (small.width * SHRINK) ** 2):
            # Unlike a bytearray, a map costs only what is used of it.
            self._memory = memoryview(mmap(-1, 2 * whole))
        # `scale` needs both in one format, and the display's may be any.
        self._small = small.convert(image.frombuffer(bytes(_BYTES_PER_PIXEL), (1, 1), _FORMAT))
        self._given, self._free, self._parts = small, self._memory, {}

    def part(self, rect: Rect) -> Surface:
        """A strip's box, or one of its rims."""
        if (part := self._parts.get(rect.topleft)) is None:
            length = _BYTES_PER_PIXEL * rect.width * rect.height
            part = self._parts[rect.topleft] = image.frombuffer(self._free[:length], rect.size, _FORMAT)
            self._free, middle = self._free[length:], self._small.width // 2
            left, top, width, height = (each // SHRINK for each in rect)
            transform.scale(
                self._small.subsurface(middle + left, middle + top, width, height), rect.size, part
            )
        return part


@lru_cache(4)
def scratch(radius: int, rows: int) -> Surface:
    """Room for any one strip. It is no subsurface, as `grayscale` misreads those; see `unaligned` too."""
    return Surface((2 * radius * SHRINK + 1, rows * SHRINK))
