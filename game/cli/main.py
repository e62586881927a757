"""Parses the command line, runs one subcommand, and turns its errors into exit codes."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import Protocol

from game import __version__
from game.cli import console
from game.errors import InputError
from game.formats.files import printable

EXIT_CRASHED = 1
EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130

SUBCOMMANDS = {
    "play": "go straight into a level",
    "rush": "go straight into three minutes of Rush",
    "party": "play with up to four on one screen",
    "level": "print campaign levels as JSON",
    "charms": "print every charm as JSON",
    "replay": "watch, check or trace a replay",
    "open": "open a challenge, pack, level, replay or maze",
    "pack": "check that each level of a pack can be won",
    "bot": "play your own bot beside the computer players",
    "generate": "make a maze",
    "solve": "find the shortest route through a maze file",
}


class Subcommand(Protocol):
    """What each subcommand's module provides."""

    def add_arguments(self, parser: argparse.ArgumentParser) -> None: ...

    def run(self, arguments: argparse.Namespace) -> int: ...


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    argv = sys.argv[1:] if argv is None else argv
    has_console = console.open_missing_streams(wants_terminal=bool(argv))
    try:
        try:
            return _run(argv)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except InputError as error:
        return _refuse(str(error), error, has_console)
    except OSError as error:
        if console.is_closed_pipe(error):
            console.drop_output(sys.stdout, sys.stderr)
            return 0
        console.drop_output(sys.stdout)
        message = f"{printable(str(error.filename))}: {error.strerror}" if error.filename else str(error)
        return _refuse(message, error, has_console)
    except Exception as error:
        if has_console:
            raise
        _show_error(f"Labyrun hit an unexpected error ({type(error).__name__}), and has to close.", error)
        return EXIT_CRASHED


def _run(argv: Sequence[str]) -> int:
    if argv and argv[0] not in SUBCOMMANDS and os.path.isfile(argv[0]):  # noqa: PTH113 (Path's may raise)
        argv = ["open", *argv]  # as when a file is dropped on the program's icon
    parser = argparse.ArgumentParser(
        prog="labyrun", description="An arcade maze game and maze workshop. With no command, opens the menu."
    )
    parser.add_argument("--version", action="version", version=f"labyrun {__version__}")
    parser.add_argument("--verbose", action="store_true", help="log to standard error")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in SUBCOMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        if name in argv:
            _subcommand(name).add_arguments(command)
    arguments = parser.parse_args(argv)
    if arguments.command:
        return _subcommand(arguments.command).run(arguments)
    from game.cli import window

    return window.run(arguments)


def _subcommand(name: str) -> Subcommand:
    """Imports only the one that is asked for, which keeps every start quick."""
    match name:
        case "play":
            from game.cli import play

            return play
        case "rush":
            from game.cli import rush

            return rush
        case "party":
            from game.cli import party

            return party
        case "level":
            from game.cli import level

            return level
        case "charms":
            from game.cli import charms

            return charms
        case "replay":
            from game.cli import replay

            return replay
        case "open":
            from game.cli import open_file

            return open_file
        case "pack":
            from game.cli import pack

            return pack
        case "bot":
            from game.cli import bot

            return bot
        case "generate":
            from game.cli import generate

            return generate
        case "solve":
            from game.cli import solve

            return solve
    raise LookupError(f"no module for the subcommand {name}")


def _refuse(message: str, error: Exception, has_console: bool) -> int:
    if has_console:
        print(f"labyrun: {message}", file=sys.stderr)
    else:
        _show_error(message, error)
    return EXIT_BAD_INPUT


def _show_error(message: str, error: Exception) -> None:
    from game.cli.error_box import show_error  # only needed now, and slow to import

    show_error(message, error)
