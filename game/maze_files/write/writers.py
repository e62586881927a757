"""Writes a maze in the format that a name or a file's extension asks for."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from game.formats.files import printable, save
from game.language import N_, _
from game.maze_files.maze_file import MazeFile, refusal
from game.maze_files.text import character_map, drawing, matrix, moving_ai
from game.maze_files.write import png, svg


@dataclass(frozen=True)
class Writer:
    title: str
    extensions: tuple[str, ...]  # the first is the one to offer
    write: Callable[[MazeFile], bytes]
    binary: bool = False


WRITERS = {
    "matrix": Writer(N_("0/1 matrix"), (".txt", ""), matrix.write),
    "csv": Writer(
        N_("0/1 matrix with commas"), (".csv",), lambda file: matrix.write(file).replace(b" ", b",")
    ),
    "chars": Writer(N_("Character map"), (".lay", ".chars"), character_map.write),
    "drawing": Writer(N_("Thin-wall drawing"), (".maze", ".drawing"), drawing.write),
    "movingai": Writer(N_("Moving AI map"), (".map",), moving_ai.write),
    "png": Writer(N_("PNG picture"), (".png",), png.write, binary=True),
    "svg": Writer(N_("Printable SVG"), (".svg",), svg.write),
}


def pick_writer(name: str | None = None, path: Path | None = None) -> Writer:
    """By name if there is one, else by the path's extension, else the matrix."""
    if name is not None:
        if name.lower() not in WRITERS:
            cause = _("there is no format {name!r}; the formats are {choices}")
            raise refusal(cause, name=name[:40], choices=", ".join(WRITERS))
        return WRITERS[name.lower()]
    extension = path.suffix.lower() if path else ""
    for writer in WRITERS.values():
        if extension in writer.extensions:
            return writer
    known = ", ".join(writer.extensions[0] for writer in WRITERS.values())
    cause = _("no format has the extension {extension}; use {known}, or name a format")
    raise refusal(cause, extension=printable(extension), known=known)


def write_maze(path: Path, content: MazeFile, format_name: str | None = None) -> None:
    save(path, pick_writer(format_name, path).write(content))
