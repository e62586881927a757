"""The `.map` grids of the Moving AI pathfinding benchmarks."""

import re

from game.errors import InputError
from game.language import _
from game.maze.grid import Maze
from game.maze_files.maze_file import MazeFile, check_size
from game.maze_files.text.grid import Grid
from game.maze_files.text.lines import numbered, opening, quoted, skipped
from game.maze_files.text.source import Source
from game.maze_files.text.stated_ends import with_stated_ends

_FLOORS, _WALLS = ".GS", "@OTW"  # G is ground and S is swamp: this format has no marks
_UNKNOWN = re.compile(f"[^{_FLOORS}{_WALLS}]")
_SIDE = re.compile(r"(height|width)\s+(\d{1,9})", re.IGNORECASE)


def recognises(source: Source) -> bool:
    lines = [line.strip().lower() for line in opening(source.text)[:20]]
    return "type octile" in lines or ("map" in lines and any(map(_SIDE.fullmatch, lines)))


def read(source: Source) -> MazeFile:
    lines = [line._replace(text=line.text.strip()) for line in numbered(source.text) if line.text.strip()]
    header_end = next((at for at, line in enumerate(lines) if line.text.lower() == "map"), 0)
    sides = {side[1].lower(): int(side[2]) for line in lines[:header_end] if (side := _SIDE.match(line.text))}
    if len(sides) < 2:
        raise InputError(_("a Moving AI map needs the lines 'height N', 'width N' and 'map' above its rows"))
    width, height, rows = sides["width"], sides["height"], lines[header_end + 1 :]
    check_size(width, height)
    footer = rows[height:] if all(_UNKNOWN.search(row.text) for row in rows[height:]) else []
    rows = rows[: len(rows) - len(footer)]
    for row in rows:
        if wrong := _UNKNOWN.search(row.text):
            raise row.fault(_("{text} is neither floor (.GS) nor wall (@OTW)"), text=quoted(wrong[0]))
        if len(row.text) != width:
            cause = _("this row has {count} tiles, but the header says {width}")
            raise row.fault(cause, count=len(row.text), width=width)
    if len(rows) != height:
        cause = _("the map ends after {count} rows, but the header says {height}")
        raise lines[-1].fault(cause, count=len(rows), height=height)
    maze = Maze.from_blocks(Grid(rows).tiles(_WALLS))
    assumed = _("@, O, T and W are walls"), _("no diagonal steps"), *skipped(footer)
    around = "\n".join(line.text for line in lines[:header_end] + footer)
    return with_stated_ends(MazeFile(maze, assumed=assumed), around, source)


def write(content: MazeFile) -> bytes:
    tiles = content.maze.tiles()
    header = f"type octile\nheight {len(tiles)}\nwidth {len(tiles[0])}\nmap\n"
    return (header + "\n".join(tiles).translate(str.maketrans("01", ".@")) + "\n").encode()
