"""Finds a maze that a program or JSON holds in strings: a string a row, a string a tile, or one in all."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.language import _
from game.maze_files.maze_file import too_large
from game.maze_files.text.lines import MAX_LINES, Line, LineCounter, checked
from game.maze_files.text.source_code import without_paths

_STRING = r"""(?:"[^"\n]*+"|'[^'\n]*+')"""
_COMMENT = r"(?://|#[ a-z])[^\n]*+|/\*[^\n]*?\*/"
_NEXT_STATEMENT = r"\)?;?\s*+\w{1,30}(?:\.(?:append|add|push|push_back)\(|\[\d{1,4}\][ ]?=|[ ]?\+=)"
_BETWEEN = rf"(?:{_NEXT_STATEMENT}|[\s,+]|-[ ]|{_COMMENT})*+"
_TILE = r"""(?:"(?:[^"\n\\]?|(?:\\u\w{4}){1,2})"|'[^'\n]?')"""
_MAKER = r"(?:new[ ]\w{1,12}[ ]?\[\][ ]?|vec!|list)?"
_ROW_OF_TILES = rf"[\[{{(]\s*+{_TILE}(?:\s*+,?\s*+{_TILE})++[\s,]*+[\]}})]"
_ROW_STRING = rf"(?:list\(|[\[{{])?{_STRING}(?!\s*:)(?:\.\w+\((?:''|\"\")?\))?"
_A_TILE = re.compile(_TILE)
_TILE_ROW = re.compile(_ROW_OF_TILES)
_TILE_ROWS = re.compile(rf"{_ROW_OF_TILES}(?:{_BETWEEN}{_MAKER}{_ROW_OF_TILES})++")
_STRING_ROWS = re.compile(rf"{_ROW_STRING}(?:[\]}})]??{_BETWEEN}{_ROW_STRING})*+|{_STRING}")  # or else a key
_STRING_OR_COMMENT = re.compile(rf"({_STRING})|{_COMMENT}")
_BLOCK = re.compile(r'''(?:"""|\'\'\'|(?<!`)`)(?:\\\n)?([^"'`]++)(?:"""|\'\'\'|`)''')
_ROW_BEFORE, _ROW_AFTER = re.compile(r"""["'][\]})][\s,]*$"""), re.compile(r"""[\s,]*[\[{(]\s*["']""")
_BITS = re.compile(r"[01SEGseg]*|[01SEGseg](?:[ ,;]+[01SEGseg])*")
_VALUE = re.compile(r"-?\d\.\d*|-1|(?i:wall|path|open|floor|empty|free|true|false)")
_SAMPLE_CHARACTERS = 20_000


class Quoted(NamedTuple):
    rows: list[Line]
    around: str
    packed: bool  # False if each tile had a string to itself

    @property
    def is_bits(self) -> bool:
        return all(_BITS.fullmatch(row.text) for row in self.rows)


def find(text: str) -> Quoted | None:
    """The largest such maze, unless the text holds more numbers than that has tiles."""
    if not any(quote in text for quote in "\"'`") or _is_mostly_numbers(text):
        return None
    grids = sorted(_grids(text), key=lambda grid: -sum(len(row.text) for row in grid[1]))
    if not grids:
        return None
    span, rows, packed = grids[0]
    for other, other_rows, _packed in grids[1:]:
        if (other.start >= span.stop or other.stop <= span.start) and _are_alike(rows, other_rows):
            raise max(rows[0], other_rows[0]).fault(_("a second maze begins here; keep one maze in a file"))
    before, after = text[: span.start], text[span.stop :]
    if not packed and (_ROW_BEFORE.search(before[-200:]) or _ROW_AFTER.match(after)):
        return None  # some row has a longer value, which the matrix reader will take or name
    around = f"{before}\n{after}"
    numbers = without_paths(around)
    if numbers.count("0,") + numbers.count("0 ") > sum(len(row.text) for row in rows):
        return None
    return Quoted(checked(rows), around, packed)


def _is_mostly_numbers(text: str) -> bool:
    """Spares a large matrix a search for strings: all of it is bits with something between them."""
    if len(text) < 3 * _SAMPLE_CHARACTERS:
        return False
    samples = (text[at : at + _SAMPLE_CHARACTERS] for at in range(len(text) // 8, len(text), len(text) // 4))
    return all(not re.search(r"""[^01\s,;.\[\]{}()"']|[01.]{4}|["']\.""", sample) for sample in samples)


def _are_alike(rows: list[Line], others: list[Line]) -> bool:
    commonest = max(set(rows[0].text), key=rows[0].text.count, default="")
    return len(others) > 2 and sum(commonest in row.text for row in others) > len(others) / 2


def _grids(text: str) -> Iterator[tuple[slice, list[Line], bool]]:
    lines = LineCounter(text)
    if tile_grids := list(_TILE_ROWS.finditer(text)):
        for found in tile_grids:
            lists = _TILE_ROW.finditer(text, *found.span())
            yield slice(*found.span()), [Line(lines.at(row.start()), _joined(row[0])) for row in lists], False
        return
    for found in _BLOCK.finditer(text):
        inside = found[1].lstrip("\n")
        first = lines.at(found.end(1) - len(inside))
        rows = [Line(number, row) for number, row in enumerate(inside.rstrip().split("\n", MAX_LINES), first)]
        if _is_grid(rows):
            yield slice(*found.span()), rows, True
    for found in _STRING_ROWS.finditer(text):
        strings = (string for string in _STRING_OR_COMMENT.finditer(text, *found.span()) if string[1])
        rows = [
            Line(lines.at(string.start()), row)
            for string in islice(strings, MAX_LINES)
            for row in _unquoted(string[1]).strip("\n").split("\n", MAX_LINES)
        ]
        if _is_grid(rows):
            yield slice(*found.span()), rows, True


def _is_grid(rows: list[Line]) -> bool:
    """Several rows made of few symbols, unlike a list of names, a row of values or a paragraph."""
    first = [row.text[:200] for row in rows[:50]]
    values = sum(len(text) < 2 or bool(_VALUE.fullmatch(text)) for text in first)
    if len(first) < 2 or values > len(first) / 2:
        return False
    counts = Counter("".join(first))
    has_few_symbols = 10 * sum(count for _, count in counts.most_common(2)) >= 7 * counts.total()
    is_line_art = 10 * sum(counts[symbol] for symbol in counts if symbol.isalnum()) < counts.total() + 20
    if len(rows) >= MAX_LINES and has_few_symbols:
        raise too_large(_("the maze has more than {count} rows"), count=MAX_LINES)
    return counts.total() > 5 and (has_few_symbols or (is_line_art and counts.total() > 8))


def _joined(row: str) -> str:
    values = _A_TILE.findall(row)
    tile_for = {value: _unquoted(value).strip()[:1] or " " for value in set(values)}
    return "".join(map(tile_for.__getitem__, values))


def _unquoted(string: str) -> str:
    inside = string[1:-1] if string[0] in "\"'" else string
    if "\\" in inside:
        try:
            inside = json.loads(f'"{inside}"').encode(errors="replace").decode()
        except ValueError:
            return inside
    return inside.replace("\r", "").replace("\ufe0f", "")
