"""Each edit takes a level and the cursor's place, and returns a level or raises InputError to say why not.

An edit changes only its own thing. `mending.py` then puts right whatever depended on it.
"""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import product

from game.errors import InputError
from game.formats.tuning_fields import DESCENT, nearest_rules
from game.language import N_, _
from game.maze.grid import Cell, Maze, beside
from game.maze.search import distances
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind, HunterStart, Level
from game.rules.limits import MAX_LIGHT_CELLS
from game.rules.loot import Loot
from game.rules.space import CELL_UNITS
from game.rules.world import Turnstile
from game.ui.workshop.model.things import (
    FIXED,
    HalfCell,
    Part,
    Thing,
    cell_at,
    is_cell,
    side_at,
    things_at,
    things_of,
    with_things,
)

TRAILS = (Loot.MOTH, Loot.SPARK)  # laid in lines
_HUNTER_SPEED_UNITS, _THIEF_SPEED_UNITS = 70, 85  # by Descent's rules
_LANTERN_NEEDS = {GoalKind.VIGIL: 9, GoalKind.BEACON: 12, GoalKind.RUSH: 1}
_USUAL_NEED = 5
CLIMB_ROW_TICKS = range(12, 181, 6)
_GOALS_OF_LANTERNS_ALONE = (GoalKind.KEYS, GoalKind.CLIMB, *_LANTERN_NEEDS)
_IN_THE_WAY = {
    Part.START: N_("the start is there; move it first"),
    Part.EXIT: N_("the exit is there; move it first"),
    Part.FURNACE: N_("the furnace is there; move it first"),
}


class NoRoomError(InputError):
    """A stroke that is under way passes over such a place without complaint."""


def put(level: Level, new: Thing, instead_of: Thing | None = None) -> Level:
    """It replaces whatever it cannot share its place with. A unique thing moves there."""
    if is_cell(new.at) and new.part is not Part.HEDGE and not level.maze.is_open(new.cell):
        raise NoRoomError(_("that is solid wall; dig a corridor first"))
    things = things_of(level)
    if new.is_unique:
        instead_of = next((each for each in things if each.is_unique and each.part is new.part), None)
    in_the_way = [each for each in things if each.clashes_with(new) and each != instead_of]
    _refuse_fixed(in_the_way)
    kept = [new if each == instead_of else each for each in things if each not in in_the_way]
    return with_things(level, kept if instead_of else [*kept, new])


def reshaped(maze: Maze, *, dug: Iterable[Cell] = (), filled: Iterable[Cell] = ()) -> Maze:
    """Only a maze of blocks changes, and only within its edges."""
    for cells, is_solid in ((dug, False), (filled, True)):
        for cell in filter(maze.contains, cells if maze.blocks else ()):
            maze = maze.with_block(cell, solid=is_solid)
    return maze


def build_wall(level: Level, at: HalfCell) -> Level:
    side, maze = side_at(at), level.maze
    if not (maze.blocks or side):
        raise NoRoomError(_("a wall stands between two cells; move half a step, onto a line"))
    return _cleared(level, at, maze.with_sides(shut=[side]) if side else reshaped(maze, filled=[cell_at(at)]))


def dig(level: Level, at: HalfCell) -> Level:
    side, maze = side_at(at), level.maze
    opened = maze.with_sides(opened=[side]) if side else reshaped(maze, dug=[cell_at(at)])
    return level if opened == maze else _cleared(level, at, opened)


def erase(level: Level, at: HalfCell) -> Level:
    """Takes away the topmost thing, or else a door or a turnstile beside this place, or else the wall."""
    things, here = things_of(level), things_at(level, at)
    if here and here[0].part is Part.HEDGE:
        return dig(level, at)
    beside_it = [each for each in things if _reaches(each, at, level.maze)]
    gone = next((each for each in here or beside_it if each.part not in FIXED), None)
    if gone:
        return with_things(level, (each for each in things if each != gone))
    return dig(level, at) if is_cell(at) or not level.maze.blocks else level


def place(part: Part, goal: GoalKind | None, level: Level, at: HalfCell) -> Level:
    """For a thing that is only a place. It makes `goal` the level's."""
    return _aimed(put(level, Thing(part, at)), goal)


def place_exit(level: Level, at: HalfCell) -> Level:
    if not level.rules.has_exit:
        raise InputError(_("a boss’s fight or an arena has no exit"))
    return put(level, Thing(Part.EXIT, at))


def place_summit(level: Level, at: HalfCell) -> Level:
    """The exit of a climb. Used on that, it makes it a plain exit again."""
    is_again = level.goal is GoalKind.CLIMB and level.exit == cell_at(at)
    placed = place(Part.EXIT, GoalKind.KEYS if is_again else GoalKind.CLIMB, level, at)
    if level.goal is GoalKind.CLIMB:
        return placed
    # The dark starts slow enough for this shape of maze: in a wide one, most of the way is sideways.
    steps = distances(placed.maze, placed.start)[placed.maze.index(placed.exit)]
    run_ticks = steps * CELL_UNITS // placed.tuning.run_speed_units
    row_ticks = 2 * run_ticks // max(1, placed.start[0] - placed.exit[0])
    ticks = min(CLIMB_ROW_TICKS, key=lambda each: abs(each - max(row_ticks, level.tuning.water_step_ticks)))
    return replace(placed, tuning=replace(placed.tuning, water_step_ticks=ticks))


