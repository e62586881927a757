"""A delivery makes the other half carve itself anew, in two sweeps across it.

The first only opens ways and clears twists, so the old layout's ways are all still there. The second raises
walls and lays twists and loot, and by then the new layout's ways are all open. So the maze is never cut in
two. A wall or a turnstile waits while anything is in its place.
"""

from game.maze.grid import Cell
from game.rules.events import Delivered, Regrown, RenewalBegan, Swept
from game.rules.halves import Half, Layout
from game.rules.loot import Loot, LyingLoot
from game.rules.rush import blocks, thin_walls
from game.rules.rush.in_use import sides_in_use
from game.rules.state import Renewal
from game.rules.tick import Tick
from game.rules.world import with_ways

BEAT_TICKS = 3  # a sweep moves on only this often, so that the walls are not redrawn for every frame


def renew_halves(tick: Tick) -> None:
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
            if renewal.blocks:
                renewal = blocks.raise_what_is_clear(tick, half, renewal)
            if renewal.walls:
                renewal = thin_walls.raise_what_is_clear(tick, half, renewal)
            if renewal.turnstiles:
                renewal = _raise_turnstiles(tick, renewal)
        renewals[number] = renewal
    if tuple(renewals) != tick.rush.renewals:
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
    swept = set(map(half.placed, cells))
    world = (blocks.carved if layout.maze.blocks else thin_walls.carved)(tick.world, half, layout, cells)
    tick.world = with_ways(
        world._replace(
            cracks=world.cracks - swept,
            pits=tuple(pit for pit in world.pits if pit.cell not in swept),
            turnstiles=tuple(each for each in world.turnstiles if each.cell not in swept),
        )
    )


def _build(tick: Tick, half: Half, layout: Layout, cells: tuple[Cell, ...], renewal: Renewal) -> Renewal:
    """Fresh loot and sleepers replace what lay there. Walls and turnstiles join those that are waiting."""
    loot = tick.loot.as_dict()
    for cell in cells:
        loot.pop(half.placed(cell), None)
        if cell in layout.loot:
            loot[half.placed(cell)] = layout.loot[cell]
    tick.loot = LyingLoot(loot)
    if tick.level.sleepers:  # without any, the level leaves out those of its layouts too
        fresh = {half.placed(cell) for cell in layout.sleepers if cell in cells}
        tick.rush = tick.rush._replace(asleep=tick.rush.asleep.difference(map(half.placed, cells)) | fresh)
    if cracks := {half.placed(cell) for cell in layout.cracks if cell in cells}:
        tick.world = tick.world._replace(cracks=tick.world.cracks | cracks)
    turnstiles = (half.placed_turnstile(each) for each in layout.turnstiles if each.cell in cells)
    renewal = renewal._replace(turnstiles=(*renewal.turnstiles, *turnstiles))
    if layout.maze.blocks:
        solid = (half.placed(cell) for cell in cells if not layout.maze.is_open(cell))
        return renewal._replace(blocks=(*renewal.blocks, *solid))
    return renewal._replace(walls=(*renewal.walls, *thin_walls.due(half, layout, cells)))


def _raise_turnstiles(tick: Tick, renewal: Renewal) -> Renewal:
    in_use = sides_in_use(tick)
    clear = tuple(each for each in renewal.turnstiles if in_use.isdisjoint(each.arms))
    if clear:
        tick.world = with_ways(tick.world._replace(turnstiles=tick.world.turnstiles + clear))
    return renewal._replace(turnstiles=tuple(each for each in renewal.turnstiles if each not in clear))
