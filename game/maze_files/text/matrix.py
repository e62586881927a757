"""The matrix of values, most often 0 and 1, however it was typed, exported or pasted."""

import re
from collections.abc import Sequence
from dataclasses import replace

from game.language import _
from game.maze_files.maze_file import MazeFile, check_size
from game.maze_files.text.grid import Grid
from game.maze_files.text.lines import Body, Line, body, numbered, quoted
from game.maze_files.text.source import Source
from game.maze_files.text.source_code import find_literal, without_comments
from game.maze_files.text.stated_ends import with_stated_ends
from game.maze_files.text.statements import is_number_line, marks_in_legend, names_an_end, says_zero_is_wall
from game.maze_files.text.symbols import mark_note, to_maze
from game.maze_files.text.terrain import WALLNESS, find_terrain

_TILES = frozenset("01SEGseg")
_TERRAIN_WORDS = {word for word in WALLNESS if word.isalpha() and len(word) > 1}
_NOT_A_TILE = re.compile(r"""[\s,;|."'‘’“”\[\]{}()-]""")  # noqa: RUF001
_LONGER_VALUE = re.compile(r"-?\d{1,10}(?:\.\d{1,9})?|[A-Za-z][\w.]{1,15}")
_FIRST_STAND_IN = 0xE000  # private characters stand in for the values that are longer than one
_MAX_LONGER_VALUES = 1000
_SEPARATORS = ";\t,|"
_QUOTES = "\"'‘’“”"  # noqa: RUF001
_WRAPPING = " \t[]{}()"
_WORD = re.compile(rf"[^\s,;|\[\]{{}}(){_QUOTES}]+")
_NUMBER = re.compile(r"[-+]?\d[\d.]*(?:[eE][-+]?\d+)?")
_DECIMAL_DIGIT = re.compile(r"([0-9])(?:\.0*|(?:\.0*)?[eE][-+]0+)")
_SIZE = re.compile(r"(\d{1,9})(?:[\s,;x×]+(\d{1,9}))?[\s,;]*")
_ABOUT_THE_MAZE = re.compile(r"\s*(start\w|dest|size|rows|cols|columns|width|height|dim)", re.IGNORECASE)
_LINE_OF_CODE = re.compile(r"\s*[A-Za-z]{3}.{0,60}[=(](?!.{0,9}(\d, ?){5})")
_ROW_NUMBER = re.compile(r"[\s|]*(\d{1,4})[ ]*[\s,;|]")
_LIST_ITEM = re.compile(r"-[ ]+\[")  # a row in YAML
_TABLE_RULE = re.compile(r"\|[-:| ]+\|")


def is_row(text: str) -> bool:
    """Mostly numbers: a row, even if one of its values is wrong."""
    words = _WORD.findall(text[:200])
    if len(words) > 2 and 3 * sum(word.lower() in _TERRAIN_WORDS for word in words) >= 2 * len(words):
        return True
    if _ABOUT_THE_MAZE.match(text) or _LINE_OF_CODE.match(text) or names_an_end(text):
        return False
    if len(words) == 1:
        word = words[0]
        bits = word.count("0") + word.count("1")
        return 2 * bits > len(word) or word.isdigit() or (bits > 0 and set(word) <= _TILES)
    values = sum(word in _TILES or bool(_NUMBER.fullmatch(word)) for word in words)
    return 2 * values > len(words)


def read(source: Source) -> MazeFile:
    code = source.text if source.quoted else without_comments(source.text)
    notes = [_("skipped the comments")] if code != source.text else []
    heading = None
    if source.quoted:
        lines, around = source.quoted.rows, source.quoted.around
    elif literal := find_literal(code):
        lines, around = literal.rows, source.text[: literal.start] + source.text[literal.stop :]
    else:
        found, heading = _body(code)
        lines, around, notes = found.rows, _text_outside(source.text, found.rows), found.notes + notes
    grid = grid_of(lines)
    if heading:
        notes.append(_heading_note(heading, len(grid.rows[0].text), len(grid.rows)))
    packed = grid.rows[0].text in lines[0].text and (not source.quoted or source.quoted.packed)
    return read_grid(grid, around, source, notes, packed=packed)


