"""Round lights on a coarse grid, cut into strips so that they are blended only where they must be.

A mask has a pixel for each dot of that grid, and is stretched a part at a time. A set of the dots' columns
is an integer with a bit a column.
"""

from collections.abc import Iterator
from functools import cache
from math import ceil, sqrt
from typing import Final, NamedTuple

from pygame import BLEND_MULT, SRCALPHA, Rect, Surface, image, transform

from game.ui.draw.theme import Colour

DOT_PIXELS = 4  # each way
STRIP_DOTS = 18  # tall; a strip stays in the processor's cache through all of its passes
STRIP_PIXELS = STRIP_DOTS * DOT_PIXELS
_HALF_STRIP_DOTS = STRIP_DOTS // 2
_ROOM_STEP_PIXELS = 32
_FORMAT: Final = "BGRA"
_BYTES_PER_PIXEL = 4
_FORMAT_OF = image.frombuffer(bytes(_BYTES_PER_PIXEL), (1, 1), _FORMAT)


class Falloff(NamedTuple):
    """In dots."""

    radius: int
    core_radius: float  # within which its effect is whole


class Disc(NamedTuple):
    x: int  # in dots
    y: int
    light: Falloff

    def square(self) -> Rect:
        """In pixels."""
        x, y, (radius, _) = self
        return Rect([dots * DOT_PIXELS for dots in (x - radius, y - radius, 2 * radius, 2 * radius)])

    def most_drift(self, was: "Disc") -> int:
        """In any strip."""
        return abs(self.x - was.x) + abs(self.y - was.y) + abs(self.light.radius - was.light.radius)

    def drift(self, was: "Disc", top: int) -> float:
        """At most how far its edge has moved within a strip. Sliding along itself does not count.

        Where it has not reached the strip, it is minus the way still to go.
        """
        x, y, (radius, core_radius) = self
        right, down, growth = abs(x - was.x), abs(y - was.y), abs(radius - was.light.radius)
        rise = abs(top + _HALF_STRIP_DOTS - y)
        was_rise = abs(top + _HALF_STRIP_DOTS - was.y)
        gap = min(rise - radius, was_rise - was.light.radius) - _HALF_STRIP_DOTS
        if gap >= 0:
            return -gap
        # Shares of a radius, at the steepest and the flattest of the edge.
        upwards = (rise + _HALF_STRIP_DOTS) / core_radius
        level = (rise - _HALF_STRIP_DOTS) / radius
        sideways = 1.0 if level <= 0 else sqrt(1 - level * level) if level < 1 else 0.1
        return right * sideways + (down * upwards if upwards < 1 else down) + growth

    def on_mask(self, box: Rect) -> tuple[int, int]:
        """The dot of its padded mask that lies over the corner of `box`."""
        x, y, (radius, _) = self
        return box.left // DOT_PIXELS - x + radius, box.top // DOT_PIXELS - y + radius + STRIP_DOTS

    def columns(self, top: int) -> tuple[int, int]:
        """Those of a strip that it touches, and those that lie wholly in its core."""
        x, y, (radius, core_radius) = self
        above, below = y - top, top + STRIP_DOTS - y
        nearest, furthest = (below, above) if above > below else (above, below)
        if nearest <= -radius:
            return 0, 0
        outer = radius if nearest > 0 else ceil(sqrt(radius * radius - nearest * nearest))
        inner = int(sqrt(core_radius * core_radius - furthest * furthest)) if furthest < core_radius else 0
        return span(x - outer, x + outer), span(x - inner, x + inner)


def span(left: int, right: int) -> int:
    """These columns, but none before the first."""
    return (1 << right) - (1 << left if left > 0 else 1) if right > 0 else 0


def boxes(columns: int, top: int) -> Iterator[Rect]:
    """In pixels, one for each unbroken run of a strip's columns."""
    while columns:
        right = columns.bit_length()
        left = (columns ^ (1 << right) - 1).bit_length()
        yield Rect(left * DOT_PIXELS, top * DOT_PIXELS, (right - left) * DOT_PIXELS, STRIP_PIXELS)
        columns &= (1 << left) - 1


def blank_mask(size: tuple[int, int]) -> Surface:
    """Black, and in the one format that `multiply` can stretch, whatever the display's."""
    return Surface(size, SRCALPHA, _FORMAT_OF)


def padded_mask(radius: int, beyond: Colour) -> Surface:
    """Room for a disc, with a strip's height to spare above and below."""
    mask = blank_mask((2 * radius, 2 * (radius + STRIP_DOTS)))
    mask.fill(beyond)
    return mask


def multiply(surface: Surface, box: Rect, mask: Surface, x: int, y: int) -> None:
    """A strip's box, by the part of a mask that starts at that dot.

    Stretching is slow, so it is done one way only, and the rows are then copied.
    """
    width = box.width
    wide, tall = _room(width // _ROOM_STEP_PIXELS + 1)
    first, pitch = (0, 0, width, STRIP_DOTS), tall.width
    part = mask.subsurface(x, y, width // DOT_PIXELS, STRIP_DOTS)
    transform.scale(part, (width, STRIP_DOTS), wide.subsurface(first))
    wide.blit(wide, (pitch, 0), first)
    wide.blit(wide, (2 * pitch, 0), (0, 0, pitch + width, STRIP_DOTS))
    surface.blit(tall, box, (0, 0, width, STRIP_PIXELS), BLEND_MULT)


@cache
def _room(steps: int) -> tuple[Surface, Surface]:
    """The same memory twice: each row of the wide picture is four rows of the tall one."""
    width = steps * _ROOM_STEP_PIXELS + 1  # see `unaligned`
    memory = memoryview(_memory(1 << width.bit_length()))[: width * STRIP_PIXELS * _BYTES_PER_PIXEL]
    wide = image.frombuffer(memory, (DOT_PIXELS * width, STRIP_DOTS), _FORMAT)
    wide.set_alpha(None)
    return wide, image.frombuffer(memory, (width, STRIP_PIXELS), _FORMAT)


@cache
def _memory(width: int) -> bytearray:
    return bytearray(width * STRIP_PIXELS * _BYTES_PER_PIXEL)
