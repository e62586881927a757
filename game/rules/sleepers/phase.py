"""Sleepers: the flame wakes each that it passes, and they queue up behind its train.

They keep to the flame's trail and never search. They fly, so doors, turnstiles and pits are nothing to them.
They catch a flame that stands, turns back or runs into its own queue, but never one that keeps running on.
When it stops waking more they tire, one by one, so a long queue has to be gone after.
"""

from bisect import bisect
from collections.abc import Iterator

from game.rules.events import Blazed, QueueDazed, QueueLost, SleeperWoke
from game.rules.player.lives import catch
from game.rules.player.trains import stride
from game.rules.rush.clock import ticks_left
from game.rules.rush.pace import flame_speed
from game.rules.sleepers.fuse import burn_sleeper, turn_round
from game.rules.sleepers.trail import flame_along, point_on, queue_points
from game.rules.space import CELL_UNITS, TICKS_PER_SECOND, centre, nearest_cell
from game.rules.state import Queue
from game.rules.tick import Tick

WAKING_TICKS = TICKS_PER_SECOND  # for which one that has just woken is harmless
_SPACING_UNITS = CELL_UNITS * 3 // 4
_TOUCH_UNITS = CELL_UNITS * 2 // 5  # under half a cell, so that none touches through a wall
_LEAST_GAP_UNITS = CELL_UNITS * 5 // 2  # behind the train of a running flame
_SLACK_UNITS = CELL_UNITS * 3 // 2  # one that drops further back than that hurries
_HURRY_PERCENT, _SPEED_PERCENT, _LATE_SPEED_PERCENT, _CREEP_PERCENT = 160, 80, 110, 45  # of the flame's
_PATIENCE_TICKS, _TIRING_TICKS = 8 * TICKS_PER_SECOND, TICKS_PER_SECOND  # until the first goes, and each next
_LATE_TICKS = 60 * TICKS_PER_SECOND


def run_sleepers(tick: Tick) -> None:
    if tick.rush.queue.along and tick.rush.queue.fuse_along is None and not tick.players[0].is_out:
        _lay_trail(tick)
        if not tick.players[0].blaze.ticks_left:
            _follow(tick)
            _meet(tick)
    if any(type(event) is Blazed and not event.seat for event in tick.events):
        tick.rush = tick.rush._replace(burnt=0, burnt_points=0)
    player, queue = tick.players[0], tick.rush.queue
    if player.is_out:
        _lose_queue(tick)
    elif player.blaze.ticks_left and queue.along and queue.fuse_along is None:
        turn_round(tick)
    elif tick.clock and nearest_cell(player.runner.at) in tick.rush.asleep:
        _disturb(tick)
    elif queue.along and queue.fuse_along is None and tick.clock >= queue.tires_at:
        _tire(tick)


def _disturb(tick: Tick) -> None:
    """A blaze burns a sleeper where it lies. Otherwise it becomes the head of the queue, if there is room."""
    player, rush, queue = tick.players[0], tick.rush, tick.rush.queue
    cell, tires_at = nearest_cell(player.runner.at), tick.clock + _PATIENCE_TICKS
    if player.blaze.ticks_left:
        tick.rush = rush._replace(asleep=rush.asleep - {cell})
        burn_sleeper(tick, centre(cell))
    elif len(queue.along) < tick.tuning.longest_queue:
        trail = queue.trail or (cell,)
        along = (*queue.along, (len(trail) - 1) * CELL_UNITS)
        queue = Queue(trail, along, (*queue.harmless_until, tick.clock + WAKING_TICKS), tires_at)
        tick.rush = rush._replace(asleep=rush.asleep - {cell}, queue=queue)
        tick.events.append(SleeperWoke(0, cell, len(along)))
    else:
        tick.rush = rush._replace(queue=queue._replace(tires_at=tires_at))


def _tire(tick: Tick) -> None:
    queue = tick.rush.queue
    tick.events.append(QueueLost(0, (point_on(queue.trail, queue.along[0]),)))
    rest = Queue(queue.trail, queue.along[1:], queue.harmless_until[1:], tick.clock + _TIRING_TICKS)
    tick.rush = tick.rush._replace(queue=rest if rest.along else Queue())


