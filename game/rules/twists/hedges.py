"""Dry hedges: walls that burn when a blazing flame brushes past. They only ever open ways."""

from game.maze.grid import DIRECTIONS
from game.rules.events import HedgeBurnt
from game.rules.space import nearest_cell, side_of
from game.rules.tick import Tick
from game.rules.world import with_wall_broken


def burn_hedges(tick: Tick) -> None:
    if not tick.world.hedges:
        return
    for seat in tick.seats:
        player = tick.players[seat]
        if not player.blaze.ticks_left or player.is_out:
            continue
        cell = nearest_cell(player.runner.at)
        for side in (side_of(cell, way) for way in DIRECTIONS):
            if side in tick.world.hedges:
                tick.world = with_wall_broken(tick.world, side)
                tick.events.append(HedgeBurnt(seat, side))
                tick.count_twist()
