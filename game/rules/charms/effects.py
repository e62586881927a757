"""What several charms do alike. None of it touches a boss, whose fight has its own rules."""

import math
from collections.abc import Iterable

from game.rules.charm import Bonus, Delivery, Marks
from game.rules.events import Event
from game.rules.hunters.kinds import behaviour_of
from game.rules.hunters.touching import daze
from game.rules.loot import Loot
from game.rules.player.blaze import charge
from game.rules.player.held_charm import Held
from game.rules.space import CELL_UNITS, TICKS_PER_SECOND, Point
from game.rules.state import Hunter

_MOST_NEW_MOTHS = 30  # beyond the level's own, so that no train grows without limit
_MOST_SAVED_UP = 5
_SPARE_UNITS = CELL_UNITS // 4 + 0.5  # a hunter has a body; the half unit keeps rounding out of it
_BURST_DAZE_TICKS = 3 * TICKS_PER_SECOND


def _can_strike(hunter: Hunter) -> bool:
    return hunter.is_present and not hunter.kind.is_boss


def hunters_near(held: Held, points: Iterable[Point], cells: int) -> list[int]:
    """The places of those within so many cells of any of the points, in a straight line."""
    points, units = tuple(points), cells * CELL_UNITS + _SPARE_UNITS
    return [
        place
        for place, hunter in enumerate(held.tick.hunters)
        if _can_strike(hunter) and any(math.dist(hunter.at, point) < units for point in points)
    ]


def burn(held: Held, places: list[int], at: Point | None = None, reach_cells: int = 0) -> None:
    """Outside a blaze each burn has the lowest pay."""
    tick = held.tick
    places = [place for place in places if _can_strike(tick.hunters[place])]
    if places or reach_cells:
        held.fire(at, reach_cells=reach_cells, targets=[tick.hunters[place].at for place in places])
    for place in places:
        if not held.player.blaze.ticks_left:
            held.player = held.player._replace(blaze=held.player.blaze._replace(burns=0))
        behaviour_of(tick.level, tick.hunters[place]).on_burn(tick, held.seat, place)


def daze_near(held: Held, at: Point, cells: int) -> None:
    tick = held.tick
    places = [place for place in hunters_near(held, [at], cells) if tick.hunters[place].is_awake]
    held.fire(at, reach_cells=cells, targets=[tick.hunters[place].at for place in places])
    for place in places:
        daze(tick, held.seat, place)
        tick.hunters[place] = tick.hunters[place]._replace(until=tick.clock + _BURST_DAZE_TICKS)


def add_moths(held: Held, count: int, at: Point | None = None) -> None:
    """New ones, which fly to the train from `at`."""
    tick, player = held.tick, held.player
    in_play = len(tick.loot.cells_with(Loot.MOTH)) + sum(each.train.moths for each in tick.players)
    count = min(count, len(tick.level.moths) + _MOST_NEW_MOTHS - in_play)
    if count > 0 and tick.level.moths and not player.is_out:
        held.player = player._replace(train=player.train._replace(moths=player.train.moths + count))
        held.fire(at, moths=[at or player.runner.at] * count)


def fill_meter(held: Held, percent: int, at: Point | None = None) -> None:
    if (full := held.player.stats.blaze_sparks) and not held.player.has_full_meter:
        held.fire(at)
        charge(held.tick, held.seat, -(-full * percent // 100))


def is_dash_ending(held: Held) -> bool:
    return held.player.dash_ticks_left == 1


# Hooks that rows use as they are.


def show(held: Held, event: Event) -> None:
    """For a charm whose work is done by its stats."""
    held.fire()


def save_up(held: Held, event: Event) -> None:
    if held.counter < _MOST_SAVED_UP:
        held.counter += 1
        held.fire(getattr(event, "at", None))


def forget(held: Held, event: Event) -> None:
    held.counter = 0


def plus_for_each_saved(held: Held, delivery: Delivery) -> Bonus | None:
    return Bonus(plus=held.power * held.counter) if held.counter else None


def saved_marks(held: Held) -> Marks:
    return Marks(number=held.power * held.counter)


def always_times(held: Held, delivery: Delivery) -> Bonus:
    return Bonus(times=held.power)
