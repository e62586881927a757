"""Rush's records, the Daily Rush under a clock that misbehaves, arenas and unlocks."""

import errno
import os
import subprocess
import sys
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from game import clock_seed
from game.campaigns.catalogue import CLASSIC, DESCENT
from game.campaigns.rush.arenas import ARENAS
from game.campaigns.rush.daily_charms import daily_charms
from game.campaigns.rush.grades import Grade, points_for
from game.rules.level import Difficulty
from game.rules.scoring import Stars
from game.sessions.daily_rush import (
    DailyRushSession,
    longest_streak,
    origin_of_day,
    record_of,
    shared_rush,
    streak,
)
from game.sessions.games import new_game
from game.sessions.rush import RushSession
from game.sessions.rush_arenas import RUSH, arena_records
from game.sessions.unlocks import STARS_FOR_LOOK, look_to_celebrate, note_celebrated, unlocks_of
from game.storage import rush_days
from game.storage.bests import Best
from game.storage.disk.database import Database
from game.storage.profile import Profile
from tests.support.rush import DAY, finish_run, play_out, set_day, shorten, store
from tests.support.saves import begin, copy_released, run_sql

ORIGIN = RUSH.origin(1, 7)
ALL_STARS = Stars.ESCAPE | Stars.PAR | Stars.CHALLENGE


@pytest.fixture
def profile(home, monkeypatch):
    shorten(monkeypatch)
    set_day(monkeypatch, DAY)
    return Profile(home)


def days(*offsets):
    return {DAY + timedelta(offset) for offset in offsets}


def won(profile, origin, stars=Stars.ESCAPE, assisted=False):
    profile.bests.add(Best(origin, assisted, 900, stars, 100, "ghost.replay"))


def test_a_finished_run_is_stored_with_a_replay_that_scores_as_its_curve_says(profile, home):
    result = finish_run(RushSession(profile, ORIGIN))
    assert (result.rank, result.is_new_best, result.former_best) == (1, True, None)
    runs = Profile(home).rush_runs
    assert runs.table(ORIGIN, assisted=False) == [result.run]
    states = list(runs.replay(result.run).states())
    assert states[-1].points == result.run.score > 0
    assert [result.run.score_at(state.clock) for state in states] == [state.points for state in states]


def test_the_next_run_races_the_best_and_an_equal_score_ranks_below_it(profile):
    session = RushSession(profile, ORIGIN, keeps_seed=True)
    first = finish_run(session)
    assert session.best_score_at(900) is None
    session.move_on()
    second = finish_run(session)
    assert [session.best_score_at(clock) for clock in (0, 900)] == [0, first.run.score]
    assert (second.run.score, second.rank, second.is_new_best) == (first.run.score, 2, False)


def test_each_run_has_a_fresh_seed_that_was_dealt_ahead(profile, monkeypatch):
    monkeypatch.setattr(clock_seed, "seed_from_clock", iter([8, 9]).__next__)
    session = RushSession(profile, ORIGIN)
    begin(session)
    session.pending_job().advance(60)
    ahead = session.pending_job()
    session.move_on()
    assert (session.job, session.deal.level.origin) == (ahead, RUSH.origin(1, 8))


def test_a_table_keeps_ten_runs_and_ten_replays(profile, home):
    stored = [store(profile, 10**6 + score) for score in (5, 1, 12, 7, 3, 9, 2, 11, 4, 8, 6, 10)]
    assert [run.score - 10**6 for run in profile.rush_runs.table(ORIGIN, False)] == list(range(12, 2, -1))
    assert run_sql(home / "saves.db", "SELECT count(*) FROM rush_replays") == [(10,)]
    assert profile.rush_runs.replay(stored[1]) is None
    assert finish_run(RushSession(profile, ORIGIN)).rank is None


