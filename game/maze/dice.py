"""The seeded random source behind every maze and level."""

import random
from collections.abc import Iterable, MutableSequence, Sequence
from typing import TypeVar

from game.errors import InputError
from game.language import _

Item = TypeVar("Item")

MAX_SEED_DIGITS = 100


def check_seed(seed: int) -> int:
    if isinstance(seed, bool) or not isinstance(seed, int) or abs(seed) >= 10**MAX_SEED_DIGITS:
        raise InputError(_("a seed is a whole number of at most {most} digits").format(most=MAX_SEED_DIGITS))
    return seed


def parse_seed(text: str) -> int:
    try:
        return check_seed(int(text))
    except ValueError:
        raise InputError(
            _("a seed is a whole number of at most {most} digits, not {text!r}").format(
                most=MAX_SEED_DIGITS, text=text[:40]
            )
        ) from None


class Dice:
    """The same labels give the same rolls on every machine and Python version.

    Python promises a stable sequence for `random()` alone, so all else is built on that here.
    """

    def __init__(self, *labels: int | str) -> None:
        source = random.Random()
        source.seed("/".join(map(str, labels)), version=2)
        self.fraction = source.random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.fraction() * len(items))]

    def shuffle(self, items: MutableSequence[Item]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = int(self.fraction() * (last + 1))
            items[last], items[other] = items[other], items[last]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        self.shuffle(listed := list(items))
        return listed
