"""Two windows on the same level of one saved game."""

import pytest

from game.campaigns.catalogue import DESCENT
from game.sessions.games import last_played, resume
from game.storage.profile import Profile
from game.storage.saved_games import SavedGame, Scorecard
from tests.support.corridor import PROOF, Corridor
from tests.support.saves import begin, get_caught


@pytest.fixture
def windows(home, monkeypatch):
    """The first has paused early, and the second has continued from there."""
    Corridor(monkeypatch)
    first = resume(Profile(home), SavedGame(DESCENT.origin(2, 7), Scorecard(3, 5000)))
    run_on(first, 5)
    return first, resume(Profile(home), stored(home))


def stored(home):
    return last_played(Profile(home))


def run_on(session, ticks):
    run = begin(session)
    for _ in range(ticks):
        if not run.is_over:
            session.settle(run.advance(PROOF[0]))
    session.note_break()
    return run


@pytest.mark.parametrize("more_ticks", [0, 5])
def test_closing_the_window_that_is_behind_keeps_the_further_attempt(home, windows, more_ticks):
    behind, ahead = windows
    points = run_on(ahead, 75).state.points
    run_on(behind, more_ticks)
    assert begin(resume(Profile(home), stored(home))).state.points == points > 0


def test_closing_a_window_refunds_no_life(home, windows):
    idle, played = windows
    get_caught(played)
    idle.note_break()
    assert stored(home) == played.game


@pytest.mark.parametrize(("ticks", "level"), [(75, 2), (999, 3)])
def test_a_window_that_overtakes_keeps_its_attempt_but_not_the_lives_spent(home, windows, ticks, level):
    overtaking, unlucky = windows
    get_caught(unlucky)
    run = run_on(overtaking, ticks)
    game = stored(home)
    assert (game.origin.number, game.scorecard.lives, run.state.lives.left) == (level, 2, 2)
    assert game.unfinished == overtaking.game.unfinished


def test_a_life_lost_in_the_window_that_is_behind_is_lost_too(home, windows):
    behind, ahead = windows
    run_on(ahead, 75)
    get_caught(behind)
    assert (stored(home).scorecard.lives, stored(home).unfinished) == (2, ahead.game.unfinished)


@pytest.mark.parametrize("ticks", [0, 75, 999])
def test_a_game_over_is_not_undone(home, windows, ticks):
    other, unlucky = windows
    while not get_caught(unlucky):
        pass
    run_on(other, ticks)
    assert stored(home).scorecard.run == unlucky.scorecard.run
    assert stored(home).scorecard.score < 5000
