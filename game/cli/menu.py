"""`labyrun` with no subcommand: the menu."""

import argparse

from game.cli.window import opened_app


def run(arguments: argparse.Namespace) -> int:
    with opened_app(arguments.verbose) as app:
        from game.ui.shell.loop import Game
        from game.ui.warm_ups import WarmUps
        from game.ui.wiring import scene_for

        Game(app, scene_for, warmer=WarmUps(app)).run()
    return 0
