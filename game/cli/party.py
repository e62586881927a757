"""`labyrun party`: straight to the lobby."""

import argparse
from pathlib import Path

from game.cli import playing, values
from game.cli.window import opened_app, run_game
from game.rules.modes import PartyMode


def add_arguments(parser: argparse.ArgumentParser) -> None:
    modes = [mode.value for mode in PartyMode]
    values.add_choice(parser, "--mode", modes, modes[0])
    parser.add_argument("--seed", type=values.seed, metavar="S", help="default: from the clock")
    parser.add_argument("--calm", action="store_true", help="remove the hunters that no player steers")
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the replay of the latest round")
    values.add_verbose(parser)


def run(arguments: argparse.Namespace) -> int:
    playing.check_record(arguments.record)
    with opened_app(arguments.verbose) as app, playing.recording(app, arguments.record) as follow:
        from game.ui.navigation.destinations import Lobby

        run_game(app, Lobby(PartyMode(arguments.mode), arguments.seed, arguments.calm, follow))
    return 0
