"""Our own PNG: black and white tiles, a green start and red goals. `pictures` reads it back."""

import os
import re
import struct
import zlib
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from types import ModuleType

from game.maze.solve import Route
from game.maze_files.maze_file import MazeFile

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_TILE_PIXELS = 16
_COMFORTABLE_SIDE_PIXELS = 4096

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)
_PALETTE = bytes.fromhex("000000 e0402f 1fa855 ffff00 2f6fe4 ff00ff 00ffff ffffff")

# Pixels alone cannot tell two tiles from one twice as large, so our own files carry their scale.
_SCALE_TEXT = b"Comment\0Labyrun maze: %dx%d pixels, %d a tile"
_SCALE = re.compile(rb"Labyrun maze: (\d{1,4})x(\d{1,4}) pixels, ([1-9]\d?) a tile")


def write(content: MazeFile, route: Route | None = None) -> bytes:
    """Square tiles and no margin, which any maze program can read back."""
    as_colours = bytes.maketrans(b"01", bytes([WHITE, BLACK]))
    tiles = [bytearray(row.encode().translate(as_colours)) for row in content.maze.tiles()]
    for (row, col), (next_row, next_col) in pairwise(map(content.tile_of, route or ())):
        tiles[row][col] = tiles[(row + next_row) // 2][(col + next_col) // 2] = BLUE
        tiles[next_row][next_col] = BLUE
    for cells, colour in (content.goals, RED), (filter(None, [content.start]), GREEN):
        for row, col in map(content.tile_of, cells):
            tiles[row][col] = colour
    scale = max(1, min(_TILE_PIXELS, _COMFORTABLE_SIDE_PIXELS // max(len(tiles), len(tiles[0]))))
    return _encoded(tiles, scale)


def load_pygame() -> ModuleType:
    """Only pictures need pygame, and they need no window."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    return pygame


def own_scale(data: bytes) -> int | None:
    """The pixels a tile, if we wrote this PNG and it has not been resized since."""
    said = _SCALE.search(chunk_named(b"tEXt", data))
    width, height, scale = map(int, said.groups()) if said else (0, 0, 1)
    is_as_written = (
        struct.unpack_from(">II", data, 16) == (width, height) and width % scale == height % scale == 0
    )
    return scale if is_as_written else None


def has_own_colours(data: bytes) -> bool:
    return chunk_named(b"PLTE", data) == _PALETTE


def chunks(data: bytes) -> Iterator[tuple[bytes, bytes, bool]]:
    """Each chunk's name and content, and whether its checksum is right."""
    at = len(SIGNATURE)
    while at + 8 <= len(data) and (name := data[at + 4 : at + 8]) != b"IEND":
        end = at + 8 + int.from_bytes(data[at : at + 4])
        content = data[at + 8 : end]
        yield name, content, _checksum(name, content) == data[end : end + 4]
        at = end + 4


def chunk_named(name: bytes, data: bytes) -> bytes:
    return next((content for found, content, _ in chunks(data) if found == name), b"")


def assembled(contents: Mapping[bytes, bytes]) -> bytes:
    return SIGNATURE + b"".join(
        len(content).to_bytes(4) + name + content + _checksum(name, content)
        for name, content in {**contents, b"IEND": b""}.items()
    )


def _checksum(name: bytes, content: bytes) -> bytes:
    return zlib.crc32(content, zlib.crc32(name)).to_bytes(4)


def _encoded(tiles: Sequence[bytearray], scale: int) -> bytes:
    width, height = len(tiles[0]) * scale, len(tiles) * scale
    packer, packed = zlib.compressobj(3), []
    for row in tiles:
        line = bytearray(1 + width)  # each line begins with its filter: none
        for offset in range(scale):
            line[1 + offset :: scale] = row
        packed.append(packer.compress(line + (b"\2" + bytes(width)) * (scale - 1)))  # filter 2: as above
    contents = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0),
        b"PLTE": _PALETTE,
        b"tEXt": _SCALE_TEXT % (width, height, scale),
        b"IDAT": b"".join(packed) + packer.flush(),
    }
    return assembled(contents)
