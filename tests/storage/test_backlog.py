"""Writes that are put off for a few frames are never lost."""

import pytest

from game.rules.replay import Replay
from game.rules.state import IDLE
from game.storage.profile import Profile
from tests.support.drawn import drawn
from tests.support.saves import run_sql

RUN = Replay.solo(drawn("S.X"), (IDLE,) * 3)


@pytest.fixture
def profile(home):
    profile = Profile(home)
    profile.met.add({"doors"})
    profile.backlog.is_tended = True
    profile.met.add({"frost"})
    return profile


def met_in(path):
    return {name for (name,) in run_sql(path, "SELECT name FROM met")}


def test_the_save_is_made_at_once_and_its_copy_in_later_steps(home, profile):
    assert (met_in(home / "saves.db"), met_in(home / "saves.db.bak")) == ({"doors", "frost"}, {"doors"})
    for _ in range(2):
        profile.backlog.step()
    assert met_in(home / "saves.db.bak") == {"doors", "frost"}


def test_a_save_that_is_put_off_is_made_in_the_next_step_ahead_of_all_else(home, profile):
    profile.ghosts.keep_if_quicker("a.replay", RUN)
    profile.note_met({"hedges"})
    assert "hedges" not in met_in(home / "saves.db")
    profile.backlog.step()
    assert "hedges" in met_in(home / "saves.db")


@pytest.mark.parametrize(
    "then", [Profile.close, lambda it: it.bests.star_count(), lambda it: it.saved_games.forget("none")]
)
def test_a_save_that_is_put_off_is_made_by_quitting_reading_or_saving(home, profile, then):
    profile.note_met({"hedges"})
    then(profile)
    assert "hedges" in met_in(home / "saves.db")


def test_a_save_that_is_put_off_takes_no_part_of_the_next_with_it(home, profile):
    profile.note_met({"hedges"})
    with profile.one_save():
        for name in ("cracks", "gems"):
            profile.met.add({name})
        assert met_in(home / "saves.db") == {"doors", "frost", "hedges"}


def test_quitting_writes_all_that_was_put_off(home, profile):
    profile.ghosts.keep_if_quicker("a.replay", RUN)
    assert Profile(home).ghosts.load("a.replay") is None
    profile.close()
    assert (Profile(home).ghosts.load("a.replay"), met_in(home / "saves.db.bak")) == (RUN, {"doors", "frost"})


def test_a_ghost_that_is_still_to_be_written_can_be_raced(profile):
    profile.ghosts.keep_if_quicker("a.replay", RUN)
    assert profile.ghosts.load("a.replay") == RUN


def test_a_file_damaged_while_its_copy_is_behind_loses_nothing(home, profile):
    (home / "saves.db").write_bytes(b"garbled")
    assert profile.met.names() == {"doors", "frost"}


def test_a_copy_that_another_window_has_caught_up_is_not_changed_twice(home, profile):
    Profile(home).met.add({"hedges"})
    caught_up = (home / "saves.db.bak").read_bytes()
    profile.close()
    assert (home / "saves.db.bak").read_bytes() == caught_up
    assert met_in(home / "saves.db.bak") == {"doors", "frost", "hedges"}
