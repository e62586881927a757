"""Reads a maze in any format, which it tells from the content and never from the name."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Unpack

from game.errors import InputError
from game.formats.files import printable, read_bytes
from game.maze_files import level_maze, outer_wall
from game.maze_files.hints import AmbiguousError, Hints, check_hints
from game.maze_files.maze_file import MAX_FILE_BYTES, MazeFile
from game.maze_files.pictures import headers
from game.maze_files.text import character_map, drawing, matrix, moving_ai
from game.maze_files.text.source import Source


@dataclass(frozen=True)
class Reader:
    title: str
    recognises: Callable[[Source], bool]
    read: Callable[[Source], MazeFile]


def _read_picture(source: Source) -> MazeFile:
    from game.maze_files.pictures import reader  # slow to load, and most runs read no picture

    return reader.read(source)


def _picture(kind: str, title: str) -> Reader:
    return Reader(title, lambda source: headers.kind_of(source.data) == kind, _read_picture)


# The first to recognise a file reads it, so the formats that are easiest to be sure of come first.
READERS = {
    **{kind: _picture(kind, f"{name} picture") for kind, name in headers.NAMES.items() if kind != "svg"},
    "svg": Reader("SVG picture", lambda source: headers.is_svg(source.text), _read_picture),
    "level": Reader("Labyrun level", level_maze.recognises, level_maze.read),
    "movingai": Reader("Moving AI map", moving_ai.recognises, moving_ai.read),
    "drawing": Reader("thin-wall drawing", drawing.recognises, drawing.read),
    "chars": Reader("character map", character_map.recognises, character_map.read),
    "matrix": Reader("0/1 matrix", lambda _: True, matrix.read),
}

_OTHER_FILES = {
    b"PK\3\4": "a spreadsheet, document or zip archive; save the maze as CSV or plain text",
    b"%PDF-": "a PDF; save the maze as PNG",
    b"II*\0": "a TIFF picture; save it as PNG",
    b"MM\0*": "a TIFF picture; save it as PNG",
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
    if not headers.kind_of(source.data) and "\0" in source.text:
        raise InputError("this is neither text nor a PNG, JPEG, GIF, BMP or WebP picture")
    name = next(name for name, reader in READERS.items() if reader.recognises(source))
    found = READERS[name].read(source)
    return (
        _with_gaps(replace(found, format=name))
        if source.ends == "auto"
        else replace(found, format=name, gaps=())
    )


def _with_gaps(found: MazeFile) -> MazeFile:
    """Two gaps are the two ends. A lone gap is an end only if the other is marked somewhere else."""
    if found.start and found.goals:
        return replace(found, gaps=())
    gaps = outer_wall.gaps(outer_wall.rim(found.maze)) if found.maze.blocks else found.gaps
    marks = {*found.goals, *filter(None, [found.start])}
    if len(marks) == 2 and marks == set(gaps):  # E for both the entrance and the exit
        return replace(found, start=gaps[0], goals=gaps[1:], gaps=())
    return replace(found, gaps=gaps if len(gaps) == 2 or (marks and marks.isdisjoint(gaps)) else ())
