"""A delivery makes the other half carve itself anew, in two sweeps that follow its generator's order.

The first only opens ways and clears twists, so the old layout's ways are all still there. The second raises
walls and lays twists and loot, and by then the new layout's ways are all open. So the maze is never cut in
two. A wall or a turnstile waits while anything is crossing its place.
"""

from collections.abc import Iterator

from game.maze.grid import DIRECTIONS, DOWN, RIGHT, Cell, Side, beside
from game.rules.events import Delivered, Regrown, RenewalBegan, Swept
from game.rules.halves import Half, Layout
from game.rules.loot import Loot, LyingLoot
from game.rules.space import CELL_UNITS, side_of
from game.rules.state import Renewal
from game.rules.tick import Tick
from game.rules.world import with_ways

BEAT_TICKS = 3  # a sweep moves on only this often, so that the walls are not redrawn for every frame


def renew_halves(tick: Tick) -> None:
    if not tick.level.halves:
        return
    lanterns = [event.cell for event in tick.events if type(event) is Delivered]
    renewals = list(tick.rush.renewals)
    for number, half in enumerate(tick.level.halves):
        renewal = renewals[number]
        if not renewal.beats_left and not all(map(half.holds, lanterns)) and not _has_plenty(tick, half):
            renewal = Renewal(renewal.number + 1, 2 * tick.tuning.sweep_beats)
            tick.events.append(RenewalBegan(number))
        if tick.clock % BEAT_TICKS == 0:
            if renewal.beats_left:
                renewal = _sweep(tick, number, renewal)
            if renewal.walls or renewal.turnstiles:
                renewal = _raise_what_is_clear(tick, half, renewal)
        renewals[number] = renewal
    tick.rush = tick.rush._replace(renewals=tuple(renewals))


def _has_plenty(tick: Tick, half: Half) -> bool:
    """With several flames delivering, the walls would otherwise never stand still."""
    resting = sum(loot is Loot.MOTH and half.holds(cell) for cell, loot in tick.loot.items())
    return 0 < tick.tuning.plenty_moths <= resting


def _sweep(tick: Tick, number: int, renewal: Renewal) -> Renewal:
    half, beats = tick.level.halves[number], tick.tuning.sweep_beats
    layout = half.layout(renewal.number)
    is_building, beat = divmod(2 * beats - renewal.beats_left, beats)
    cells = layout.order[len(layout.order) * beat // beats : len(layout.order) * (beat + 1) // beats]
    if is_building:
        renewal = _build(tick, half, layout, cells, renewal)
    else:
        _carve(tick, half, layout, cells)
    tick.events.append(Swept(number, tuple(map(half.placed, cells)), bool(is_building)))
    if renewal.beats_left == 1:
        tick.events.append(Regrown(number))
    return renewal._replace(beats_left=renewal.beats_left - 1)


def _carve(tick: Tick, half: Half, layout: Layout, cells: tuple[Cell, ...]) -> None:
    world, swept = tick.world, set(map(half.placed, cells))
    sides = list(_sides_reached(layout, cells))
    opened = [half.placed_side(side) for side in sides if layout.maze.can_go(*side)]
    opened = [side for side in opened if not world.walls.can_go(*side)]
    tick.world = with_ways(
        world._replace(
            walls=world.walls.with_sides(opened=opened) if opened else world.walls,
            hedges=world.hedges.difference(map(half.placed_side, sides)),
            cracks=world.cracks - swept,
            pits=tuple(pit for pit in world.pits if pit.cell not in swept),
            turnstiles=tuple(each for each in world.turnstiles if each.cell not in swept),
        )
    )


def _build(tick: Tick, half: Half, layout: Layout, cells: tuple[Cell, ...], renewal: Renewal) -> Renewal:
    """Fresh loot takes the place of whatever lay there. Walls and turnstiles join those that are waiting."""
    loot = tick.loot.as_dict()
    for cell in cells:
        loot.pop(half.placed(cell), None)
        if cell in layout.loot:
            loot[half.placed(cell)] = layout.loot[cell]
    tick.loot = LyingLoot(loot)
    if cracks := {half.placed(cell) for cell in layout.cracks if cell in cells}:
        tick.world = tick.world._replace(cracks=tick.world.cracks | cracks)
    walls = (
        half.placed_side(side) for side in _sides_reached(layout, cells) if not layout.maze.can_go(*side)
    )
    turnstiles = (half.placed_turnstile(each) for each in layout.turnstiles if each.cell in cells)
    return renewal._replace(walls=(*renewal.walls, *walls), turnstiles=(*renewal.turnstiles, *turnstiles))


def _raise_what_is_clear(tick: Tick, half: Half, renewal: Renewal) -> Renewal:
    world, in_use = tick.world, _sides_in_use(tick)
    walls = {side for side in renewal.walls if side not in in_use}
    turnstiles = tuple(each for each in renewal.turnstiles if in_use.isdisjoint(each.arms))
    if not walls and not turnstiles:
        return renewal
    shut = [side for side in walls if world.walls.can_go(*side)]
    hedges = walls.intersection(map(half.placed_side, half.layout(renewal.number).hedges))
    tick.world = with_ways(
        world._replace(
            walls=world.walls.with_sides(shut=shut) if shut else world.walls,
            hedges=world.hedges | hedges,
            turnstiles=world.turnstiles + turnstiles,
        )
    )
    return renewal._replace(
        walls=tuple(side for side in renewal.walls if side not in walls),
        turnstiles=tuple(each for each in renewal.turnstiles if each not in turnstiles),
    )


def _sides_reached(layout: Layout, cells: tuple[Cell, ...]) -> Iterator[Side]:
    """A side's turn comes with the later of its two cells, as a tunnel's does when it breaks through."""
    places = layout.places
    for cell in cells:
        for way in DIRECTIONS:
            if places.get(beside(cell, way), len(places)) < places[cell]:
                yield side_of(cell, way)


def _sides_in_use(tick: Tick) -> set[Side]:
    """A train counts with all of its trail, on which the next moths will fall in."""
    points = [hunter.at for hunter in tick.hunters]
    for player in tick.players:
        points += player.runner.at, *player.train.trail
    return {
        ((row // CELL_UNITS, col // CELL_UNITS), DOWN if row % CELL_UNITS else RIGHT)
        for row, col in points
        if row % CELL_UNITS or col % CELL_UNITS
    }
