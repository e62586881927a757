"""Where each campaign that the player has started stands. Starting another never replaces one."""

import os
from dataclasses import asdict, dataclass, field, fields
from sqlite3 import Connection

from game.formats import document
from game.rules.level import Origin
from game.storage.database import Database
from game.storage.journey import Journey, journey_text, parse_journey
from game.storage.rows import MAX_SCORE, origin_columns, origin_in, select


def new_id() -> str:
    return os.urandom(6).hex()


@dataclass(frozen=True)
class Scorecard:
    """The lives and score, from a fresh start until the last life is lost."""

    lives: int
    score: int = 0  # from levels won
    assisted: bool = False
    run: str = field(default_factory=new_id)  # ties this score to its line among the high scores


@dataclass(frozen=True)
class Unfinished:
    """An attempt that was left in mid-level."""

    level: str  # its fingerprint
    commands: str  # from the first move, as a replay spells them; a line a seat
    assisted: bool


@dataclass(frozen=True)
class SavedGame:
    origin: Origin  # of the level to play next
    scorecard: Scorecard
    slot: str = field(default_factory=new_id)  # stays the same through every win and game over
    unfinished: Unfinished | None = None
    journey: Journey = field(default_factory=Journey)


class SavedGames:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[SavedGame]:
        """The one last played comes first."""
        query = "SELECT * FROM saved_games ORDER BY played_order DESC"
        return self._database.read(lambda connection: [_game_in(row) for row in select(connection, query)])

    def save(self, game: SavedGame, last_seen: SavedGame | None = None) -> None:
        self._database.change(lambda connection: put_game(connection, game, last_seen))

    def forget(self, slot: str) -> None:
        query = "DELETE FROM saved_games WHERE slot = ?"
        self._database.change(lambda connection: connection.execute(query, (slot,)))


def put_game(connection: Connection, game: SavedGame, last_seen: SavedGame | None) -> None:
    """Makes it the one last played.

    If the slot no longer holds `last_seen`, another window has played it since, and the further one is kept.
    """
    rows = select(connection, "SELECT * FROM saved_games WHERE slot = :slot", {"slot": game.slot})
    if rows and (stored := _game_in(rows[0])) != last_seen:
        game = max(
            game, stored, key=lambda each: (each.origin.number, each.scorecard.score, each.scorecard.lives)
        )
    connection.execute(
        """REPLACE INTO saved_games VALUES (
            :slot, (SELECT coalesce(max(played_order), 0) + 1 FROM saved_games),
            :campaign, :edition, :difficulty, :level, :seed, :lives, :score, :assisted, :run,
            :unfinished_level, :unfinished_commands, :unfinished_assisted, :journey)""",
        origin_columns(game.origin)
        | asdict(game.scorecard)
        | _unfinished_columns(game)
        | {"slot": game.slot, "journey": journey_text(game.journey)},
    )


def _unfinished_columns(game: SavedGame) -> dict[str, object]:
    return {
        f"unfinished_{part.name}": game.unfinished and getattr(game.unfinished, part.name)
        for part in fields(Unfinished)
    }


def _unfinished_in(row: document.Fields) -> Unfinished | None:
    if row.get("unfinished_level") is None:
        return None
    return Unfinished(
        document.field(row, "unfinished_level", str),
        document.field(row, "unfinished_commands", str),
        bool(document.number(row, "unfinished_assisted", 0, 1)),
    )


def _game_in(row: document.Fields) -> SavedGame:
    scorecard = Scorecard(
        document.number(row, "lives", 1, MAX_SCORE),
        document.number(row, "score", 0, MAX_SCORE),
        bool(document.number(row, "assisted", 0, 1)),
        document.field(row, "run", str),
    )
    slot, journey = document.field(row, "slot", str), parse_journey(document.field(row, "journey", str))
    return SavedGame(origin_in(row), scorecard, slot, _unfinished_in(row), journey)
