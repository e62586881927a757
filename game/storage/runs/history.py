"""The runs that have been won or lost, each with its build."""

from dataclasses import dataclass
from datetime import date

from game.campaigns.descent.run.draft import Draft
from game.errors import InputError
from game.formats.document import Fields, field, number
from game.rules.level import Origin
from game.storage.disk.database import Database
from game.storage.rows import MAX_SCORE, origin_columns, origin_in
from game.storage.runs.drafts import draft_text, is_known, parse_draft

MOST_RUNS = 100
_ADD = """REPLACE INTO past_runs VALUES
    (:run, :campaign, :edition, :difficulty, :level, :seed, :day, :score, :assisted, :is_won, :draft)"""
_LATEST_FIRST = "FROM past_runs ORDER BY rowid DESC"
_DROP_OLDEST = f"DELETE FROM past_runs WHERE run IN (SELECT run {_LATEST_FIRST} LIMIT -1 OFFSET {MOST_RUNS})"


@dataclass(frozen=True)
class PastRun:
    run: str  # its scorecard's
    origin: Origin  # of the last level played
    day: date  # on which it ended
    score: int
    assisted: bool
    is_won: bool
    draft: Draft


class PastRuns:
    def __init__(self, database: Database) -> None:
        self._database = database
        database.check_rows("past_runs", _run_in)

    def all(self) -> list[PastRun]:
        """The latest first. One with a later release's charm is left out."""
        runs = self._database.rows(_run_in, f"SELECT * {_LATEST_FIRST}")
        return [run for run in runs if is_known(run.draft)]

    def add(self, run: PastRun) -> None:
        """A run that goes on after its win takes the place of its own line."""
        values = vars(run) | {"day": run.day.toordinal(), "draft": draft_text(run.draft)}
        self._database.execute(values | origin_columns(run.origin), _ADD, _DROP_OLDEST)


def _run_in(row: Fields) -> PastRun:
    origin = origin_in(row)
    if not (draft := parse_draft(field(row, "draft", str), origin.seed)):
        raise InputError("a past run has no draft")
    return PastRun(
        field(row, "run", str),
        origin,
        date.fromordinal(number(row, "day", 1, date.max.toordinal())),
        number(row, "score", 0, MAX_SCORE),
        bool(number(row, "assisted", 0, 1)),
        bool(number(row, "is_won", 0, 1)),
        draft,
    )
