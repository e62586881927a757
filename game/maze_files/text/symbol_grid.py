"""The last step of reading any grid of symbols: from rows of a character a tile to a maze with its marks."""

import re
from collections import Counter
from collections.abc import Sequence

from game.language import ngettext
from game.maze.grid import Maze
from game.maze_files.maze_file import MazeFile, check_size
from game.maze_files.text import symbols, tile_width
from game.maze_files.text.lines import Line, Mark, check_one_maze, marks_in
from game.maze_files.text.source import Source
from game.maze_files.text.symbols import Roles

_DOT = re.compile(r"\.")


def to_maze(
    rows: Sequence[Line],
    counts: Counter[str],
    roles: Roles,
    source: Source,
    notes: Sequence[str],
    *,
    packed: bool,
) -> MazeFile:
    """`packed` rows had nothing between their tiles, and so may repeat each of them."""
    check_one_maze(rows, lambda text: text.count(roles.wall) == len(text))
    tiles = symbols.as_tiles(rows, counts, roles.wall)
    if packed and (times := tile_width.repeats(tiles, source.tile_pixels)) > 1:
        rows = tile_width.narrowed(rows, times, roles.wall + roles.floors)
        counts, tiles = symbols.count_symbols(rows), [row[::times] for row in tiles]
        notes = [
            *notes,
            ngettext("{count} character a tile", "{count} characters a tile", times).format(count=times),
        ]
    check_size(len(tiles[0]), len(tiles))
    marks = _with_dots(symbols.find_marks(rows, counts, roles), rows, counts)
    start, goals, mark_notes = symbols.ends_of(marks, roles)
    doubt = symbols.inside_out(rows, roles) if source.wall is None else None
    if doubt and marks:
        raise doubt
    return MazeFile(
        Maze.from_blocks(tiles), start, goals, assumed=(roles.note, *mark_notes, *notes), doubt=doubt
    )


def _with_dots(marks: list[Mark], rows: Sequence[Line], counts: Counter[str]) -> list[Mark]:
    """Beside a `P`, dots are goals, unless they are all the floor there is."""
    if any(mark.letter == "P" for mark in marks) and (counts[" "] or len(marks) == counts["."] == 1):
        return marks + marks_in(rows, _DOT)
    return marks
