"""Reads a maze in any format, which it tells from the content and never from the name."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Unpack

from game.errors import InputError
from game.formats.files import printable, read_bytes
from game.formats.mazes import character_map, drawing, level_maze, matrix, moving_ai, outer_wall, png
from game.formats.mazes.hints import AmbiguousError, Hints, check_hints
from game.formats.mazes.maze_file import MAX_FILE_BYTES, MazeFile
from game.formats.mazes.source import Source
from game.maze.grid import Cell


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


def read_maze(file: bytes | Path, **hints: Unpack[Hints]) -> MazeFile:
    check_hints(hints)
    if isinstance(file, bytes):
        return _read(Source(file, **hints))
    return read_named(file, read_bytes(file, MAX_FILE_BYTES), **hints)


def read_named(path: Path, data: bytes, **hints: Unpack[Hints]) -> MazeFile:
    """A file's content, read so that any refusal names the file."""
    try:
        found = read_maze(data, **hints)
    except InputError as error:
        raise named(path, error) from error
    return replace(found, doubt=found.doubt and named(path, found.doubt))


def named(path: Path, error: InputError) -> InputError:
    if isinstance(error, AmbiguousError):
        return AmbiguousError(f"{printable(path)}: {error.cause}", error.choices)
    return InputError(f"{printable(path)}: {error}")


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
    found = READERS[name].read(source)
    return replace(found, format=name, gaps=_gaps_to_use(found) if source.ends == "auto" else ())


def _gaps_to_use(found: MazeFile) -> tuple[Cell, ...]:
    """Two gaps are the two ends. A lone gap is an end only if the other is marked somewhere else."""
    if found.start and found.goals:
        return ()
    gaps = outer_wall.gaps(outer_wall.rim(found.maze)) if found.maze.blocks else found.gaps
    marks = {*found.goals, *filter(None, [found.start])}
    return gaps if len(gaps) == 2 or (marks and marks.isdisjoint(gaps)) else ()
