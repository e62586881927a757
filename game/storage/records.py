"""Best times, stars, high scores and what the player has met, and their file. Records only ever improve."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.formats import document
from game.formats.document import Fields, field, number, objects, typed
from game.formats.level_file import origin_from_fields, origin_to_fields
from game.rules.level import Difficulty, Origin
from game.rules.scoring import Stars
from game.storage.progress import MAX_SCORE

VERSION = 1
TABLE_LENGTH = 10
INITIALS_LENGTH = 3
_STAR_NAMES = {"escape": Stars.ESCAPE, "par": Stars.PAR, "gems": Stars.CHALLENGE}


@dataclass(frozen=True)
class Best:
    """The record on one maze. Assisted runs have records of their own."""

    origin: Origin
    assisted: bool
    ticks: int
    stars: Stars
    replay: str  # the name of its file


@dataclass(frozen=True)
class HighScore:
    run: str
    initials: str
    score: int
    origin: Origin  # of the last level won
    assisted: bool


@dataclass(frozen=True)
class Records:
    bests: tuple[Best, ...] = ()
    scores: tuple[HighScore, ...] = ()
    met: frozenset[str] = frozenset()
    initials: str = "YOU"  # the last ones entered

    def best(self, origin: Origin, assisted: bool) -> Best | None:
        return next(
            (best for best in self.bests if best.origin == origin and best.assisted == assisted), None
        )

    def table(self, difficulty: Difficulty) -> list[HighScore]:
        scores = (score for score in self.scores if score.origin.difficulty is difficulty)
        return sorted(scores, key=lambda score: -score.score)[:TABLE_LENGTH]

    def with_best(self, new: Best) -> "Records":
        """Stars add up over runs; the time and the replay are the quickest run's."""
        old = self.best(new.origin, new.assisted)
        if old:
            new = replace(new if new.ticks < old.ticks else old, stars=old.stars | new.stars)
        return replace(self, bests=(*(best for best in self.bests if best is not old), new))

    def with_score(self, new: HighScore) -> "Records":
        """A run has one line, which follows its score upwards."""
        same_run = [score for score in self.scores if score.run == new.run]
        kept = max(new, *same_run, key=lambda score: score.score) if same_run else new
        return replace(self, scores=(*(score for score in self.scores if score.run != new.run), kept))

    def with_initials(self, run: str, initials: str) -> "Records":
        scores = tuple(
            replace(score, initials=initials) if score.run == run else score for score in self.scores
        )
        return replace(self, scores=scores, initials=initials)

    def with_met(self, names: Iterable[str]) -> "Records":
        return replace(self, met=self.met.union(names))


def dump_records(records: Records) -> bytes:
    bests = [
        origin_to_fields(best.origin)
        | {"assisted": best.assisted, "ticks": best.ticks, "replay": best.replay}
        | {"stars": [name for name, star in _STAR_NAMES.items() if star in best.stars]}
        for best in records.bests
    ]
    scores = [
        {"initials": score.initials, "score": score.score, "assisted": score.assisted, "run": score.run}
        | origin_to_fields(score.origin)
        for score in records.scores
    ]
    content = {"initials": records.initials, "met": sorted(records.met), "scores": scores, "bests": bests}
    return document.dump("records", VERSION, content)


def load_records(data: bytes) -> Records:
    found = document.load(data, "records", VERSION)
    for name in ("bests", "scores"):
        field(found, name, list)  # a garbled name must not pass for an empty list
    return Records(
        tuple(map(_best, objects(found, "bests"))),
        tuple(map(_score, objects(found, "scores"))),
        frozenset(typed(name, str, 'each of "met"') for name in field(found, "met", list)),
        field(found, "initials", str)[:INITIALS_LENGTH],
    )


def _best(found: Fields) -> Best:
    stars, names = Stars.NONE, field(found, "stars", list)
    for name, star in _STAR_NAMES.items():
        if name in names:
            stars |= star
    return Best(
        origin_from_fields(found),
        field(found, "assisted", bool),
        number(found, "ticks", 0, 10**9),
        stars,
        field(found, "replay", str),
    )


def _score(found: Fields) -> HighScore:
    return HighScore(
        field(found, "run", str),
        field(found, "initials", str)[:INITIALS_LENGTH],
        number(found, "score", 0, MAX_SCORE),
        origin_from_fields(found),
        field(found, "assisted", bool),
    )
