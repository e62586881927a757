"""Reads a maze in any format, which it tells from the content and never from the name."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Unpack

from game.errors import InputError
from game.formats.files import printable, read_bytes
from game.language import N_, _
from game.maze_files import level_maze
from game.maze_files.hints import AmbiguousError, Hints, check_hints
from game.maze_files.maze_file import MAX_FILE_BYTES, MazeFile, refusal
from game.maze_files.text import cell_records, character_map, drawing, matrix, moving_ai, tiled
from game.maze_files.text.source import Source
from game.rules.level import Level
from game.rules.limits import check_maze


@dataclass(frozen=True)
class Reader:
    title: str
    recognises: Callable[[Source], bool]
    read: Callable[[Source], MazeFile]


def _picture(name: str, signature: bytes = b"") -> Reader:
    def recognises(source: Source) -> bool:
        return bool(re.match(signature, source.data, re.DOTALL) if signature else source.svg)

    def read(source: Source) -> MazeFile:
        from game.maze_files.pictures import reader  # slow to load, and most runs read no picture

        return reader.read(source, name.lower())

    return Reader(f"{name} picture", recognises, read)


# The first to recognise a file reads it, so the formats that are easiest to be sure of come first.
READERS = {
    "png": _picture("PNG", rb"\x89PNG"),
    "jpeg": _picture("JPEG", rb"\xff\xd8\xff"),
    "gif": _picture("GIF", rb"GIF8[79]a"),
    "bmp": _picture("BMP", rb"BM.{13}\0\0\0"),
    "webp": _picture("WebP", rb"RIFF....WEBP"),
    "svg": _picture("SVG"),
    "level": Reader("Labyrun level", level_maze.recognises, level_maze.read),
    "movingai": Reader("Moving AI map", moving_ai.recognises, moving_ai.read),
    "tiled": Reader("Tiled map", tiled.recognises, tiled.read),
    "cells": Reader("table of cells", cell_records.recognises, cell_records.read),
    "drawing": Reader("thin-wall drawing", drawing.recognises, drawing.read),
    "chars": Reader("character map", character_map.recognises, character_map.read),
    "matrix": Reader("0/1 matrix", lambda _: True, matrix.read),
}

_OTHER_FILES: dict[bytes | tuple[bytes, ...], str] = {
    b"PK\3\4": N_("this is a spreadsheet, document or zip archive; save the maze as CSV or plain text"),
    b"%PDF-": N_("this is a PDF; save the maze as PNG"),
    (b"II*\0", b"MM\0*"): N_("this is a TIFF picture; save it as PNG"),
}


def read_maze(file: bytes | Path, **hints: Unpack[Hints]) -> MazeFile:
    check_hints(hints)
    if isinstance(file, bytes):
        return _read(Source(file, **hints))
    source = Source(read_bytes(file, MAX_FILE_BYTES), **hints)
    try:
        found = _read(source)
    except InputError as error:
        raise _named(file, error) from error
    return replace(found, doubt=found.doubt and _named(file, found.doubt))


def read_playable(path: Path, data: bytes | None = None, **hints: Unpack[Hints]) -> Level | MazeFile:
    """A whole level if the file is one, or else a bare maze. `data` is its content, if that has been read.

    Raises InputError if the file cannot be read, leaves its ends in doubt, or is too large to play.
    """
    check_hints(hints)
    source = Source(read_bytes(path, MAX_FILE_BYTES) if data is None else data, **hints)
    try:
        if _format_of(source) == "level" and (level := level_maze.whole_level(source)):
            return level
        found = _read(source)
        check_maze(found.maze)
        found.ends()
    except InputError as error:
        raise _named(path, error) from error
    return found


def _named(path: Path, error: InputError) -> InputError:
    if isinstance(error, AmbiguousError):
        return AmbiguousError(f"{printable(path)}: {error.cause}", error.choices)
    return InputError(f"{printable(path)}: {error}")


def _format_of(source: Source) -> str:
    if len(source.data) > MAX_FILE_BYTES:
        raise refusal(_("the input is larger than the limit of {limit} MB"), limit=MAX_FILE_BYTES // 2**20)
    if not source.data or source.data.isspace():
        raise InputError(_("the file is empty"))
    for signature, kind in _OTHER_FILES.items():
        if source.data.startswith(signature):
            raise InputError(_(kind))
    return next(name for name, reader in READERS.items() if reader.recognises(source))


def _read(source: Source) -> MazeFile:
    name = _format_of(source)
    found = replace(READERS[name].read(source), format=name)
    return _with_gaps(found) if source.ends == "auto" else replace(found, gaps=())


def _with_gaps(found: MazeFile) -> MazeFile:
    """Two gaps are the two ends. A lone gap is an end only if the other is marked somewhere else."""
    if found.start and found.goals:
        return replace(found, gaps=())
    gaps, marks = found.openings, found.marks
    if len(marks) == 2 and marks == set(gaps):  # E for both the entrance and the exit
        return replace(found, start=gaps[0], goals=gaps[1:], gaps=())
    return replace(found, gaps=gaps if len(gaps) == 2 or (marks and marks.isdisjoint(gaps)) else ())
