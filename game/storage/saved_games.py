"""Where each campaign that the player has started stands. Starting another never replaces one."""

import os
import zlib
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields, replace
from sqlite3 import Connection

from game.campaigns.calm import calmed
from game.campaigns.descent.run.draft import Draft
from game.campaigns.party.levels import coop_level
from game.formats import document
from game.formats.level_file import fingerprint
from game.maze.grid import Maze
from game.rules.level import Level, Origin
from game.storage.deals import Deals
from game.storage.disk.database import Database
from game.storage.journey import Journey, journey_text, parse_journey
from game.storage.rows import MAX_SCORE, origin_columns, origin_in, pack_level, select
from game.storage.runs.drafts import draft_text, parse_draft

_ATTACH_LEVEL = "UPDATE saved_games SET unfinished_level = :level WHERE unfinished_fingerprint = :of"


def new_id() -> str:
    return os.urandom(6).hex()


@dataclass(frozen=True)
class Scorecard:
    """The lives and score, from a fresh start until the last life is lost."""

    lives: int
    score: int = 0  # from levels won
    assisted: bool = False
    run: str = field(default_factory=new_id)  # ties this score to its line among the high scores
    ranked: bool = True  # not once a run has been carried on past its last life


@dataclass(frozen=True)
class Unfinished:
    """An attempt that was left in mid-level."""

    level: str  # packed, as it was played; no text if version 2 stored the attempt
    fingerprint: str  # of that level
    commands: str  # from the first move, as a replay spells them; a line a seat
    assisted: bool
    points: int = 0

    @property
    def seats(self) -> int:
        return self.commands.count("\n") + 1

    def level_made_from(self, dealt: Level) -> Level | None:
        """For an attempt that does not hold its level: that level, if it came from this deal."""
        seated = coop_level(dealt, self.seats) if self.seats > 1 else dealt
        return next(
            (each for each in (seated, calmed(seated)) if fingerprint(each) == self.fingerprint), None
        )


@dataclass(frozen=True)
class SavedGame:
    origin: Origin  # of the level to play next
    scorecard: Scorecard
    slot: str = field(default_factory=new_id)  # stays the same through every win and game over
    unfinished: Unfinished | None = None
    journey: Journey = field(default_factory=Journey)
    explored: str = field(default="", compare=False)  # of a dark level, in any attempt at it; packed
    draft: Draft | None = None  # of a run. A game from before charms has none until it goes on.
    has_ended: bool = False  # its run has lost its last life, and has not been carried on


def pack_explored(maze: Maze, explored: bytearray) -> str:
    return zlib.compress(_mark_of(maze) + explored).hex()


def unpack_explored(maze: Maze, packed: str) -> bytearray:
    """Nothing is explored if the text is damaged, or is another maze's."""
    mark, cells = _mark_of(maze), len(maze.exits)
    with suppress(ValueError, zlib.error):
        data = zlib.decompressobj().decompress(bytes.fromhex(packed), len(mark) + cells)
        if data.startswith(mark):
            return bytearray(data[len(mark) :].ljust(cells, b"\0"))
    return bytearray(cells)


def _mark_of(maze: Maze) -> bytes:
    return zlib.crc32(bytes(maze.exits)).to_bytes(4)


class SavedGames:
    def __init__(self, database: Database) -> None:
        self._database = database
        database.check_rows("saved_games", _game_in)

    def all(self) -> list[SavedGame]:
        """The one last played comes first."""
        return self._database.rows(_game_in, "SELECT * FROM saved_games ORDER BY played_order DESC")

    def get(self, slot: str) -> SavedGame | None:
        return self._database.read(lambda connection: _game_at(connection, slot))

    def save(self, game: SavedGame, last_seen: SavedGame | None = None) -> None:
        self._database.change(lambda connection: put_game(connection, game, last_seen))

    def forget(self, slot: str) -> None:
        self._database.execute({"slot": slot}, "DELETE FROM saved_games WHERE slot = :slot")

    def rescue_levels(self, deals: Deals) -> None:
        """Gives each attempt of version 2 its level, before `deals` drops that or its edition has gone."""
        for game in self.all():
            if (attempt := game.unfinished) and not attempt.level:
                for level in filter(None, map(attempt.level_made_from, deals.levels_like(game.origin))):
                    self._database.execute(
                        {"level": pack_level(level), "of": fingerprint(level)}, _ATTACH_LEVEL
                    )


