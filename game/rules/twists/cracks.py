"""Cracked slabs, which fall in behind a flame for some seconds and take any hunter on them along."""

from game.maze.grid import Cell
from game.rules.events import FloorCracked, FloorFell, FloorRose, HunterFell
from game.rules.returning import sent_away
from game.rules.space import CELL_UNITS, centre, gap, nearest_cell
from game.rules.tick import Tick
from game.rules.world import Pit, with_ways


def shift_slabs(tick: Tick) -> None:
    if not tick.world.cracks:
        return
    for seat in tick.seats:
        player = tick.players[seat]
        if not player.is_out and crack(tick, nearest_cell(player.runner.at)):
            tick.count_twist()
    for pit in tick.world.pits:
        if tick.clock < pit.until:
            continue
        if pit.is_open:
            _replace_pit(tick, pit)
            tick.events.append(FloorRose(pit.cell))
        elif not _is_held_up(tick, pit.cell):
            open_pit(tick, pit)


def crack(tick: Tick, cell: Cell) -> bool:
    """Start a slab crumbling, if there is a whole one here."""
    world = tick.world
    if cell not in world.cracks or any(pit.cell == cell for pit in world.pits):
        return False
    tick.world = world._replace(pits=(*world.pits, Pit(cell, tick.clock + tick.tuning.crumble_ticks)))
    tick.events.append(FloorCracked(cell))
    return True


def open_pit(tick: Tick, pit: Pit) -> None:
    """The slab falls in now. Any hunter on it goes too, but for a boss, whose fight sees to that."""
    _replace_pit(tick, pit, Pit(pit.cell, tick.clock + tick.tuning.pit_ticks, is_open=True))
    tick.events.append(FloorFell(pit.cell))
    for place, hunter in enumerate(tick.hunters):
        if hunter.is_present and not hunter.kind.is_boss and nearest_cell(hunter.at) == pit.cell:
            tick.hunters[place] = sent_away(tick, hunter)
            tick.events.append(HunterFell(hunter.id, hunter.at))


def _replace_pit(tick: Tick, old: Pit, *new: Pit) -> None:
    others = tuple(pit for pit in tick.world.pits if pit != old)
    tick.world = with_ways(tick.world._replace(pits=others + new))


def _is_held_up(tick: Tick, cell: Cell) -> bool:
    """A slab never falls under a flame, an ember or the boss."""
    points = [tick.players[seat].runner.at for seat in tick.seats]
    points += [hunter.at for hunter in tick.hunters if hunter.kind.is_boss and hunter.is_present]
    return any(gap(tick.world.walls, point, centre(cell), CELL_UNITS) < CELL_UNITS for point in points)
