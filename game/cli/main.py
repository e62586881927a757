"""Parses the command line, runs one subcommand, and turns its errors into exit codes."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import Protocol

from game import __version__
from game.errors import InputError
from game.formats.files import printable

EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130

SUBCOMMANDS = {
    "play": "go straight into a level",
    "rush": "go straight into three minutes of Rush",
    "party": "play with up to four on one screen",
    "level": "print campaign levels as JSON",
    "replay": "watch, check or trace a replay",
    "generate": "make a maze",
    "solve": "find the shortest route through a maze file",
}


class Subcommand(Protocol):
    """What each subcommand's module provides."""

    def add_arguments(self, parser: argparse.ArgumentParser) -> None: ...

    def run(self, arguments: argparse.Namespace) -> int: ...


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except BrokenPipeError:
        _drop_output()
        return 0
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except InputError as error:
        return _refuse(str(error))
    except OSError as error:
        _drop_output()
        return _refuse(
            f"{printable(str(error.filename))}: {error.strerror}" if error.filename else str(error)
        )
    return status


def _run(argv: Sequence[str]) -> int:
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
    from game.cli import menu

    return menu.run(arguments)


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
        case "replay":
            from game.cli import replay

            return replay
        case "generate":
            from game.cli import generate

            return generate
        case "solve":
            from game.cli import solve

            return solve
    raise LookupError(f"no module for the subcommand {name}")


def _refuse(message: str) -> int:
    print(f"labyrun: {message}", file=sys.stderr)
    return EXIT_BAD_INPUT


def _drop_output() -> None:
    """Python flushes standard output again as it exits, and would complain a second time."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
