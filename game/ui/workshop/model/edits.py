"""Each edit takes a level and the cursor's place, and returns a level or raises InputError to say why not."""

from dataclasses import replace

from game.errors import InputError
from game.maze.grid import DOWN, RIGHT, Cell, Maze, Side
from game.rules.level import GoalKind, HunterKind, HunterStart, Lantern, Level, Loot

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
        emptied = _cleared(_without_hunter(level, cell), cell)
        return _with_maze(emptied, maze.with_block(cell, solid=True))
    side = side_at(at)
    return _with_maze(level, maze.with_sides(shut=[side])) if side else level


def erase(level: Level, at: HalfCell) -> Level:
    """Takes away the topmost thing: a door or a wall, a hunter, or else loot or a lantern."""
    maze, cell = level.maze, cell_at(at)
    if side := side_at(at):
        doors = tuple(door for door in level.doors if door.side != side)
        return replace(level, maze=maze.with_sides(opened=[side]), doors=doors)
    if not is_cell(at):
        return level
    if not maze.is_open(cell):
        return replace(level, maze=maze.with_block(cell, solid=False))
    return _without_hunter(level, cell) if _has_hunter(level, cell) else _cleared(level, cell)


def move_start(level: Level, at: HalfCell) -> Level:
    cell = _floor_at(level, at)
    if cell == level.start:
        return level
    _refuse_start_or_exit(level, cell)
    return replace(_cleared(_without_hunter(level, cell), cell), start=cell)


def move_exit(level: Level, at: HalfCell) -> Level:
    cell = _floor_at(level, at)
    if cell == level.exit:
        return level
    _refuse_start_or_exit(level, cell)
    return replace(_cleared(level, cell), exit=cell)


def place_loot(loot: Loot, level: Level, at: HalfCell) -> Level:
    cell = _floor_at(level, at)
    _refuse_start_or_exit(level, cell)
    is_taken = cell in level.loot or cell in level.lantern_numbers
    if level.loot.get(cell) is loot or (loot is Loot.SPARK and is_taken):  # dragged sparks replace nothing
        return level
    cleared = _cleared(level, cell)
    return replace(cleared, loot={**cleared.loot, cell: loot})


def place_lantern(level: Level, at: HalfCell) -> Level:
    """A new lantern needs one moth. One that is there already needs one more."""
    cell = _floor_at(level, at)
    _refuse_start_or_exit(level, cell)
    if cell in level.lantern_numbers:
        raised = (Lantern(cell, each.needs + 1) if each.cell == cell else each for each in level.lanterns)
        return replace(level, lanterns=tuple(raised))
    cleared = _cleared(level, cell)
    lanterns = (*level.lanterns, Lantern(cell, 1))
    return replace(cleared, goal=GoalKind.LANTERNS, lanterns=lanterns)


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


def _cleared(level: Level, cell: Cell) -> Level:
    """Without the loot or lantern on this cell, or a goal or a star that depended on it."""
    if cell in level.lantern_numbers:
        if lanterns := tuple(lantern for lantern in level.lanterns if lantern.cell != cell):
            return replace(level, lanterns=lanterns)
        return replace(level, lanterns=(), goal=GoalKind.KEYS, star_train=0)
    if cell not in level.loot:
        return level
    level = replace(level, loot={other: loot for other, loot in level.loot.items() if other != cell})
    return replace(level, star_train=min(level.star_train, len(level.moths)))


def _with_maze(level: Level, maze: Maze) -> Level:
    """Also removes any door whose doorway is now a wall."""
    return replace(level, maze=maze, doors=tuple(door for door in level.doors if maze.can_go(*door.side)))