def _lay_trail(tick: Tick) -> None:
    """It never begins on a cracked slab, which may be a pit by the time that a fuse ends there."""
    queue, cell = tick.rush.queue, nearest_cell(tick.players[0].runner.at)
    if cell == queue.trail[-1]:
        return
    passed = queue.along[0] // CELL_UNITS
    while passed and queue.trail[passed] in tick.world.cracks:
        passed -= 1
    along = tuple(units - passed * CELL_UNITS for units in queue.along)
    tick.rush = tick.rush._replace(queue=queue._replace(trail=(*queue.trail[passed:], cell), along=along))


def _follow(tick: Tick) -> None:
    """None ever goes backwards: each waits until there is room in front of it.

    They only creep towards a flame that stands or turns back, which leaves a person time to think again.
    """
    player, queue = tick.players[0], tick.rush.queue
    flame_units = flame_speed(tick.tuning, player.stats, tick.rush.running_pace)
    limit = (len(queue.trail) - 1) * CELL_UNITS
    is_retracing = queue.trail[-1] in queue.trail[queue.along[-1] // CELL_UNITS : -1]
    if player.runner.moving and not is_retracing:
        train_units = player.train.moths * stride(player.stats) * flame_units
        limit = flame_along(queue.trail, player.runner.at) - train_units - _LEAST_GAP_UNITS
        percent = _LATE_SPEED_PERCENT if ticks_left(tick.level, tick.clock) <= _LATE_TICKS else _SPEED_PERCENT
        hurry_units = flame_units * _HURRY_PERCENT // 100
        head_units = max(
            flame_units * percent // 100, min(hurry_units, limit - _SLACK_UNITS - queue.along[-1])
        )
    else:
        head_units = hurry_units = flame_units * _CREEP_PERCENT // 100
    moved: list[int] = []
    for units in reversed(queue.along):
        units = max(units, min(limit, units + (hurry_units if moved else head_units)))
        limit = min(limit, units - _SPACING_UNITS)
        moved.append(units)
    tick.rush = tick.rush._replace(queue=queue._replace(along=tuple(reversed(moved))))


def _meet(tick: Tick) -> None:
    player, queue = tick.players[0], tick.rush.queue
    is_touched = any(tick.clock >= queue.harmless_until[place] for place in _touching(tick))
    is_cornered = tick.world.flame_maze.exits[tick.level.maze.index(queue.trail[-1])].bit_count() < 2
    if is_cornered or (is_touched and player.dash_ticks_left):
        _daze(tick)
    elif is_touched and not tick.is_safe(0) and tick.level.rules.has_catches:
        catch(tick, 0, None)
        if not tick.players[0].is_out:  # a charm has saved it, and it is still in the thick of them
            _daze(tick)


def _touching(tick: Tick) -> Iterator[int]:
    """Their places in the queue. Only those near where the trail passes the flame's cell are looked at."""
    queue, (row, col) = tick.rush.queue, tick.players[0].runner.at
    for number, cell in enumerate(queue.trail):
        if cell == queue.trail[-1]:
            first, last = (bisect(queue.along, (number + side) * CELL_UNITS) for side in (-1, 1))
            for place in range(first, last):
                at = point_on(queue.trail, queue.along[place])
                if abs(at[0] - row) + abs(at[1] - col) < _TOUCH_UNITS:
                    yield place


def _daze(tick: Tick) -> None:
    """All of them, for long enough to run back past the hindmost: a dash alone is shorter than a queue."""
    player, queue = tick.players[0], tick.rush.queue
    if tick.clock >= queue.harmless_until[0]:
        tick.events.append(QueueDazed(0))
    closing_units = flame_speed(tick.tuning, player.stats, tick.rush.running_pace)
    until = tick.clock + WAKING_TICKS + len(queue.trail) * CELL_UNITS // closing_units * 2 // 3
    tick.rush = tick.rush._replace(queue=queue._replace(harmless_until=(until,) * len(queue.along)))


def _lose_queue(tick: Tick) -> None:
    if tick.rush.queue.trail:
        tick.events.append(QueueLost(0, queue_points(tick.rush.queue)))
        tick.rush = tick.rush._replace(queue=Queue())