def test_assists_arenas_and_editions_have_tables_of_their_own(profile):
    store(profile, 10**6, replace(ORIGIN, edition=RUSH.edition + 1))
    store(profile, 10**6, RUSH.origin(2, 7))
    calm = finish_run(RushSession(profile, ORIGIN, calm=True))
    assert (calm.run.assisted, calm.rank) == (True, 1)
    assert (arena_records(profile)[0].best, arena_records(profile)[0].is_assisted) == (calm.run.score, True)
    profile.settings.update(lambda settings: replace(settings, endless_lives=True))
    plain = finish_run(RushSession(profile, ORIGIN))
    assert (plain.run.assisted, plain.rank, plain.former_best) == (False, 1, None)
    assert (arena_records(profile)[0].best, arena_records(profile)[0].is_assisted) == (plain.run.score, False)


def test_a_run_finished_on_a_full_disk_is_shown_and_saved_later(profile, home, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(Database, "_commit", full)
        result = finish_run(DailyRushSession(profile, DAY))
        assert "disk is full" in profile.take_notices()[0]
        assert profile.rush_runs.replay(result.run).final_state().points == result.run.score
    profile.close()
    record = record_of(Profile(home), DAY)
    assert (record.best, record.tries) == (result.run, 1)


def test_a_garbled_curve_gives_way_to_the_last_good_copy(profile, home):
    run = store(profile, 9000)
    run_sql(home / "saves.db", "UPDATE rush_runs SET curve = '12:x'")
    assert profile.rush_runs.table(ORIGIN, False) == [run]
    assert "damaged" in profile.take_notices()[0]


@pytest.mark.parametrize("damage", ["level = substr(level, 1, 400)", "level = 'é'", "commands = '3Q'"])
def test_a_garbled_replay_costs_only_itself(profile, home, damage):
    run = store(profile, 9000)
    assert profile.rush_runs.replay(run).level.origin == ORIGIN
    run_sql(home / "saves.db", f"UPDATE rush_replays SET {damage}")
    assert (profile.rush_runs.replay(run), profile.rush_runs.table(ORIGIN, False)) == (None, [run])


@pytest.mark.parametrize(
    ("played", "current", "longest"),
    [
        (days(), 0, 0),
        (days(0), 1, 1),
        (days(-1, -2), 2, 2),
        (days(-2, -3), 0, 2),
        (days(0, -1, -3, -4, -5), 2, 3),
        (days(0, 400, 401), 1, 2),
    ],
)
def test_streaks_come_from_the_days_played(played, current, longest):
    assert (streak(played, DAY), longest_streak(played)) == (current, longest)


def test_midnight_in_mid_run_counts_for_the_day_it_began_and_again_is_the_new_days(profile, monkeypatch):
    session, tomorrow = DailyRushSession(profile, DAY), DAY + timedelta(1)
    run = begin(session)
    session.pending_job().advance(60)
    session.pending_job()
    set_day(monkeypatch, tomorrow)
    play_out(run)
    assert session.settle([]).run.day == DAY
    session.move_on()
    assert finish_run(session).run.origin == origin_of_day(tomorrow)
    assert profile.rush_days.played() == {DAY, tomorrow}


@pytest.mark.parametrize("wrong", [date(1970, 1, 1), date(9999, 12, 31), DAY - timedelta(30)])
def test_playing_under_a_wrong_clock_loses_no_day(profile, monkeypatch, wrong):
    kept = [store(profile, 5000, origin_of_day(day), day, daily=True) for day in sorted(days(-2, -1, 0))]
    set_day(monkeypatch, wrong)
    finish_run(DailyRushSession(profile, wrong))
    assert streak(profile.rush_days.played(), DAY) == 3
    assert [record_of(profile, run.day).best for run in kept] == kept


def test_the_day_is_the_same_in_every_time_zone():
    script = "import datetime, game.clock_seed; print(datetime.date.today(), game.clock_seed.utc_today())"
    before = datetime.now(UTC).date()
    east, west = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"TZ": zone}, text=True
        ).split()
        for zone in ("EEE-14", "WWW+12")  # 26 hours apart, so never on the same date
    )
    assert east[0] != west[0]
    assert {east[1], west[1]} <= {str(before), str(datetime.now(UTC).date())}


def test_a_day_keeps_its_best_and_counts_its_tries(profile):
    runs = [store(profile, score, origin_of_day(DAY), daily=True) for score in (3000, 9000, 6000)]
    store(profile, 99_000, origin_of_day(DAY), assisted=True, daily=True)
    assert (record_of(profile, DAY).best, record_of(profile, DAY).tries) == (runs[1], 3)


