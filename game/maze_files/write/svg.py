"""The printable SVG, sized to fit A4 and Letter paper. One unit is half a cell."""

import os
import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from operator import sub
from types import ModuleType

from game.formats.files import printable
from game.language import _
from game.maze.grid import Cell, Maze
from game.maze.solve import Route
from game.maze_files.maze_file import MazeFile, check_size

_INK, _ROUTE, _START, _GOAL, _CAPTION = "#1c2333", "#2f6fe4", "#1fa855", "#e0402f", "#6b7280"
_PAGE_WIDTH_MM, _PAGE_HEIGHT_MM = 190, 255
_MAX_UNIT_MM = 7
_WALL_RUN = re.compile("1+")

# What `write` makes, to the letter. Anything else, such as a copy that was edited, is read as a picture.
_OWN_FILE = re.compile(
    r'<svg [^>]*+>\s*<title>[^<]*+</title>\s*<rect x="-(?P<margin>\d{1,4})" y="-\d+"'
    r' width="(?P<width>\d{1,5})" height="(?P<height>\d{1,5})" fill="#fff"/>\s*'
    rf'<path fill="(?P<fill>none|{_INK})" stroke="{_INK}"(?: stroke-[a-z]+="[^"]*+")*+'
    r' d="(?P<walls>[Mhvz\d\s-]*+)"/>\s*'
    rf'(?:<path fill="none" stroke="{_ROUTE}"[^>]*+>\s*)?'
    rf'(?P<goals>(?:<path fill="{_GOAL}" d="M\d+ \d+\.25l[^>]*+>\s*)*+)'
    rf'(?:<circle cx="(?P<x>\d{{1,5}})" cy="(?P<y>\d{{1,5}})" r="0.6" fill="{_START}"/>\s*)?'
    r"(?P<caption><text [^>]*+>[^<]*+</text>\s*)?</svg>\s*"
)
_OWN_WALL = re.compile(r"M(\d{1,5}) (\d{1,5})([hv])(\d{1,5})(?:v2h-\d+z)?")


def write(content: MazeFile, route: Route | None = None) -> bytes:
    """Unmarked ends are drawn too, so that a printed maze says where to begin and end."""
    maze = content.maze
    margin = _margin(maze)
    width, height = page_units(content)
    unit_mm = min(_PAGE_WIDTH_MM / width, _PAGE_HEIGHT_MM / height, _MAX_UNIT_MM)
    corner = f'x="{-margin}" y="{-margin}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * unit_mm:.2f}mm"'
        f' height="{height * unit_mm:.2f}mm" viewBox="{-margin} {-margin} {width} {height}">',
        f"<title>{escape(printable(content.title or 'Maze'))}</title>",
        f'<rect {corner} width="{width}" height="{height}" fill="#fff"/>',
        _blocks(maze.tiles()) if maze.blocks else _thin_walls(maze.tiles()),
    ]
    if route and route.steps:
        parts.append(_stroke("".join(_route_moves(route)), _ROUTE, 0.6))
    if maze.open_count():
        start, goals = content.ends()
        parts += [*map(_goal_mark, goals), _start_mark(start)]
    if content.title:
        size = min(margin * 0.55, 1.6 * width / len(printable(content.title)))
        parts.append(
            f'<text x="{maze.width}" y="{2 * maze.height + margin * 1.2:.2f}" font-size="{size:.2f}"'
            f' font-family="sans-serif" text-anchor="middle" fill="{_CAPTION}">'
            f"{escape(printable(content.title))}</text>"
        )
    return "\n".join([*parts, "</svg>\n"]).encode()


