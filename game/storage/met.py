"""What the player has met: hunters, items and hazards, for How to play, and lessons and new looks."""

from collections.abc import Set
from sqlite3 import Connection

from game.formats.document import field
from game.storage.database import Database
from game.storage.rows import select


class Met:
    def __init__(self, database: Database) -> None:
        self._database = database

    def names(self) -> set[str]:
        return self._database.read(
            lambda connection: {field(row, "name", str) for row in select(connection, "SELECT name FROM met")}
        )

    def add(self, names: Set[str]) -> None:
        if new := names - self.names():
            self._database.change(lambda connection: put_met(connection, new))


def put_met(connection: Connection, names: Set[str]) -> None:
    connection.executemany("INSERT OR IGNORE INTO met VALUES (?)", [(name,) for name in sorted(names)])
