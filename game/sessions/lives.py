"""How catches and wins change the lives and the score, in every mode."""

from dataclasses import replace

from game.rules.level import STARTING_LIVES
from game.rules.limits import MAX_LIVES
from game.storage.rows import MAX_SCORE
from game.storage.saved_games import Scorecard


def fresh_scorecard(lives: int = STARTING_LIVES) -> Scorecard:
    return Scorecard(lives)


def after_catch(scorecard: Scorecard, endless_lives: bool, cost: int = 1) -> Scorecard | None:
    """None when that was the last life."""
    if endless_lives:
        return replace(scorecard, assisted=True)
    return replace(scorecard, lives=scorecard.lives - cost) if scorecard.lives > cost else None


def after_win(scorecard: Scorecard, points: int, assisted: bool) -> Scorecard:
    return replace(
        scorecard, score=min(MAX_SCORE, scorecard.score + points), assisted=scorecard.assisted or assisted
    )


def with_more(scorecard: Scorecard, lives: int) -> Scorecard:
    return replace(scorecard, lives=min(MAX_LIVES, scorecard.lives + lives))


def with_extra_lives(before: Scorecard, after: Scorecard, extra_life_points: int) -> Scorecard:
    return with_more(after, after.score // extra_life_points - before.score // extra_life_points)


def next_life_at(score: int, extra_life_points: int) -> int:
    return (score // extra_life_points + 1) * extra_life_points
