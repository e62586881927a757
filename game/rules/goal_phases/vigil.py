"""A vigil: the lanterns use up their moths, and the night passes only while all of them are alight."""

from game.rules.events import LanternWentOut
from game.rules.goals import is_exit_open, is_lit
from game.rules.level import GoalKind, Level
from game.rules.state import Tally
from game.rules.tick import Tick


def night_ticks_left(level: Level, tally: Tally) -> int:
    return level.tuning.dawn_ticks - tally.night_ticks if level.goal is GoalKind.VIGIL else 0


def keep_vigil(tick: Tick) -> None:
    """While one is out the others do not gutter, or leaving it out would pay for ever."""
    level, tally = tick.level, tick.tally
    if not tick.clock or is_exit_open(level, tally):
        return
    numbers = range(len(level.lanterns))
    if not all(is_lit(level, tally, number) for number in numbers):
        return
    tick.tally = tally = tally._replace(night_ticks=tally.night_ticks + 1)
    if is_exit_open(level, tally):
        tick.tally = tally._replace(needs=(0,) * len(numbers))
    elif tally.night_ticks % tick.tuning.gutter_ticks == 0:
        tick.tally = tally = tally._replace(needs=tuple(needs + 1 for needs in tally.needs))
        tick.events += [
            LanternWentOut(level.lanterns[n].cell) for n in numbers if not is_lit(level, tally, n)
        ]
