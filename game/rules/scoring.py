"""The multiplier, the time bonus and the stars."""

from enum import Flag, auto

from game.rules.goals import challenge
from game.rules.level import Level
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Outcome, Score, State, Tally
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


def stars_offered(level: Level) -> Stars:
    """A drawn level may have no par, no gems or no train to beat, and then has no star for it."""
    if level.origin:
        return Stars.ESCAPE | Stars.PAR | Stars.CHALLENGE
    offered = Stars.ESCAPE
    if level.par_ticks:
        offered |= Stars.PAR
    if challenge(level, Tally())[1]:
        offered |= Stars.CHALLENGE
    return offered


def stars(level: Level, state: State) -> Stars:
    if state.outcome is not Outcome.WON:
        return Stars.NONE
    earned = Stars.ESCAPE
    if state.clock <= level.par_ticks:
        earned |= Stars.PAR
    done, asked = challenge(level, state.tally)
    if done >= asked:
        earned |= Stars.CHALLENGE
    return earned & stars_offered(level)


def medal_for(level: Level, clock: int) -> int | None:
    """The best that a win in this time earns, as its place in `medal_ticks`: 0 is gold."""
    return next((place for place, ticks in enumerate(level.medal_ticks) if clock <= ticks), None)