def read_grid(grid: Grid, around: str, source: Source, notes: list[str], *, packed: bool = False) -> MazeFile:
    """`around` is the rest of the file, which may say what the values mean and where the ends are."""
    if source.wall is None and says_zero_is_wall(around):
        source = replace(source, wall=0)
    if legend := {digit: end for digit, end in marks_in_legend(around).items() if grid.counts[digit] == 1}:
        table = str.maketrans(legend)
        grid = replace(grid, rows=[Line(row.number, row.text.translate(table)) for row in grid.rows])
        notes += [mark_note(digit, end) for digit, end in legend.items()]
    content = to_maze(grid, find_terrain(grid, source.wall_symbol), source, notes, packed=packed)
    return with_stated_ends(content, around, source)


def write(content: MazeFile) -> bytes:
    """Other programs expect bare numbers here, so marks are left out."""
    return "".join(" ".join(row) + "\n" for row in content.maze.tiles()).encode()


def _body(text: str) -> tuple[Body, Line | None]:
    """The rows, and the line above them that gives the size or numbers the columns."""
    lines, outside = body(numbered(text), is_row)
    lines = [line for line in lines if not _is_blank(line.text)] or lines
    while len(lines) > 1 and not _is_heading(lines) and _is_date(lines[0].text):
        outside.append(lines.pop(0))
    for side in 1, -1:
        for _round in range(_count_lines_of_ends(lines[::side])):
            outside.append(lines.pop(0 if side == 1 else -1))
    heading = lines.pop(0) if len(lines) > 1 and _is_heading(lines) else None
    if heading and _counts_up(_WORD.findall(heading.text)):
        lines = _without_row_numbers(lines)
    return Body(lines, sorted(outside)), heading


def _without_row_numbers(lines: list[Line]) -> list[Line]:
    """A table that numbers its columns may number its rows too."""
    numbers = [number for line in lines if (number := _ROW_NUMBER.match(line.text))]
    if len(numbers) != len(lines) or not _counts_up([number[1] for number in numbers]):
        return lines
    return [Line(line.number, line.text[number.end() :]) for line, number in zip(lines, numbers, strict=True)]


