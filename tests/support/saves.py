"""Players' data for tests: real folders of each version, a made-up campaign, and records by the thousand."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from game.campaigns.campaign import Campaign
from game.campaigns.catalogue import CLASSIC, DESCENT
from game.campaigns.descent.run.draft import Draft, Pick
from game.rules.charms.catalogue import build_named
from game.rules.level import Difficulty
from game.rules.replay import Run
from game.rules.space import nearest_cell
from game.rules.state import IDLE, Command
from game.sessions.run.choices import Choice, draft_holding
from game.storage.disk.database import Database
from game.storage.rows import Category
from game.storage.saved_games import SavedGame, Scorecard
from game.storage.schema import STEPS

RELEASED = Path(__file__).parents[1] / "released"
NORMAL = Category("classic", 1, Difficulty.NORMAL)


def _deal_trial(origin):
    dealt = yield from CLASSIC.deal(CLASSIC.origin(origin.number, origin.seed, origin.difficulty))
    return replace(dealt, level=replace(dealt.level, origin=origin))


# Classic's mazes, with every figure of the campaign different.
TRIAL = Campaign(
    key="trial",
    title="Trial",
    edition=3,
    zones=("crypt", "abyss"),
    levels_per_zone=2,
    extra_life_points=1000,
    deal=_deal_trial,
)


def run_at(number, lives=3, score=0, charms="", seed=7):
    """A saved game of Descent with nothing to choose before its level. With no charms, a win sets records."""
    draft = draft_holding(Draft(seed), build_named(charms.split()), number)
    return SavedGame(DESCENT.origin(number, seed), Scorecard(lives, score), draft=draft)


def copy_released(name, home):
    """`name` is such as "v1/played"."""
    shutil.copytree(RELEASED / name, home)
    return home


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def upgrade_as_a_later_release(home, releases_later=1):
    """Its step changes no table, so only the version tells."""
    database = Database(home / "saves.db", print, {**STEPS, max(STEPS) + releases_later: ()})
    database.change(lambda connection: None)
    database.close()


@contextmanager
def full_disk():
    """No file can grow, for SQLite as for Python."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def everything_in(profile, campaign=CLASSIC):
    """What the menus can show of a profile, to compare with another's."""
    categories = [Category(campaign.key, campaign.edition, difficulty) for difficulty in Difficulty]
    return {
        "games": profile.saved_games.all(),
        "levels": [profile.bests.by_level(category, 7) for category in categories],
        "scores": [profile.high_scores.table(category) for category in categories],
        "initials": profile.high_scores.last_initials(),
        "met": profile.met.names(),
        "encounters": profile.encounters.all(),
    }


def write_version_1_records(home, count):
    """`count` bests over 99 levels, and a high score for every tenth."""
    mazes = [
        {"level": n % 99 + 1, "seed": 10**9 + n, "difficulty": "normal", "assisted": False}
        for n in range(count)
    ]
    bests = [
        maze | {"ticks": 9000 + n, "replay": f"normal-{maze['level']}-{n:016x}.replay", "stars": ["escape"]}
        for n, maze in enumerate(mazes)
    ]
    scores = [
        maze | {"initials": "BOT", "score": n, "run": f"{n:012x}"} for n, maze in enumerate(mazes[::10])
    ]
    content = {"format": "labyrun-records", "version": 1, "initials": "BOT", "met": []}
    home.mkdir(exist_ok=True)
    (home / "records.json").write_text(json.dumps(content | {"scores": scores, "bests": bests}, indent=2))
    return bests


def begin(session) -> Run:
    """It passes at any pick, and keeps to the plain way."""
    while due := getattr(session, "due", None):
        session.choose(Choice()) if isinstance(due, Pick) else session.take_way(is_perilous=False)
    while not session.job.is_done:
        session.job.advance(1)
    return session.start_attempt()


def play_proof(session, run):
    for command in session.deal.proof:
        run.advance(command)
    return run


def win(session):
    play_proof(session, begin(session))
    return session.settle([])


def get_caught(session):
    """Takes a step and then stands still. Returns the game over, if that was the last life."""
    run = begin(session)
    lost, commands = run.state.lives.lost, iter(session.deal.proof[:12])
    while run.state.lives.lost == lost:
        command, state = next(commands, IDLE), run.state
        if state.lives.is_waiting:  # after a catch, nothing happens until a flame moves
            ways = state.world.flame_maze.ways_out(nearest_cell(state.players[0].runner.at))
            command = Command(tuple(ways[:1]))
        result = session.settle(run.advance(command))
    return result
