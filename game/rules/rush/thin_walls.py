"""Renewing a half with thin walls, as edition 1's replays do."""

from collections.abc import Iterator

from game.maze.grid import DIRECTIONS, Cell, Side, beside
from game.rules.halves import Half, Layout
from game.rules.rush.in_use import sides_in_use
from game.rules.space import side_of
from game.rules.state import Renewal
from game.rules.tick import Tick
from game.rules.world import World, with_ways


def carved(world: World, half: Half, layout: Layout, cells: tuple[Cell, ...]) -> World:
    sides = list(sides_reached(layout, cells))
    opened = [half.placed_side(side) for side in sides if layout.maze.can_go(*side)]
    opened = [side for side in opened if not world.walls.can_go(*side)]
    return world._replace(
        walls=world.walls.with_sides(opened=opened) if opened else world.walls,
        hedges=world.hedges.difference(map(half.placed_side, sides)),
    )


def due(half: Half, layout: Layout, cells: tuple[Cell, ...]) -> list[Side]:
    return [half.placed_side(side) for side in sides_reached(layout, cells) if not layout.maze.can_go(*side)]


def raise_what_is_clear(tick: Tick, half: Half, renewal: Renewal) -> Renewal:
    world, walls = tick.world, set(renewal.walls) - sides_in_use(tick)
    if not walls:
        return renewal
    shut = [side for side in walls if world.walls.can_go(*side)]
    hedges = walls.intersection(map(half.placed_side, half.layout(renewal.number).hedges))
    tick.world = with_ways(
        world._replace(
            walls=world.walls.with_sides(shut=shut) if shut else world.walls, hedges=world.hedges | hedges
        )
    )
    return renewal._replace(walls=tuple(side for side in renewal.walls if side not in walls))


def sides_reached(layout: Layout, cells: tuple[Cell, ...]) -> Iterator[Side]:
    """A side's turn comes with the later of its two cells, as a tunnel's does when it breaks through."""
    places = layout.places
    for cell in cells:
        for way in DIRECTIONS:
            if places.get(beside(cell, way), len(places)) < places[cell]:
                yield side_of(cell, way)