def place_loot(loot: Loot, level: Level, at: HalfCell) -> Level:
    lying = level.loot.get(cell_at(at))
    if lying is loot or (
        loot in TRAILS and (lying not in (None, *TRAILS) or cell_at(at) in level.lantern_numbers)
    ):
        return level  # a trail goes round what is there
    is_new_goal = loot is Loot.KEY and level.goal is GoalKind.CLIMB
    return _aimed(put(level, Thing(Part.LOOT, at, loot)), GoalKind.KEYS if is_new_goal else None)


def place_lantern(goal: GoalKind, level: Level, at: HalfCell) -> Level:
    """A plain one leaves a thief, a flood, a queen or a boss as the goal. Any other makes all of its kind."""
    if cell_at(at) not in level.lantern_numbers:
        level = put(level, Thing(Part.LANTERN, at, _LANTERN_NEEDS.get(goal, _USUAL_NEED)))
    keeps_goal = goal is GoalKind.LANTERNS and level.goal not in _GOALS_OF_LANTERNS_ALONE
    return _aimed(level, None if keeps_goal else goal)


def place_hunter(kind: HunterKind, level: Level, at: HalfCell) -> Level:
    """A new one is as quick as the last that was placed."""
    if any(hunter.cell == cell_at(at) and hunter.kind is kind for hunter in level.hunters):
        return level
    speed_units = _THIEF_SPEED_UNITS if kind.carries_key else _HUNTER_SPEED_UNITS
    speed_units = speed_units if nearest_rules(level) == DESCENT else HunterStart.speed_units
    for hunter in level.hunters:
        if hunter.kind.carries_key == kind.carries_key and not hunter.kind.is_boss:
            speed_units = hunter.speed_units
    hunter = HunterStart(kind, cell_at(at), speed_units)
    return _aimed(put(level, Thing(Part.HUNTER, at, hunter)), GoalKind.THIEF if kind.carries_key else None)


def place_sleeper(level: Level, at: HalfCell) -> Level:
    if level.goal is not GoalKind.RUSH:
        raise InputError(_("sleepers belong in an arena; place an Arena lantern first"))
    return level if cell_at(at) in level.sleepers else put(level, Thing(Part.SLEEPER, at))


def place_crack(level: Level, at: HalfCell) -> Level:
    cracked = level if cell_at(at) in level.cracks else put(level, Thing(Part.CRACK, at))
    if cell_at(at) not in cracked.cracks:
        raise NoRoomError(_("the start, the exit and lanterns need firm floor"))
    return cracked


def place_hedge(level: Level, at: HalfCell) -> Level:
    hedged = put(build_wall(as_corridors(level), at), Thing(Part.HEDGE, at))
    if not things_at(hedged, at):
        raise NoRoomError(_("a hedge needs a corridor before and behind it, and wall on both sides"))
    return hedged


def place_turnstile(level: Level, at: HalfCell) -> Level:
    """It clears the four cells round it. One that is there already turns."""
    (row, col), maze, was = cell_at(at), level.maze, things_at(level, at)
    if at[0] % 2 and at[1] % 2:
        maze = reshaped(maze, dug=product((row, row + 1), (col, col + 1)))
        maze = maze.with_sides(opened=Turnstile((row, col), True).sides)
        cleared = with_things(as_corridors(level), things_of(level), maze)
        turned = put(cleared, Thing(Part.TURNSTILE, at, not (was and was[0].value)))
        if things_at(turned, at):
            return turned
    raise NoRoomError(_("a turnstile needs four cells, with no door or other turnstile between them"))


def place_door(level: Level, at: HalfCell) -> Level:
    """A new door starts open, and takes a thin wall's place. One that is there already changes its beat."""
    if not (side := side_at(at)):
        raise InputError(_("a door stands between two cells; move half a step, onto a line"))
    if not (level.maze.is_open(side[0]) and level.maze.is_open(beside(*side))):
        raise InputError(_("a door needs floor on both sides; erase the wall first"))
    old = next((each for each in things_at(level, at) if each.part is Part.DOOR), None)
    phase_ticks = level.tuning.door_open_ticks if old and not old.value else 0
    return put(dig(level, at), Thing(Part.DOOR, at, phase_ticks), old)


def light_as_far_as(level: Level, at: HalfCell) -> Level:
    """Makes the level dark beyond this distance from the start. On the start itself, it is dark no more."""
    return replace(level, light_cells=min(MAX_LIGHT_CELLS, round(math.dist(level.start, cell_at(at)))))


def as_corridors(level: Level) -> Level:
    """A plain maze of blocks must become one of corridors to take a hedge, a turnstile or a boss."""
    return replace(level, has_corridors=level.maze.blocks)


def _aimed(level: Level, goal: GoalKind | None) -> Level:
    return replace(level, goal=goal) if goal else level


def _cleared(level: Level, at: HalfCell, maze: Maze) -> Level:
    _refuse_fixed(things_at(level, at))
    return with_things(level, (thing for thing in things_of(level) if thing.at != at), maze)


def _reaches(thing: Thing, at: HalfCell, maze: Maze) -> bool:
    """Among blocks the cursor keeps to cells, and must still erase what stands between them."""
    is_near = max(abs(thing.at[0] - at[0]), abs(thing.at[1] - at[1])) == 1
    if maze.blocks:
        return is_near and thing.part in (Part.DOOR, Part.TURNSTILE)
    return is_near and thing.part is Part.TURNSTILE and not is_cell(at)


def _refuse_fixed(things: Iterable[Thing]) -> None:
    for thing in things:
        if thing.part in FIXED:
            raise NoRoomError(_(_IN_THE_WAY[thing.part]))
