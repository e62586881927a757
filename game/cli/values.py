"""Argument types that several subcommands share."""

import argparse
from collections.abc import Collection

from game.errors import InputError
from game.maze.dice import parse_seed
from game.maze_files.hints import ENDS, ORDERS, Hints
from game.rules.charm import Build
from game.rules.level import MAX_LEVEL_NUMBER, Difficulty

CLIMB = "climb"  # the name of the level between Descent's last fight and its ending


def seed(text: str) -> int:
    try:
        return parse_seed(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def size(text: str) -> tuple[int, int]:
    try:
        width, height = (int(part) for part in text.lower().replace("×", "x").split("x"))
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"a size is WIDTHxHEIGHT, such as 20x10, not {text[:40]!r}"
        ) from None
    return width, height


def level_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 9 and 1 <= int(text) <= MAX_LEVEL_NUMBER):
        raise argparse.ArgumentTypeError(
            f"a level is a number from 1 to {MAX_LEVEL_NUMBER}, not {text[:40]!r}"
        )
    return int(text)


def level_or_climb(text: str) -> int | str:
    return CLIMB if text.strip().lower() == CLIMB else level_number(text)


def add_choice(parser: argparse.ArgumentParser, option: str, names: Collection[str], default: str) -> None:
    parser.add_argument(option, type=str.lower, choices=names, default=default, help=f"default: {default}")


def add_difficulty(parser: argparse.ArgumentParser) -> None:
    add_choice(parser, "--difficulty", [difficulty.value for difficulty in Difficulty], "normal")


def add_charms(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--charms", type=_build, default=(), metavar="A,B", help="Descent's, as `labyrun charms` names them"
    )


def _build(text: str) -> Build:
    from game.rules.charms.catalogue import build_named  # `solve` and `generate` need no rules

    try:
        return build_named(text.split(","))
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_campaign(parser: argparse.ArgumentParser) -> None:
    from game.campaigns.catalogue import CAMPAIGNS, CLASSIC  # `solve` and `generate` start without them

    add_choice(parser, "--campaign", CAMPAIGNS, CLASSIC.key)


def add_reading_hints(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--wall", metavar="0|1|SYMBOLS", help="the wall, or several between commas; in a picture, 1 is dark"
    )
    parser.add_argument(
        "--tile", type=int, metavar="PIXELS", help="a picture's pixels a tile, or a text's characters a tile"
    )
    parser.add_argument(
        "--ends",
        type=str.lower,
        choices=ENDS,
        default="auto",
        help="corners: pass over stated ends and gaps in the outer wall; default: auto",
    )
    parser.add_argument(
        "--order", type=str.lower, choices=ORDERS, metavar="|".join(ORDERS), help="of the file's positions"
    )
    parser.add_argument("--count-from", type=int, choices=(0, 1), help="the file's first row and column")


def reading_hints(arguments: argparse.Namespace) -> Hints:
    return Hints(
        wall=arguments.wall,
        tile_pixels=arguments.tile,
        ends=arguments.ends,
        order=arguments.order,
        count_from=arguments.count_from,
    )


def add_verbose(parser: argparse.ArgumentParser) -> None:
    # With no default of its own, this cannot undo a --verbose that came before the subcommand.
    parser.add_argument(
        "--verbose", action="store_true", default=argparse.SUPPRESS, help="log to standard error"
    )
