"""The player's record against each hunter and boss. Counts are added to the stored ones, so windows merge."""

from dataclasses import asdict, dataclass

from game.formats.document import Fields, field, number
from game.storage.bests import MAX_TICKS
from game.storage.disk.database import Database
from game.storage.rows import MAX_SCORE

_COUNTS = ("catches", "burns", "dashes", "wins")
_TIMES = ("best_ticks", "assisted_ticks")
# SQLite's min of anything and NULL is NULL.
_ADD = """
    INSERT INTO encounters VALUES (:foe, :catches, :burns, :dashes, :wins, :best_ticks, :assisted_ticks)
    ON CONFLICT (foe) DO UPDATE SET
        catches = catches + :catches, burns = burns + :burns, dashes = dashes + :dashes, wins = wins + :wins,
        best_ticks = coalesce(min(best_ticks, :best_ticks), best_ticks, :best_ticks),
        assisted_ticks = coalesce(min(assisted_ticks, :assisted_ticks), assisted_ticks, :assisted_ticks)"""


@dataclass
class Record:
    catches: int = 0  # of the player, by it
    burns: int = 0
    dashes: int = 0  # through it
    # A boss's only: wins, the quickest without an assist, and the quickest with one.
    wins: int = 0
    best_ticks: int | None = None
    assisted_ticks: int | None = None


class Encounters:
    """A foe goes by its kind's name in files, or if it is a boss by its own."""

    def __init__(self, database: Database) -> None:
        self._database = database
        database.check_rows("encounters", _record_in)

    def all(self) -> dict[str, Record]:
        return dict(self._database.rows(_record_in, "SELECT * FROM encounters"))

    def add(self, foe: str, more: Record) -> None:
        self._database.execute({"foe": foe} | asdict(more), _ADD)


def _record_in(row: Fields) -> tuple[str, Record]:
    counts = {name: number(row, name, 0, MAX_SCORE) for name in _COUNTS}
    times = {name: number(row, name, 0, MAX_TICKS) for name in _TIMES if row.get(name) is not None}
    return field(row, "foe", str), Record(**counts, **times)
