"""A table of scores for each campaign, edition and difficulty."""

from dataclasses import dataclass, replace
from sqlite3 import Connection

from game.formats.document import Fields, field, number
from game.rules.level import Origin
from game.storage.disk.database import Database
from game.storage.rows import (
    IN_CATEGORY,
    MAX_SCORE,
    Category,
    category_columns,
    origin_columns,
    origin_in,
    read_note,
    select,
    storable,
    write_note,
)

TABLE_LENGTH = 10
INITIALS_LENGTH = 3
_FIRST_INITIALS = "YOU"
_LAST_INITIALS = "initials"

_TABLE = f"SELECT * FROM high_scores WHERE {IN_CATEGORY} ORDER BY score DESC, rowid LIMIT {TABLE_LENGTH}"
_EDITIONS = "SELECT DISTINCT edition FROM high_scores WHERE campaign = :campaign"
_ADD = """
    INSERT INTO high_scores VALUES
        (:campaign, :edition, :difficulty, :level, :seed, :run, :initials, :score, :assisted, :depth)
    ON CONFLICT (run, campaign, edition) DO UPDATE SET
        level = excluded.level, score = excluded.score, assisted = excluded.assisted
    WHERE excluded.score > score"""


@dataclass(frozen=True)
class HighScore:
    run: str
    initials: str
    score: int
    origin: Origin  # of the last level that scored
    assisted: bool
    depth: int = 0


class HighScores:
    def __init__(self, database: Database) -> None:
        self._database = database
        database.check_rows("high_scores", _line_in)

    def table(self, category: Category) -> list[HighScore]:
        return self._database.rows(_line_in, _TABLE, category_columns(category))

    def editions(self, campaign: str) -> list[int]:
        """Those that have a line, at any difficulty."""
        return self._database.rows(lambda row: field(row, "edition", int), _EDITIONS, {"campaign": campaign})

    def last_initials(self) -> str:
        return self._database.read(_last_initials)

    def add(self, line: HighScore) -> None:
        """A run has one line, which follows its score upwards and keeps its initials.

        One with no initials is given those of its line in another edition, or else those last used.
        """

        def put(connection: Connection) -> None:
            initials = line.initials or _initials_of(connection, line.run) or _last_initials(connection)
            put_line(connection, replace(line, initials=initials))

        self._database.change(put)

    def sign(self, run: str, initials: str) -> None:
        def sign_and_remember(connection: Connection) -> None:
            put_initials(connection, run, initials)
            put_last_initials(connection, initials)

        self._database.change(sign_and_remember)


def put_line(connection: Connection, line: HighScore) -> None:
    connection.execute(_ADD, vars(line) | origin_columns(line.origin))


def put_initials(connection: Connection, run: str, initials: str) -> None:
    connection.execute("UPDATE high_scores SET initials = ? WHERE run = ?", (storable(initials), run))


def put_last_initials(connection: Connection, initials: str) -> None:
    write_note(connection, _LAST_INITIALS, storable(initials))


def _initials_of(connection: Connection, run: str) -> str:
    rows = select(connection, "SELECT initials FROM high_scores WHERE run = :run", {"run": run})
    return field(rows[0], "initials", str) if rows else ""


def _last_initials(connection: Connection) -> str:
    return read_note(connection, _LAST_INITIALS) or _FIRST_INITIALS


def _line_in(row: Fields) -> HighScore:
    return HighScore(
        field(row, "run", str),
        field(row, "initials", str)[:INITIALS_LENGTH],
        number(row, "score", 0, MAX_SCORE),
        origin_in(row),
        bool(number(row, "assisted", 0, 1)),
        number(row, "depth", 0, MAX_SCORE),
    )
