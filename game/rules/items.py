"""What each item does. It returns the changed world, or None if there is nothing to use it on."""

from collections.abc import Callable

from game.maze.grid import OPPOSITE, Maze, Side, beside
from game.rules.runner import Runner
from game.rules.space import nearest_cell, side_of
from game.rules.tuning import Tuning
from game.rules.world import Gate, World

Use = Callable[[World, Runner, Tuning, int], World | None]
"""The last argument is the clock."""


def drop_gate(world: World, runner: Runner, tuning: Tuning, clock: int) -> World | None:
    cell = nearest_cell(runner.at)
    for way in (runner.came_from, OPPOSITE[runner.heading]):
        if way and way is not runner.heading and world.maze.can_go(cell, way):
            gate = Gate(side_of(cell, way), clock + tuning.gate_ticks)
            return world._replace(maze=world.maze.with_sides(shut=[gate.side]), gates=(*world.gates, gate))
    return None


def swing_hammer(world: World, runner: Runner, tuning: Tuning, clock: int) -> World | None:
    side = hammer_target(world, runner)
    return side and world._replace(walls=_broken(world.walls, side), maze=_broken(world.maze, side))


def cast_frost(world: World, runner: Runner, tuning: Tuning, clock: int) -> World | None:
    return world._replace(frozen_until=clock + tuning.frost_ticks)


def hammer_target(world: World, runner: Runner) -> Side | None:
    """The inner wall that the player pushes against or faces. Doors and gates are not walls."""
    walls, cell = world.walls, nearest_cell(runner.at)
    for way in (*runner.held, runner.heading):
        row, col = beyond = beside(cell, way)
        is_rim = walls.blocks and not (0 < row < walls.height - 1 and 0 < col < walls.width - 1)
        if walls.contains(beyond) and not is_rim and not walls.can_go(cell, way):
            return cell, way
    return None


def _broken(maze: Maze, side: Side) -> Maze:
    return maze.with_block(beside(*side), solid=False) if maze.blocks else maze.with_sides(opened=[side])
