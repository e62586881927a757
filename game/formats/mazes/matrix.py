"""The 0/1 matrix, however it was typed, exported or pasted."""

import re
from collections.abc import Sequence

from game.formats.mazes.lines import (
    Line,
    body,
    check_one_maze,
    marks_in,
    numbered,
    quoted,
    start_and_goals,
)
from game.formats.mazes.maze_file import MazeFile, Source, check_size
from game.formats.mazes.source_code import literal_rows, without_comments
from game.maze.grid import Maze

_MARKS = "SEGseg"
_TILES = frozenset("01" + _MARKS)
_NOT_A_TILE = re.compile(f"[^01{_MARKS}]")
_SEPARATORS = ";\t,|"
_QUOTES = "\"'‘’“”"  # noqa: RUF001
_WRAPPING = " \t[]{}()"
_WORD = re.compile(rf"[^\s,;|\[\]{{}}(){_QUOTES}]+")
_NUMBER = re.compile(r"[-+]?\d[\d.]*(?:[eE][-+]?\d+)?")
_DECIMAL_BIT = re.compile(r"([01])(?:\.0*|(?:\.0*)?[eE][-+]0+)")
_SIZE = re.compile(r"(\d{1,9})(?:[\s,;x×]+(\d{1,9}))?[\s,;]*")
_ABOUT_THE_ENDS = re.compile(r"\s*(start|goal|end|exit|from|source|dest)", re.IGNORECASE)
_TABLE_RULE = re.compile(r"\|[-:| ]+\|")


def is_row(text: str) -> bool:
    """Mostly numbers: a row, even if one of its values is wrong."""
    if _ABOUT_THE_ENDS.match(text):
        return False
    words = _WORD.findall(text[:200])
    if len(words) == 1:
        word = words[0]
        bits = word.count("0") + word.count("1")
        return 2 * bits > len(word) or word.isdigit() or (bits > 0 and set(word) <= _TILES)
    values = sum(word in _TILES or bool(_NUMBER.fullmatch(word)) for word in words)
    return 2 * values > len(words)


def read(source: Source) -> MazeFile:
    code = without_comments(source.text)
    rows, notes = _rows(code)
    if len(code) < len(source.text):
        notes.append("skipped the comments")
    wall = str(source.wall)
    marks = marks_in(row if _has_marks(row.text) else Line(row.number, "") for row in rows)
    start, goals = start_and_goals(marks)
    as_tiles = str.maketrans({"0": "0", "1": "0", wall: "1"} | dict.fromkeys(_MARKS, "0"))
    check_one_maze(rows, lambda text: text.count(wall) == len(text))
    maze = Maze.from_blocks([row.text.translate(as_tiles) for row in rows])
    return MazeFile(maze, start, goals, assumed=(f"{wall} is wall", *notes))


def write(content: MazeFile) -> bytes:
    """Other programs expect bare numbers here, so marks are left out."""
    return "".join(" ".join(row) + "\n" for row in content.maze.tiles()).encode()


def _has_marks(tiles: str) -> bool:
    return any(letter in tiles for letter in _MARKS)


def _rows(text: str) -> tuple[list[Line], list[str]]:
    """Each row as one character a tile."""
    notes: list[str] = []
    heading = None
    if not (lines := literal_rows(text)):
        lines, notes = body(numbered(text), is_row)
        lines = [line for line in lines if not _is_blank(line.text)]
        while len(lines) > 1 and not _is_heading(lines) and _is_date(lines[0].text):
            notes.append(f"skipped the text on line {lines.pop(0).number}")
        if len(lines) > 1 and _is_heading(lines):
            heading = lines.pop(0)
    check_size(0, len(lines))
    rows = [_packed(lines[0])]
    width, margin = len(rows[0].text), _margin(lines[0])
    check_size(width, 0)
    for line in lines[1:]:
        rows.append(row := _packed(line))
        if _margin(line) != margin:
            raise row.fault(f"this row and line {rows[0].number} do not begin in the same column")
        if len(row.text) != width:
            raise row.fault(f"this row has {len(row.text)} values, but line {rows[0].number} has {width}")
    if heading:
        notes.append(_heading_note(heading, width, len(rows)))
    return rows, notes


def _is_blank(text: str) -> bool:
    return not text.strip(_WRAPPING + _SEPARATORS + _QUOTES) or bool(_TABLE_RULE.fullmatch(text.strip()))


def _is_date(text: str) -> bool:
    return bool(re.fullmatch(r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}[\s,;\d:]*", text.strip()))


def _margin(line: Line) -> int:
    """How many empty spreadsheet columns come before the row."""
    lead = line.text[: len(line.text) - len(line.text.lstrip(" \t,;"))]
    return lead.count(",") + lead.count(";")


def _is_heading(lines: Sequence[Line]) -> bool:
    """Whether the first line gives the size or numbers the columns, and so is no row."""
    words = _WORD.findall(lines[0].text)
    if _counts_up(words):
        return True
    if not _SIZE.fullmatch(lines[0].text.strip()):
        return False
    if not set("".join(words)) <= _TILES or (len(words) == 2 and len("".join(words)) > 2):
        return True
    # "10" or "1 1" could be a row too; it is the size only if it fits as that and not as a row.
    width = len(_packed(lines[1]).text)
    return len("".join(words)) != width and int(words[0]) == len(lines) - 1


def _counts_up(words: Sequence[str]) -> bool:
    return len(words) > 2 and any(
        all(word == str(number) for number, word in enumerate(words, first)) for first in (0, 1)
    )


def _heading_note(heading: Line, width: int, height: int) -> str:
    if size := _SIZE.fullmatch(heading.text.strip()):
        stated = [int(number) for number in size.groups() if number]
        if stated in ([height], [height, width], [width, height]):
            return f"line {heading.number} gives the size"
        raise heading.fault(
            f"{quoted(heading.text.strip())} is not a row of 0 and 1,"
            f" nor the size of the {height} rows of {width} values below it"
        )
    if len(_WORD.findall(heading.text)) != width:
        raise heading.fault(f"these column numbers do not match the {width} values of a row")
    return f"line {heading.number} numbers the columns"


def _packed(line: Line) -> Line:
    """The row with nothing between its values."""
    text = line.text.strip(_WRAPPING + _SEPARATORS)
    between = text[1::2]
    if between and between[0] in " " + _SEPARATORS and between.count(between[0]) == len(between):
        tiles = text[::2]  # the usual case, without a string for each of 16 million values
        if not _NOT_A_TILE.search(tiles):
            return Line(line.number, tiles)
    for quote in _QUOTES:
        text = text.replace(quote, "")
    text = text.strip(_WRAPPING + _SEPARATORS)
    separator = next((mark for mark in ";,|" if mark in text), "\t" if " " not in text else None)
    values = text.split(separator)
    if len(values) == 1 and not _DECIMAL_BIT.fullmatch(text):
        if wrong := _NOT_A_TILE.search(text):
            raise line.fault(f"{quoted(wrong[0])} in {quoted(text)} is not 0 or 1")
        return Line(line.number, text)
    tile_for = {value: _tile(value, line) for value in dict.fromkeys(values)}
    return Line(line.number, "".join(map(tile_for.__getitem__, values)))


def _tile(value: str, line: Line) -> str:
    value = value.strip()
    if value in _TILES:
        return value
    if decimal := _DECIMAL_BIT.fullmatch(value):
        return decimal[1]
    raise line.fault(f"{quoted(value)} is not 0 or 1" if value else "a value is missing from this row")
