"""What a saved game has come through, for the ending to tell. Unlike the score, it outlasts a game over."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.errors import InputError
from game.formats import document
from game.formats.level_file import MAX_LEVEL_NUMBER
from game.rules.scoring import Stars
from game.storage.bests import star_bits, stars_in
from game.storage.rows import MAX_SCORE

_COUNTS = ("longest_train", "burns", "catches", "ticks")


class Won(NamedTuple):
    moths: int  # delivered in the attempt that won
    stars: Stars  # with those of its retries


@dataclass(frozen=True)
class Journey:
    won: Mapping[int, Won] = field(default_factory=dict)  # by level
    # These count every attempt, won or lost.
    longest_train: int = 0
    burns: int = 0
    catches: int = 0
    ticks: int = 0

    @property
    def moths(self) -> int:
        return sum(level.moths for level in self.won.values())

    @property
    def stars(self) -> int:
        return sum(len(level.stars) for level in self.won.values())


def journey_text(journey: Journey) -> str:
    won = [
        {"level": number, "moths": level.moths, "stars": star_bits(level.stars)}
        for number, level in journey.won.items()
    ]
    return json.dumps(
        {"won": won} | {name: getattr(journey, name) for name in _COUNTS}, separators=(",", ":")
    )


def parse_journey(text: str) -> Journey:
    try:
        fields = document.typed(json.loads(text), dict, '"journey"')
    except (ValueError, RecursionError):
        raise InputError('"journey" is not whole JSON') from None
    won = {
        document.number(level, "level", 1, MAX_LEVEL_NUMBER): Won(
            document.number(level, "moths", 0, MAX_SCORE), stars_in(level, "stars")
        )
        for level in document.objects(fields, "won")
    }
    return Journey(won, **{name: document.number(fields, name, 0, MAX_SCORE) for name in _COUNTS})
