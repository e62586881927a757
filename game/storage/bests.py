"""The record on each maze: stars, best time and best score. Records only ever improve."""

from dataclasses import dataclass, replace
from sqlite3 import Connection

from game.campaigns.classic.daily import is_daily
from game.formats.document import Fields, field, number
from game.rules.level import MAX_LEVEL_NUMBER, Difficulty, Origin
from game.rules.scoring import Stars
from game.storage.disk.database import Database
from game.storage.rows import (
    IN_CATEGORY,
    MAX_SCORE,
    Category,
    category_columns,
    origin_columns,
    origin_in,
)

MAX_TICKS = 10**9
_STAR_BITS = {Stars.ESCAPE: 1, Stars.PAR: 2, Stars.CHALLENGE: 4}  # as stored, whatever the enum's values

# On the right of each assignment, a bare name is the stored value and `excluded.` the new one.
_ADD_BEST = """
    INSERT INTO bests VALUES
        (:campaign, :edition, :difficulty, :level, :seed, :assisted, :ticks, :stars, :score, :replay)
    ON CONFLICT (campaign, edition, difficulty, level, seed, assisted) DO UPDATE SET
        stars = stars | excluded.stars,
        ticks = min(ticks, excluded.ticks),
        replay = CASE WHEN excluded.ticks < ticks THEN excluded.replay ELSE replay END,
        score = coalesce(max(score, excluded.score), score, excluded.score)"""
_ADD_TO_TOTAL = """
    INSERT INTO level_totals VALUES
        (:campaign, :edition, :difficulty, :level, :assisted, :stars, :ticks, :seed)
    ON CONFLICT (campaign, edition, difficulty, level, assisted) DO UPDATE SET
        all_stars = all_stars | excluded.all_stars,
        quickest_ticks = min(quickest_ticks, excluded.quickest_ticks),
        quickest_seed = CASE WHEN excluded.quickest_ticks < quickest_ticks
            THEN excluded.quickest_seed ELSE quickest_seed END"""
_ON_MAZE = f"SELECT * FROM bests WHERE {IN_CATEGORY} AND level = :level AND seed = :seed ORDER BY assisted"
# CROSS JOIN makes SQLite walk the totals and look up each best, never the other way round.
_BY_LEVEL = f"""
    SELECT * FROM level_totals CROSS JOIN bests USING (campaign, edition, difficulty, level, assisted)
    WHERE {IN_CATEGORY} AND seed IN (:seed, quickest_seed)
    ORDER BY NOT assisted, seed = :seed"""
_ADD_RUN_STARS = """
    INSERT INTO run_stars VALUES (:campaign, :difficulty, :level, :stars)
    ON CONFLICT (campaign, difficulty, level) DO UPDATE SET all_stars = all_stars | excluded.all_stars"""
_RUN_STARS = "SELECT * FROM run_stars WHERE campaign = :campaign AND difficulty = :difficulty"
_ALL_WINS = """(
    SELECT campaign, level, all_stars FROM level_totals
    UNION ALL SELECT campaign, level, all_stars FROM run_stars)"""
_STAR_COUNT = f"""
    SELECT coalesce(sum(stars), 0) AS stars FROM (
        SELECT max(all_stars & 1) + max(all_stars >> 1 & 1) + max(all_stars >> 2 & 1) AS stars
        FROM {_ALL_WINS} GROUP BY campaign, level)"""
_WON = f"SELECT DISTINCT level FROM {_ALL_WINS} WHERE campaign = :campaign"


@dataclass(frozen=True)
class Best:
    """Each part may come from a different run. Assisted runs have records of their own."""

    origin: Origin
    assisted: bool
    ticks: int
    stars: Stars
    score: int | None  # version 1 kept none
    replay: str  # the name of the quickest run's file


class Bests:
    def __init__(self, database: Database) -> None:
        self._database = database
        database.check_rows("bests", _best_in)
        database.check_rows("level_totals", _check_total)
        database.check_rows("run_stars", _run_stars_in)

    def on_maze(self, origin: Origin) -> list[Best]:
        """At most two, with the unassisted one first."""
        return self._database.rows(_best_in, _ON_MAZE, origin_columns(origin))

    def get(self, origin: Origin, assisted: bool) -> Best | None:
        return next((best for best in self.on_maze(origin) if best.assisted == assisted), None)

    def by_level(self, category: Category, seed: int) -> dict[int, Best]:
        """One record for each level won, with the stars of all its mazes. Daily mazes do not count.

        It is unassisted if any is; then the one on this seed's maze, or else the quickest.
        """
        values = category_columns(category) | {"seed": str(seed)}
        bests = self._database.rows(_with_all_stars, _BY_LEVEL, values)  # a level's preferred row comes last
        return {best.origin.number: best for best in bests}

    def run_stars(self, campaign: str, difficulty: Difficulty) -> dict[int, Stars]:
        """By level: those that `add_stars` was given."""
        values = {"campaign": campaign, "difficulty": difficulty.value}
        return dict(self._database.rows(_run_stars_in, _RUN_STARS, values))

    def star_count(self) -> int:
        """In all campaigns. Each star of a level counts once, on whichever seed, difficulty or edition."""
        return self._database.rows(lambda row: field(row, "stars", int), _STAR_COUNT)[0]

    def won(self, campaign: str) -> set[int]:
        """The levels' numbers, on whichever seed, difficulty or edition."""
        return set(self._database.rows(lambda row: field(row, "level", int), _WON, {"campaign": campaign}))

    def furthest_won(self, campaign: str) -> int:
        """A level's number, or 0."""
        return max(self.won(campaign), default=0)

    def add(self, best: Best) -> None:
        self._database.change(lambda connection: put_best(connection, best))

    def add_stars(self, origin: Origin, stars: Stars) -> None:
        """For a win with charms or hardships, whose time and score do not compare."""
        self._database.execute(origin_columns(origin) | {"stars": star_bits(stars)}, _ADD_RUN_STARS)


def put_best(connection: Connection, best: Best) -> None:
    values = origin_columns(best.origin) | {
        "assisted": best.assisted,
        "ticks": best.ticks,
        "stars": star_bits(best.stars),
        "score": best.score,
        "replay": best.replay,
    }
    connection.execute(_ADD_BEST, values)
    if not is_daily(best.origin):
        connection.execute(_ADD_TO_TOTAL, values)


def _check_total(row: Fields) -> None:
    origin_in({**row, "seed": row["quickest_seed"]})
    stars_in(row, "all_stars")


def _run_stars_in(row: Fields) -> tuple[int, Stars]:
    return number(row, "level", 1, MAX_LEVEL_NUMBER), stars_in(row, "all_stars")


def _best_in(row: Fields) -> Best:
    return Best(
        origin_in(row),
        bool(number(row, "assisted", 0, 1)),
        number(row, "ticks", 0, MAX_TICKS),
        stars_in(row, "stars"),
        None if row.get("score") is None else number(row, "score", 0, MAX_SCORE),
        field(row, "replay", str),
    )


def _with_all_stars(row: Fields) -> Best:
    return replace(_best_in(row), stars=stars_in(row, "all_stars"))


def star_bits(stars: Stars) -> int:
    return sum(_STAR_BITS[star] for star in stars)


def stars_in(row: Fields, column: str) -> Stars:
    bits = number(row, column, 0, sum(_STAR_BITS.values()))
    return Stars(sum(star.value for star, bit in _STAR_BITS.items() if bits & bit))
