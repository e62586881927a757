"""Bests, high scores and ghosts."""

from dataclasses import replace

import pytest

from game.campaigns.catalogue import deal
from game.campaigns.classic.daily import daily_origin
from game.formats.replay_file import dump_replay
from game.rules.level import Difficulty, Origin
from game.rules.replay import Replay
from game.rules.scoring import Stars
from game.rules.state import IDLE
from game.storage.bests import Best
from game.storage.disk import sqlite_file
from game.storage.ghosts import ghost_name
from game.storage.high_scores import HighScore
from game.storage.profile import Profile
from game.storage.rows import Category
from game.work import finish
from tests.support.saves import NORMAL, everything_in, write_version_1_records

MAZE = Origin(1, 7)
ELSEWHERE = [
    replace(MAZE, campaign="trial"),
    replace(MAZE, edition=2),
    replace(MAZE, difficulty=Difficulty.HARD),
]


def best(origin=MAZE, assisted=False, ticks=100, stars=Stars.ESCAPE, score=10, replay="a.replay"):
    return Best(origin, assisted, ticks, stars, score, replay)


@pytest.mark.parametrize("order", [1, -1])
def test_stars_time_and_score_each_keep_their_best(home, order):
    runs = [
        best(ticks=90, stars=Stars.ESCAPE | Stars.PAR, replay="quick.replay"),
        best(score=500, stars=Stars.ESCAPE | Stars.CHALLENGE),
        best(score=None),
    ]
    for run in runs[::order]:
        Profile(home).bests.add(run)
    assert Profile(home).bests.on_maze(MAZE) == [
        best(ticks=90, stars=~Stars.NONE, score=500, replay="quick.replay")
    ]


@pytest.mark.parametrize("other", ELSEWHERE)
def test_records_compete_only_within_their_campaign_edition_and_difficulty(home, other):
    profile = Profile(home)
    for origin, figure in ((MAZE, 100), (other, 50)):
        profile.bests.add(best(origin, ticks=figure))
        profile.high_scores.add(HighScore(f"run {figure}", "BOT", figure, origin, False))
    for origin, figure in ((MAZE, 100), (other, 50)):
        assert profile.bests.on_maze(origin) == [best(origin, ticks=figure)]
        assert profile.bests.by_level(Category.of(origin), 0) == {1: best(origin, ticks=figure)}
        assert [line.score for line in profile.high_scores.table(Category.of(origin))] == [figure]


def test_a_level_shows_an_unassisted_record_on_the_given_seed_or_else_the_quickest(home):
    bests, huge_seed = Profile(home).bests, -(10**99)
    bests.add(best(assisted=True, ticks=1, stars=~Stars.NONE))
    assert bests.by_level(NORMAL, 7)[1].assisted
    bests.add(best(Origin(1, 8), ticks=300, stars=Stars.PAR))
    bests.add(best(Origin(1, huge_seed), ticks=200))
    bests.add(best(Origin(1, 9), ticks=400))
    bests.add(best(daily_origin(2027, 1, 31)))
    both = Stars.ESCAPE | Stars.PAR
    assert bests.by_level(NORMAL, 7) == {1: best(Origin(1, huge_seed), ticks=200, stars=both)}
    assert bests.by_level(NORMAL, 9) == {1: best(Origin(1, 9), ticks=400, stars=both)}


def test_the_table_is_the_ten_best_runs_and_a_run_only_climbs(home):
    scores = Profile(home).high_scores
    for run, score in [*((str(n), n * 10) for n in range(12)), ("3", 500), ("3", 40), ("tie", 110)]:
        scores.add(HighScore(run, "BOT", score, MAZE, False))
    scores.sign("3", "ADA")
    table = scores.table(NORMAL)
    assert [line.run for line in table] == ["3", "11", "tie", "10", "9", "8", "7", "6", "5", "4"]
    assert (table[0].score, table[0].initials, table[1].initials, scores.last_initials()) == (
        500,
        "ADA",
        "BOT",
        "ADA",
    )


def test_a_line_with_no_initials_takes_those_last_signed(home):
    scores = Profile(home).high_scores
    scores.add(HighScore("first", "", 20, MAZE, False))
    assert scores.table(NORMAL)[0].initials == "YOU"
    scores.sign("first", "ADA")
    scores.add(HighScore("second", "", 10, MAZE, False))
    assert [line.initials for line in scores.table(NORMAL)] == ["ADA", "ADA"]


