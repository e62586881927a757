"""The character map: `#` for a wall, a space or a dot for floor, and letters for the start and goal."""

import re
from collections.abc import Sequence
from itertools import pairwise

from game.formats.mazes import matrix
from game.formats.mazes.lines import (
    MARK_LETTERS,
    Line,
    Mark,
    body,
    check_one_maze,
    dedented,
    marks_in,
    note,
    numbered,
    opening,
    quoted,
    start_and_goals,
)
from game.formats.mazes.maze_file import MazeFile, Source, check_size
from game.maze.grid import Cell, Maze
from game.maze.solve import Route

WALLS = "#%█▓■@X*Û"  # Û is how the DOS code page's █ decodes
FLOORS = " .·░"
_SEPARATORS = " ,;\t"
_WORD = re.compile(r"[^\W\d_XÛ]{3}")
_DOT = re.compile(r"\.")


def recognises(source: Source) -> bool:
    lines = opening(source.text)
    return sum(map(_is_row, lines)) > sum(matrix.is_row(line) and not _is_row(line) for line in lines)


def read(source: Source) -> MazeFile:
    lines, notes = body(numbered(source.text), _is_row)
    rows = _unspaced(dedented(lines))
    wall = max(WALLS, key=lambda character: sum(row.text.count(character) for row in rows))
    width = max(len(row.text) for row in rows)
    check_size(width, 0)
    _check_characters(rows, wall)
    rows = _without_blank_lines(rows, wall, width)
    check_size(0, len(rows))
    check_one_maze(rows, lambda text: text.count(wall) == len(text))
    notes += _check_lengths(rows, wall, width)
    start, goals = start_and_goals(_marks(rows))
    as_tiles = str.maketrans(dict.fromkeys(FLOORS + MARK_LETTERS, "0") | {wall: "1"})
    maze = Maze.from_blocks([row.text.ljust(width).translate(as_tiles) for row in rows])
    return MazeFile(maze, start, goals, assumed=(f"{wall} is wall", *notes))


def write(content: MazeFile) -> bytes:
    tiles = content.maze.tiles()
    border = tiles[0] + tiles[-1] + "".join(row[0] + row[-1] for row in tiles)
    # Spaces on the border would not survive an editor, or tell where the map ends.
    return sketch(content, floor="." if "0" in border else " ").encode()


def sketch(content: MazeFile, route: Route | None = None, floor: str = " ") -> str:
    as_characters = bytes.maketrans(b"01", f"{floor}#".encode())
    rows = [bytearray(row.encode().translate(as_characters)) for row in content.maze.tiles()]
    for cell, letter in lettered_cells(content, route):
        row, col = content.tile_of(cell)
        rows[row][col] = ord(letter)
    return b"\n".join(rows).decode() + "\n"


def lettered_cells(content: MazeFile, route: Route | None) -> list[tuple[Cell, str]]:
    """What to write in which cell; a later entry covers an earlier one."""
    letters = [(cell, "*") for cell in route or ()] + [(goal, "G") for goal in content.goals]
    return [*letters, (content.start, "S")] if content.start else letters


def _is_row(text: str) -> bool:
    """Mostly walls and dots, or only marks: a row, even if one of its characters is wrong."""
    ink = "".join(text.strip()[:200].split()).replace(",", "").replace(";", "")
    drawn = sum(map(ink.count, WALLS + FLOORS))
    marks = sum(map(ink.count, MARK_LETTERS))
    if not drawn:
        return 0 < marks == len(ink) <= 2
    return 2 * drawn >= len(ink) or (drawn + marks == len(ink) and not _WORD.search(text))


def _unspaced(rows: list[Line]) -> list[Line]:
    """`# # #` and `#,#,#` are three walls in a row, not three pillars."""
    for separator in _SEPARATORS:
        if all(not row.text[1::2].strip(separator) for row in rows):
            return [Line(row.number, row.text[::2].rstrip()) for row in rows]
    return rows


def _check_characters(rows: Sequence[Line], wall: str) -> None:
    unknown = re.compile(f"[^{re.escape(wall + FLOORS + MARK_LETTERS)}]")
    for row in rows:
        if found := unknown.search(row.text):
            raise row.fault(
                f"{quoted(found[0])} is not the wall ({wall}), floor (a space or a dot),"
                " a start (S, A, P) or a goal (E, G, B)"
            )


def _has_spaces(rows: Sequence[Line]) -> bool:
    return any(" " in row.text for row in rows)


def _has_dotted_floor(rows: Sequence[Line]) -> bool:
    return not _has_spaces(rows) and any(floor in row.text for row in rows for floor in FLOORS)


def _without_blank_lines(rows: Sequence[Line], wall: str, width: int) -> list[Line]:
    """A blank line is skipped, unless it could be a row of floor whose spaces were trimmed."""
    filled = [row for row in rows if row.text]
    walled_in = sum(row.text[0] == row.text[-1] == wall and len(row.text) == width for row in filled)
    if walled_in < len(filled) - 2 and not _has_dotted_floor(filled):
        gaps = [above for above, below in pairwise(filled) if below.number - above.number > 1]
        if 0 < len(gaps) < len(filled) - 1:
            raise Line(gaps[0].number + 1, "").fault(
                "this blank line could be a row of floor; delete it, or fill it with dots"
            )
    return filled


def _check_lengths(rows: Sequence[Line], wall: str, width: int) -> list[str]:
    """A short row is taken to have lost its trailing spaces, where that is believable."""
    short = [row for row in rows if len(row.text) < width]
    top, bottom = rows[0].text, rows[-1].text
    framed = len(top) == len(bottom) < width and (top + bottom).count(wall) >= max(4, 2 * len(top) - 2)
    if framed:
        longest = max(rows, key=lambda row: len(row.text))
        raise longest.fault(f"this row has {width} tiles, but the top and bottom walls have {len(top)}")
    if short and _has_dotted_floor(rows):
        raise short[0].fault(f"this row has {len(short[0].text)} tiles, but the longest has {width}")
    if len(short) == 1 and len(rows) > 2 and all(row.text[0] == row.text[-1] == wall for row in rows):
        raise short[0].fault(f"this row has {len(short[0].text)} tiles, but the others have {width}")
    for edge, inner in ((rows[0], rows[1:2]), (rows[-1], rows[-2:-1])) if short else ():
        if len(edge.text) < width - 1 and inner and inner[0].text == wall * width:
            raise edge.fault("this short row lies outside the maze's outer wall; delete it")
    return note("added floor to the end of", short)


def _marks(rows: Sequence[Line]) -> list[Mark]:
    """Beside a `P`, dots are goals, unless they are all the floor there is."""
    marks = marks_in(rows)
    if any(mark.letter == "P" for mark in marks):
        lone_dot = len(marks) == 1 and sum(row.text.count(".") for row in rows) == 1
        if lone_dot or _has_spaces(rows):
            marks += marks_in(rows, _DOT)
    return marks
