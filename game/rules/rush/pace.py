"""The pace: deliveries and burnt queues raise it, and time, a catch or a broken train lowers it.

It multiplies what a delivery pays, and everyone runs faster for it. The least speed also rises with the
clock, but only the pace that was earned pays.
"""

from game.rules.events import Caught, Delivered, PaceChanged, QueueBurned, Scattered
from game.rules.space import CELL_UNITS
from game.rules.tick import Tick
from game.rules.tuning import MAX_SPEED_UNITS, Stats, Tuning


def pace_multiplier(tuning: Tuning, pace: int) -> int:
    return 1 + pace // tuning.pace_per_multiplier


def cell_ticks(tuning: Tuning, stats: Stats, pace: int) -> int:
    """How long a flame takes from one centre to the next. It is whole, so that the run stays even."""
    saved = pace // tuning.pace_per_gear
    return max(CELL_UNITS // MAX_SPEED_UNITS, CELL_UNITS // stats.run_speed_units - saved)


def flame_speed(tuning: Tuning, stats: Stats, pace: int) -> int:
    """In units a tick, rounded up: the last stride to a centre is cut short."""
    return -(-CELL_UNITS // cell_ticks(tuning, stats, pace)) if pace else stats.run_speed_units


def least_pace(tuning: Tuning, clock: int) -> int:
    """In whole gears. It rises slowly at first, which leaves the early speed to be earned."""
    rising_ticks = max(1, tuning.rush_ticks - tuning.fever_ticks)
    pace = tuning.fever_pace * min(clock, rising_ticks) ** 2 // rising_ticks**2
    return pace - pace % tuning.pace_per_gear


def keep_pace(tick: Tick) -> None:
    tuning = tick.tuning
    pace = before = tick.rush.pace
    if pace and tuning.pace_fade_ticks and tick.clock % tuning.pace_fade_ticks == 0:
        pace -= tick.rush.queue.fuse_along is None  # a queue is paid for at one multiplier throughout
    for event in tick.events:
        if type(event) is Delivered:
            moths = len(event.moths)
            pace = min(
                tuning.top_pace, pace + (moths if moths >= tuning.pace_train else tuning.short_train_pace)
            )
        elif type(event) is QueueBurned and tuning.sleepers_per_pace:
            pace = min(tuning.top_pace, pace + event.count // tuning.sleepers_per_pace)
        elif type(event) is Caught:
            pace = pace * (100 - tuning.catch_pace_percent) // 100
        elif type(event) is Scattered:
            pace = max(0, pace - tuning.scatter_pace)
    least = least_pace(tuning, tick.clock) if tuning.fever_pace else 0
    if pace == before and least == tick.rush.least_pace:
        return
    tick.rush = tick.rush._replace(pace=pace, least_pace=least)
    tick.events.append(PaceChanged(pace, pace >= before))
    usual = tick.level.stats
    for place, hunter in enumerate(tick.hunters):
        units = (
            tick.level.hunters[hunter.id].speed_units
            * flame_speed(tuning, usual, tick.rush.running_pace)
            // usual.run_speed_units
        )
        tick.hunters[place] = hunter._replace(speed_units=min(MAX_SPEED_UNITS, units))
