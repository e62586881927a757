"""`labyrun solve`: read a maze file and print the shortest route through it."""

import argparse
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path

from game.cli import values
from game.cli.console import ProgressLine, is_terminal
from game.errors import InputError
from game.formats.files import check_not_an_input, check_not_redirected
from game.maze.grid import Cell
from game.maze.solve import SEARCHES, Route, Search
from game.maze_files.maze_file import MAX_FILE_BYTES, MazeFile
from game.maze_files.readers import READERS, read_maze
from game.maze_files.write import solution
from game.storage.folder import check_not_player_data

EXIT_NO_PATH = 1
_MAX_MAP_COLUMNS = _MAX_MAP_LINES = 200
_CELLS_A_WRITE = 10_000
_LARGE_FILE_BYTES = 200_000  # as a PNG, that can be millions of tiles
_POSITION = re.compile(r"[(\[]?\s*(-?\d{1,9})\s*[, ]\s*(-?\d{1,9})\s*[)\]]?")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a maze in any format, or - for standard input")
    parser.add_argument(
        "--start", type=_position, metavar="R,C", help="default: the file's start, or the first open cell"
    )
    parser.add_argument(
        "--goal",
        type=_position,
        action="append",
        metavar="R,C",
        help="default: the file's goals, or the last open cell; repeat it to find the nearest of several",
    )
    values.add_reading_hints(parser)
    values.add_choice(parser, "--search", SEARCHES, "bfs")
    parser.add_argument("--json", action="store_true", help="print the steps, path and cost as JSON")
    parser.add_argument("-o", "--output", type=Path, metavar="PICTURE", help="draw it as .png or .svg")


def run(arguments: argparse.Namespace) -> int:
    if arguments.output:
        solution.check_picture_name(arguments.output)
        check_not_player_data(arguments.output)
        if arguments.file != "-":
            check_not_an_input(arguments.output, Path(arguments.file))
        elif sys.stdin:
            check_not_redirected(arguments.output, sys.stdin)
    file = _standard_input() if arguments.file == "-" else Path(arguments.file)
    with closing(ProgressLine()) as progress:
        progress.say("Reading...", at_once=_is_large(file))
        found = read_maze(file, **values.reading_hints(arguments))
        asked = replace(
            found, start=arguments.start or found.start, goals=tuple(arguments.goal or found.goals)
        )
        start, goals = asked.ends()
        content = replace(asked, start=start, goals=goals)
        search = Search(content.maze, start, goals, SEARCHES[arguments.search])
        progress.run(search.steps, "Searching", content.maze.open_count())
        if arguments.output:
            progress.say("Drawing...")
            solution.save_picture(arguments.output, content, search.route)
    expanded = search.cost.expanded
    effort = f"Search: {arguments.search}, {expanded} cell{'' if expanded == 1 else 's'} expanded"
    assumptions = f"{_assumptions(found, content, arguments)}\n{effort}"
    if arguments.json:
        _print_json(search.route, expanded)
        print(assumptions, file=sys.stderr)
    else:
        _print_route(content, search.route)
        _print_map(content, search.route, drawn=bool(arguments.output))
        print(assumptions.encode(_encoding(), "backslashreplace").decode(_encoding()))
    return 0 if search.route else EXIT_NO_PATH


def _position(text: str) -> Cell:
    if found := _POSITION.fullmatch(text.strip()):
        return int(found[1]), int(found[2])
    raise argparse.ArgumentTypeError(f"a position is ROW,COL from zero, such as 1,4, not {text[:40]!r}")


def _standard_input() -> bytes:
    if sys.stdin is None:
        raise InputError("standard input is closed")
    return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)


def _is_large(file: bytes | Path) -> bool:
    if isinstance(file, bytes):
        return len(file) > _LARGE_FILE_BYTES
    return os.path.isfile(file) and file.stat().st_size > _LARGE_FILE_BYTES  # noqa: PTH113 (never raises)


def _encoding() -> str:
    return sys.stdout.encoding or "ascii"


def _name(cell: Cell) -> str:
    return f"({cell[0]},{cell[1]})"


def _write_joined(separator: str, pieces: Iterator[str]) -> None:
    """In batches, because a route can have millions of cells."""
    lead = ""
    while batch := separator.join(islice(pieces, _CELLS_A_WRITE)):
        sys.stdout.write(lead + batch)
        lead = separator


def _print_json(route: Route | None, expanded: int) -> None:
    if route is None:
        print(f'{{"steps": null, "path": null, "expanded": {expanded}}}')
        return
    sys.stdout.write(f'{{"steps": {route.steps}, "path": [')
    _write_joined(", ", (f"[{row}, {col}]" for row, col in route))
    print(f'], "expanded": {expanded}}}')


def _print_route(content: MazeFile, route: Route | None) -> None:
    if route is None:
        start, goals = content.ends()
        print(f"No path exists from {_name(start)} to {_name(goals[0]) if len(goals) == 1 else 'any goal'}.")
        return
    arrow = " → " if "→".encode(_encoding(), "ignore") else " -> "
    _write_joined(arrow, map(_name, route))
    print(f"\n{route.steps} step{'' if route.steps == 1 else 's'}")


def _print_map(content: MazeFile, route: Route | None, *, drawn: bool) -> None:
    columns, lines = solution.text_size(content.maze)
    room = shutil.get_terminal_size().columns if is_terminal(sys.stdout) else _MAX_MAP_COLUMNS
    if columns <= room and lines <= _MAX_MAP_LINES:
        print(f"\n{solution.as_text(content, route)}")
    else:
        advice = "see the picture" if drawn else "add -o solution.png to get a picture"
        print(f"\nThe map is too large for a terminal; {advice}.\n")


def _assumptions(found: MazeFile, content: MazeFile, arguments: argparse.Namespace) -> str:
    maze, (start, goals) = content.maze, content.ends()
    size = f"{maze.width}x{maze.height} {'tiles' if maze.blocks else 'cells'}"
    first, last = (
        ["a gap in the outer wall"] * 2 if found.gaps else ["the first open cell", "the last open cell"]
    )
    start_from = "as given" if arguments.start else "as marked" if found.start else first
    goal_from = "as given" if arguments.goal else "as marked" if found.goals else last
    listed = " ".join(map(_name, goals[:8])) + (" ..." if len(goals) > 8 else "")
    return "\n".join(
        [
            "; ".join([f"Format: {READERS[found.format].title}, {size}", *found.assumed]),
            f"Start: {_name(start)}, {start_from}",
            f"Goal: {'the nearest of ' if len(goals) > 1 else ''}{listed}, {goal_from}",
        ]
    )
