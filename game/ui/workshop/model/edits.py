"""Each edit takes a level and the cursor's place, and returns a level or raises InputError to say why not."""

from dataclasses import replace

from game.errors import InputError
from game.maze.grid import DOWN, RIGHT, Cell, Maze, Side
from game.rules.level import HunterKind, HunterStart, Level, Loot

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


def build_wall(level: Level, at: HalfCell) -> Level:
    maze, cell = level.maze, cell_at(at)
    if maze.blocks:
        _refuse_start_or_exit(level, cell)
        emptied = _without_loot(_without_hunter(level, cell), cell)
        return _with_maze(emptied, maze.with_block(cell, solid=True))
    side = side_at(at)
    return _with_maze(level, maze.with_sides(shut=[side])) if side else level


def erase(level: Level, at: HalfCell) -> Level:
    """Takes away the topmost thing: a door or a wall, a hunter, or else loot."""
    maze, cell = level.maze, cell_at(at)
    if side := side_at(at):
        doors = tuple(door for door in level.doors if door.side != side)
        return replace(level, maze=maze.with_sides(opened=[side]), doors=doors)
    if not is_cell(at):
        return level
    if not maze.is_open(cell):
        return replace(level, maze=maze.with_block(cell, solid=False))
    return _without_hunter(level, cell) if _has_hunter(level, cell) else _without_loot(level, cell)


def move_start(level: Level, at: HalfCell) -> Level:
    cell = _floor_at(level, at)
    if cell == level.start:
        return level
    _refuse_start_or_exit(level, cell)
    return replace(_without_loot(_without_hunter(level, cell), cell), start=cell)


def move_exit(level: Level, at: HalfCell) -> Level:
    cell = _floor_at(level, at)
    if cell == level.exit:
        return level
    _refuse_start_or_exit(level, cell)
    return replace(_without_loot(level, cell), exit=cell)


def place_loot(loot: Loot, level: Level, at: HalfCell) -> Level:
    cell = _floor_at(level, at)
    _refuse_start_or_exit(level, cell)
    if loot is Loot.SPARK and cell in level.loot:  # dragging sparks must not replace other loot
        return level
    return replace(level, loot={**level.loot, cell: loot})


def place_hunter(kind: HunterKind, level: Level, at: HalfCell) -> Level:
    cell = _floor_at(level, at)
    _refuse_start_or_exit(level, cell)
    if any(hunter.cell == cell and hunter.kind is kind for hunter in level.hunters):
        return level
    return replace(level, hunters=(*_without_hunter(level, cell).hunters, HunterStart(kind, cell)))


def _floor_at(level: Level, at: HalfCell) -> Cell:
    if not level.maze.is_open(cell := cell_at(at)):
        raise InputError("that is solid wall; erase it first")
    return cell


def _refuse_start_or_exit(level: Level, cell: Cell) -> None:
    if cell in (level.start, level.exit):
        raise InputError(f"the {'start' if cell == level.start else 'exit'} is there; move it first")


def _has_hunter(level: Level, cell: Cell) -> bool:
    return any(hunter.cell == cell for hunter in level.hunters)


def _without_hunter(level: Level, cell: Cell) -> Level:
    return replace(level, hunters=tuple(hunter for hunter in level.hunters if hunter.cell != cell))


def _without_loot(level: Level, cell: Cell) -> Level:
    if cell not in level.loot:
        return level
    return replace(level, loot={other: loot for other, loot in level.loot.items() if other != cell})


def _with_maze(level: Level, maze: Maze) -> Level:
    """Also removes any door whose doorway is now a wall."""
    return replace(level, maze=maze, doors=tuple(door for door in level.doors if maze.can_go(*door.side)))
