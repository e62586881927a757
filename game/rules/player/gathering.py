"""Picking up loot, and the chain of sparks that multiplies its points."""

from game.maze.grid import Cell
from game.rules.events import ChainBroke, ChainRose, Gathered
from game.rules.loot import ITEMS, Loot
from game.rules.player.blaze import charge
from game.rules.scoring import multiplier
from game.rules.space import locate
from game.rules.tick import Tick


def gather_loot(tick: Tick) -> None:
    for seat in tick.seats:
        player = tick.players[seat]
        if player.score.chain and tick.clock > player.score.chain_until:
            _break_chain(tick, seat)
        cell, _, units = locate(player.runner.at)
        loot = tick.loot.get(cell)
        if (
            loot
            and units <= player.stats.reach_units
            and not player.is_out
            and not (loot in ITEMS and player.item)
        ):
            take_loot(tick, seat, cell, loot)


def _break_chain(tick: Tick, seat: int) -> None:
    player = tick.players[seat]
    if multiplier(tick.tuning, player.score) > 1:
        tick.events.append(ChainBroke(seat))
    tick.players[seat] = player._replace(score=player.score._replace(chain=0))


def take_loot(tick: Tick, seat: int, cell: Cell, loot: Loot) -> None:
    tuning, player, tally = tick.tuning, tick.players[seat], tick.tally
    factor = multiplier(tuning, player.score)
    worth = {Loot.SPARK: tuning.spark_points, Loot.KEY: tuning.key_points, Loot.GEM: tuning.gem_points}
    points = worth.get(loot, 0) * factor
    score = player.score.plus(points)._replace(
        chain=player.score.chain + (loot is Loot.SPARK),
        chain_until=tick.clock + tuning.chain_ticks,
        progressed=True,
    )
    train = player.train._replace(moths=player.train.moths + (loot is Loot.MOTH))
    tick.players[seat] = player._replace(
        train=train, score=score, item=loot if loot in ITEMS else player.item
    )
    tick.loot = tick.loot.without(cell)
    tick.tally = tally._replace(keys=tally.keys + (loot is Loot.KEY), gems=tally.gems + (loot is Loot.GEM))
    tick.events.append(Gathered(seat, loot, cell, points))
    if multiplier(tuning, score) > factor:
        tick.events.append(ChainRose(seat, multiplier(tuning, score)))
    if loot is Loot.SPARK:
        charge(tick, seat, 1)
