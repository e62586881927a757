"""What each item does. It returns the changed world, or None if there is nothing to use it on."""

from game.maze.grid import OPPOSITE, Side
from game.rules.events import ItemRefused, ItemUsed
from game.rules.loot import Loot
from game.rules.space import nearest_cell, side_of
from game.rules.state import Runner
from game.rules.tick import Tick
from game.rules.tuning import Tuning
from game.rules.world import Gate, World, is_breakable, with_wall_broken, with_ways


def use_item(tick: Tick, seat: int) -> None:
    player = tick.players[seat]
    if not player.item:
        return
    if world := _USES[player.item](tick.world, player.runner, tick.tuning, tick.clock):
        tick.world, tick.players[seat] = world, player._replace(item=None)
        tick.events.append(ItemUsed(seat, player.item))
    else:
        tick.events.append(ItemRefused(seat))


def drop_gate(
    world: World, runner: Runner, tuning: Tuning, clock: int, stops_flames: bool = True
) -> World | None:
    cell = nearest_cell(runner.at)
    for way in (runner.came_from, OPPOSITE[runner.heading]):
        if way and way is not runner.heading and world.maze.can_go(cell, way):
            gate = Gate(side_of(cell, way), clock + tuning.gate_ticks, stops_flames)
            return with_ways(world._replace(gates=(*world.gates, gate)))
    return None


def swing_hammer(world: World, runner: Runner, tuning: Tuning, clock: int) -> World | None:
    side = hammer_target(world, runner)
    return side and with_wall_broken(world, side)


def cast_frost(world: World, runner: Runner, tuning: Tuning, clock: int) -> World | None:
    return world._replace(frozen_until=clock + tuning.frost_ticks)


def hammer_target(world: World, runner: Runner) -> Side | None:
    """The inner wall that the player pushes against or faces."""
    cell = nearest_cell(runner.at)
    sides = ((cell, way) for way in (*runner.held, runner.heading))
    return next((side for side in sides if is_breakable(world.walls, side)), None)


_USES = {Loot.GATE: drop_gate, Loot.HAMMER: swing_hammer, Loot.FROST: cast_frost}
