"""`labyrun generate`: make a maze, and print it or write it to a file."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from game.cli import values
from game.cli.console import ProgressLine, is_terminal
from game.clock_seed import seed_from_clock
from game.errors import InputError
from game.formats.files import save
from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.maze_files.maze_file import MazeFile
from game.maze_files.write.writers import WRITERS, pick_writer
from game.storage.folder import check_not_player_data

_ALIASES = {
    "depth-first": "dfs",
    "depth-first-search": "dfs",
    "backtracker": "dfs",
    "recursive-backtracker": "dfs",
    "recursive-division": "division",
    "kruskals": "kruskal",
    "prims": "prim",
    "wilsons": "wilson",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("size", type=values.size, metavar="WxH", help="in cells, up to 2000x2000")
    parser.add_argument("--seed", type=values.seed, metavar="S", help="default: from the clock")
    parser.add_argument(
        "--algorithm", type=_algorithm_name, choices=ALGORITHMS, default="kruskal", help="default: kruskal"
    )
    parser.add_argument(
        "--braid", type=float, default=0, metavar="0..1", help="the share of dead ends to open into loops"
    )
    parser.add_argument(
        "--format", type=str.lower, choices=WRITERS, help="default: by the file's extension, or else matrix"
    )
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: standard output")


def run(arguments: argparse.Namespace) -> int:
    output = None if arguments.output == Path("-") else arguments.output
    check_not_player_data(output)
    writer = pick_writer(arguments.format, output)
    if writer.binary and not output and is_terminal(sys.stdout):
        raise InputError("a terminal cannot show a PNG; name a file with -o")
    (width, height), name = arguments.size, arguments.algorithm
    seed = seed_from_clock() if arguments.seed is None else arguments.seed
    builder = Builder(width, height, ALGORITHMS[name], Dice(seed), arguments.braid)
    if arguments.seed is None:
        print(f"seed {seed}", file=sys.stderr)
    title = f"{width}×{height}, {ALGORITHMS[name].title}, seed {seed}"
    if arguments.braid:
        title += f", braid {arguments.braid:g}"
    with closing(ProgressLine()) as progress:
        # Kruskal looks at every wall, two a cell; the others take about a step a cell.
        progress.run(builder.steps, "Generating", width * height * (2 if name == "kruskal" else 1))
        progress.say("Writing...")
        data = writer.write(MazeFile(builder.maze(), title=title))
    if output:
        save(output, data)
    else:
        sys.stdout.buffer.write(data)
    return 0


def _algorithm_name(text: str) -> str:
    name = text.lower().replace("_", "-").replace(" ", "-").replace("'", "")
    return _ALIASES.get(name, name)
