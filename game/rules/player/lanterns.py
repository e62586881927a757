"""Delivering a train. An unlit lantern takes all of it, however few it needs, and so does the open exit."""

from game.maze.grid import Cell
from game.rules.charm import Delivery
from game.rules.events import CharmFired, Delivered, KeptWhole, LanternLit, LanternRefused, MothsArrived
from game.rules.goals import GOALS, is_exit_open, is_lit
from game.rules.player.blaze import charge, lay_sparks_again
from game.rules.player.counting import FEVER, PACE, WHOLE, Count, count_train
from game.rules.player.trains import is_whole, moth_points, settle_far_from
from game.rules.space import centre, locate
from game.rules.tick import Tick


def pass_lanterns(tick: Tick) -> None:
    for seat in tick.seats:
        player = tick.players[seat]
        if not player.train.moths or tick.rush.queue.fuse_along is not None:
            continue
        cell, _, units = locate(player.runner.at)
        number = tick.level.lantern_numbers.get(cell)
        if number is None or units > player.stats.reach_units or not tick.tally.needs[number]:
            continue
        if tick.level.boss and tick.level.boss.on_lantern(tick, seat, number):
            continue
        if GOALS[tick.level.goal].refuses_short_trains and player.train.moths < tick.tally.needs[number]:
            refuse(tick, seat, cell)
            continue
        deliver(tick, seat, cell)
        if tick.level.rules.lanterns_fill:
            fill(tick, seat, number, player.train.moths)
            continue
        tick.tally = tick.tally._replace(last_lit=cell)
        if not tick.level.halves:
            _restock(tick, cell, player.train.moths)


def _restock(tick: Tick, lantern: Cell, moths: int) -> None:
    """In an arena that does not renew, a delivery brings back as many moths, and every spark and sleeper."""
    tick.events.append(MothsArrived(settle_far_from(tick, lantern, moths)))
    lay_sparks_again(tick)
    tick.rush = tick.rush._replace(asleep=frozenset(tick.level.sleepers))


def refuse(tick: Tick, seat: int, cell: Cell) -> None:
    """Says so once, as the flame crosses the lantern's centre."""
    runner = tick.players[seat].runner
    if runner.moving and runner.at == centre(cell):
        tick.events.append(LanternRefused(seat, cell))


def fill(tick: Tick, seat: int, number: int, moths: int) -> None:
    level, needs, cell = tick.level, list(tick.tally.needs), tick.level.lanterns[number].cell
    was_lit = is_lit(level, tick.tally, number)
    needs[number] = max(0, needs[number] - moths)
    tick.tally = tick.tally._replace(needs=tuple(needs))
    if is_lit(level, tick.tally, number):
        tick.tally = tick.tally._replace(last_lit=cell)
        if not was_lit:
            tick.events.append(LanternLit(seat, cell))
    tick.events.append(MothsArrived(settle_far_from(tick, cell, moths)))


def deliver(
    tick: Tick,
    seat: int,
    cell: Cell,
    moths: int | None = None,
    is_paid: bool = True,
    is_tail_first: bool = False,
) -> None:
    """The whole train, or so many `moths`."""
    player, tally = tick.players[seat], tick.tally
    moths = moths or player.train.moths
    kept = player.train.moths - moths
    count = count_train(tick, seat, delivery_at(tick, cell, moths)) if is_paid else Count(moths, 0, (), 0)
    points = count.points
    if is_whole(tick.tuning, player):
        tick.events.append(KeptWhole(seat))
    places = moth_points(player)[:: -1 if is_tail_first else 1][:moths]
    tick.events.append(Delivered(seat, cell, places, points, count.multiplier, count.bonuses))
    tick.events += [
        CharmFired(seat, bonus.cause, centre(cell), is_counted=True)
        for bonus in count.bonuses
        if bonus.cause not in (WHOLE, PACE, FEVER)
    ]
    tick.players[seat] = player._replace(
        train=player.train._replace(moths=kept), score=player.score.plus(points), has_dashed=False
    )
    tick.tally = tally._replace(
        moths=tally.moths + moths,
        longest_train=max(tally.longest_train, player.train.moths),
        delivery_points=tally.delivery_points + points,
    )
    charge(tick, seat, moths * player.stats.moth_sparks)


def delivery_at(tick: Tick, cell: Cell, moths: int) -> Delivery:
    level, number = tick.level, tick.level.lantern_numbers.get(cell)
    if number is None:
        return Delivery(moths, ends_level=is_exit_open(level, tick.tally))
    return Delivery(moths, tick.tally.needs[number] if level.rules.lanterns_fill else 0)
