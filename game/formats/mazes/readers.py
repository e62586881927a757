"""Reads a maze in any format, which it tells from the content and never from the name."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from game.errors import InputError
from game.formats.files import printable, read_bytes
from game.formats.mazes import character_map, drawing, level_maze, matrix, moving_ai, png
from game.formats.mazes.maze_file import MAX_FILE_BYTES, MazeFile, Source


@dataclass(frozen=True)
class Reader:
    title: str
    recognises: Callable[[Source], bool]
    read: Callable[[Source], MazeFile]


# The first to recognise a file reads it, so the formats that are easiest to be sure of come first.
READERS = {
    "png": Reader("PNG picture", png.recognises, png.read),
    "level": Reader("Labyrun level", level_maze.recognises, level_maze.read),
    "movingai": Reader("Moving AI map", moving_ai.recognises, moving_ai.read),
    "drawing": Reader("thin-wall drawing", drawing.recognises, drawing.read),
    "chars": Reader("character map", character_map.recognises, character_map.read),
    "matrix": Reader("0/1 matrix", lambda _: True, matrix.read),
}

_OTHER_FILES = {
    b"\xff\xd8\xff": "a JPEG picture; save it as PNG",
    b"GIF8": "a GIF picture; save it as PNG",
    b"PK\3\4": "a spreadsheet, document or zip archive; save the maze as CSV or plain text",
    b"%PDF-": "a PDF; save the maze as PNG",
    b"<svg": "an SVG, which is for printing only; use the maze's PNG or text form",
    b"<?xml": "XML or SVG; use the maze's PNG or text form",
}


def read_maze(file: bytes | Path, *, wall: int = 1, tile_pixels: int | None = None) -> MazeFile:
    """`wall` is the value of a wall in a matrix or picture; `tile_pixels` overrides a picture's scale."""
    if wall not in (0, 1):
        raise InputError(f"the wall value is 0 or 1, not {wall!r}")
    if tile_pixels is not None and tile_pixels < 1:
        raise InputError(f"a tile is at least 1 pixel wide, not {tile_pixels}")
    data = read_bytes(file, MAX_FILE_BYTES) if isinstance(file, Path) else file
    try:
        return _read(Source(data, int(wall), tile_pixels))
    except InputError as error:
        if isinstance(file, Path):
            raise InputError(f"{printable(file)}: {error}") from error
        raise


def _read(source: Source) -> MazeFile:
    if len(source.data) > MAX_FILE_BYTES:
        raise InputError(f"the input is larger than the limit of {MAX_FILE_BYTES // 2**20} MB")
    if not source.data or source.data.isspace():
        raise InputError("the file is empty")
    for signature, kind in _OTHER_FILES.items():
        if source.data.startswith(signature):
            raise InputError(f"this is {kind}")
    if not png.recognises(source) and "\0" in source.text:
        raise InputError("this is neither text nor a PNG picture")
    name = next(name for name, reader in READERS.items() if reader.recognises(source))
    return replace(READERS[name].read(source), format=name)
