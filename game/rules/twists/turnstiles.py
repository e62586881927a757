"""Turnstiles: walls to a hunter, which a flame pushes a quarter round without slowing.

With `turnstiles_shut`, one always ends up across the way that the flame went, and so stops a pursuer.
"""

from game.maze.grid import DOWN, RIGHT
from game.rules.events import Turned
from game.rules.space import locate, side_of
from game.rules.state import Runner
from game.rules.tick import Tick
from game.rules.world import with_ways


def push_turnstile(tick: Tick, seat: int, before: Runner, after: Runner) -> None:
    """Only a flame that sets off from a centre pushes, so two flames cannot spin one to and fro."""
    cell, away, _ = locate(before.at)
    if away or not after.moving:
        return
    way, turnstiles = after.heading, list(tick.world.turnstiles)
    side = side_of(cell, way)
    for place, turnstile in enumerate(turnstiles):
        if side in (turnstile.sides if tick.tuning.turnstiles_shut else turnstile.arms):
            is_pushed = side in turnstile.arms
            if not (is_pushed and tick.tuning.turnstiles_shut):  # if it is, it swings right round
                turnstiles[place] = turnstile.turned()
            tick.world = with_ways(tick.world._replace(turnstiles=tuple(turnstiles)))
            # Clockwise: the top arm pushed right, or the right arm pushed down, or their opposites.
            across = turnstile if is_pushed else turnstile.turned()
            leads = (side == across.arms[0]) == across.is_upright
            tick.events.append(Turned(seat, turnstiles[place], leads == (way in (RIGHT, DOWN))))
            tick.count_twist()
            return
