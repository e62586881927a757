"""Placing a boss, with the ground, the slabs, the lanterns and the moths that its fight needs."""

import math
from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from game.campaigns.corridors.strewing import Strewing
from game.errors import InputError
from game.language import _
from game.maze.dice import Dice
from game.maze.grid import Cell, Maze
from game.maze.search import distances
from game.rules.boss import PHASES, Boss
from game.rules.bosses import bramble, slagjaw_turnstiles
from game.rules.bosses.asterion import Asterion
from game.rules.bosses.bramble import Bramble
from game.rules.bosses.brinehorn import Brinehorn
from game.rules.bosses.marrow import Marrow
from game.rules.bosses.slagjaw import Slagjaw
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind, HunterStart, Level, Power
from game.rules.loot import Loot
from game.ui.workshop.model.edits import as_corridors, put, reshaped
from game.ui.workshop.model.maze_spec import MazeSpec
from game.ui.workshop.model.things import (
    HalfCell,
    Part,
    Thing,
    cell_at,
    free_cells,
    half_cell_of,
    things_of,
    with_things,
)
from game.work import finish

_BARRIERS = (Part.HEDGE, Part.DOOR, Part.TURNSTILE)
_AVENUE_REACH = 8  # cells either side of the furnace
_FEED_MOTHS, _HEAT_TICKS = 10, 1200
_SLABS = 5
_LANTERNS, _LANTERN_MOTHS, _LIGHT_CELLS = 6, 3, 5
_SNUFF_TICKS, _GAZE_REST_TICKS = 75, 190


class Fight(NamedTuple):
    set_up: Callable[[Level, Cell], Level]
    zone: str  # unless the maker has chosen one
    moths: int  # it is given more, if it has fewer
    sparks: int = 0


def place_boss(name: str, level: Level, at: HalfCell) -> Level:
    """The one that is there already only moves."""
    if not level.maze.blocks:
        raise InputError(_("a boss fights among corridors; begin a new maze of those"))
    if level.boss and level.boss.name == name:
        return move(level, next(thing for thing in things_of(level) if thing.is_boss), at)
    bare = with_things(level, (each for each in things_of(level) if not each.is_boss), _with_room(level.maze))
    bare = replace(
        as_corridors(bare), goal=GoalKind.BOSS, boss=Brinehorn(), boss_phases=(Power.NONE,) * PHASES
    )
    fight = FIGHTS[name]
    level = fight.set_up(bare, cell_at(at))
    level = replace(level, theme=level.theme or fight.zone)
    return _stocked(_stocked(level, Loot.MOTH, fight.moths), Loot.SPARK, fight.sparks)


def move(level: Level, thing: Thing, at: HalfCell) -> Level:
    """Old Bramble and the furnace take the ground round them along."""
    if at == thing.at:
        return level
    if thing.is_boss and isinstance(level.boss, Bramble):
        return _with_garden(level, cell_at(at))
    if thing.part is Part.FURNACE:
        return _with_works(level, cell_at(at))
    return put(level, thing._replace(at=at), thing)


def _with_room(maze: Maze) -> Maze:
    """The one corridor round an empty board has nowhere to dodge, so more are dug."""
    spec = MazeSpec(0, maze.width, maze.height, has_corridors=True)
    sides = spec.sides(maze.height)
    if maze.width in sides and maze.height in sides and maze == spec.empty_grid().maze:
        return reshaped(maze, dug=finish(spec.build()).maze.open_cells())
    return maze


def _with_boss(level: Level, boss: Boss, cell: Cell, speed_units: int) -> Level:
    hunter = HunterStart(HunterKind.BOSS, cell, speed_units)
    return put(replace(level, boss=boss), Thing(Part.HUNTER, half_cell_of(cell), hunter))


def _brinehorn(level: Level, cell: Cell) -> Level:
    """Only its charge may strike sparks, or a blaze would always be at hand."""
    no_sparks = {at: loot for at, loot in level.loot.items() if loot is not Loot.SPARK}
    return _with_boss(replace(level, loot=no_sparks), Brinehorn(), cell, 70)


def _bramble(level: Level, cell: Cell) -> Level:
    return _with_garden(replace(_without(level, (*_BARRIERS, Part.CRACK)), boss=Bramble(cell)), cell)


def _with_garden(level: Level, near: Cell) -> Level:
    tree = Bramble(_inside(level.maze, near, bramble.RING_RADIUS + 1, bramble.RING_RADIUS + 1))
    block = set(_square(tree.trunk, bramble.RING_RADIUS)).difference(tree.ring)
    boss = Thing(Part.HUNTER, half_cell_of(tree.trunk), HunterStart(HunterKind.BOSS, tree.trunk))
    others = [each for each in things_of(level) if not each.is_boss]
    maze = reshaped(level.maze, dug=tree.ring, filled=block)
    return with_things(level, [*_off(others, maze, {*block, *tree.ring}), boss], maze)


def _marrow(level: Level, cell: Cell) -> Level:
    level = _with_boss(_without(level, _BARRIERS), Marrow(), cell, 76)
    slabs = _spread(level, _SLABS - len(level.cracks), level.cracks)
    return replace(level, cracks=(*level.cracks, *slabs))


