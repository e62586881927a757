"""`labyrun party`: straight to the lobby."""

import argparse
from pathlib import Path

from game.campaigns.custom import level_of
from game.campaigns.rush.drawn import drawn_arena
from game.cli import playing, values
from game.cli.window import opened_app, run_game
from game.errors import InputError
from game.formats.files import check_not_an_input, printable
from game.maze_files.readers import read_playable
from game.rules.level import Level
from game.rules.modes import PartyMode

_CUP = "cup"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    values.add_choice(parser, "--mode", [_CUP, *(mode.value for mode in PartyMode)], _CUP)
    parser.add_argument("--seed", type=values.seed, metavar="S", help="default: from the clock")
    parser.add_argument("--maze", type=Path, metavar="FILE", help="play every round in this drawn arena")
    values.add_reading_hints(parser)
    parser.add_argument("--calm", action="store_true", help="remove the hunters that no player steers")
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the replay of the latest round")
    values.add_verbose(parser)


def run(arguments: argparse.Namespace) -> int:
    mode = None if arguments.mode == _CUP else PartyMode(arguments.mode)
    if arguments.maze and mode is PartyMode.COOP:
        raise InputError("--maze gives an arena for a cup, and Co-op plays Descent: leave out one of the two")
    check_not_an_input(arguments.record, arguments.maze)
    playing.check_record(arguments.record)
    arena = _arena(arguments) if arguments.maze else None
    with opened_app(arguments.verbose) as app, playing.recording(app, arguments.record) as follow:
        from game.ui.navigation.destinations import Lobby

        run_game(app, Lobby(mode, arguments.seed, arguments.calm, follow, arena))
    return 0


def _arena(arguments: argparse.Namespace) -> Level:
    found = read_playable(arguments.maze, **values.reading_hints(arguments))
    try:
        return drawn_arena(found if isinstance(found, Level) else level_of(found))
    except InputError as error:
        raise InputError(f"{printable(arguments.maze)} cannot be an arena: {error}") from None
