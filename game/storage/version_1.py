"""Reads progress.json and records.json, as version 1 wrote them. Nothing writes them any more."""

from dataclasses import dataclass

from game.formats import document
from game.formats.document import Fields, field, member, number, objects, typed
from game.maze.dice import check_seed
from game.rules.level import MAX_LEVEL_NUMBER, Difficulty, Origin
from game.rules.scoring import Stars
from game.storage.bests import MAX_TICKS, Best
from game.storage.high_scores import INITIALS_LENGTH, HighScore
from game.storage.rows import MAX_SCORE, storable
from game.storage.saved_games import SavedGame, Scorecard

_MAX_LIVES = 9
_STAR_NAMES = {"escape": Stars.ESCAPE, "par": Stars.PAR, "gems": Stars.CHALLENGE}


@dataclass(frozen=True)
class Records:
    bests: tuple[Best, ...]
    scores: tuple[HighScore, ...]
    met: frozenset[str]
    initials: str


def load_progress(data: bytes) -> SavedGame:
    found = document.load(data, "progress", 1)
    scorecard = Scorecard(
        number(found, "lives", 1, _MAX_LIVES),
        number(found, "score", 0, MAX_SCORE),
        field(found, "assisted", bool),
        _text(found, "run"),
    )
    return SavedGame(_origin(found), scorecard, slot=f"v1-{scorecard.run}")


def load_records(data: bytes) -> Records:
    found = document.load(data, "records", 1)
    for name in ("bests", "scores"):
        field(found, name, list)  # a garbled name must not pass for an empty list
    return Records(
        tuple(map(_best, objects(found, "bests"))),
        tuple(map(_score, objects(found, "scores"))),
        frozenset(storable(typed(name, str, 'each of "met"')) for name in field(found, "met", list)),
        _text(found, "initials")[:INITIALS_LENGTH],
    )


def _best(found: Fields) -> Best:
    names = field(found, "stars", list)
    return Best(
        _origin(found),
        field(found, "assisted", bool),
        number(found, "ticks", 0, MAX_TICKS),
        Stars(sum(star.value for name, star in _STAR_NAMES.items() if name in names)),
        None,  # finding it would mean playing every replay through
        _text(found, "replay"),
    )


def _score(found: Fields) -> HighScore:
    return HighScore(
        _text(found, "run"),
        _text(found, "initials")[:INITIALS_LENGTH],
        number(found, "score", 0, MAX_SCORE),
        _origin(found),
        field(found, "assisted", bool),
    )


def _origin(found: Fields) -> Origin:
    return Origin(
        number(found, "level", 1, MAX_LEVEL_NUMBER),
        check_seed(field(found, "seed", int)),
        member(found, "difficulty", Difficulty),
        campaign="classic",
        edition=1,
    )


def _text(found: Fields, name: str) -> str:
    return storable(field(found, name, str))