def _slagjaw(level: Level, cell: Cell) -> Level:
    boss = Slagjaw(cell, slagjaw_turnstiles.ring_corners(cell)[0], _FEED_MOTHS, _HEAT_TICKS)
    level = _with_works(replace(level, boss=boss), cell)
    assert isinstance(level.boss, Slagjaw)
    lair = (free_cells(level) or [level.boss.corner])[-1]
    return _with_boss(level, level.boss, lair, 68)


def _with_works(level: Level, near: Cell) -> Level:
    radius = slagjaw_turnstiles.RING_RADIUS
    row, col = furnace = _inside(level.maze, near, radius, slagjaw_turnstiles.SHORTEST_AVENUE_CELLS // 2)
    ring, square = slagjaw_turnstiles.ring_and_spurs(furnace), set(_square(furnace, radius))
    avenues = product((row - radius, row + radius), range(col - _AVENUE_REACH, col + _AVENUE_REACH + 1))
    maze = reshaped(level.maze, dug=[*ring, *avenues], filled=square.difference(ring))
    others = [each for each in things_of(level) if each.part is not Part.FURNACE]
    return with_things(level, [*_off(others, maze, square), Thing(Part.FURNACE, half_cell_of(furnace))], maze)


def _asterion(level: Level, cell: Cell) -> Level:
    level = _with_boss(level, Asterion(_SNUFF_TICKS, _GAZE_REST_TICKS), cell, 68)
    for each in _spread(level, _LANTERNS - len(level.lanterns), level.lantern_numbers):
        level = put(level, Thing(Part.LANTERN, half_cell_of(each), _LANTERN_MOTHS))
    return replace(level, light_cells=level.light_cells or _LIGHT_CELLS)


FIGHTS = {
    Brinehorn.name: Fight(_brinehorn, "cistern", moths=12),
    Bramble.name: Fight(_bramble, "thicket", moths=26, sparks=12),
    Marrow.name: Fight(_marrow, "crypt", moths=20),
    Slagjaw.name: Fight(_slagjaw, "foundry", moths=26),
    Asterion.name: Fight(_asterion, "abyss", moths=32),
}


def _without(level: Level, parts: Collection[Part]) -> Level:
    return with_things(level, (each for each in things_of(level) if each.part not in parts))


def _inside(maze: Maze, near: Cell, rows: int, cols: int) -> Cell:
    """The nearest cell that has so many on each side of it."""
    if maze.height <= 2 * rows or maze.width <= 2 * cols:
        cause = _("this boss needs a maze of at least {width}×{height}")
        raise InputError(cause.format(width=2 * cols + 1, height=2 * rows + 1))
    return max(rows, min(maze.height - 1 - rows, near[0])), max(cols, min(maze.width - 1 - cols, near[1]))


def _square(middle: Cell, radius: int) -> list[Cell]:
    steps = range(-radius, radius + 1)
    return [(middle[0] + down, middle[1] + right) for down, right in product(steps, steps)]


def _off(things: list[Thing], maze: Maze, cells: set[Cell]) -> list[Thing]:
    """Those on these cells are dropped, but a unique one steps aside to the nearest bare floor."""
    kept = [each for each in things if each.cell not in cells]
    for thing in (each for each in things if each.cell in cells and each.is_unique):
        taken = {each.cell for each in kept} | cells
        if not (room := [cell for cell in maze.open_cells() if cell not in taken]):
            raise InputError(_("there is no room for this boss; dig more corridors first"))
        kept.append(thing._replace(at=half_cell_of(min(room, key=lambda cell: math.dist(cell, thing.cell)))))
    return kept


def _spread(level: Level, count: int, others: Collection[Cell]) -> list[Cell]:
    """Cells in plain corridors, as far from each other as can be, and off the edge if they can."""
    maze, chosen = level.maze, list[Cell]()
    free = [cell for cell in free_cells(level) if len(maze.ways_out(cell)) == 2]
    inner = [(row, col) for row, col in free if 0 < row < maze.height - 1 and 0 < col < maze.width - 1]
    free = inner if len(inner) > 2 * count else free
    away = [distances(maze, cell) for cell in others or [level.start]]
    while free and len(chosen) < count:
        chosen.append(max(free, key=lambda cell: min(steps[maze.index(cell)] for steps in away)))
        free.remove(chosen[-1])
        away.append(distances(maze, chosen[-1]))
    return chosen


def _stocked(level: Level, loot: Loot, count: int) -> Level:
    free = set(free_cells(level)).difference(_kept_bare(level))
    strewing = Strewing(level.maze, set(level.maze.open_cells()) - free, Dice("fight", loot.value))
    strewing.loot = dict(level.loot)
    strewing.lay_all_over(loot, count)
    return replace(level, loot=strewing.loot)


def _kept_bare(level: Level) -> Collection[Cell]:
    if isinstance(level.boss, Slagjaw):
        return slagjaw_turnstiles.ring_and_spurs(level.boss.furnace)
    return level.boss.ring if isinstance(level.boss, Bramble) else ()
