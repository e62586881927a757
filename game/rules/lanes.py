"""The straight corridors that the boss sees down and charges along."""

from game.maze.grid import DIRECTIONS, Cell, Direction, beside
from game.rules.level import Level, Power
from game.rules.space import side_of
from game.rules.state import Tally
from game.rules.world import World

NEAREST_SIGHT_CELLS = 2  # any nearer, and it just runs at the flame


def powers(level: Level, tally: Tally) -> Power:
    return level.boss_phases[min(tally.wounds, len(level.boss_phases) - 1)]


def lane(world: World, cell: Cell, way: Direction, tramples: bool = False) -> tuple[Cell, ...]:
    """From `cell` to whatever would stop a charge."""
    cells = [cell]
    while world.maze.can_go(cell, way) or (tramples and _can_trample(world, cell, way)):
        cell = beside(cell, way)
        cells.append(cell)
    return tuple(cells)


def in_sight(level: Level, world: World, cell: Cell) -> dict[Cell, Direction]:
    """The cells on which a flame would be charged at from `cell`, and which way."""
    furthest = level.tuning.boss_sight_cells
    return {
        seen: way for way in DIRECTIONS for seen in lane(world, cell, way)[NEAREST_SIGHT_CELLS : furthest + 1]
    }


def _can_trample(world: World, cell: Cell, way: Direction) -> bool:
    beyond = beside(cell, way)
    return side_of(cell, way) in world.hedges and not any(
        pit.is_open and pit.cell == beyond for pit in world.pits
    )
