"""The flood: a breadth-first search from the breach, one layer at a time, that the player can see."""

from game.maze.search import spread
from game.rules.events import Breached, WaterRose
from game.rules.tick import Tick
from game.rules.world import Water


def raise_water(tick: Tick) -> None:
    """Walls and hedges hold it back. It runs under doors, gates and turnstiles."""
    breach, water, walls, tuning = tick.level.breach, tick.world.water, tick.world.walls, tick.tuning
    if breach is None or tick.clock < water.rises_at:
        return
    wet = water.wet | spread(walls, water.wet) | 1 << walls.index(breach)
    deep, shallows = water.deep, (*water.shallows, wet)
    if (len(shallows) - 1) * tuning.water_step_ticks >= tuning.shallow_ticks:
        deep, shallows = shallows[0], shallows[1:]
    tick.world = tick.world._replace(water=Water(tick.clock + tuning.water_step_ticks, deep, shallows))
    if (wet, deep) != (water.wet, water.deep):
        tick.events.append(WaterRose() if water.wet else Breached())
