"""Parses the command line, runs one subcommand, and turns its errors into exit codes."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence

from game import __version__
from game.errors import InputError
from game.formats.files import printable

EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130

# Each is a module of this package with `add_arguments(parser)` and `run(arguments) -> int`.
SUBCOMMANDS = {
    "play": "go straight into a level",
    "level": "print campaign levels as JSON",
    "replay": "watch, check or trace a replay",
    "generate": "make a maze",
    "solve": "find the shortest route through a maze file",
}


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
        if name in argv:  # importing only what is asked for keeps every start quick
            importlib.import_module(f"game.cli.{name}").add_arguments(command)
    arguments = parser.parse_args(argv)
    status: int = importlib.import_module(f"game.cli.{arguments.command or 'menu'}").run(arguments)
    return status


def _refuse(message: str) -> int:
    print(f"labyrun: {message}", file=sys.stderr)
    return EXIT_BAD_INPUT


def _drop_output() -> None:
    """Python flushes standard output again as it exits, and would complain a second time."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