def test_past_its_limit_the_calendar_drops_the_day_first_played_whatever_its_date(profile, monkeypatch):
    monkeypatch.setattr(rush_days, "MOST_ROWS", 3)
    for offset in (900, 0, 0, 0, -900, 1):
        store(profile, 100, day=DAY + timedelta(offset), daily=True)
    assert profile.rush_days.played() == days(0, -900, 1)


def test_a_shared_seed_is_the_daily_only_on_its_own_day(profile):
    for day in days(-1, 0, 1):
        finish_run(shared_rush(profile, origin_of_day(day)))
    assert profile.rush_days.played() == {DAY}


def test_reaching_a_zone_in_descent_opens_its_arena(profile):
    def open_zones():
        return [record.arena.zone for record in arena_records(profile) if record.is_open]

    won(profile, CLASSIC.origin(30, 7))
    won(profile, DESCENT.origin(5, 7))
    assert open_zones() == ["cistern"]
    won(profile, DESCENT.origin(6, 7, Difficulty.EASY))
    assert open_zones() == ["cistern", "thicket"]
    profile.saved_games.save(new_game(DESCENT.origin(13, 7)))
    assert open_zones() == ["cistern", "thicket", "crypt"]


def test_each_star_counts_once_and_grades_earn_them_too(profile):
    won(profile, DESCENT.origin(1, 7), Stars.ESCAPE | Stars.PAR)
    won(profile, DESCENT.origin(1, 8, Difficulty.HARD), Stars.ESCAPE | Stars.CHALLENGE, assisted=True)
    won(profile, DESCENT.origin(1, 9), ALL_STARS)
    assert (unlocks_of(profile).stars, unlocks_of(profile).next) == (3, "candle")
    assert look_to_celebrate(profile, unlocks_of(profile)) is None
    won(profile, CLASSIC.origin(1, 7))
    store(profile, points_for(Grade.B, ORIGIN))
    unlocks = unlocks_of(profile)
    assert (unlocks.stars, unlocks.next, look_to_celebrate(profile, unlocks)) == (6, "wisp", "candle")
    note_celebrated(profile, "candle")
    assert look_to_celebrate(profile, unlocks) is None


def test_descent_alone_can_unlock_every_look():
    assert list(STARS_FOR_LOOK.values()) == sorted(set(STARS_FOR_LOOK.values()))
    assert max(STARS_FOR_LOOK.values()) <= 3 * DESCENT.last_story_level


def test_a_dark_arena_is_not_remembered_from_one_run_to_the_next(profile):
    session = RushSession(profile, RUSH.origin(len(ARENAS), 7), keeps_seed=True)
    assert begin(session).level.light_cells
    assert session.explored(session.deal.level) is None


def test_the_daily_and_its_shared_seed_give_its_two_charms_and_no_other_run_has_any(profile):
    yesterday = origin_of_day(DAY - timedelta(1))
    for session in (DailyRushSession(profile, DAY), shared_rush(profile, yesterday)):
        assert begin(session).level.build_of(0) == daily_charms(session.origin) != ()
    elsewhere = replace(yesterday, number=yesterday.number % len(ARENAS) + 1)
    for origin in (ORIGIN, elsewhere):
        assert not begin(shared_rush(profile, origin)).level.charms
    result = finish_run(DailyRushSession(profile, DAY))
    assert profile.rush_runs.replay(result.run).final_state().points == result.run.score


def test_a_streak_and_the_stars_of_edition_1_carry_on(home, monkeypatch):
    profile, today = Profile(copy_released("v2-last/played", home)), date(2027, 1, 3)
    shorten(monkeypatch, 60)
    set_day(monkeypatch, today)
    finish_run(DailyRushSession(profile, today))
    assert streak(profile.rush_days.played(), today) == 4
    cistern = arena_records(profile)[0]
    assert (cistern.best, cistern.former_best, cistern.stars) == (None, 10_600, 1)  # 91,000 with assists
