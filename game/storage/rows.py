"""The columns that several tables share. A row is checked as it is read, as a JSON file is."""

import json
import zlib
from base64 import b64decode, b64encode
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from game.errors import InputError
from game.formats.document import Fields, field, member, number, typed
from game.formats.level_file import MAX_BYTES, dump_level, load_level
from game.maze.dice import parse_seed
from game.rules.level import MAX_LEVEL_NUMBER, Difficulty, Level, Origin

MAX_SCORE = 10**12
IN_CATEGORY = "campaign = :campaign AND edition = :edition AND difficulty = :difficulty"


@dataclass(frozen=True)
class Category:
    """Records compete only within one of these."""

    campaign: str
    edition: int
    difficulty: Difficulty

    @classmethod
    def of(cls, origin: Origin) -> "Category":
        return cls(origin.campaign, origin.edition, origin.difficulty)


def category_columns(category: Category | Origin) -> dict[str, Any]:
    return {
        "campaign": category.campaign,
        "edition": category.edition,
        "difficulty": category.difficulty.value,
    }


def origin_columns(origin: Origin) -> dict[str, Any]:
    return category_columns(origin) | {"level": origin.number, "seed": str(origin.seed)}


def origin_in(row: Fields) -> Origin:
    return Origin(
        number(row, "level", 1, MAX_LEVEL_NUMBER),
        parse_seed(field(row, "seed", str)),
        member(row, "difficulty", Difficulty),
        field(row, "campaign", str),
        field(row, "edition", int),
    )


def json_in(text: str, what: str) -> Fields:
    try:
        return typed(json.loads(text), dict, what)
    except (ValueError, RecursionError):
        raise InputError(f"{what} is not whole JSON") from None


def pack_level(level: Level) -> str:
    """Its file, compressed: an arena holds every layout that its halves will take."""
    return b64encode(zlib.compress(dump_level(level))).decode()


def unpack_level(packed: str) -> Level:
    try:
        data = zlib.decompressobj().decompress(b64decode(packed), MAX_BYTES)
    except (ValueError, zlib.error) as error:
        raise InputError("a stored level cannot be unpacked") from error
    return load_level(data)


def select(connection: Connection, query: str, values: Fields | None = None) -> list[Fields]:
    rows = connection.execute(query, values or {}).fetchall()
    if any(isinstance(value, bytes) for row in rows for value in row):
        raise InputError("a row holds bytes")
    return [dict(row) for row in rows]


def read_note(connection: Connection, name: str) -> str:
    """A single named value, or no text if it was never written."""
    rows = select(connection, "SELECT value FROM notes WHERE name = :name", {"name": name})
    return field(rows[0], "value", str) if rows else ""


def write_note(connection: Connection, name: str, value: str) -> None:
    connection.execute("REPLACE INTO notes VALUES (?, ?)", (name, value))


def storable(text: str) -> str:
    """JSON and a keyboard can both give half of a surrogate pair, which SQLite refuses."""
    return text.encode(errors="replace").decode()
