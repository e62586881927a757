"""Each edit takes a level and the cursor's place, and returns a level or raises InputError to say why not.

An edit changes only its own thing. `mending.py` then puts right whatever depended on it.
"""

import math
from dataclasses import replace

from game.errors import InputError
from game.language import _
from game.maze.grid import DOWN, RIGHT, Cell, Side, beside
from game.rules.hunter_kind import HunterKind
from game.rules.level import Door, HunterStart, Lantern, Level
from game.rules.limits import MAX_LIGHT_CELLS
from game.rules.loot import Loot

HalfCell = tuple[int, int]
"""(row, col) in half cells: both even in a cell, one odd on a side, both odd on a corner."""


def half_cell_of(cell: Cell) -> HalfCell:
    return 2 * cell[0], 2 * cell[1]


def cell_at(at: HalfCell) -> Cell:
    return at[0] // 2, at[1] // 2


def is_cell(at: HalfCell) -> bool:
    return not (at[0] % 2 or at[1] % 2)


def side_at(at: HalfCell) -> Side | None:
    if at[0] % 2 == at[1] % 2:
        return None
    return cell_at(at), DOWN if at[0] % 2 else RIGHT


def door_at(level: Level, at: HalfCell) -> Door | None:
    side = side_at(at)
    return next((door for door in level.doors if side and _cells_of(door.side) == _cells_of(side)), None)


def build_wall(level: Level, at: HalfCell) -> Level:
    maze, cell = level.maze, cell_at(at)
    if maze.blocks:
        _refuse_start_or_exit(level, cell)
        emptied = _cleared(_without_hunter(level, cell), cell)
        return replace(emptied, maze=maze.with_block(cell, solid=True))
    side = side_at(at)
    return replace(level, maze=maze.with_sides(shut=[side])) if side else level


def erase(level: Level, at: HalfCell) -> Level:
    """Takes away the topmost thing. In a maze of blocks, a bare cell gives up a door beside it."""
    maze, cell = level.maze, cell_at(at)
    if side := side_at(at):
        turnstiles = tuple(turnstile for turnstile in level.turnstiles if side not in turnstile.sides)
        opened = replace(level, maze=maze.with_sides(opened=[side]), turnstiles=turnstiles)
        return _without_door(opened, door_at(level, at))
    if not is_cell(at):
        return level
    if not maze.is_open(cell):
        return replace(level, maze=maze.with_block(cell, solid=False))
    if _has_hunter(level, cell):
        return _without_hunter(level, cell)
    if cell in level.loot or cell in level.lantern_numbers:
        return _cleared(level, cell)
    if cell == level.breach:
        return replace(level, breach=None)
    if cell == level.queen:
        return replace(level, queen=None)
    if cell in level.cracks or not maze.blocks:
        return replace(level, cracks=tuple(crack for crack in level.cracks if crack != cell))
    return _without_door(level, next((door for door in level.doors if cell in _cells_of(door.side)), None))


def has_contents(level: Level, cell: Cell) -> bool:
    """Whether there is something to erase on this cell."""
    lying = level.loot, level.lantern_numbers, level.cracks, (level.breach, level.queen)
    return _has_hunter(level, cell) or any(cell in cells for cells in lying)


def move_start(level: Level, at: HalfCell) -> Level:
    if cell_at(at) == level.start:
        return level
    cell = _free_floor_at(level, at)
    return replace(_cleared(_without_hunter(level, cell), cell), start=cell)


def move_exit(level: Level, at: HalfCell) -> Level:
    if cell_at(at) == level.exit:
        return level
    cell = _free_floor_at(level, at)
    return replace(_cleared(level, cell), exit=cell)


def place_loot(loot: Loot, level: Level, at: HalfCell) -> Level:
    cell = _free_floor_at(level, at)
    is_taken = cell in level.loot or cell in level.lantern_numbers
    if level.loot.get(cell) is loot or (loot is Loot.SPARK and is_taken):  # dragged sparks replace nothing
        return level
    cleared = _cleared(level, cell)
    return replace(cleared, loot={**cleared.loot, cell: loot})


def place_lantern(level: Level, at: HalfCell) -> Level:
    """A new lantern needs one moth. One that is there already needs one more."""
    cell = _free_floor_at(level, at)
    if cell in level.lantern_numbers:
        raised = (Lantern(cell, each.needs + 1) if each.cell == cell else each for each in level.lanterns)
        return replace(level, lanterns=tuple(raised))
    return replace(_cleared(level, cell), lanterns=(*level.lanterns, Lantern(cell, 1)))


def place_door(level: Level, at: HalfCell) -> Level:
    """A new door starts open, and takes a thin wall's place. One that is there already changes its beat."""
    if not (side := side_at(at)):
        raise InputError(_("a door stands between two cells; move half a step, onto a line"))
    if old := door_at(level, at):
        new = Door(old.side, 0 if old.phase_ticks else level.tuning.door_open_ticks)
        return replace(level, doors=tuple(new if door is old else door for door in level.doors))
    if not all(map(level.maze.is_open, _cells_of(side))):
        raise InputError(_("a door needs floor on both sides; erase the wall first"))
    return replace(level, maze=level.maze.with_sides(opened=[side]), doors=(*level.doors, Door(side)))


def light_as_far_as(level: Level, at: HalfCell) -> Level:
    """Makes the level dark beyond this distance from the start. On the start itself, it is dark no more."""
    return replace(level, light_cells=min(MAX_LIGHT_CELLS, round(math.dist(level.start, cell_at(at)))))


def place_hunter(kind: HunterKind, level: Level, at: HalfCell) -> Level:
    cell = _free_floor_at(level, at)
    if any(hunter.cell == cell and hunter.kind is kind for hunter in level.hunters):
        return level
    return replace(level, hunters=(*_without_hunter(level, cell).hunters, HunterStart(kind, cell)))


def _free_floor_at(level: Level, at: HalfCell) -> Cell:
    if not level.maze.is_open(cell := cell_at(at)):
        raise InputError(_("that is solid wall; erase it first"))
    _refuse_start_or_exit(level, cell)
    return cell


def _refuse_start_or_exit(level: Level, cell: Cell) -> None:
    if cell == level.start:
        raise InputError(_("the start is there; move it first"))
    if cell == level.exit:
        raise InputError(_("the exit is there; move it first"))


def _cells_of(side: Side) -> set[Cell]:
    return {side[0], beside(*side)}


def _without_door(level: Level, gone: Door | None) -> Level:
    return replace(level, doors=tuple(door for door in level.doors if door is not gone))


def _has_hunter(level: Level, cell: Cell) -> bool:
    return any(hunter.cell == cell for hunter in level.hunters)


def _without_hunter(level: Level, cell: Cell) -> Level:
    return replace(level, hunters=tuple(hunter for hunter in level.hunters if hunter.cell != cell))


def _cleared(level: Level, cell: Cell) -> Level:
    """Without the loot or lantern on this cell."""
    if cell in level.lantern_numbers:
        return replace(level, lanterns=tuple(lantern for lantern in level.lanterns if lantern.cell != cell))
    if cell not in level.loot:
        return level
    return replace(level, loot={other: loot for other, loot in level.loot.items() if other != cell})
