"""`labyrun` with no subcommand: the menu."""

import argparse

from game.cli.window import opened_app, run_game


def run(arguments: argparse.Namespace) -> int:
    with opened_app(arguments.verbose) as app:
        run_game(app)
    return 0
