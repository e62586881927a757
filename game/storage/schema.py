"""The database's tables, as the steps that lead to each version. A released step never changes.

Version 1 was a pair of JSON files, which `version_1` reads.
"""

from collections.abc import Mapping

Steps = Mapping[int, tuple[str, ...]]

_RUSH_RUN = """run TEXT NOT NULL UNIQUE,
    campaign TEXT NOT NULL, edition INTEGER NOT NULL, difficulty TEXT NOT NULL,
    level INTEGER NOT NULL, seed TEXT NOT NULL, assisted INTEGER NOT NULL, day INTEGER NOT NULL,
    score INTEGER NOT NULL, longest_train INTEGER NOT NULL, curve TEXT NOT NULL"""

# Seeds are text, for they can have a hundred digits.
_VERSION_2 = (
    "CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    "CREATE TABLE met (name TEXT PRIMARY KEY) WITHOUT ROWID",
    """CREATE TABLE saved_games (
        slot TEXT PRIMARY KEY, played_order INTEGER NOT NULL,
        campaign TEXT NOT NULL, edition INTEGER NOT NULL, difficulty TEXT NOT NULL,
        level INTEGER NOT NULL, seed TEXT NOT NULL,
        lives INTEGER NOT NULL, score INTEGER NOT NULL, assisted INTEGER NOT NULL, run TEXT NOT NULL,
        unfinished_level TEXT, unfinished_commands TEXT, unfinished_assisted INTEGER,
        journey TEXT NOT NULL
    ) WITHOUT ROWID""",
    """CREATE TABLE bests (
        campaign TEXT, edition INTEGER, difficulty TEXT, level INTEGER, seed TEXT, assisted INTEGER,
        ticks INTEGER NOT NULL, stars INTEGER NOT NULL, score INTEGER, replay TEXT NOT NULL,
        PRIMARY KEY (campaign, edition, difficulty, level, seed, assisted)
    ) WITHOUT ROWID""",
    # Sums up `bests` over seeds, so that the level select reads a row a level however many mazes were won.
    """CREATE TABLE level_totals (
        campaign TEXT, edition INTEGER, difficulty TEXT, level INTEGER, assisted INTEGER,
        all_stars INTEGER NOT NULL, quickest_ticks INTEGER NOT NULL, quickest_seed TEXT NOT NULL,
        PRIMARY KEY (campaign, edition, difficulty, level, assisted)
    ) WITHOUT ROWID""",
    """CREATE TABLE high_scores (
        campaign TEXT NOT NULL, edition INTEGER NOT NULL, difficulty TEXT NOT NULL,
        level INTEGER NOT NULL, seed TEXT NOT NULL,
        run TEXT NOT NULL, initials TEXT NOT NULL, score INTEGER NOT NULL, assisted INTEGER NOT NULL,
        UNIQUE (run, campaign, edition)
    )""",
    "CREATE INDEX ranking ON high_scores (campaign, edition, difficulty, score DESC)",
    f"CREATE TABLE rush_runs ({_RUSH_RUN})",
    "CREATE TABLE rush_replays (run TEXT PRIMARY KEY, level TEXT NOT NULL, commands TEXT NOT NULL)",
    f"CREATE TABLE rush_days ({_RUSH_RUN}, tries INTEGER NOT NULL, UNIQUE (day, edition, assisted))",
)

# An unfinished attempt holds its level. `SavedGames.rescue_levels` fills that in for those of version 2.
_VERSION_3 = (
    "ALTER TABLE saved_games RENAME COLUMN unfinished_level TO unfinished_fingerprint",
    "ALTER TABLE saved_games ADD COLUMN unfinished_level TEXT DEFAULT ''",
    "ALTER TABLE saved_games ADD COLUMN unfinished_points INTEGER DEFAULT 0",
    "ALTER TABLE saved_games ADD COLUMN explored TEXT NOT NULL DEFAULT ''",
    """CREATE TABLE level_bests (
        level TEXT, assisted INTEGER, par_ticks INTEGER, ticks INTEGER NOT NULL, score INTEGER NOT NULL,
        PRIMARY KEY (level, assisted, par_ticks)
    ) WITHOUT ROWID""",
    "ALTER TABLE saved_games ADD COLUMN draft TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE saved_games ADD COLUMN ranked INTEGER NOT NULL DEFAULT 1",
    "ALTER TABLE saved_games ADD COLUMN has_ended INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE high_scores ADD COLUMN depth INTEGER NOT NULL DEFAULT 0",
    # From wins with charms or hardships, which set no other record.
    """CREATE TABLE run_stars (
        campaign TEXT, difficulty TEXT, level INTEGER, all_stars INTEGER NOT NULL,
        PRIMARY KEY (campaign, difficulty, level)
    ) WITHOUT ROWID""",
    """CREATE TABLE past_runs (
        run TEXT NOT NULL UNIQUE, campaign TEXT NOT NULL, edition INTEGER NOT NULL, difficulty TEXT NOT NULL,
        level INTEGER NOT NULL, seed TEXT NOT NULL, day INTEGER NOT NULL,
        score INTEGER NOT NULL, assisted INTEGER NOT NULL, is_won INTEGER NOT NULL, draft TEXT NOT NULL
    )""",
    "CREATE TABLE feats (name TEXT PRIMARY KEY, best INTEGER NOT NULL) WITHOUT ROWID",
    """CREATE TABLE encounters (
        foe TEXT PRIMARY KEY, catches INTEGER NOT NULL, burns INTEGER NOT NULL, dashes INTEGER NOT NULL,
        wins INTEGER NOT NULL, best_ticks INTEGER, assisted_ticks INTEGER
    ) WITHOUT ROWID""",
)

STEPS: Steps = {2: _VERSION_2, 3: _VERSION_3}
