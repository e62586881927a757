"""`labyrun open`: as if the file had been dropped on the window."""

import argparse
from pathlib import Path

from game.cli import values
from game.cli.window import opened_app, run_game
from game.formats.sharing.kinds import Kind, kind_of_file
from game.sessions.my_levels.receiving import read_file
from game.work import finish


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    values.add_verbose(parser)


def run(arguments: argparse.Namespace) -> int:
    path = arguments.file
    if not path.exists() or kind_of_file(path) not in (Kind.OTHER, Kind.PRINTED):
        finish(read_file(path))  # so that a bad file is refused here, with its exit status
    with opened_app(arguments.verbose) as app:
        from game.ui.navigation.sharing import Open

        run_game(app, Open(path))
    return 0
