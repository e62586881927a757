"""All that stands in a level, as one list. So placing, erasing and mirroring are each written once."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple

from game.maze.grid import DOWN, OPPOSITE, RIGHT, Cell, Maze, Side, beside
from game.maze.search import distances
from game.rules.bosses.bramble import Bramble
from game.rules.bosses.slagjaw import Slagjaw
from game.rules.level import Door, HunterStart, Lantern, Level
from game.rules.space import side_of
from game.rules.world import Turnstile, hedge_cell, is_breakable, is_partition

HalfCell = tuple[int, int]
"""(row, col) in half cells: both even in a cell, one odd on a side, both odd on a corner."""


class Part(Enum):
    """Of several in one place, the first of these is on top."""

    HUNTER = auto()
    QUEEN = auto()
    START = auto()
    EXIT = auto()
    FURNACE = auto()
    LANTERN = auto()
    LOOT = auto()
    SLEEPER = auto()
    BREACH = auto()
    CRACK = auto()
    HEDGE = auto()
    DOOR = auto()
    TURNSTILE = auto()


FIXED = frozenset({Part.START, Part.EXIT, Part.FURNACE})  # they are moved, but never erased or covered
_ON_THE_FLOOR = FIXED | {Part.LANTERN, Part.LOOT}


class Thing(NamedTuple):
    part: Part
    at: HalfCell
    value: Any = None  # the loot, the hunter, a lantern's need, a door's phase, or whether it is upright

    @property
    def cell(self) -> Cell:
        return cell_at(self.at)

    @property
    def is_boss(self) -> bool:
        return self.part is Part.HUNTER and self.value.kind.is_boss

    @property
    def is_unique(self) -> bool:
        """A level has one at most, so it is never copied."""
        return self.is_boss or self.part in FIXED or self.part in (Part.QUEEN, Part.BREACH)

    def clashes_with(self, other: "Thing") -> bool:
        parts = {self.part, other.part}
        return self.at == other.at and (
            len(parts) == 1 or parts <= _ON_THE_FLOOR or parts == {Part.START, Part.HUNTER}
        )


def half_cell_of(cell: Cell) -> HalfCell:
    return 2 * cell[0], 2 * cell[1]


def cell_at(at: HalfCell) -> Cell:
    return at[0] // 2, at[1] // 2


def is_cell(at: HalfCell) -> bool:
    return not (at[0] % 2 or at[1] % 2)


def side_at(at: HalfCell) -> Side | None:
    return None if at[0] % 2 == at[1] % 2 else _side(at)


def things_at(level: Level, at: HalfCell) -> list[Thing]:
    """From the top down."""
    return sorted((thing for thing in things_of(level) if thing.at == at), key=lambda thing: thing.part.value)


def things_of(level: Level) -> list[Thing]:
    """An exit that never opens, as in a boss's fight, is left out."""
    boss = level.boss
    on_cells: dict[Part, Iterable[tuple[Cell, Any]]] = {
        Part.START: [(level.start, None)],
        Part.EXIT: [(level.exit, None)] * level.rules.has_exit,
        Part.FURNACE: [(boss.furnace, None)] if isinstance(boss, Slagjaw) else [],
        Part.QUEEN: [(level.queen, None)] if level.queen else [],
        Part.BREACH: [(level.breach, None)] if level.breach else [],
        Part.HUNTER: [(hunter.cell, hunter) for hunter in level.hunters],
        Part.LANTERN: [(lantern.cell, lantern.needs) for lantern in level.lanterns],
        Part.LOOT: level.loot.items(),
        Part.SLEEPER: [(cell, None) for cell in level.sleepers],
        Part.CRACK: [(cell, None) for cell in level.cracks],
    }
    maze = level.maze
    hedges = (half_cell_of(hedge_cell(maze, side)) if maze.blocks else _middle(side) for side in level.hedges)
    return [
        *(
            Thing(part, half_cell_of(cell), value)
            for part, found in on_cells.items()
            for cell, value in found
        ),
        *(Thing(Part.HEDGE, at) for at in dict.fromkeys(hedges)),
        *(Thing(Part.DOOR, _middle(door.side), door.phase_ticks) for door in level.doors),
        *(Thing(Part.TURNSTILE, (2 * row + 1, 2 * col + 1), up) for (row, col), up in level.turnstiles),
    ]


