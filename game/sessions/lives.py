"""How catches and wins change the lives and the score, in every mode."""

from dataclasses import replace

from game.storage.rows import MAX_SCORE
from game.storage.saved_games import Tally

STARTING_LIVES = 3
MAX_LIVES = 9


def fresh_tally() -> Tally:
    return Tally(STARTING_LIVES)


def after_catch(tally: Tally, endless_lives: bool) -> Tally | None:
    """None when that was the last life."""
    if endless_lives:
        return replace(tally, assisted=True)
    return replace(tally, lives=tally.lives - 1) if tally.lives > 1 else None


def after_win(tally: Tally, points: int, assisted: bool) -> Tally:
    return replace(tally, score=min(MAX_SCORE, tally.score + points), assisted=tally.assisted or assisted)


def with_extra_lives(before: Tally, after: Tally, extra_life_points: int) -> Tally:
    earned = after.score // extra_life_points - before.score // extra_life_points
    return replace(after, lives=min(MAX_LIVES, after.lives + earned))


def next_life_at(score: int, extra_life_points: int) -> int:
    return (score // extra_life_points + 1) * extra_life_points
