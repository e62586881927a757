"""A picture as a plane for each of red, green and blue. A plane has a byte a pixel, row by row."""

from collections.abc import Sequence
from typing import NamedTuple

_FRAME_TOLERANCE = 24

Box = tuple[int, int, int, int]  # left, top, right and bottom


class Pixels(NamedTuple):
    width: int
    planes: Sequence[bytes]

    @property
    def height(self) -> int:
        return len(self.planes[0]) // self.width

    def colour_at(self, at: int) -> tuple[int, int, int]:
        red, green, blue = self.planes
        return red[at], green[at], blue[at]


def without_frame(pixels: Pixels) -> Pixels | None:
    """The picture inside a surround of the corner's colour, such as the page and labels round a plot."""
    differs = 0
    for plane in pixels.planes:
        table = bytes(abs(level - plane[0]) > _FRAME_TOLERANCE for level in range(256))
        differs |= int.from_bytes(plane.translate(table))
    rows = rows_of(differs.to_bytes(len(pixels.planes[0])), pixels.width)
    box = bounds(rows) and box_of_long_lines(rows)
    if not box or box == (0, 0, pixels.width, pixels.height):
        return None
    left, top, right, bottom = box
    planes = [
        b"".join(row[left:right] for row in rows_of(plane, pixels.width)[top:bottom])
        for plane in pixels.planes
    ]
    return Pixels(right - left, planes)


def rows_of(plane: bytes, width: int) -> list[bytes]:
    return [plane[at : at + width] for at in range(0, len(plane), width)]


def columns_of(rows: Sequence[bytes]) -> list[bytes]:
    plane, width = b"".join(rows), len(rows[0])
    return [plane[at::width] for at in range(width)]


def bounds(rows: Sequence[bytes]) -> Box | None:
    """The box round all the ones."""
    inked = [y for y, row in enumerate(rows) if 1 in row]
    if not inked:
        return None
    left, right = min(rows[y].find(1) for y in inked), max(rows[y].rfind(1) for y in inked) + 1
    return left, inked[0], right, inked[-1] + 1


def box_of_long_lines(rows: Sequence[bytes]) -> Box | None:
    """The box without any caption, arrow or speck outside it."""
    spans = []
    for lines in columns_of(rows), rows:
        most = max(line.count(1) for line in lines)
        long = [
            at for at, line in enumerate(lines) if line.count(1) > 0.4 * most and b"\1" * (most // 5) in line
        ]
        if not long:
            return None
        spans.append((long[0], long[-1] + 1))
    (left, right), (top, bottom) = spans
    return left, top, right, bottom
