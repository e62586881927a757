"""A maze that has a record for each cell: objects in JSON or code, or the rows of a table with a header.

A record says what its tile is (`{"wall": true}`), or which of its four sides are walls (`cell,E,W,N,S`).
"""

import csv
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

from game.language import _
from game.maze_files.maze_file import MazeFile, refusal
from game.maze_files.text import drawing, matrix
from game.maze_files.text.lines import Line, LineCounter, opening, quoted
from game.maze_files.text.source import Source
from game.maze_files.text.stated_ends import with_stated_ends

Record = dict[str, str]  # its fields by their `_plain` names, and "line"

_OBJECT = re.compile(r"\{(?:[^{}]++|\{[^{}]*+\})*+\}")
_OBJECTS = re.compile(rf"\[\s*+{_OBJECT.pattern}(?:[\s,\[\]]++{_OBJECT.pattern}){{3,}}+")
_FIELD = re.compile(r"""\b(\w++)["']?\s*+[:=]\s*+(?:\[([^\[\]]*+)\]|["']([^"']*+)["']|([\w.-]++))""")
_FLAG = re.compile(r"(true|yes|wall)|false|no|open|null|none|(?:(1)|0)(?:[.,]0*)?(?:e[-+]?0+)?")
_NUMBER = re.compile(r"-?\d{1,9}")
_SYNONYMS = "n north top up, e east right, s south bottom down, w west left, row r y i, col column c x j, "
_SYNONYMS += "cell pos position, wall walls blocked obstacle solid, open walkable passable, "
_SYNONYMS += "type kind value tile state, goal end exit finish target"
_PLAIN = {name: names.split()[0] for names in _SYNONYMS.split(",") for name in names.split()}


def recognises(source: Source) -> bool:
    """A list of enemies or of steps may have places and types too, but fills no grid."""
    records = _records(source.text)[0]
    fields = records[0].keys() if records else set()
    return bool({"e", "s"} <= fields or {"wall", "open"} & fields or ("type" in fields and _grid(records)))


def read(source: Source) -> MazeFile:
    records, around = _records(source.text)
    if not (grid := _grid(records)):
        raise refusal(_("the {count} records of cells do not fill rows and columns"), count=len(records))
    if "e" in records[0]:
        return with_stated_ends(drawing.read_posts(_drawn(grid)), around, source)
    lines = [Line(int(row[0]["line"]), ",".join(map(_tile, row))) for row in grid]
    return matrix.read_grid(matrix.grid_of(lines), around, source, [])


def _records(text: str) -> tuple[list[Record], str]:
    """And the rest of the text."""
    for at, header in enumerate(opening(text)[:20]):
        separator = max(",;\t", key=header.count)
        names = [_plain(name.strip('" ')) for name in header.split(separator)]
        if {"row", "col"} <= set(names) or {"n", "e", "s", "w"} <= set(names):
            rows = csv.reader(text.split("\n")[at + 1 :], delimiter=separator, skipinitialspace=True)
            with suppress(csv.Error):
                named = (zip(names, row, strict=False) for row in rows if any(row[2:]))
                return [_record(fields, at + 1 + rows.line_num) for fields in named], ""
    if not (run := max(_OBJECTS.finditer(text), key=lambda run: len(run[0]), default=None)):
        return [], ""
    records, lines, row, col, done = [], LineCounter(text), 0, -1, run.start()
    for found in _OBJECT.finditer(text, *run.span()):  # its place in a list of lists, unless it names another
        row, col = (row + 1, 0) if "]" in text[done : found.start()] else (row, col + 1)
        pairs = ((_plain(name), "".join(values)) for name, *values in _FIELD.findall(found[0]))
        records.append({"row": str(row), "col": str(col)} | _record(pairs, lines.at(found.start())))
        done = found.end()
    return records, f"{text[: run.start()]}\n{text[run.end() :]}"


@lru_cache(64)
def _plain(name: str) -> str:
    name = name.lower().replace("_", "").removeprefix("is").removeprefix("has")
    return _PLAIN.get(name) or _PLAIN.get(name.replace("wall", "").replace("open", ""), name)


def _record(fields: Iterable[tuple[str, str]], line: int) -> Record:
    """A list of walls holds four flags, clockwise from the top, or the names of sides."""
    record = {name: value.strip().lower() for name, value in fields} | {"line": str(line)}
    listed = re.findall(r"\w+", record.get("wall", "true"))
    if all(_PLAIN.get(name, "?") in "nesw" for name in listed):
        listed = [str(int(side in map(_plain, listed))) for side in "nesw"]
    return dict(zip("nesw", listed, strict=True)) | record if len(listed) == 4 else record


def _grid(records: Sequence[Record]) -> list[list[Record]]:
    """Empty unless there is one record for each cell."""
    places = (each.get("cell") or f"{each.get('row')} {each.get('col')}" for each in records)
    by_cell = {tuple(map(int, _NUMBER.findall(at))): each for at, each in zip(places, records, strict=True)}
    if set(map(len, by_cell)) != {2}:
        return []
    rows, cols = (range(min(axis), max(axis) + 1) for axis in zip(*by_cell, strict=True))
    is_full = len(rows) > 1 < len(cols) and len(rows) * len(cols) == len(by_cell) == len(records)
    return [[by_cell[row, col] for col in cols] for row in rows] if is_full else []


def _is_set(record: Record, name: str) -> bool:
    if not (flag := _FLAG.fullmatch(value := record.get(name, "no"))):
        raise Line(int(record["line"]), "").fault(_("{text} is not 0 or 1"), text=quoted(value))
    return bool(flag[1] or flag[2])


def _mark(record: Record) -> str:
    kind = _plain(record.get("type", ""))
    return next((name[0].upper() for name in ("start", "goal") if _is_set(record, name) or kind == name), " ")


def _tile(record: Record) -> str:
    is_wall = _is_set(record, "wall") or ("open" in record and not _is_set(record, "open"))
    return _mark(record).strip() or ("#" if is_wall else record.get("type") or ".")


def _drawn(grid: Sequence[Sequence[Record]]) -> list[Line]:
    """The rows may be columns, or count upwards: the right way round, neighbours agree about their walls."""
    for cells in grid, list(zip(*grid, strict=True)), grid[::-1]:
        pairs = [(one, "e", other, "w") for row in cells for one, other in pairwise(row)]
        pairs += [(one, "s", other, "n") for col in zip(*cells, strict=True) for one, other in pairwise(col)]
        if all(_is_set(one, out) == _is_set(other, back) for one, out, other, back in pairs if back in other):
            break
    else:
        raise refusal(_("neighbouring cells disagree about the walls between them"))
    outer = [_is_set(row[-1], "e") for row in cells] + [_is_set(cell, "s") for cell in cells[-1]]
    set_is_wall = 2 * sum(outer) > len(outer)  # some files flag the ways through

    def side(cell: Record, name: str, wall: str) -> str:
        return wall if name not in cell or _is_set(cell, name) == set_is_wall else " "

    lines = ["+" + "".join(side(cell, "n", "-") + "+" for cell in cells[0])]
    for row in cells:
        lines.append(side(row[0], "w", "|") + "".join(_mark(cell) + side(cell, "e", "|") for cell in row))
        lines.append("+" + "".join(side(cell, "s", "-") + "+" for cell in row))
    return [Line(int(grid[0][0]["line"]), line) for line in lines]
