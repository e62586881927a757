"""Each edit takes a level and a point, and returns a level or raises InputError to say why not."""

from dataclasses import replace

from game.errors import InputError
from game.maze.grid import DOWN, RIGHT, Cell, Maze, Side
from game.rules.level import HunterKind, HunterStart, Level, Loot

HalfCell = tuple[int, int]
"""(row, col) in half cells: both even in a cell, one odd on a side, both odd on a post."""


def point_of(cell: Cell) -> HalfCell:
    return 2 * cell[0], 2 * cell[1]


def cell_at(point: HalfCell) -> Cell:
    return point[0] // 2, point[1] // 2


def is_cell(point: HalfCell) -> bool:
    return not (point[0] % 2 or point[1] % 2)


def side_at(point: HalfCell) -> Side | None:
    if point[0] % 2 == point[1] % 2:
        return None
    return cell_at(point), DOWN if point[0] % 2 else RIGHT


def build_wall(level: Level, point: HalfCell) -> Level:
    maze, cell = level.maze, cell_at(point)
    if maze.blocks:
        _keep_clear(level, cell)
        emptied = _without_loot(_without_enemy(level, cell), cell)
        return _with_maze(emptied, maze.with_block(cell, solid=True))
    side = side_at(point)
    return _with_maze(level, maze.with_sides(shut=[side])) if side else level


def erase(level: Level, point: HalfCell) -> Level:
    """Takes away the topmost thing: a door or a wall, an enemy, or else loot."""
    maze, cell = level.maze, cell_at(point)
    if side := side_at(point):
        doors = tuple(door for door in level.doors if door.side != side)
        return replace(level, maze=maze.with_sides(opened=[side]), doors=doors)
    if not is_cell(point):
        return level
    if not maze.is_open(cell):
        return replace(level, maze=maze.with_block(cell, solid=False))
    return _without_enemy(level, cell) if _has_enemy(level, cell) else _without_loot(level, cell)


def move_start(level: Level, point: HalfCell) -> Level:
    cell = _floor_at(level, point)
    if cell == level.start:
        return level
    _keep_clear(level, cell)
    return replace(_without_loot(_without_enemy(level, cell), cell), start=cell)


def move_exit(level: Level, point: HalfCell) -> Level:
    cell = _floor_at(level, point)
    if cell == level.exit:
        return level
    _keep_clear(level, cell)
    return replace(_without_loot(level, cell), exit=cell)


def place_loot(loot: Loot, level: Level, point: HalfCell) -> Level:
    cell = _floor_at(level, point)
    _keep_clear(level, cell)
    if loot is Loot.SPARK and cell in level.loot:  # a trail of sparks runs past a key, not over it
        return level
    return replace(level, loot={**level.loot, cell: loot})


def place_enemy(kind: HunterKind, level: Level, point: HalfCell) -> Level:
    cell = _floor_at(level, point)
    _keep_clear(level, cell)
    if any(enemy.cell == cell and enemy.kind is kind for enemy in level.hunters):
        return level
    return replace(level, hunters=(*_without_enemy(level, cell).hunters, HunterStart(kind, cell)))


def _floor_at(level: Level, point: HalfCell) -> Cell:
    if not level.maze.is_open(cell := cell_at(point)):
        raise InputError("that is solid wall; erase it first")
    return cell


def _keep_clear(level: Level, cell: Cell) -> None:
    if cell in (level.start, level.exit):
        raise InputError(f"the {'start' if cell == level.start else 'exit'} is there; move it first")


def _has_enemy(level: Level, cell: Cell) -> bool:
    return any(enemy.cell == cell for enemy in level.hunters)


def _without_enemy(level: Level, cell: Cell) -> Level:
    return replace(level, hunters=tuple(enemy for enemy in level.hunters if enemy.cell != cell))


def _without_loot(level: Level, cell: Cell) -> Level:
    if cell not in level.loot:
        return level
    return replace(level, loot={other: loot for other, loot in level.loot.items() if other != cell})


def _with_maze(level: Level, maze: Maze) -> Level:
    """A door goes with its doorway."""
    return replace(level, maze=maze, doors=tuple(door for door in level.doors if maze.can_go(*door.side)))
