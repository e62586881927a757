"""A disc cut into strips, so that a round effect blends only where it must.

A strip stays in the processor's cache through all of its passes. Masks are made small and stretched a part at
a time, so a disc that changes its size costs little.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface, transform

SHRINK = 4  # pixels on the screen to one of a small mask, each way


class Strip(NamedTuple):
    """In pixels from the disc's middle."""

    box: Rect
    core: Rect  # the part that lies wholly in the disc's core; it may have no width
    rims: tuple[Rect, ...]  # the rest of the box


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


def stretched(mask: Surface, part: Rect) -> Surface:
    """A strip's part of a disc's small mask, at full size."""
    left, top, width, height = (each // SHRINK for each in part)
    middle = mask.width // 2
    return transform.scale(mask.subsurface(middle + left, middle + top, width, height), part.size)


@lru_cache(4)
def scratch(radius: int, rows: int) -> Surface:
    """Room for any one strip. It is no subsurface, as `grayscale` misreads those; see `unaligned` too."""
    return Surface((2 * radius * SHRINK + 1, rows * SHRINK))