def test_a_ghost_is_named_for_its_very_level_though_another_has_the_same_origin():
    level = finish(deal(MAZE)).level
    levels = level, replace(level, hunters=()), replace(level)
    first, calm, equal = (ghost_name(MAZE, each, assisted=False) for each in levels)
    assert first == equal != calm


def test_the_quickest_run_is_the_ghost_and_only_on_its_own_level(home):
    dealt, profile = finish(deal(MAZE)), Profile(home)
    name = ghost_name(MAZE, dealt.level, False)
    for commands in (dealt.proof * 3, dealt.proof, dealt.proof * 2):
        profile.ghosts.keep_if_quicker(name, Replay.solo(dealt.level, commands))
    profile.bests.add(best(replay=name))
    assert Profile(home).ghost_for(dealt.level) == dealt.proof_replay()
    assert Profile(home).ghost_for(replace(dealt.level, hunters=())) is None
    assert len({ghost_name(origin, dealt.level, False) for origin in (MAZE, ELSEWHERE[0])}) == 2


def test_the_richest_run_stays_whatever_the_records_say(home):
    rich = finish(deal(MAZE)).proof_replay()
    poor, points = Replay.solo(rich.level, (IDLE,)), rich.final_state().points
    ghosts = Profile(home).ghosts
    ghosts.keep_if_richer("a.replay", poor, 0)
    ghosts.keep_if_richer("a.replay", rich, points)
    ghosts.keep_if_richer("a.replay", poor, points - 1)
    assert Profile(home).ghosts.load("a.replay") == rich


def test_a_run_too_long_for_its_file_replaces_nothing(home):
    run, ghosts = finish(deal(MAZE)).proof_replay(), Profile(home).ghosts
    ghosts.keep_if_richer("a.replay", run, 1)
    ghosts.keep_if_richer("a.replay", Replay.solo(run.level, (IDLE,) * 500_000), 10**6)
    assert Profile(home).ghosts.load("a.replay") == run


def test_a_slower_run_rewrites_neither_the_ghost_nor_its_copy(home):
    run, ghosts = finish(deal(MAZE)).proof_replay(), Profile(home).ghosts
    ghosts.keep_if_quicker("a.replay", run)
    path = home / "replays/a.replay"
    good = path.read_bytes()
    path.write_bytes(altered := dump_replay(Replay.solo(run.level, (IDLE,))))  # damage that still reads
    ghosts.keep_if_quicker("a.replay", run)
    assert (path.read_bytes(), (home / "replays/a.replay.bak").read_bytes()) == (altered, good)


def test_a_ghost_that_could_not_be_saved_still_races_and_is_saved_on_quitting(home):
    home.write_text("a file in the folder's way")
    profile, run = Profile(home), finish(deal(MAZE)).proof_replay()
    profile.ghosts.keep_if_quicker("a.replay", run)
    assert profile.ghosts.load("a.replay") == run
    home.unlink()
    profile.close()
    assert Profile(home).ghosts.load("a.replay") == run


def test_a_record_cannot_name_a_file_outside_replays(home):
    (home / "replays").mkdir(parents=True)
    (home / "mine.replay").write_text("not a replay, so reading it would set it aside")
    assert Profile(home).ghosts.load("../mine.replay") is None
    assert (home / "mine.replay").exists()


def test_no_read_or_save_does_more_work_for_more_records(tmp_path, monkeypatch):
    """Counts SQLite's own steps, which a busy machine does not change."""
    connect, steps = sqlite_file._connect, []

    def counting(address):
        connection = connect(address)
        connection.set_progress_handler(lambda: steps.append(1), 10)
        return connection

    def steps_with(count):
        write_version_1_records(tmp_path / str(count), count)
        profile = Profile(tmp_path / str(count))
        steps.clear()
        everything_in(profile)
        profile.bests.on_maze(MAZE)
        profile.bests.add(best())
        profile.high_scores.add(HighScore("run", "BOT", 1, MAZE, False))
        profile.high_scores.sign("run", "ADA")
        return len(steps)

    monkeypatch.setattr(sqlite_file, "_connect", counting)
    assert steps_with(4000) <= 1.1 * steps_with(200)
