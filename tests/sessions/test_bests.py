"""The records of a level that is won more than once."""

import pytest

from game.formats.replay_file import parse_commands
from game.sessions.single_level import SingleLevelSession
from game.storage.ghosts import richest_name
from game.storage.profile import Profile
from tests.support.corridor import PROOF, Corridor
from tests.support.saves import begin

RICH = parse_commands("24R 1L* 80L 160R")  # back, to burn the fox


@pytest.fixture
def open_level(monkeypatch):
    campaign = Corridor(monkeypatch).campaign

    def opened(profile):
        """As the level's scene does."""
        session = SingleLevelSession(profile, campaign, campaign.origin(1, 7))
        profile.ghost_for(begin(session).level)
        return session

    return opened


def win(session, commands):
    run = session.start_attempt()
    for command in commands:
        if not run.is_over:
            run.advance(command)
    return session.settle([])


def test_each_win_is_compared_with_the_one_before(home, open_level):
    session = open_level(Profile(home))
    first, second = win(session, PROOF), win(session, RICH)
    assert first.former_best is None
    assert second.former_best.score == first.run.state.points < second.run.state.points


def test_a_richer_run_from_another_window_is_not_replaced(home, open_level):
    profile = Profile(home)
    here, there = open_level(profile), open_level(Profile(home))
    points = win(there, RICH).run.state.points
    assert win(here, PROOF).run.state.points < points
    best = profile.bests.get(here.origin, assisted=False)
    assert profile.ghosts.load(richest_name(best.replay)).final_state().points == best.score == points


def test_the_richest_run_outlasts_the_loss_of_the_records(home, open_level):
    session = open_level(Profile(home))
    points = win(session, RICH).run.state.points
    for path in home.glob("saves.db*"):
        path.unlink()
    win(open_level(profile := Profile(home)), PROOF)
    best = profile.bests.get(session.origin, assisted=False)
    assert profile.ghosts.load(richest_name(best.replay)).final_state().points == points > best.score


def test_a_win_reaches_the_last_good_copy_without_quitting(home, open_level):
    session = open_level(Profile(home))
    win(session, PROOF)
    points = win(session, RICH).run.state.points
    (home / "saves.db").unlink()
    assert Profile(home).bests.get(session.origin, assisted=False).score == points
