"""Where a campaign stands, how wins and catches move it on, and its file."""

import os
from dataclasses import dataclass, field, replace

from game.formats import document
from game.formats.level_file import MAX_LEVEL_NUMBER, origin_from_fields, origin_to_fields
from game.rules.level import Origin

VERSION = 1
STARTING_LIVES = 3
MAX_LIVES = 9
EXTRA_LIFE_POINTS = 25_000
MAX_SCORE = 10**12


def _new_run() -> str:
    return os.urandom(6).hex()


@dataclass(frozen=True)
class Progress:
    origin: Origin  # of the level to play next
    lives: int = STARTING_LIVES
    score: int = 0  # from levels won; an attempt's points count only if it escapes
    assisted: bool = False
    run: str = field(default_factory=_new_run)  # ties this score to its line among the high scores

    def after_win(self, points: int) -> "Progress":
        score = min(MAX_SCORE, self.score + points)
        extra_lives = score // EXTRA_LIFE_POINTS - self.score // EXTRA_LIFE_POINTS
        origin = replace(self.origin, number=min(MAX_LEVEL_NUMBER, self.origin.number + 1))
        return replace(self, origin=origin, score=score, lives=min(MAX_LIVES, self.lives + extra_lives))


def dump_progress(progress: Progress | None) -> bytes:
    if progress is None:
        return b""
    standing = {
        "lives": progress.lives,
        "score": progress.score,
        "assisted": progress.assisted,
        "run": progress.run,
    }
    return document.dump("progress", VERSION, origin_to_fields(progress.origin) | standing)


def load_progress(data: bytes) -> Progress:
    campaign = document.load(data, "progress", VERSION)
    return Progress(
        origin_from_fields(campaign),
        document.number(campaign, "lives", 1, MAX_LIVES),
        document.number(campaign, "score", 0, MAX_SCORE),
        document.field(campaign, "assisted", bool),
        document.field(campaign, "run", str),
    )
