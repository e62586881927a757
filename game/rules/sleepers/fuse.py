"""A blaze turns the flame round, and it runs back along its own trail like a lit fuse, burning the queue.

The flame steers itself until the last has burnt: nobody could retrace twenty cells at that speed. Doors,
turnstiles and pits do not stop it, and no wall rises on the trail. It passes lanterns by, since the
player did not choose to go there.
"""

from game.maze.grid import OPPOSITE, beside
from game.rules.events import QueueBurned, SleeperBurned, TurnedRound
from game.rules.player.trains import followed
from game.rules.rush.clock import fever_multiplier
from game.rules.rush.pace import pace_multiplier
from game.rules.sleepers.trail import flame_along, point_on, way_on
from game.rules.space import CELL_UNITS, Point, locate
from game.rules.state import Command, Queue, Runner
from game.rules.tick import Tick

_FIRST_SPEED_UNITS, _GAIN_UNITS, _TOP_SPEED_UNITS = 130, 6, 300  # a tick; it gains with each burn
_BURN_UNITS = CELL_UNITS // 2
_GRACE_TICKS = 150  # of blaze that are left at least, for the player to take over again


def turn_round(tick: Tick) -> None:
    player, queue = tick.players[0], tick.rush.queue
    trail, along = queue.trail, flame_along(queue.trail, player.runner.at)
    cell, away, _ = locate(player.runner.at)
    if away and along > (len(trail) - 1) * CELL_UNITS:
        trail += (beside(cell, away),)
    tick.rush = tick.rush._replace(queue=queue._replace(trail=trail, fuse_along=along))
    tick.players[0] = player._replace(dash_ticks_left=0)
    tick.events.append(TurnedRound(0))


def run_fuse(tick: Tick, command: Command) -> None:
    """In place of steering. It ends on the centre of the trail's first cell."""
    player, queue = tick.players[0], tick.rush.queue
    if queue.fuse_along is None:
        return
    along = max(0, queue.fuse_along - _speed_units(queue, queue.fuse_along, tick.rush.burnt))
    at, way = point_on(queue.trail, along), way_on(queue.trail, along)
    heading = OPPOSITE[way] if way else player.runner.heading
    tick.players[0] = player._replace(
        runner=Runner(at, heading, True, OPPOSITE[heading], command.held),
        train=followed(player.stats, player.train, at),
        blaze=player.blaze._replace(ticks_left=max(player.blaze.ticks_left, _GRACE_TICKS)),
    )
    left = len(queue.along)
    while left and (not along or queue.along[left - 1] >= along - _BURN_UNITS):
        left -= 1
        burn_sleeper(tick, point_on(queue.trail, queue.along[left]))
    if not along:
        tick.events.append(QueueBurned(0, tick.rush.burnt, tick.rush.burnt_points))
    rest = Queue(queue.trail, queue.along[:left], queue.harmless_until[:left], fuse_along=along)
    tick.rush = tick.rush._replace(queue=rest if along else Queue())


def _speed_units(queue: Queue, along: int, burnt: int) -> int:
    """Flat out across a gap, so that the burns keep an even beat that only quickens."""
    if not queue.along or along - queue.along[-1] > CELL_UNITS + _BURN_UNITS:
        return _TOP_SPEED_UNITS
    return min(_TOP_SPEED_UNITS, _FIRST_SPEED_UNITS + _GAIN_UNITS * burnt)


def burn_sleeper(tick: Tick, at: Point) -> None:
    """The nth in a blaze pays n times the first, up to the length of a full queue."""
    tuning, rush, player = tick.tuning, tick.rush, tick.players[0]
    count = rush.burnt + 1
    times = pace_multiplier(tuning, rush.pace) * fever_multiplier(tick.level, tick.clock)
    points = tuning.sleeper_points * min(count, tuning.longest_queue) * times
    tick.rush = rush._replace(
        burnt=count,
        burnt_points=rush.burnt_points + points,
        most_burnt=max(rush.most_burnt, count),
        sleeper_points=rush.sleeper_points + points,
    )
    tick.players[0] = player._replace(score=player.score.plus(points))
    tick.events.append(SleeperBurned(0, at, points, count))
