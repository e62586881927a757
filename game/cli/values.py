"""Argument types that several subcommands share."""

import argparse

from game.maze.dice import MAX_SEED_DIGITS, check_seed


def seed(text: str) -> int:
    try:
        return check_seed(int(text))
    except ValueError:
        problem = f"a seed is a whole number of at most {MAX_SEED_DIGITS} digits, not {text[:40]!r}"
        raise argparse.ArgumentTypeError(problem) from None


def size(text: str) -> tuple[int, int]:
    try:
        width, height = (int(part) for part in text.lower().replace("×", "x").split("x"))
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"a size is WIDTHxHEIGHT, such as 20x10, not {text[:40]!r}"
        ) from None
    return width, height
