"""The thin-wall drawing: `+--+` as typed by hand, and `o---o` as in micromouse contests, and their kin."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import gcd

from game.errors import InputError
from game.language import _
from game.maze.grid import Maze
from game.maze.solve import Route
from game.maze_files import outer_wall
from game.maze_files.maze_file import MazeFile, check_size
from game.maze_files.text import line_art
from game.maze_files.text.character_map import lettered_cells
from game.maze_files.text.grid import Grid
from game.maze_files.text.lines import MARK_LETTERS, Line, body, dedented, listed, numbered, opening, quoted
from game.maze_files.text.source import Source
from game.maze_files.text.stated_ends import with_stated_ends
from game.maze_files.text.symbols import floor_note, with_marks
from game.maze_files.text.terrain import FLOORS, WALLNESS, Terrain

_POST = re.compile(r"[+oO]")
_WALL_BETWEEN_POSTS = re.compile(r"[+oO]-+[+oO]")
_MARKS = re.compile(r"[^-+oO| ]"), re.compile(r"[^| ]")  # in a line of posts, and in a line of cells
_ON_THE_FLOOR = ".·*"  # these may dot every cell, or draw a route through the gaps between them
_BLOCK = re.compile("[#%█▓■]")
_AS_TILES = str.maketrans("-| ", "110")
_WRITTEN_PITCH = 4


def recognises(source: Source) -> bool:
    lines = [row.text[:200] for row in source.quoted.rows[:200]] if source.quoted else opening(source.text)
    if len(wall := source.wall_symbol or "") > 1 and "|" in wall:  # its lines are meant as tiles
        return False
    if line_art.style_of(lines):
        return True
    # Among blocks, `O-O` is two rooms and the link between them.
    if any(_WALL_BETWEEN_POSTS.search(line) and not _BLOCK.search(line) for line in lines):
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
    content = read_posts(_without_blank_lines(style.as_posts(rows) if style else rows))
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


def read_posts(lines: list[Line]) -> MazeFile:
    check_size(0, len(lines))
    for at, line in enumerate(lines):
        if bool(_POST.search(line.text)) == at % 2 and not line.text.strip("-+oO| " + MARK_LETTERS):
            raise line.fault(
                _("lines of posts (+--+) and lines of cells (|  |) must take turns, posts first")
            )
    if len(lines) % 2 == 0 or len(lines) == 1:
        raise lines[-1].fault(_("the drawing ends without its bottom wall"))
    pitch, length = _pitch(lines[::2]), len(lines[0].text)
    check_size(2 * (length // pitch) + 1, 0)
    for at, line in enumerate(lines):
        if len(line.text) > length or (at % 2 == 0 and len(line.text) < length):
            cause = _("this line is {count} characters long, but the top wall is {length}")
            raise line.fault(cause, count=len(line.text), length=length)
    lines, marks, notes = _parted(lines, pitch)
    tiles = [
        _cell_tiles(line, pitch, length) if at % 2 else _post_tiles(line, pitch)
        for at, line in enumerate(lines)
    ]
    height, width = len(tiles) // 2, length // pitch
    gaps = tuple(
        sorted((min(r // 2, height - 1), min(c // 2, width - 1)) for r, c in outer_wall.open_border(tiles))
    )
    bare = MazeFile(Maze.from_walls(tiles), gaps=gaps if len(gaps) < 3 else ())
    found = with_marks(bare, marks, Terrain("", FLOORS), is_wall_given=True)
    if gaps and (len(gaps) != 2 or (found.start and found.goals)):
        cells = listed([f"({row},{col})" for row, col in gaps], " ", 4)
        notes.append(_("closed the gaps in the outer wall at {cells}").format(cells=cells))
    return replace(found, assumed=(*found.assumed, *notes))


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


def _parted(lines: Sequence[Line], pitch: int) -> tuple[list[Line], Grid, list[str]]:
    """The walls, each cell's mark, and notes. A mark in a gap of the outer wall is in the cell behind it."""
    height, width = len(lines) // 2, len(lines[0].text) // pitch
    dots = [dot for dot in _ON_THE_FLOOR if sum(line.text.count(dot) for line in lines) > 1]
    cells, walls = [[" "] * width for _row in range(height)], []
    for at, line in enumerate(lines):
        text = re.sub(f"[ {''.join(dots)}]", " ", line.text) if dots else line.text
        for mark in _MARKS[at % 2].finditer(text):
            row, (col, offset) = cells[min(at // 2, height - 1)], divmod(mark.start(), pitch)
            is_on_wall = not offset and 0 < col < width if at % 2 else 0 < at < 2 * height
            if is_on_wall or row[min(col, width - 1)] not in " " + mark[0]:
                cause = _("{text} in column {column} is no wall, nor the one mark of a cell")
                raise line.fault(cause, text=quoted(mark[0]), column=mark.start() + 1)
            row[min(col, width - 1)] = mark[0]
        walls.append(Line(line.number, _MARKS[at % 2].sub(" ", text)))
    marks = Grid([Line(line.number, "".join(row)) for line, row in zip(lines[1::2], cells, strict=True)])
    for symbol, count in marks.counts.items():
        if count > 1 and WALLNESS.get(marks.word(symbol), 0) > 0:
            raise marks.fault(symbol, _("{text} could fill its cell, but a drawing has only thin walls"))
    return walls, marks, floor_note(dots)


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
        cause = _("between two posts there must be {wall!r} or {gap!r}")
        raise line.fault(cause, wall="-" * (pitch - 1), gap=" " * (pitch - 1))
    return "1" + "1".join(walls.translate(_AS_TILES)) + "1"


def _cell_tiles(line: Line, pitch: int, length: int) -> str:
    walls = line.text.ljust(length)[::pitch]
    if walls.count("|") != line.text.count("|"):
        raise line.fault(_("a | does not line up with the posts"))
    return "0".join(walls.translate(_AS_TILES))


def _thin_walled(content: MazeFile) -> MazeFile:
    """A block maze has a drawing only if its tiles are those of a thin-walled maze."""
    tiles = content.maze.tiles()
    if min(len(tiles), len(tiles[0])) >= 3 and len(tiles) % 2 and len(tiles[0]) % 2:
        maze = Maze.from_walls(tiles)
        if maze.tiles() == tiles and all(row % 2 and col % 2 for row, col in content.marks):
            start = content.start and (content.start[0] // 2, content.start[1] // 2)
            return MazeFile(maze, start, tuple((row // 2, col // 2) for row, col in content.goals))
    raise InputError(
        _("this maze of solid blocks cannot be drawn with thin walls; write it in another format")
    )
