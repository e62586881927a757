"""What passes between the referee and a worker. The referee sends only `Terms`, and then seeds."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.matches.marks import Marks
from game.matches.match import Match, Move
from game.message import Message


class Terms(NamedTuple):
    bot: Path
    deal: Callable[..., Match] | Match  # from a `seed=`, or the same for every seed
    max_ticks: int
    think_seconds: float  # for one move
    is_watched: bool = False  # if so marks are sent, and the computer players do not play
    load_seconds: float = 30  # at least, for the file's top level, which may import large libraries


class Result(NamedTuple):
    outcome: str
    ticks: int
    score: int
    stars: int
    catches: int

    @classmethod
    def of(cls, match: Match) -> "Result":
        state = match.run.state
        return cls(match.outcome, state.tick, state.points, match.stars, state.lives.lost)


class Dealt(Message):
    match: Match
    computers: dict[str, Result]


class Printed(Message):
    text: str


class Moved(Message):
    move: Move
    marks: Marks | None  # None if the last ones stay
    seconds: float


class Ended(Message):
    error: str = ""
    is_last: bool = False  # the process ends too


class Refused(Message):
    """There is no such level."""

    reason: str


Report = Dealt | Printed | Moved | Ended | Refused
