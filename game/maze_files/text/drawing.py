"""The thin-wall drawing: `+--+` as typed by hand, and `o---o` as in micromouse contests, and their kin."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import gcd

from game.errors import InputError
from game.language import _
from game.maze.grid import Cell, Maze
from game.maze.solve import Route
from game.maze_files.maze_file import MazeFile, check_size
from game.maze_files.text import line_art, symbols
from game.maze_files.text.character_map import lettered_cells
from game.maze_files.text.lines import MARK_LETTERS, Line, body, dedented, numbered, opening, quoted
from game.maze_files.text.source import Source
from game.maze_files.text.stated_ends import with_stated_ends

_POST = re.compile(r"[+oO]")
_WALL_BETWEEN_POSTS = re.compile(r"[+oO]-+[+oO]")
_NOT_IN_POST_LINE = re.compile(r"[^-+oO| ]")
_MARK_IN_GAP = re.compile(r"(?<=[+oO]) *([A-NP-Z]) *(?=[+oO])")
_ROLES = symbols.Roles("|", " ")
_AS_TILES = str.maketrans("-| ", "110")
_WRITTEN_PITCH = 4


def recognises(source: Source) -> bool:
    lines = [row.text[:200] for row in source.quoted.rows[:200]] if source.quoted else opening(source.text)
    if line_art.style_of(lines):
        return True
    if any(_WALL_BETWEEN_POSTS.search(line) for line in lines):
        has_uprights = any("|" in line for line in lines)
        return (
            has_uprights and 2 * sum(map(_is_row, lines)) >= sum(bool(line.strip()) for line in lines)
        ) or any(line.lstrip().startswith("|") for line in lines)
    return False


def read(source: Source) -> MazeFile:
    lines = source.quoted.rows if source.quoted else numbered(source.text)
    style = line_art.style_of([line.text[:200] for line in lines[:200]])
    found = body(lines, style.is_row if style else _is_row)
    rows = dedented(found.rows)
    content = _read_posts(_without_blank_lines(style.as_posts(rows) if style else rows))
    content = replace(content, assumed=(*found.notes, *content.assumed))
    return with_stated_ends(content, source.quoted.around if source.quoted else found.around, source)


def _without_blank_lines(lines: Sequence[Line]) -> list[Line]:
    """A blank line between two lines of posts is a corridor that is open at both ends."""
    kept: list[Line] = []
    for above, line in pairwise([Line(0, ""), *lines]):
        if line.text and not above.text and len(kept) % 2 and _POST.match(line.text):
            kept.append(above)
        if line.text:
            kept.append(line)
    return kept


def _read_posts(lines: list[Line]) -> MazeFile:
    lines = _marks_moved_inside(lines)
    check_size(0, len(lines))
    for at, line in enumerate(lines):
        _check_characters(line, expect_posts=at % 2 == 0)
    if len(lines) % 2 == 0 or len(lines) == 1:
        raise lines[-1].fault(_("the drawing ends without its bottom wall"))
    pitch, length = _pitch(lines[::2]), len(lines[0].text)
    check_size(2 * (length // pitch) + 1, 0)
    tiles = []
    for at, line in enumerate(lines):
        if len(line.text) > length or (at % 2 == 0 and len(line.text) < length):
            raise line.fault(
                _("this line is {count} characters long, but the top wall is {length}"),
                count=len(line.text),
                length=length,
            )
        tiles.append(_cell_tiles(line, pitch, length) if at % 2 else _post_tiles(line, pitch))
    cell_lines = [_marks_off_the_sides(line, length) for line in lines[1::2]]
    marks = symbols.find_marks(cell_lines, symbols.count_symbols(cell_lines), _ROLES, pitch)
    start, goals, notes = symbols.ends_of(marks, _ROLES)
    gaps = _gaps(tiles)
    if len(gaps) != 2 or (start and goals):
        notes += _gaps_note(gaps)
    return MazeFile(
        Maze.from_walls(tiles), start, goals, assumed=tuple(notes), gaps=gaps if len(gaps) < 3 else ()
    )


def write(content: MazeFile) -> bytes:
    if content.gaps and not content.maze.blocks:  # the outer wall is drawn whole
        start, goals = content.ends()
        content = replace(content, start=start, goals=goals)
    return sketch(_thin_walled(content) if content.maze.blocks else content).encode()


def sketch(content: MazeFile, route: Route | None = None) -> str:
    across, upright = bytes.maketrans(b"01", b" -"), bytes.maketrans(b"01", b" |")
    lines = []
    for at, tiles in enumerate(row.encode() for row in content.maze.tiles()):
        line = bytearray(b"+   " * content.maze.width + b"+")
        if at % 2:
            line[::_WRITTEN_PITCH] = tiles[::2].translate(upright)
        else:
            for offset in range(1, _WRITTEN_PITCH):
                line[offset::_WRITTEN_PITCH] = tiles[1::2].translate(across)
        lines.append(line)
    for (row, col), letter in lettered_cells(content, route):
        lines[2 * row + 1][_WRITTEN_PITCH * col + 2] = ord(letter)
    return b"\n".join(lines).decode() + "\n"


def _is_row(text: str) -> bool:
    ink = text.strip()[:200].replace(" ", "")
    mostly_walls = 2 * sum(map(ink.count, "+oO-|")) > len(ink) > 1
    return ink.startswith("|") or (mostly_walls and bool(ink.strip("-")))  # dashes alone underline a title


def _check_characters(line: Line, *, expect_posts: bool) -> None:
    if bool(_POST.search(line.text)) != expect_posts and not line.text.strip("-+oO| " + MARK_LETTERS):
        raise line.fault(_("lines of posts (+--+) and lines of cells (|  |) must take turns, posts first"))
    if expect_posts and (wrong := _NOT_IN_POST_LINE.search(line.text)):
        raise line.fault(f"{quoted(wrong[0])} in column {wrong.start() + 1} is no wall, post or cell's mark")


def _marks_moved_inside(lines: list[Line]) -> list[Line]:
    """A letter in a gap of the top or bottom wall marks the cell next to it."""
    lines = list(lines)
    for edge, inner in ((0, 1), (-1, -2)) if len(lines) > 2 else ():
        for mark in _MARK_IN_GAP.finditer(lines[edge].text):
            at, cells = mark.start(1), lines[inner].text.ljust(mark.end())
            if cells[at] == " ":
                lines[inner] = Line(lines[inner].number, cells[:at] + mark[1] + cells[at + 1 :])
                lines[edge] = Line(
                    lines[edge].number, lines[edge].text[:at] + " " + lines[edge].text[at + 1 :]
                )
    return lines


def _marks_off_the_sides(line: Line, length: int) -> Line:
    """A mark in a gap of the right wall belongs to the last cell."""
    text = line.text
    is_in_gap = len(text) == length and text[-1] != "|" and text[-2] == " "
    return Line(line.number, text[:-2] + text[-1]) if is_in_gap else line


def _pitch(post_lines: Sequence[Line]) -> int:
    """Characters from one post to the next. Some drawings leave out the posts along a straight wall."""
    columns = {post.start() for line in post_lines[:20] for post in _POST.finditer(line.text)}
    top = post_lines[0]
    pitch = gcd(len(top.text) - 1, *columns)
    if pitch < 2:  # a post is out of place: trust the top wall, and let the line at fault be named
        pitch = gcd(len(top.text) - 1, *(post.start() for post in _POST.finditer(top.text)))
    if pitch < 2:
        raise top.fault(_("the posts are not evenly spaced"))
    return pitch


def _post_tiles(line: Line, pitch: int) -> str:
    walls = line.text[1::pitch]
    if walls.strip("- ") or any(line.text[offset::pitch] != walls for offset in range(2, pitch)):
        raise line.fault(f"between two posts there must be {'-' * (pitch - 1)!r} or {' ' * (pitch - 1)!r}")
    return "1" + "1".join(walls.translate(_AS_TILES)) + "1"


def _cell_tiles(line: Line, pitch: int, length: int) -> str:
    walls = line.text.ljust(length)[::pitch]
    if walls.count("|") != line.text.count("|"):
        raise line.fault(_("a | does not line up with the posts"))
    if walls[1:-1].strip("| ") or (walls[-1] not in "| " and line.text[-2] != " "):
        raise line.fault(_("a start or goal mark must be inside a cell"))
    first, last = ("1" if side == "|" else "0" for side in (walls[0], walls[-1]))
    return "0".join(first + walls[1:-1].translate(_AS_TILES) + last)


def _gaps(tiles: Sequence[str]) -> tuple[Cell, ...]:
    """The cell behind each opening in the outer wall."""
    height, width = len(tiles) // 2, len(tiles[0]) // 2
    cells: list[Cell] = [(0, col) for col in range(width) if tiles[0][2 * col + 1] == "0"]
    cells += [(row, 0) for row in range(height) if tiles[2 * row + 1][0] == "0"]
    cells += [(row, width - 1) for row in range(height) if tiles[2 * row + 1][-1] == "0"]
    cells += [(height - 1, col) for col in range(width) if tiles[-1][2 * col + 1] == "0"]
    return tuple(sorted(cells))


def _gaps_note(cells: Sequence[Cell]) -> list[str]:
    listed = " ".join(f"({row},{col})" for row, col in cells[:4]) + (" ..." if len(cells) > 4 else "")
    return [_("closed the gaps in the outer wall at {cells}").format(cells=listed)] if cells else []


def _thin_walled(content: MazeFile) -> MazeFile:
    """A block maze has a drawing only if its tiles are those of a thin-walled maze."""
    tiles = content.maze.tiles()
    if min(len(tiles), len(tiles[0])) >= 3 and len(tiles) % 2 and len(tiles[0]) % 2:
        maze = Maze.from_walls(tiles)
        if maze.tiles() == tiles and all(row % 2 and col % 2 for row, col in content.marks):
            start = content.start and (content.start[0] // 2, content.start[1] // 2)
            return MazeFile(maze, start, tuple((row // 2, col // 2) for row, col in content.goals))
    raise InputError(
        _(
            "this maze of solid blocks cannot be drawn with thin walls;"
            " write it as a character map, a matrix or a picture"
        )
    )
