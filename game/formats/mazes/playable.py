"""Opens a file to play or edit: a whole level if it is one, or else a bare maze."""

from pathlib import Path

from game.errors import InputError
from game.formats.files import printable, read_bytes
from game.formats.level_file import is_level_file, load_level
from game.formats.mazes.maze_file import MAX_FILE_BYTES, MazeFile
from game.formats.mazes.readers import read_maze
from game.rules.level import Level
from game.rules.limits import check_maze


def read_playable(path: Path, wall: int = 1, tile_pixels: int | None = None) -> Level | MazeFile:
    """Raises InputError if the file cannot be read, or is too large to play."""
    data = read_bytes(path, MAX_FILE_BYTES)
    try:
        if is_level_file(data):
            return load_level(data)
        found = read_maze(data, wall=wall, tile_pixels=tile_pixels)
        check_maze(found.maze)
    except InputError as error:
        raise InputError(f"{printable(path)}: {error}") from error
    return found
