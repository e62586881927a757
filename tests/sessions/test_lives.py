from dataclasses import replace

import pytest

from game.sessions.lives import after_catch, after_win, next_life_at, with_extra_lives
from game.storage.saved_games import Scorecard


@pytest.mark.parametrize(
    ("lives", "points", "expected"),
    [(2, 999, 2), (2, 1000, 3), (2, 26_000, 4), (8, 1000, 9), (9, 1000, 9), (8, 500_000, 9)],
)
def test_each_milestone_gives_a_life_up_to_nine(lives, points, expected):
    before = Scorecard(lives, score=24_000)
    assert with_extra_lives(before, after_win(before, points, False), 25_000).lives == expected


def test_the_next_milestone_is_always_ahead():
    assert [next_life_at(score, 100) for score in (0, 99, 100)] == [100, 100, 200]


def test_a_catch_costs_a_life_or_with_endless_lives_marks_the_score():
    scorecard = Scorecard(2, score=50)
    assert after_catch(scorecard, endless_lives=False) == replace(scorecard, lives=1)
    assert after_catch(scorecard, endless_lives=True) == replace(scorecard, assisted=True)
    assert after_catch(Scorecard(1), endless_lives=False) is None
