"""Finds the rows of a matrix that was pasted from a program: `int maze[2][2] = {{1, 0}, {0, 1}};`."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from game.language import _
from game.maze_files.maze_file import check_size, too_large
from game.maze_files.text.lines import MAX_LINES, Line, LineCounter, checked, end_of_brackets

_MAX_STRAYS_CHECKED = 20
_SPOILT_VALUE = r"[A-Z/0]+[!?]|N/A|#*[,;\t]|[01]"  # a spreadsheet's #DIV/0! or ####, or a slip of the finger
_COMMENT = re.compile(rf"(?://|(?<!#)#(?!{_SPOILT_VALUE}))[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_MAKER = r"(?:new \w{1,12} ?\[\] ?|[A-Za-z][\w.!]{0,40})?"  # vec!, np.array, new int[]
_WORD = r"(?i:true|false|wall|path|open|empty|floor|free)"
_VALUE = rf"""\s{{0,200}}+["']?(?:-?\d|[SEGseg](?![^\W\d])|{_WORD}\b|[A-Z_]["']?\s?,)"""
_NESTED = re.compile(rf"[\[{{(]\s{{0,200}}+{_MAKER}[\[{{(]{_VALUE}")
_FLAT = re.compile(rf"[\[{{]{_VALUE}[^\[\]{{}}]*+[\]}}]")
_INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]*+)[\]})]")
_STRING = re.compile(r"""["'](?=\w*\d)\w{2,}+["']""")
_TWO_VALUES = re.compile(r"\d[ ,]++\d")
_ROW_OF_BITS = re.compile(r"^[ \t\[{(\"']*+[01](?:[01]{2}|[ \t,;.\"']++[01]\b)", re.MULTILINE)
_PATH = re.compile(
    r"""(?:[pP]ath|[sS]olution|[rR]oute)\w{0,9}["']?\s?[:=]\s?\[(?:\s*+[\[({][^\[\](){}]{3,99}+[\])}],?)++\s*+\]"""
)
_NOT_THE_MAZE = re.compile(
    r"(?:path|solution|route|visited|dir|move|step|delta|offset|neighbo|start|goal|end|exit|target|dest)"
    r"\w*[^\n,;]{0,20}$",
    re.IGNORECASE,
)


class Literal(NamedTuple):
    start: int
    stop: int
    rows: list[Line]


def without_comments(text: str) -> str:
    """Comments become spaces, so that everything else keeps its place."""
    return _COMMENT.sub(_blanked, text, MAX_LINES) if "#" in text or "/" in text else text


def _blanked(found: re.Match[str]) -> str:
    return "\n".join(" " * len(line) for line in found[0].split("\n"))


def find_literal(code: str) -> Literal | None:
    """The one array literal in the code that can be a maze."""
    code = without_paths(code) if "[" in code else code
    brackets = sum(map(code.count, "[{("))
    if brackets > MAX_LINES:
        raise too_large(_("the file has more than {count} brackets"), count=MAX_LINES)
    if not brackets:
        return None
    literals = list(_nested_literals(code)) or list(_flat_literals(code))
    if len(literals) > 1:  # a table of directions, say, beside the maze
        literals = [(span, rows) for span, rows in literals if not _is_aside(code, span, rows)] or literals
    if len(literals) > 1:
        raise literals[1][1][0].fault(_("a second matrix begins here; keep one maze in a file"))
    if not literals:
        return None
    span, rows = literals[0]
    strays = chain(_ROW_OF_BITS.finditer(code, 0, span.start), _ROW_OF_BITS.finditer(code, span.stop))
    for stray in islice(strays, _MAX_STRAYS_CHECKED):
        if not _is_within_brackets(code, stray.end()):
            raise _line_at(code, stray.start()).fault(_("this row lies outside the matrix's brackets"))
    return Literal(span.start, span.stop, checked(rows))


def without_paths(code: str) -> str:
    """A route that is saved with its maze can have far more brackets than any maze has rows."""
    return _PATH.sub(_blanked, code) if any(word in code for word in ("ath", "olution", "oute")) else code


def _is_aside(code: str, span: slice, rows: list[Line]) -> bool:
    is_list_of_pairs = all(row.text.count(",") == 1 for row in rows) and re.search("[-2-9]", code[span])
    name = code[max(0, span.start - 40) : span.start]
    return len(rows) < 2 or bool(is_list_of_pairs or _NOT_THE_MAZE.search(name))


def _is_within_brackets(code: str, position: int) -> bool:
    """Whether this is part of some other list, such as a JSON file's start."""
    line_start = code.rfind("\n", 0, position) + 1
    return sum(code.count(a, 0, line_start) - code.count(b, 0, line_start) for a, b in ("[]", "{}")) > 0


def _nested_literals(code: str) -> Iterator[tuple[slice, list[Line]]]:
    """Brackets within brackets: each innermost pair is a row, over however many lines."""
    stop, lines = 0, LineCounter(code)
    while found := _NESTED.search(code, stop):
        start, stop = found.start(), end_of_brackets(code, found.start())
        if not stop:
            raise _line_at(code, start).fault(_("the bracket that opens here is never closed"))
        rows: list[Line] = []
        done = start
        for row in _INNERMOST.finditer(code, start, stop):
            number = lines.at(row.start())
            if rows and re.search(r"\b\d", code[done : row.start()]):
                raise Line(number, "").fault(_("there are values outside the brackets of a row"))
            if row[1].strip():
                rows.append(Line(number, row[1].replace("\n", " ")))
            done = row.end()
        if re.search(r"\d\s*[,\]}]|\*", code[done:stop]):
            raise _line_at(code, done).fault(_("there are values outside the brackets of a row"))
        if len(rows) == 1:  # np.array([...]) only wraps a flat literal
            rows = _split(rows[0].number, _INNERMOST.findall(code, start, stop)[-1])
        if rows:
            yield slice(start, stop), rows


def _flat_literals(code: str) -> Iterator[tuple[slice, list[Line]]]:
    """One pair of brackets round several rows."""
    lines = LineCounter(code)
    for found in _FLAT.finditer(code):
        if len(rows := _split(lines.at(found.start()), found[0][1:-1])) > 1:
            yield slice(*found.span()), rows


def _split(number: int, inside: str) -> list[Line]:
    """Rows that are strings, or end at a semicolon as in MATLAB, or end with their line."""
    rows = []
    for at, text in enumerate(inside.split("\n", MAX_LINES), number):
        ending = "," if _STRING.search(text) else ";" if _TWO_VALUES.search(text) else "\n"
        rows += [Line(at, part) for part in text.split(ending, MAX_LINES) if part.strip(" \t,;")]
        check_size(0, len(rows))
    return rows


def _line_at(code: str, position: int) -> Line:
    return Line(code.count("\n", 0, position) + 1, "")
