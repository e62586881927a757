"""A Rush ends only when its time is up, and a train can be delivered on the very last tick."""

from game.rules.events import CountedDown, FeverBegan, TimeUp
from game.rules.level import Level
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Outcome
from game.rules.tick import Tick

COUNTDOWN_TICKS = 10 * TICKS_PER_SECOND


def ticks_left(level: Level, clock: int) -> int:
    return level.tuning.rush_ticks - clock


def is_fever(level: Level, clock: int) -> bool:
    return clock > 0 and level.tuning.fever_ticks > 0 and ticks_left(level, clock) <= level.tuning.fever_ticks


def fever_multiplier(level: Level, clock: int) -> int:
    return level.tuning.fever_times if is_fever(level, clock) else 1


def call_time(tick: Tick) -> None:
    left = ticks_left(tick.level, tick.clock)
    if tick.clock and 0 < left == tick.tuning.fever_ticks:
        tick.events.append(FeverBegan())
    if left <= 0:
        tick.outcome = Outcome.FINISHED
        tick.events.append(TimeUp())
    elif tick.clock and left <= COUNTDOWN_TICKS and left % TICKS_PER_SECOND == 0:
        tick.events.append(CountedDown(left // TICKS_PER_SECOND))
