"""The best time, score and ghost on any level that is played outside a campaign.

A record belongs to what is played. So it outlasts a new title, file name, zone or medal time, and an edit
that could change a run starts afresh.
"""

from dataclasses import dataclass, replace

from game.formats.document import Fields, field, number
from game.formats.level_file import fingerprint
from game.rules.level import Level
from game.rules.replay import Replay, Run
from game.storage.bests import MAX_TICKS
from game.storage.disk.database import Database
from game.storage.ghosts import Ghosts
from game.storage.rows import MAX_SCORE

_ADD = """
    INSERT INTO level_bests VALUES (:level, :assisted, :par_ticks, :ticks, :score)
    ON CONFLICT (level, assisted, par_ticks) DO UPDATE SET
        ticks = min(ticks, :ticks), score = max(score, :score)"""
# The par sets the time bonus and nothing else, so times compare under any par, and scores under one.
_ON_LEVEL = """
    SELECT assisted, min(ticks) AS ticks, max(CASE WHEN par_ticks = :par_ticks THEN score END) AS score
    FROM level_bests WHERE level = :level GROUP BY assisted ORDER BY assisted"""


@dataclass(frozen=True)
class LevelBest:
    """The time and the score may come from different runs. Assisted runs have records of their own."""

    assisted: bool
    ticks: int
    score: int | None


class LevelBests:
    def __init__(self, database: Database, ghosts: Ghosts) -> None:
        self._database, self._ghosts = database, ghosts
        database.check_rows("level_bests", _check_row)

    def on_level(self, level: Level) -> list[LevelBest]:
        """At most two, with the unassisted one first."""
        return self._database.rows(_best_in, _ON_LEVEL, {"level": _key(level), "par_ticks": level.par_ticks})

    def best_run(self, level: Level, assisted: bool) -> Replay | None:
        """The quickest, or in an arena the richest. With assists, it may have been played in calm mode."""
        replay = self._ghosts.load(_ghost_name(level, assisted))
        if not replay:
            return None
        details = replace(replay.level, title=level.title, author=level.author, medal_ticks=level.medal_ticks)
        return replace(replay, level=details)

    def ghost_for(self, level: Level, played: Level) -> Replay | None:
        """`played` is `level` as the assists leave it."""
        runs = (self.best_run(level, assisted) for assisted in (False, True))
        return next((run for run in runs if run and _key(run.level) == _key(played)), None)

    def add(self, level: Level, run: Run, assisted: bool) -> LevelBest | None:
        """Returns the record as it stood."""
        former = next((best for best in self.on_level(level) if best.assisted == assisted), None)
        name, state = _ghost_name(level, assisted), run.state
        if run.is_recorded_whole and not level.rules.is_timed:
            self._ghosts.keep_if_quicker(name, run.replay())
        elif run.is_recorded_whole and not (former and state.points <= (former.score or 0)):
            self._ghosts.keep(name, run.replay())
        row = {"level": _key(level), "assisted": assisted, "par_ticks": level.par_ticks}
        self._database.execute(row | {"ticks": state.clock, "score": min(state.points, MAX_SCORE)}, _ADD)
        return former


def _key(level: Level) -> str:
    return fingerprint(replace(level, origin=None, theme="", par_ticks=0))


def _ghost_name(level: Level, assisted: bool) -> str:
    return f"level-{_key(level)}{'-assisted' * assisted}.replay"


def _best_in(row: Fields) -> LevelBest:
    score = None if row["score"] is None else number(row, "score", 0, MAX_SCORE)
    return LevelBest(bool(number(row, "assisted", 0, 1)), number(row, "ticks", 0, MAX_TICKS), score)


def _check_row(row: Fields) -> None:
    field(row, "level", str)
    _best_in(row)
