"""Rush's high scores: the best runs in each arena, each with its replay and its score over time."""

import re
from bisect import bisect_right
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from game.errors import InputError
from game.formats import document
from game.formats.replay_file import parse_commands, serialise_commands
from game.rules.level import Origin
from game.rules.replay import Replay
from game.storage.disk.database import Database
from game.storage.high_scores import TABLE_LENGTH
from game.storage.rows import MAX_SCORE, origin_columns, origin_in, pack_level, unpack_level
from game.storage.saved_games import new_id

Curve = tuple[tuple[int, int], ...]
"""Each tick of the clock on which the score changed, and the score from then on."""

_STEP = re.compile(r"([0-9]{1,9}):([0-9]{1,12})")
_IN_TABLE = "campaign = :campaign AND edition = :edition AND level = :level AND assisted = :assisted"
_RANKED = f"FROM rush_runs WHERE {_IN_TABLE} ORDER BY score DESC, rowid"
RUN_VALUES = """:run, :campaign, :edition, :difficulty, :level, :seed,
    :assisted, :day, :score, :longest_train, :curve"""


@dataclass(frozen=True)
class RushRun:
    origin: Origin  # its number is the arena's
    assisted: bool
    day: date  # on which it began
    score: int
    longest_train: int
    curve: Curve
    run: str = field(default_factory=new_id)

    def score_at(self, clock: int) -> int:
        steps = bisect_right(self.curve, (clock, MAX_SCORE))
        return self.curve[steps - 1][1] if steps else 0


class RushRuns:
    """A table for each arena and edition, whatever the seed. Assisted runs have tables of their own."""

    def __init__(self, database: Database) -> None:
        self._database = database
        database.check_rows("rush_runs", run_in)

    def table(self, arena: Origin, assisted: bool, length: int = TABLE_LENGTH) -> list[RushRun]:
        """Of equal scores, the earlier ranks higher."""
        query, values = f"SELECT * {_RANKED} LIMIT {length}", origin_columns(arena) | {"assisted": assisted}
        return self._database.rows(run_in, query, values)

    def top_scores(self) -> dict[tuple[int, int, bool], int]:
        """By edition, arena and whether assisted."""
        query = "SELECT edition, level, assisted, max(score) AS score FROM rush_runs GROUP BY 1, 2, 3"
        tops = self._database.rows(lambda row: {**row, "score": _score_in(row)}, query)
        return {(top["edition"], top["level"], bool(top["assisted"])): top["score"] for top in tops}

    def replay(self, run: RushRun) -> Replay | None:
        """None if the run has been pushed off its table, or a newer Labyrun wrote the replay."""
        for row in self._database.rows(dict, "SELECT * FROM rush_replays WHERE run = :run", {"run": run.run}):
            with suppress(InputError):
                level, commands = (document.field(row, column, str) for column in ("level", "commands"))
                return Replay(unpack_level(level), (parse_commands(commands),), lives=None)
        return None

    def add(self, run: RushRun, replay: Replay) -> None:
        """Whatever falls off the table is dropped, replay and all."""
        beyond_table = f"SELECT run {_RANKED} LIMIT -1 OFFSET {TABLE_LENGTH}"
        self._database.execute(
            run_columns(run)
            | {"file": pack_level(replay.level), "commands": serialise_commands(replay.seats[0])},
            f"INSERT OR IGNORE INTO rush_runs VALUES ({RUN_VALUES})",
            "REPLACE INTO rush_replays VALUES (:run, :file, :commands)",
            f"DELETE FROM rush_replays WHERE run IN ({beyond_table})",
            f"DELETE FROM rush_runs WHERE run IN ({beyond_table})",
        )


def run_columns(run: RushRun) -> dict[str, Any]:
    return origin_columns(run.origin) | {
        "run": run.run,
        "assisted": run.assisted,
        "day": run.day.toordinal(),
        "score": run.score,
        "longest_train": run.longest_train,
        "curve": " ".join(f"{clock}:{score}" for clock, score in run.curve),
    }


def run_in(row: document.Fields) -> RushRun:
    return RushRun(
        origin_in(row),
        bool(document.number(row, "assisted", 0, 1)),
        date.fromordinal(document.number(row, "day", 1, date.max.toordinal())),
        _score_in(row),
        document.number(row, "longest_train", 0, MAX_SCORE),
        _curve_in(row),
        document.field(row, "run", str),
    )


def _score_in(row: document.Fields) -> int:
    return document.number(row, "score", 0, MAX_SCORE)


def _curve_in(row: document.Fields) -> Curve:
    steps = [_STEP.fullmatch(step) for step in document.field(row, "curve", str).split()]
    if not all(steps):
        raise InputError("a score's curve cannot be read")
    return tuple((int(step[1]), int(step[2])) for step in steps if step)
