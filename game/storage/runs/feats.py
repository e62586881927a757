"""The nearest that the player has come to each feat. It only ever rises, so windows merge."""

from collections.abc import Mapping

from game.formats.document import Fields, field, number
from game.storage.disk.database import Database
from game.storage.rows import MAX_SCORE

_RAISE = "INSERT INTO feats VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET best = max(best, excluded.best)"


class Feats:
    def __init__(self, database: Database) -> None:
        self._database = database
        database.check_rows("feats", _best_in)

    def all(self) -> dict[str, int]:
        return dict(self._database.rows(_best_in, "SELECT * FROM feats"))

    def add(self, reached: Mapping[str, int]) -> None:
        if rows := [(name, count) for name, count in reached.items() if count > 0]:
            self._database.change(lambda connection: connection.executemany(_RAISE, rows))


def _best_in(row: Fields) -> tuple[str, int]:
    return field(row, "name", str), number(row, "best", 0, MAX_SCORE)
