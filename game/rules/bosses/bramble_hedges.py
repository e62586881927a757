"""The hedges that Old Bramble grows. Each sprouts, stands as any dry hedge does, and withers.

A hedge only grows where a way leads round it, so the maze is always in one piece.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.maze.grid import DOWN, LEFT, RIGHT, UP, Cell
from game.maze.search import breadth_first
from game.rules.events import BossMoved
from game.rules.player.trains import moth_points
from game.rules.space import CELL_UNITS, centre, side_of
from game.rules.tick import Tick
from game.rules.world import with_wall_broken, with_ways

SPROUT_TICKS = 45
STAND_TICKS = 270
_LONGEST_WAY_ROUND_STEPS = 22


class Hedge(NamedTuple):
    cell: Cell
    grows_at: int  # or as soon after as its cell is clear
    withers_at: int
    is_grown: bool = False


def sprout(tick: Tick, hedges: tuple[Hedge, ...], cells: Iterable[Cell]) -> tuple[Hedge, ...]:
    """With one more, on the first of the cells that can take it, if any can."""
    taken = {hedge.cell for hedge in hedges}
    for cell in cells:
        if cell not in taken and _can_hold_hedge(tick, cell):
            tick.events.append(BossMoved("sprouted", (cell,)))
            return (*hedges, Hedge(cell, tick.clock + SPROUT_TICKS, tick.clock + SPROUT_TICKS + STAND_TICKS))
    return hedges


def tend(tick: Tick, hedges: tuple[Hedge, ...]) -> tuple[Hedge, ...]:
    """Grows and withers those that are due, and forgets those that have been burnt."""
    return tuple(filter(None, (_tended(tick, hedge) for hedge in hedges)))


def withering(hedges: tuple[Hedge, ...], clock: int) -> tuple[Hedge, ...]:
    return tuple(hedge._replace(withers_at=clock) for hedge in hedges)


def _tended(tick: Tick, hedge: Hedge) -> Hedge | None:
    cell, world = hedge.cell, tick.world
    if hedge.is_grown and world.walls.is_open(cell):
        return None
    if tick.clock >= hedge.withers_at:
        if hedge.is_grown:
            tick.world = with_wall_broken(world, (cell, tick.level.maze.ways_out(cell)[0]))
            tick.events.append(BossMoved("withered", (cell,)))
        return None
    if hedge.is_grown or tick.clock < hedge.grows_at or _is_stood_on(tick, cell):
        return hedge
    if not _can_hold_hedge(tick, cell):
        return None
    sides = {side_of(cell, way) for way in world.walls.ways_out(cell)}
    walls = world.walls.with_block(cell, solid=True)
    tick.world = with_ways(world._replace(walls=walls, hedges=world.hedges | sides))
    tick.events.append(BossMoved("hedged", (cell,)))
    return hedge._replace(is_grown=True)


def _can_hold_hedge(tick: Tick, cell: Cell) -> bool:
    """A bare cell of a straight corridor, where nobody comes back after a catch or rests for a breath."""
    level, walls = tick.level, tick.world.walls
    ways = walls.ways_out(cell)
    kept_clear = level.start, *level.lantern_numbers, *(hunter.cell for hunter in level.hunters)
    if ways not in ([UP, DOWN], [LEFT, RIGHT]) or ways != level.maze.ways_out(cell):
        return False
    if cell in tick.loot or cell in kept_clear:
        return False
    one_end, other_end = walls.neighbours(cell)
    return breadth_first(walls, one_end, other_end, (cell,), _LONGEST_WAY_ROUND_STEPS).distance is not None


def _is_stood_on(tick: Tick, cell: Cell) -> bool:
    """Whether a flame, a moth of its train or a hunter is in it, or on its way in or out."""
    points = [hunter.at for hunter in tick.hunters]
    for player in tick.players:
        points += player.runner.at, *moth_points(player)
    row, col = centre(cell)
    return any(abs(row - point[0]) + abs(col - point[1]) < CELL_UNITS for point in points)