def merged(ours: SavedGame, stored: SavedGame | None, last_seen: SavedGame | None) -> SavedGame:
    """What to keep. If `stored` is not `last_seen`, another window has played the game since.

    Then the further one wins: by level, score, the attempt's points and the choices made. But on the same
    level, a life or a whole game that either window has lost stays lost.
    """
    if not stored or stored == last_seen:
        return ours
    if ours == last_seen:
        return stored
    further = max(ours, stored, key=_progress)
    if ours.origin.number != stored.origin.number:
        return further
    if ours.scorecard.run == stored.scorecard.run:
        lives = min(ours.scorecard.lives, stored.scorecard.lives)
        return replace(further, scorecard=replace(further.scorecard, lives=lives))
    # A game over starts a new run, so the run that this window last saw is the one that has ended.
    ended = last_seen.scorecard.run if last_seen else None
    return stored if ours.scorecard.run == ended else ours if stored.scorecard.run == ended else further


def _progress(game: SavedGame) -> tuple[int, ...]:
    points, draft = game.unfinished.points if game.unfinished else -1, game.draft
    choices = sum(hand.picks_made for hand in draft.hands) + draft.last_fork if draft else -1
    return game.origin.number, game.scorecard.score, points, choices


def put_game(connection: Connection, game: SavedGame, last_seen: SavedGame | None = None) -> None:
    """Makes it the one last played."""
    game = merged(game, _game_at(connection, game.slot), last_seen)
    connection.execute(
        """REPLACE INTO saved_games VALUES (
            :slot, (SELECT coalesce(max(played_order), 0) + 1 FROM saved_games),
            :campaign, :edition, :difficulty, :level, :seed, :lives, :score, :assisted, :run,
            :unfinished_fingerprint, :unfinished_commands, :unfinished_assisted, :journey,
            :unfinished_level, :unfinished_points, :explored, :draft, :ranked, :has_ended)""",
        origin_columns(game.origin)
        | asdict(game.scorecard)
        | _unfinished_columns(game)
        | {"slot": game.slot, "journey": journey_text(game.journey), "explored": game.explored}
        | {"draft": draft_text(game.draft), "has_ended": game.has_ended},
    )


def _game_at(connection: Connection, slot: str) -> SavedGame | None:
    rows = select(connection, "SELECT * FROM saved_games WHERE slot = :slot", {"slot": slot})
    return _game_in(rows[0]) if rows else None


def _unfinished_columns(game: SavedGame) -> dict[str, object]:
    return {
        f"unfinished_{part.name}": game.unfinished and getattr(game.unfinished, part.name)
        for part in fields(Unfinished)
    }


def _unfinished_in(row: document.Fields) -> Unfinished | None:
    if row.get("unfinished_fingerprint") is None:
        return None
    return Unfinished(
        document.field(row, "unfinished_level", str),
        document.field(row, "unfinished_fingerprint", str),
        document.field(row, "unfinished_commands", str),
        bool(document.number(row, "unfinished_assisted", 0, 1)),
        document.number(row, "unfinished_points", 0, MAX_SCORE),
    )


def _game_in(row: document.Fields) -> SavedGame:
    scorecard = Scorecard(
        document.number(row, "lives", 1, MAX_SCORE),
        document.number(row, "score", 0, MAX_SCORE),
        bool(document.number(row, "assisted", 0, 1)),
        document.field(row, "run", str),
        bool(document.number(row, "ranked", 0, 1)),
    )
    origin = origin_in(row)
    return SavedGame(
        origin,
        scorecard,
        document.field(row, "slot", str),
        _unfinished_in(row),
        parse_journey(document.field(row, "journey", str)),
        document.field(row, "explored", str),
        parse_draft(document.field(row, "draft", str), origin.seed),
        bool(document.number(row, "has_ended", 0, 1)),
    )
