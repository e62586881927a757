"""Decodes a picture into a plane for each of red, green and blue. A plane has a byte a pixel, row by row."""

import io
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.maze_files.pictures.headers import Checked, damaged
from game.maze_files.write import png

if TYPE_CHECKING:
    from pygame import Surface

WHITE, BLACK = 255, 0
_FRAME_TOLERANCE = 24
# For each Exif orientation: whether to mirror the picture, and then how far to turn it anticlockwise.
_UPRIGHT = {
    2: (True, 0),
    3: (False, 180),
    4: (True, 180),
    5: (True, 90),
    6: (False, 270),
    7: (True, 270),
    8: (False, 90),
}


class Pixels(NamedTuple):
    width: int
    planes: Sequence[bytes]

    @property
    def height(self) -> int:
        return len(self.planes[0]) // self.width


def decoded(picture: Checked, paper: int = WHITE) -> Pixels:
    """As the picture looks on paper of that shade."""
    pygame = png.load_pygame()
    try:
        surface = pygame.image.load(io.BytesIO(picture.data), f"maze.{picture.kind}")
    except pygame.error as error:
        raise damaged(picture.kind) from error
    if picture.orientation in _UPRIGHT:
        mirrored, degrees = _UPRIGHT[picture.orientation]
        surface = pygame.transform.rotate(pygame.transform.flip(surface, mirrored, False), degrees)
    width = surface.get_width()
    if surface.get_bitsize() == 8:  # a blit would ignore a palette's transparency
        indices, tables = pygame.image.tobytes(surface, "P"), _palette_on_paper(surface, picture, paper)
        return Pixels(width, [indices.translate(table) for table in tables])
    sheet = pygame.Surface(surface.get_size(), depth=24)
    sheet.fill((paper, paper, paper))
    sheet.blit(surface, (0, 0))
    del surface  # a large one takes hundreds of megabytes
    interleaved = pygame.image.tobytes(sheet, "RGB")
    return Pixels(width, [interleaved[channel::3] for channel in range(3)])


def _palette_on_paper(surface: "Surface", picture: Checked, paper: int) -> list[bytes]:
    """A `bytes.translate` table for each channel."""
    palette = surface.get_palette()
    if picture.kind == "png" and picture.data[25] == 3:
        opacity = png.chunk_named(b"tRNS", picture.data).ljust(256, b"\xff")
    else:
        clear = surface.get_colorkey()
        is_clear = [bool(clear) and tuple(colour)[:3] == tuple(clear or ())[:3] for colour in palette]
        # Two entries of one colour: only the decoder knew which was the clear one.
        opacity = bytes(0 if flag and is_clear.count(True) == 1 else 255 for flag in is_clear)
        if picture.kind == "gif" and (control := picture.data.find(b"\x21\xf9\x04")) >= 0 and clear:
            opacity = bytes(0 if at == picture.data[control + 6] else 255 for at in range(256))
    return [
        bytes(
            paper + (colour[channel] - paper) * alpha // 255
            for colour, alpha in zip(palette, opacity, strict=False)
        ).ljust(256, b"\0")
        for channel in range(3)
    ]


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


def bounds(rows: Sequence[bytes]) -> tuple[int, int, int, int] | None:
    """The left, top, right and bottom of the box round all the ones."""
    inked = [y for y, row in enumerate(rows) if 1 in row]
    if not inked:
        return None
    left, right = min(rows[y].find(1) for y in inked), max(rows[y].rfind(1) for y in inked) + 1
    return left, inked[0], right, inked[-1] + 1


def box_of_long_lines(rows: Sequence[bytes]) -> tuple[int, int, int, int] | None:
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
