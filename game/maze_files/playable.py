"""Opens a file to play or edit: a whole level if it is one, or else a bare maze."""

from pathlib import Path

from game.errors import InputError
from game.formats.files import read_bytes
from game.maze_files import level_maze
from game.maze_files.maze_file import MAX_FILE_BYTES, MazeFile
from game.maze_files.readers import named, read_maze
from game.maze_files.text.source import Source
from game.rules.level import Level
from game.rules.limits import check_maze


def read_playable(
    path: Path,
    wall: int | str | None = None,
    tile_pixels: int | None = None,
    *,
    ends: str = "auto",
    order: str | None = None,
    count_from: int | None = None,
) -> Level | MazeFile:
    """Raises InputError if the file cannot be read, leaves its ends in doubt, or is too large to play."""
    data = read_bytes(path, MAX_FILE_BYTES)
    try:
        if level := level_maze.whole_level(Source(data)):
            return level
        found = read_maze(
            data, wall=wall, tile_pixels=tile_pixels, ends=ends, order=order, count_from=count_from
        )
        check_maze(found.maze)
        found.ends()
    except InputError as error:
        raise named(path, error) from error
    return found
