"""The best run of each Daily Rush. Nothing here reads the clock, so no jump of it can undo a day."""

from dataclasses import dataclass
from datetime import date

from game.formats.document import Fields, number
from game.storage.disk.database import Database
from game.storage.rows import MAX_SCORE
from game.storage.rush_runs import RUN_VALUES, RushRun, run_columns, run_in

MOST_ROWS = 3660  # ten years; those first played go first, whatever dates they bear

_ADD = f"""
    INSERT INTO rush_days VALUES ({RUN_VALUES}, 0)
    ON CONFLICT (day, edition, assisted) DO UPDATE SET
        run = excluded.run, score = excluded.score, longest_train = excluded.longest_train,
        curve = excluded.curve
    WHERE excluded.score > score"""
_COUNT_TRY = """
    UPDATE rush_days SET tries = tries + 1 WHERE day = :day AND edition = :edition AND assisted = :assisted"""
_TRIM = "DELETE FROM rush_days WHERE rowid <= (SELECT max(rowid) FROM rush_days) - :most"
_PLAYED = (
    f"SELECT day FROM rush_days WHERE typeof(day) = 'integer' AND day BETWEEN 1 AND {date.max.toordinal()}"
)
_BETWEEN = "SELECT * FROM rush_days WHERE day BETWEEN :first AND :last ORDER BY day, assisted, edition DESC"


@dataclass(frozen=True)
class RushDay:
    best: RushRun
    tries: int


class RushDays:
    def __init__(self, database: Database) -> None:
        self._database = database
        database.check_rows("rush_days", _day_in)

    def played(self) -> set[date]:
        """The menus ask often, so SQLite checks the rows, which is many times quicker."""
        days = self._database.read(lambda connection: connection.execute(_PLAYED).fetchall())
        return {date.fromordinal(day) for (day,) in days}

    def between(self, first: date, last: date) -> list[RushDay]:
        """Within a day the unassisted come first, and the newest edition."""
        values = {"first": first.toordinal(), "last": last.toordinal()}
        return self._database.rows(_day_in, _BETWEEN, values)

    def add(self, run: RushRun) -> None:
        self._database.execute(run_columns(run) | {"most": MOST_ROWS}, _ADD, _COUNT_TRY, _TRIM)


def _day_in(row: Fields) -> RushDay:
    return RushDay(run_in(row), number(row, "tries", 1, MAX_SCORE))
