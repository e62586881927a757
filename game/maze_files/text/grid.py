"""Rows of symbols, before anything is known of what they mean, and how to make each tile one character."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from game.errors import InputError
from game.language import _
from game.maze.grid import Cell
from game.maze_files import outer_wall
from game.maze_files.text.lines import Line, quoted

_SEPARATORS = " ,;\t|"
_QUOTES = "\"'"
_MIN_EDGES, _MIN_EDGES_WITHOUT_OUTER_WALL = 5, 24  # fewer could all fall in even columns by chance


@dataclass(frozen=True)
class Grid:
    rows: Sequence[Line]
    names: Mapping[str, str] = field(default_factory=dict)  # of the symbols that stand for longer values
    is_numbered: bool = False  # its values only number the pictures of a tile set, so custom says nothing

    @cached_property
    def counts(self) -> Counter[str]:
        text = "".join(row.text for row in self.rows)
        if text.isascii() and not text.encode().translate(None, b"01"):  # the largest files, more quickly
            ones = int(text or "0", 2).bit_count()
            return +Counter({"0": len(text) - ones, "1": ones})
        counts = Counter({symbol: text.count(symbol) for symbol in set(text[:: len(text) // 999 + 1])})
        if counts.total() < len(text):
            counts.update(re.sub(f"[{re.escape(''.join(counts))}]+", "", text))
        return Counter(dict(sorted(counts.items())))  # so that a tie falls the same way in every run

    @cached_property
    def padded(self) -> list[str]:
        """Short rows end in spaces."""
        width = max(len(row.text) for row in self.rows)
        return [row.text.ljust(width) for row in self.rows]

    def name(self, symbol: str) -> str:
        return self.names.get(symbol, symbol)

    def word(self, symbol: str) -> str:
        """As the tables of custom spell it."""
        return self.name(symbol).lower()

    def count(self, symbols: Iterable[str]) -> int:
        return sum(self.counts[symbol] for symbol in symbols)

    def tiles(self, walls: str) -> list[str]:
        if walls == "1" and set(self.counts) <= {"0", "1"}:
            return [row.replace(" ", "0") for row in self.padded]
        table = str.maketrans(dict.fromkeys([*self.counts, " "], "0") | dict.fromkeys(walls, "1"))
        return [row.translate(table) for row in self.padded]

    def shape(self, walls: str) -> list[str]:
        """The tiles, with any repeats taken out."""
        tiles = self.tiles(walls)
        times = repeats(tiles)
        return [row[::times] for row in tiles]

    def cells(self, symbols: Iterable[str]) -> dict[Cell, str]:
        """Where these symbols lie, in reading order."""
        pattern = re.compile("|".join(map(re.escape, symbols)))
        rows = enumerate(self.rows) if pattern.pattern else ()
        return {(at, found.start()): found[0] for at, row in rows for found in pattern.finditer(row.text)}

    def fault(self, symbol: str, cause: str) -> InputError:
        """At the symbol's first line. It is the `{text}` in `cause`."""
        row = next(row for row in self.rows if symbol in row.text)
        return row.fault(cause, text=quoted(self.name(symbol)))


def unseparated(rows: list[Line]) -> list[Line] | None:
    """`# # #` and `#, #, #` are three walls in a row, not three pillars. None if nothing parts the tiles."""
    for separator in _SEPARATORS:
        if all(not row.text[1::2].strip(separator) for row in rows):
            return [Line(row.number, row.text[::2].rstrip()) for row in rows]
    for pitch in 3, 4:
        is_spaced = all(not row.text[at::pitch].strip(" ") for row in rows for at in range(1, pitch))
        if is_spaced and sum(len(row.text) > 2 * pitch for row in rows) > 2:
            return [Line(row.number, row.text[::pitch]) for row in rows]
    for separator in _SEPARATORS[1:]:
        if all(separator in row.text for row in rows if row.text) and (split := _split(rows, separator)):
            return split
    return None


def _split(rows: Sequence[Line], separator: str) -> list[Line] | None:
    """As a spreadsheet saves them: an empty field is floor."""
    if separator == "|" and len({row.text.count("|") for row in rows if row.text}) > 1:
        return None  # the bars are walls
    joined = []
    for row in rows:
        values = row.text.split(separator)
        tile_for = {value: value.strip().strip(_QUOTES) or " " for value in set(values)}
        if any(len(tile) > 1 for tile in tile_for.values()):
            return None
        joined.append(Line(row.number, "".join(map(tile_for.__getitem__, values)).rstrip()))
    margin = min((len(row.text) - len(row.text.lstrip()) for row in joined if row.text), default=0)
    return [Line(row.number, row.text[margin:]) for row in joined]


def evened(rows: list[Line]) -> list[Line]:
    """Beside emoji, which are two columns wide, floor is two spaces and a letter has one after it."""
    first = next((row.text for row in rows if row.text), "")
    if not any(unicodedata.east_asian_width(symbol) == "W" for symbol in set(first)):
        return rows
    pairs = re.compile(r"[ -~·]{2}")
    halved = [Line(row.number, pairs.sub(lambda pair: pair[0].strip()[:1] or " ", row.text)) for row in rows]
    return min(rows, halved, key=lambda rows: len({len(row.text) for row in rows}))


def repeats(tiles: Sequence[str], given: int | None = None) -> int:
    """How many times over each tile was typed, so that the maze looks square: 1, 2 or 3.

    A map with its rows repeated too is simply a larger map.
    """
    for times in (given,) if given else (2, 3):
        if len(tiles[0]) % times == 0 and all(_is_repeated(row, times) for row in tiles):
            if given:
                return times
            narrow = [row[::times] for row in tiles]
            edges = sum(row.count("10") + row.count("01") for row in set(narrow))
            least = _MIN_EDGES if outer_wall.is_enclosed(narrow) else _MIN_EDGES_WITHOUT_OUTER_WALL
            if edges >= least and not _is_repeated(tiles, times):
                return times
    return 1


def _is_repeated(items: Sequence[str], times: int) -> bool:
    return all(items[at::times] == items[::times] for at in range(1, times))


def narrowed(rows: Sequence[Line], times: int, terrain: str) -> list[Line]:
    """One character for each `times`: the one that is a mark, if any is."""
    mark = re.compile(f"[^{re.escape(terrain)}]")
    result = []
    for row in rows:
        tiles = list(row.text[::times])
        for found in mark.finditer(row.text):
            if tiles[found.start() // times] not in terrain + found[0]:
                cause = _("two marks share a tile of {times} characters; give --tile 1 to part them")
                raise row.fault(cause, times=times)
            tiles[found.start() // times] = found[0]
        result.append(Line(row.number, "".join(tiles)))
    return result
