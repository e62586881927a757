"""What a saved game has come through, for the ending to tell. Unlike the score, it outlasts a game over."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.formats import document
from game.rules.level import MAX_LEVEL_NUMBER
from game.rules.scoring import Stars
from game.rules.state import Outcome, State
from game.storage.bests import star_bits, stars_in
from game.storage.rows import MAX_SCORE, json_in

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
    clean_wins: int = 0  # in a row, with no catch or restart
    final_score: int | None = None  # as the story's last level was won; version 2 kept none
    is_ending_due: bool = False  # from then until the ending has been seen, and the score signed
    is_climb_due: bool = False  # from then until the climb has been made or skipped
    climb_moths: int = 0  # swept up on it

    @property
    def moths(self) -> int:
        return sum(level.moths for level in self.won.values()) + self.climb_moths

    @property
    def stars(self) -> int:
        return sum(len(level.stars) for level in self.won.values())

    def after_attempt(self, last: State) -> "Journey":
        """Call once for each attempt, when it is won, lost or given up."""
        is_clean = last.outcome is Outcome.WON and not last.lives.lost
        return replace(
            self,
            longest_train=max(self.longest_train, last.tally.longest_train),
            burns=self.burns + last.tally.burns,
            catches=self.catches + last.lives.lost,
            ticks=self.ticks + last.clock,
            clean_wins=self.clean_wins + 1 if is_clean else 0,
        )

    def after_win(self, number: int, moths: int, stars: Stars) -> "Journey":
        """A level that is won again adds its stars, but cannot rescue the same moths twice."""
        first = self.won.get(number, Won(moths, stars))
        return replace(self, won={**self.won, number: Won(first.moths, first.stars | stars)})


def journey_text(journey: Journey) -> str:
    won = [
        {"level": number, "moths": level.moths, "stars": star_bits(level.stars)}
        for number, level in journey.won.items()
    ]
    return json.dumps(vars(journey) | {"won": won}, separators=(",", ":"))


def parse_journey(text: str) -> Journey:
    fields = json_in(text, '"journey"')
    won = {
        document.number(level, "level", 1, MAX_LEVEL_NUMBER): Won(
            document.number(level, "moths", 0, MAX_SCORE), stars_in(level, "stars")
        )
        for level in document.objects(fields, "won")
    }
    counts = {name: document.number(fields, name, 0, MAX_SCORE) for name in _COUNTS}
    score = (
        None if fields.get("final_score") is None else document.number(fields, "final_score", 0, MAX_SCORE)
    )
    return Journey(
        won,
        **counts,
        clean_wins=document.number(fields, "clean_wins", 0, MAX_SCORE, 0),
        final_score=score,
        is_ending_due=fields.get("is_ending_due") is True,
        is_climb_due=fields.get("is_climb_due") is True,
        climb_moths=document.number(fields, "climb_moths", 0, MAX_SCORE, 0),
    )