def _count_lines_of_ends(lines: Sequence[Line]) -> int:
    """How many of the first lines give positions, as programming exercises do: `7 1` and `1 7`."""
    typical = lines[len(lines) // 2] if len(lines) > 8 else max(lines, key=lambda line: len(line.text))
    usual = len(_WORD.findall(typical.text))
    numbers: list[str] = []
    for count, line in enumerate(lines[:5]):
        words = _WORD.findall(line.text)
        is_padded = any(len(word) > 1 and word[0] == "0" for word in words)
        fits = (len(words) % 2 == 0 and len(words) != usual) or (len(words) == 1 and len(words[0]) < 3)
        if not (fits and is_number_line(line.text)) or is_padded:
            return count if len(numbers) >= 4 and set(numbers) - {"0", "1"} else 0
        numbers += words if len(words) > 1 else []
    return 0


def _text_outside(text: str, rows: Sequence[Line]) -> str:
    """The lines above and below the rows, with their comments."""
    above = text.split("\n", rows[0].number - 1)[:-1]
    below = text.rsplit("\n", text.count("\n") + 1 - rows[-1].number)[1:]
    return "\n".join(above + below)


def grid_of(lines: Sequence[Line]) -> Grid:
    """Each row as one character a tile."""
    stand_ins: dict[str, str] = {}
    check_size(0, len(lines))
    rows = [_packed(lines[0], stand_ins)]
    width, margin = len(rows[0].text), _margin(lines[0])
    check_size(width, 0)
    for line in lines[1:]:
        rows.append(row := _packed(line, stand_ins))
        if _margin(line) != margin:
            cause = _("this row and line {line} do not begin in the same column")
            raise row.fault(cause, line=rows[0].number)
        if len(row.text) != width:
            cause = _("this row has {count} values, but line {line} has {width}")
            raise row.fault(cause, count=len(row.text), line=rows[0].number, width=width)
    return Grid(rows, {symbol: value for value, symbol in stand_ins.items()})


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
    is_as_long = words and 2 < len(words[0]) == len(lines[1].text.strip()) and words[0] != str(len(lines) - 1)
    if is_as_long or not _SIZE.fullmatch(lines[0].text.strip()):
        return False
    if not set("".join(words)) <= _TILES or (len(words) == 2 and len("".join(words)) > 2):
        return True
    # "10" or "1 1" could be a row too; it is the size only if it fits as that and not as a row.
    width = len(_packed(lines[1], {}).text)
    return len("".join(words)) != width and int(words[0]) == len(lines) - 1


def _counts_up(words: Sequence[str]) -> bool:
    numbers = [str(number) for number in range(len(words) + 1)]
    return len(words) > 2 and words in (numbers[:-1], numbers[1:])


def _heading_note(heading: Line, width: int, height: int) -> str:
    if size := _SIZE.fullmatch(heading.text.strip()):
        stated = [int(number) for number in size.groups() if number]
        if stated == [height] or any(sorted(stated) == sorted([height, width / times]) for times in (1, 2)):
            return _("line {number} gives the size").format(number=heading.number)
        cause = _(
            "{text} is not a row of 0 and 1, nor the size of the {rows} rows of {width} values below it"
        )
        raise heading.fault(cause, text=quoted(heading.text.strip()), rows=height, width=width)
    if len(_WORD.findall(heading.text)) != width:
        raise heading.fault(_("these column numbers do not match the {width} values of a row"), width=width)
    return _("line {number} numbers the columns").format(number=heading.number)


def _packed(line: Line, stand_ins: dict[str, str]) -> Line:
    """The row with nothing between its values."""
    text = line.text.strip(_WRAPPING + _SEPARATORS)
    if item := _LIST_ITEM.match(text):
        text = text[item.end() :].lstrip()
    between = text[1::2]
    if between and between[0] in " " + _SEPARATORS and between.count(between[0]) == len(between):
        tiles = text[::2]  # the usual case, without a string for each of 16 million values
        if _are_tiles(tiles):
            return Line(line.number, tiles)
    for quote in _QUOTES:
        text = text.replace(quote, "")
    text = text.strip(_WRAPPING + _SEPARATORS)
    separator = next((mark for mark in ";,|" if mark in text), "\t" if " " not in text else None)
    values = text.split(separator)
    if len(values) == 1 and not _DECIMAL_DIGIT.fullmatch(text):
        if not _are_tiles(text) and (wrong := _NOT_A_TILE.search(text)):
            raise line.fault(_("{text} in {row} is not 0 or 1"), text=quoted(wrong[0]), row=quoted(text))
        return Line(line.number, text)
    tile_for = {value: _tile(value, line, stand_ins) for value in dict.fromkeys(values)}
    return Line(line.number, "".join(map(tile_for.__getitem__, values)))


def _are_tiles(text: str) -> bool:
    is_bits = not text.encode().translate(None, b"01")  # far quicker than the search
    return is_bits or not _NOT_A_TILE.search(text)


def _tile(value: str, line: Line, stand_ins: dict[str, str]) -> str:
    value = value.strip()
    if len(value) == 1:
        return value
    if decimal := _DECIMAL_DIGIT.fullmatch(value):
        return decimal[1]
    if _LONGER_VALUE.fullmatch(value) and len(stand_ins) < _MAX_LONGER_VALUES:
        name = value.rpartition(".")[2].lower() if value[0].isalpha() else value  # Cell.WALL
        return stand_ins.setdefault(name, chr(_FIRST_STAND_IN + len(stand_ins)))
    cause = _("{text} is not 0 or 1") if value else _("a value is missing from this row")
    raise line.fault(cause, text=quoted(value))
