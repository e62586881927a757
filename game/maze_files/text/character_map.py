"""The character map: a symbol for a wall, such as `#`, another for floor, and marks for the ends."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise

from game.language import _, ngettext
from game.maze.grid import Cell
from game.maze.solve import Route
from game.maze_files import outer_wall
from game.maze_files.maze_file import MAX_SIDE_TILES, MazeFile, check_size
from game.maze_files.text import matrix
from game.maze_files.text.grid import Grid, evened, repeats, unseparated
from game.maze_files.text.lines import MARK_LETTERS, Body, Line, body, dedented, note, numbered, opening
from game.maze_files.text.source import Source
from game.maze_files.text.stated_ends import with_stated_ends
from game.maze_files.text.statements import is_number_line, names_an_end
from game.maze_files.text.symbols import to_maze
from game.maze_files.text.terrain import FLOORS, WALLS, Terrain, find_terrain

_PUNCTUATION = str.maketrans("", "", ' \t,;"')
_WORD = re.compile(r"[^\W\d_XÛ]{3}")
# Decimals, negative numbers, words, brackets and a table's rule show that a line's characters are no tiles.
_NO_TILES = re.compile(r"\d\.\d*[ ,;\t]|[ ,;\t]-\d|(?i:wall|path|true|false)|[\[\]{}]|^\|[: ]*-[-:| ]+$")
_ROW_WITH_SYMBOLS = re.compile(r"""^(?=\S+$|(?:\S )+\S$).*[^\d\s,;|'"()SEG]""", re.MULTILINE)
_BLANK_TILE = re.compile(r"  |[,;\t] ?[,;\t]")
_TITLE = re.compile(r"[A-Za-z][a-z]{3}|[A-Z][a-z]{2}\b|^\d+[ x]\d+$")  # or a size
_RULE = re.compile(r"([-=_~])\1*")


def recognises(source: Source) -> bool:
    if source.quoted:
        return not source.quoted.is_bits
    lines = opening(source.text)
    is_row = partial(_is_row, alphabet=_alphabet(lines))
    numbers = sum(matrix.is_row(line) and not is_row(line) for line in lines)
    return sum(map(is_row, lines)) > numbers or bool(_rectangle(source))


def read(source: Source) -> MazeFile:
    if quoted := source.quoted:
        notes: list[str] = []
        rows, around, packed = quoted
        if len({len(row.text) for row in rows}) > 1 and any(row.text.strip() for row in rows):
            rows = dedented(rows)
    else:
        found = _rectangle(source) or _body(source.text)
        rows, around, packed, notes = _with_rows_of_spaces(found), found.around, True, found.notes
    if packed:
        separate = unseparated(rows) if source.tile_pixels != 1 else None
        rows, packed = separate or evened(rows), not separate
    width = max(len(row.text) for row in rows)
    if not packed or width > 3 * MAX_SIDE_TILES or (width % 2 and width % 3):
        check_size(width, 0)
    terrain = find_terrain(Grid(rows), source.wall_symbol)
    rows = _without_blank_lines(rows, terrain, width)
    check_size(0, len(rows))
    content = to_maze(Grid(rows), terrain, source, notes, packed=packed)
    may_open = source.wall is not None or not (content.start and content.goals)
    content = replace(content, assumed=(*content.assumed, *_check_lengths(rows, terrain, width, may_open)))
    return with_stated_ends(content, around, source)


def write(content: MazeFile) -> bytes:
    tiles = content.maze.tiles()
    border = tiles[0] + tiles[-1] + "".join(row[0] + row[-1] for row in tiles)
    if repeats(tiles) > 1:  # spaced out, it cannot be taken for a maze typed two characters a tile
        return "".join(" ".join(row) + "\n" for row in sketch(content, floor=".").splitlines()).encode()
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


def _ink(text: str) -> str:
    return text.strip()[:200].translate(_PUNCTUATION)


def _alphabet(lines: Sequence[str]) -> str:
    """The one or two symbols that make up most of the lines that have few. None if those are a matrix."""
    counts: Counter[str] = Counter()
    rows = []
    for line in lines:
        own = Counter(_ink(line))
        is_mixed = len(own) > 1 or own.total() < len(line.strip())  # unlike a banner or an underline
        is_plain = 3 * sum(count for _, count in own.most_common(2)) >= 2 * own.total() > 4
        is_size = is_number_line(line) and len(line) < 8
        if is_mixed and is_plain and not is_size and not _NO_TILES.search(line):
            counts += own
            rows.append(line.strip())
    least = max(4, counts.total() / 8)
    alphabet = "".join(symbol for symbol, count in counts.most_common(2) if count > least)
    is_alone = len(rows) == 1 and sum(len(line.strip()) == len(rows[0]) for line in lines) < 3
    if is_alone or set(alphabet) & set("()'"):
        return ""
    if not alphabet.strip("0123456789|"):  # bars may part a table's columns
        is_ragged = len({len(_ink(row)) for row in rows}) > 1
        has_blank_floor = is_ragged and sum(bool(_BLANK_TILE.search(row)) for row in rows) > 1
        if len(alphabet) != 1 or not has_blank_floor or counts[alphabet] <= counts.total() - 5:
            return ""
    return alphabet


def _rectangle(source: Source) -> Body | None:
    """With the wall given, lines of one length are a map whatever they hold, unless it is all numbers."""
    if not (wall := source.wall_symbol) or source.quoted:
        return None
    lines = numbered(source.text)
    runs = (list(run) for length, run in groupby(lines, lambda line: len(line.text)) if length)
    rows = max(runs, key=len, default=[])
    known = set(wall + FLOORS + MARK_LETTERS.upper()).union(*(row.text[:200] for row in rows[1:-1][:200]))
    for edge in (0, -1) if len(rows) > 2 else ():  # a title may be as long as a row, but has its own symbols
        if _TITLE.search(rows[edge].text) and not known.issuperset(rows[edge].text):
            del rows[edge]
    sample = "\n".join(row.text[:200] for row in rows[1:200])
    is_most = len(rows) > max(2, sum(bool(line.text) for line in lines) - 3) and wall[0] in sample
    is_matrix = wall[0].isdigit() and not _ROW_WITH_SYMBOLS.search(sample)
    if not is_most or is_matrix or _NO_TILES.search(sample):
        return None
    outside = lines[: rows[0].number - 1] + lines[rows[-1].number :]
    return None if any(_is_row(line.text) for line in outside) else Body(rows, outside)


def _is_row(text: str, alphabet: str = "") -> bool:
    """Mostly walls and floor, or only marks: a row, even if one of its characters is wrong."""
    ink = _ink(text)
    if names_an_end(text) or (is_number_line(text) and set(ink) - set(alphabet) and len(ink) < 9):
        return False
    drawn = sum(map(ink.count, set(WALLS + FLOORS + alphabet + alphabet.swapcase())))
    marks = sum(map(ink.count, set(MARK_LETTERS) - set(alphabet + alphabet.swapcase())))
    if not drawn:
        return 0 < marks == len(ink) <= 2
    return 2 * drawn >= len(ink) or (drawn + marks == len(ink) and not _WORD.search(text))


def _body(text: str) -> Body:
    lines, is_row = numbered(text), partial(_is_row, alphabet=_alphabet(opening(text)))
    inked = (line.text.strip() for line in lines)
    lengths = {len(text) for text in inked if not _RULE.fullmatch(text) and is_row(text)}
    rows = body(
        lines, lambda text: is_row(text) and (len(text.strip()) in lengths)
    ).rows  # unlike an underline
    known = set("".join(row.text[:200] for row in rows[:200]) + MARK_LETTERS)
    edges, spaces = (rows[0].text.strip(), rows[-1].text.strip()), " " * len(rows[0].text)
    is_open = any(" " in edge or len(edge) < len(spaces) / 2 for edge in edges)
    is_padded = is_open and all(len(row.text) == len(spaces) for row in rows)

    def continues(line: str, edge: str) -> bool:
        """Open ground may begin or end with rows of floor or things alone, which look like no row at all."""
        if is_padded and len(line) == len(spaces) and len(_ink(line)) < 3 and not is_number_line(line):
            return 4 * edge.count(" ") > len(spaces)
        return len(line.rstrip()) == len(edge.rstrip()) and set(line) <= known

    first, last = rows[0].number - 1, rows[-1].number
    while first and continues(lines[first - 1].text, rows[0].text):
        first -= 1
    while last < len(lines) and continues(lines[last].text, rows[-1].text):
        last += 1
    return Body(lines[first:last], lines[:first] + lines[last:])


def _with_rows_of_spaces(found: Body) -> list[Line]:
    """The rows without their indent. Spaces that bring a line to exactly a row's length stay, as floor."""
    if not (found.rows[0].text.strip() and found.rows[-1].text.strip()):
        return found.rows
    rows = dedented(found.rows)
    width = max(len(row.text) for row in rows)
    filled = [line.text for line in found.rows if line.text.strip()]
    full_length = max(len(text.rstrip()) for text in filled)
    is_double_spaced = len(filled) > 3 and len(rows) >= 2 * len(filled) - 1
    is_spaced = any(" " in row.text for row in rows[:50])
    if is_double_spaced or (not is_spaced and any(floor in text for text in filled[:50] for floor in ".,")):
        return rows
    return [
        Line(row.number, row.text.ljust(width)) if len(line.text) == full_length else row
        for row, line in zip(rows, found.rows, strict=True)
    ]


def _has_visible_floor(rows: Sequence[Line], terrain: Terrain) -> bool:
    text = "".join(row.text for row in rows)
    return " " not in text and any(floor in text for floor in terrain.floors)


def _without_blank_lines(rows: Sequence[Line], terrain: Terrain, width: int) -> list[Line]:
    """A blank line is skipped, unless it could be a row of floor whose spaces were trimmed."""
    filled, wall = [row for row in rows if row.text], terrain.walls[0]
    if not filled:
        raise rows[0].fault(_("this row has no tiles"))
    if len(filled) == len(rows) - 1 and not _has_visible_floor(filled, terrain):
        restored = [Line(row.number, row.text or " " * width) for row in rows]
        if outer_wall.is_lattice(Grid(restored).shape(wall)):
            return restored  # a corridor from one side to the other
    walled_in = sum(row.text[0] == row.text[-1] == wall and len(row.text) == width for row in filled)
    if walled_in < len(filled) - 2 and not _has_visible_floor(filled, terrain):
        gaps = [above for above, below in pairwise(filled) if below.number - above.number > 1]
        if 0 < len(gaps) < len(filled) - 1:
            cause = _("this blank line could be a row of floor; delete it, or fill it with dots")
            raise Line(gaps[0].number + 1, "").fault(cause)
    return filled


def _check_lengths(rows: Sequence[Line], terrain: Terrain, width: int, may_open: bool) -> list[str]:
    """A short row is taken to have lost its trailing spaces, where that is believable.

    `may_open` is false if the map has both its ends, and so no use for a way out through the right wall.
    """
    short, wall = [row for row in rows if len(row.text) < width], terrain.walls[0]
    top, bottom = rows[0].text, rows[-1].text
    framed = len(top) == len(bottom) < width and (top + bottom).count(wall) >= max(4, 2 * len(top) - 2)
    if framed:
        cause = _("this row has {width} tiles, but the top and bottom walls have {count}")
        raise max(rows, key=lambda row: len(row.text)).fault(cause, width=width, count=len(top))
    is_walled = len(rows) > 2 and all(row.text[0] == row.text[-1] == wall for row in rows)
    is_stray = len(short) == 1 and is_walled and not (may_open and len(short[0].text) < width - 1)
    # If every post and cell is in its place, no tile is missing but floor.
    is_stray = is_stray and not outer_wall.is_lattice(Grid(rows).shape(wall))
    if is_stray or (short and _has_visible_floor(rows, terrain)):
        cause = _("this row has {count} tiles, but the longest has {width}")
        raise short[0].fault(cause, count=len(short[0].text), width=width)
    for edge, inner in ((rows[0], rows[1:2]), (rows[-1], rows[-2:-1])) if short else ():
        if len(edge.text) < width - 1 and inner and inner[0].text == wall * width:
            raise edge.fault(_("this short row lies outside the maze's outer wall; delete it"))
    added = ngettext(
        "added floor to the end of line {numbers}", "added floor to the end of lines {numbers}", len(short)
    )
    return note(added, short)