def with_things(level: Level, things: Iterable[Thing], maze: Maze | None = None) -> Level:
    """Those that the maze has no room for are left out, but the ground is dug away for a unique one."""
    maze, is_rooted = maze or level.maze, bool(level.boss and level.boss.is_rooted)
    by_part: dict[Part, list[Thing]] = {part: [] for part in Part}
    things = [thing for thing in things if maze.contains(thing.cell)]
    for thing in things:
        if thing.is_unique and not maze.is_open(thing.cell) and not (thing.is_boss and is_rooted):
            maze = maze.with_block(thing.cell, solid=False)
    for thing in things:
        if thing.is_boss or thing.part is Part.HEDGE or maze.is_open(thing.cell):
            by_part[thing.part].append(thing)

    def cells(part: Part) -> list[Cell]:
        return [thing.cell for thing in by_part[part]]

    (start,) = cells(Part.START)
    exit_cell = next(iter(cells(Part.EXIT) or cells(Part.FURNACE)), start)
    firm = {start, exit_cell, *cells(Part.LANTERN)}
    doors = tuple(Door(_side(at), phase) for _, at, phase in by_part[Part.DOOR] if maze.can_go(*_side(at)))
    hedges = [side for thing in by_part[Part.HEDGE] for side in _hedge_sides(maze, thing.at)]
    level = replace(
        level,
        maze=maze,
        start=start,
        exit=exit_cell,
        loot={thing.cell: thing.value for thing in by_part[Part.LOOT]},
        hunters=tuple(replace(thing.value, cell=thing.cell) for thing in by_part[Part.HUNTER]),
        lanterns=tuple(Lantern(thing.cell, thing.value) for thing in by_part[Part.LANTERN]),
        queen=next(iter(cells(Part.QUEEN)), None),
        breach=next(iter(cells(Part.BREACH)), None),
        sleepers=tuple(cells(Part.SLEEPER)),
        cracks=tuple(cell for cell in cells(Part.CRACK) if cell not in firm),
        hedges=level.hedges if set(hedges) == set(level.hedges) else tuple(hedges),
        doors=doors,
        turnstiles=tuple(_turnstiles_with_room(maze, by_part[Part.TURNSTILE], doors)),
    )
    return _with_boss_in_place(level, cells(Part.FURNACE))


def free_cells(level: Level) -> list[Cell]:
    """The bare floor that can be reached, from the nearest to the furthest."""
    maze, taken = level.maze, {thing.at for thing in things_of(level)}
    steps = distances(maze, level.start)
    free = [cell for cell in maze.open_cells() if half_cell_of(cell) not in taken]
    return sorted(
        (cell for cell in free if steps[maze.index(cell)] > 0), key=lambda at: steps[maze.index(at)]
    )


def _with_boss_in_place(level: Level, furnaces: list[Cell]) -> Level:
    boss: HunterStart | None = next((hunter for hunter in level.hunters if hunter.kind.is_boss), None)
    if isinstance(level.boss, Bramble) and boss:
        return replace(level, boss=Bramble(boss.cell))
    if isinstance(was := level.boss, Slagjaw) and furnaces:
        row, col = furnaces[0]
        corner = row + was.corner[0] - was.furnace[0], col + was.corner[1] - was.furnace[1]
        return replace(level, boss=replace(was, furnace=furnaces[0], corner=corner))
    return level


def _hedge_sides(maze: Maze, at: HalfCell) -> list[Side]:
    """None if no hedge can stand there."""
    if not maze.blocks:
        return [_side(at)] if is_breakable(maze, _side(at)) else []
    cell = cell_at(at)
    for way in (DOWN, RIGHT):
        if is_partition(maze, before := (beside(cell, OPPOSITE[way]), way)):
            return [before, (cell, way)]
    return []


def _turnstiles_with_room(maze: Maze, things: list[Thing], doors: Iterable[Door]) -> Iterator[Turnstile]:
    taken = {door.side for door in doors}
    for thing in things:
        turnstile = Turnstile(thing.cell, thing.value)
        if all(
            maze.contains(side[0]) and maze.can_go(*side) and side not in taken for side in turnstile.sides
        ):
            taken.update(turnstile.sides)
            yield turnstile


def _side(at: HalfCell) -> Side:
    return cell_at(at), DOWN if at[0] % 2 else RIGHT


def _middle(side: Side) -> HalfCell:
    (row, col), way = side_of(*side)
    return 2 * row + (way is DOWN), 2 * col + (way is RIGHT)
