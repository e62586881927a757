"""The multiplier, the time bonus and the stars."""

from enum import Flag, auto

from game.rules.goals import challenge
from game.rules.level import Level
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Outcome, Score, State
from game.rules.tuning import Tuning


class Stars(Flag):
    NONE = 0
    ESCAPE = auto()
    PAR = auto()
    CHALLENGE = auto()  # the goal's own: every gem, or a long train


def multiplier(tuning: Tuning, score: Score) -> int:
    return min(tuning.max_multiplier, 1 + score.chain // tuning.sparks_per_multiplier)


def time_bonus(level: Level, clock: int) -> int:
    """Points for each whole second under twice the par."""
    return max(0, 2 * level.par_ticks - clock) // TICKS_PER_SECOND * level.tuning.second_points


def stars(level: Level, state: State) -> Stars:
    if state.outcome is not Outcome.WON:
        return Stars.NONE
    earned = Stars.ESCAPE
    if state.clock <= level.par_ticks or not level.par_ticks:
        earned |= Stars.PAR
    done, asked = challenge(level, state.tally)
    if done >= asked:
        earned |= Stars.CHALLENGE
    return earned
