"""Delivering a train. An unlit lantern takes all of it, however few it needs, and so does the open exit."""

from game.maze.grid import Cell
from game.rules.events import Delivered, LanternLit, MothsArrived
from game.rules.loot import Loot
from game.rules.player.blaze import charge
from game.rules.player.trains import free_cells_by_steps, moth_points, worth
from game.rules.rush.pace import pace_multiplier
from game.rules.space import locate
from game.rules.tick import Tick

_FRESH_MOTH_STEPS = 7


def pass_lanterns(tick: Tick) -> None:
    for seat in tick.seats:
        player = tick.players[seat]
        if not player.train.moths:
            continue
        cell, _, units = locate(player.runner.at)
        number = tick.level.lantern_numbers.get(cell)
        if number is None or units > player.stats.reach_units or not tick.tally.needs[number]:
            continue
        deliver(tick, seat, cell)
        if not tick.level.rules.lanterns_fill:  # an arena's fresh moths come with a renewal
            tick.tally = tick.tally._replace(last_lit=cell)
            continue
        needs = list(tick.tally.needs)
        needs[number] = max(0, needs[number] - player.train.moths)
        tick.tally = tick.tally._replace(needs=tuple(needs))
        if not needs[number]:
            tick.tally = tick.tally._replace(last_lit=cell)
            tick.events.append(LanternLit(seat, cell))
        _draw_fresh_moths(tick, cell, player.train.moths)


def deliver(tick: Tick, seat: int, cell: Cell) -> None:
    player, tally = tick.players[seat], tick.tally
    moths = player.train.moths
    points = worth(player.stats, moths) * pace_multiplier(tick.tuning, tick.rush.pace)
    tick.events.append(Delivered(seat, cell, moth_points(player), points))
    tick.players[seat] = player._replace(
        train=player.train._replace(moths=0), score=player.score.plus(points)
    )
    tick.tally = tally._replace(
        moths=tally.moths + moths,
        longest_train=max(tally.longest_train, moths),
        delivery_points=tally.delivery_points + points,
    )
    charge(tick, seat, moths * player.stats.moth_sparks)


def _draw_fresh_moths(tick: Tick, lantern: Cell, count: int) -> None:
    """One for each delivered, so that no delivery leaves too few to win.

    They settle well away from the lantern, or one moth fetched again and again would light it at no risk.
    """
    by_steps = list(free_cells_by_steps(tick, lantern))
    near = [cell for cells in by_steps[:_FRESH_MOTH_STEPS] for cell in cells]
    far = [cell for cells in by_steps[_FRESH_MOTH_STEPS:] for cell in cells]
    roosts = set(tick.level.moths)
    far.sort(key=lambda cell: cell not in roosts)
    cells = (far + near[::-1])[:count]
    tick.loot = tick.loot.with_laid(cells, Loot.MOTH)
    tick.events.append(MothsArrived(tuple(cells)))