def load_pygame() -> ModuleType:
    """To render an SVG, which is all that maze files need it for. It opens no window."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    return pygame


def read_own(text: str) -> MazeFile | None:
    """The tiles and ends of an SVG that `write` made, which may be far too fine to read as pixels."""
    page = _OWN_FILE.fullmatch(text)
    if not page or _OWN_WALL.sub("", page["walls"]).strip():
        return None
    margin, is_thin = int(page["margin"]), page["fill"] == "none"
    units = 1 if is_thin else 2  # to a tile
    width = (int(page["width"]) - 2 * margin) // units + is_thin
    height = (int(page["height"]) - (3 if page["caption"] else 2) * margin) // units + is_thin
    check_size(width, height)
    if min(width, height) < 1:
        return None
    posts, clear = (b"10" * width)[:width], b"0" * width
    tiles = bytearray(b"".join(posts if is_thin and row % 2 == 0 else clear for row in range(height)))
    for wall in _OWN_WALL.finditer(page["walls"]):
        col, row, count = int(wall[1]) // units, int(wall[2]) // units, int(wall[4]) // units + is_thin
        step, right, bottom = (1, col + count, row + 1) if wall[3] == "h" else (width, col + 1, row + count)
        if right > width or bottom > height:
            return None
        tiles[row * width + col : row * width + col + step * count : step] = b"1" * count
    maze = Maze.from_blocks([tiles[at : at + width].decode() for at in range(0, len(tiles), width)])
    start = (int(page["y"]) // units, int(page["x"]) // units) if page["x"] else None
    goals = tuple(
        ((int(y) + 1) // units, int(x) // units)
        for x, y in re.findall(r"M(\d{1,5}) (\d{1,5})", page["goals"])
    )
    found = MazeFile(maze, start, goals, assumed=(_("walls and corridors are a tile each"),))
    return found if all(map(maze.is_open, found.marks)) else None


def page_units(content: MazeFile) -> tuple[int, int]:
    maze, margin = content.maze, _margin(content.maze)
    return 2 * (maze.width + margin), 2 * (maze.height + margin) + (margin if content.title else 0)


def _margin(maze: Maze) -> int:
    return max(1, round(max(maze.width, maze.height) / 16))


def _blocks(tiles: Sequence[str]) -> str:
    # The thin outline hides the seams that anti-aliasing leaves between rows.
    outlines = "\n".join(
        "".join(f"M{2 * run.start()} {2 * y}h{2 * len(run[0])}v2h{-2 * len(run[0])}z" for run in runs)
        for y, runs in enumerate(map(_WALL_RUN.finditer, tiles))
    )
    return f'<path fill="{_INK}" stroke="{_INK}" stroke-width="0.1" stroke-linejoin="round" d="{outlines}"/>'


def _thin_walls(tiles: Sequence[str]) -> str:
    """Each straight wall is one stroke, however many cells it passes."""
    width, flat = len(tiles[0]), "".join(tiles)
    across = (
        "".join(f"M{at} {y}h{length}" for at, length in _walls(tiles[y])) for y in range(0, len(tiles), 2)
    )
    down = (
        "".join(f"M{x} {at}v{length}" for at, length in _walls(flat[x::width])) for x in range(0, width, 2)
    )
    return _stroke("\n".join([*across, *down]), _INK, 0.32)


def _walls(line: str) -> Iterator[tuple[int, int]]:
    return ((run.start(), len(run[0]) - 1) for run in _WALL_RUN.finditer(line) if len(run[0]) > 1)


def _route_moves(route: Route) -> Iterator[str]:
    row, col = next(iter(route))
    yield f"M{2 * col + 1} {2 * row + 1}"
    for heading, steps in groupby(map(sub, route.indices[1:], route.indices)):
        length = 2 * len(list(steps))
        yield f"{'v' if abs(heading) == route.width else 'h'}{length if heading > 0 else -length}"


def _stroke(moves: str, colour: str, width: float) -> str:
    return (
        f'<path fill="none" stroke="{colour}" stroke-width="{width}"'
        f' stroke-linecap="round" stroke-linejoin="round" d="{moves}"/>'
    )


def _start_mark(cell: Cell) -> str:
    return f'<circle cx="{2 * cell[1] + 1}" cy="{2 * cell[0] + 1}" r="0.6" fill="{_START}"/>'


def _goal_mark(cell: Cell) -> str:
    """A diamond, so that the ends differ on a black-and-white print too."""
    return f'<path fill="{_GOAL}" d="M{2 * cell[1] + 1} {2 * cell[0]}.25l.75 .75-.75 .75-.75-.75z"/>'
