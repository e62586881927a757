"""Turns rows that spend several characters on a tile into rows of one character a tile."""

import re
import unicodedata
from collections.abc import Sequence

from game.language import _
from game.maze_files import outer_wall
from game.maze_files.text.lines import Line

_SEPARATORS = " ,;\t|"
_QUOTES = "\"'"
_MIN_EDGES, _MIN_EDGES_WITHOUT_OUTER_WALL = 5, 24  # fewer could all fall in even columns by chance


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
    narrowed = [
        Line(row.number, pairs.sub(lambda pair: pair[0].strip()[:1] or " ", row.text)) for row in rows
    ]
    return min(rows, narrowed, key=lambda rows: len({len(row.text) for row in rows}))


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
            is_plain = edges >= _MIN_EDGES_WITHOUT_OUTER_WALL or (
                edges >= _MIN_EDGES and outer_wall.is_enclosed(narrow)
            )
            if is_plain and not _is_repeated(tiles, times):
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
                raise row.fault(
                    _("two marks share a tile of {times} characters; give --tile 1 to part them"), times=times
                )
            tiles[found.start() // times] = found[0]
        result.append(Line(row.number, "".join(tiles)))
    return result
