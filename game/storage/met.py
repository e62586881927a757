"""What the player has met: hunters, items, hazards and zones, and lessons, cards and new looks."""

from collections.abc import Set
from sqlite3 import Connection

from game.formats.document import Fields, field
from game.storage.disk.database import Database


class Met:
    def __init__(self, database: Database) -> None:
        self._database = database
        database.check_rows("met", _name_in)
        self._known: set[str] = set()  # to be stored already

    def names(self) -> set[str]:
        self._known = set(self._database.rows(_name_in, "SELECT name FROM met"))
        return set(self._known)

    def add(self, names: Set[str]) -> None:
        if new := names - self._known:
            self._known |= new
            self._database.change(lambda connection: put_met(connection, new))


def put_met(connection: Connection, names: Set[str]) -> None:
    connection.executemany("INSERT OR IGNORE INTO met VALUES (?)", [(name,) for name in sorted(names)])


def _name_in(row: Fields) -> str:
    return field(row, "name", str)
