"""Renewing a half of corridors.

A stretch of corridor is dug out or filled in whole, so a renewal never makes a dead end or shuts anyone in.
"""

from collections.abc import Iterable

from game.maze.grid import DIRECTIONS, Cell, Maze, beside
from game.rules.halves import Half, Layout
from game.rules.loot import LyingLoot
from game.rules.rush.in_use import cells_in_use
from game.rules.state import Renewal
from game.rules.tick import Tick
from game.rules.world import World, hedge_cell, with_ways


def stretches(
    walls: Maze, half: Half, layout: Layout, cells: Iterable[Cell], *, to_dig: bool
) -> list[set[Cell]]:
    """The runs of cells to dig out, or else to fill in, that have any of these cells of the arena."""

    def must_change(cell: Cell) -> bool:
        return half.holds(cell) and layout.maze.is_open(half.own(cell)) == to_dig != walls.is_open(cell)

    found: list[set[Cell]] = []
    for first in filter(must_change, cells):
        if not any(first in stretch for stretch in found):
            run = [first]
            for cell in run:
                around = (beside(cell, way) for way in DIRECTIONS)
                run += [each for each in around if each not in run and must_change(each)]
            found.append(set(run))
    return found


def carved(world: World, half: Half, layout: Layout, cells: tuple[Cell, ...]) -> World:
    """A hedge stays only where the new layout has one too."""
    walls, swept = world.walls, set(map(half.placed, cells))
    for stretch in stretches(world.walls, half, layout, swept, to_dig=True):
        swept |= stretch
        for cell in stretch:
            walls = walls.with_block(cell, solid=False)
    gone = {side for side in world.hedges if hedge_cell(world.walls, side) in swept}
    return world._replace(
        walls=walls, hedges=world.hedges - gone.difference(map(half.placed_side, layout.hedges))
    )


def raise_what_is_clear(tick: Tick, half: Half, renewal: Renewal) -> Renewal:
    walls, layout, in_use = tick.world.walls, half.layout(renewal.number), cells_in_use(tick)
    due = stretches(walls, half, layout, renewal.blocks, to_dig=False)
    filled = {cell for stretch in due if in_use.isdisjoint(stretch) for cell in stretch}
    for cell in filled:
        walls = walls.with_block(cell, solid=True)
    risen = {cell for cell in renewal.blocks if not walls.is_open(cell)}
    hedges = {
        half.placed_side(side)
        for side in layout.hedges
        if half.placed(hedge_cell(layout.maze, side)) in risen
    }
    if filled or hedges:
        tick.world = with_ways(tick.world._replace(walls=walls, hedges=tick.world.hedges | hedges))
        tick.loot = LyingLoot({cell: loot for cell, loot in tick.loot.items() if cell not in filled})
        tick.rush = tick.rush._replace(asleep=tick.rush.asleep - filled)
    return renewal._replace(blocks=tuple(cell for cell in renewal.blocks if cell not in risen))
