"""The hunters' rhythm: they press, and then fall back to their posts for a breath."""

from game.rules.events import FellBack, Pressed
from game.rules.hunters.tactics import Pursuit
from game.rules.level import Level
from game.rules.state import Hunter, Tally
from game.rules.tick import Tick


def is_breathing(level: Level, tally: Tally, clock: int) -> bool:
    """There is no breath on the run to an exit that has just been won."""
    tuning = level.tuning
    if clock % (tuning.press_ticks + tuning.breath_ticks) < tuning.press_ticks or not tuning.press_ticks:
        return False
    return not (tuning.enrage_units and tally.exit_announced)


def takes_breath(tick: Tick, pursuits: list[Pursuit], hunter: Hunter) -> bool:
    return tick.is_breathing


def keep_rhythm(tick: Tick) -> None:
    level, tally, clock = tick.level, tick.tally, tick.clock
    tick.is_breathing = is_breathing(level, tally, clock)
    if clock and tick.is_breathing != is_breathing(level, tally, clock - 1):
        tick.events.append(FellBack() if tick.is_breathing else Pressed())
