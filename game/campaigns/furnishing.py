"""Turns a maze file's pellets, prizes and ghosts into a level by Descent's rules.

Such a file asks its player to sweep the maze. So does the level: its lanterns stand far apart, and need most
of its moths.
"""

import math
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial
from itertools import chain, cycle

from game.maze.grid import Cell, Maze
from game.maze.search import distances, distances_from_any
from game.maze_files.maze_file import Thing
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind, HunterStart, Lantern, Level
from game.rules.limits import MAX_MOTHS, hunter_limit
from game.rules.loot import Loot

_MOTH_LINE_CELLS = 4
_USUAL_MOST_MOTHS = 48
_MOTHS_PER_LANTERN, _MOST_LANTERNS, _MOST_NEEDED = 8, 4, 8
_MOST_STAR_TRAIN = 12
_BLAZES = 3  # that the sparks are good for, however thickly they lie
_NEAREST_HUNTER_STEPS = 4
_MOST_HUNTERS = 6
_LONE_SPEED_PERCENT, _SPEED_PERCENT_PER_PARTNER = 72, -3
_PACK = HunterKind.AMBUSHER, HunterKind.FLANKER  # no owl: in a den, it would never wake


def furthest(maze: Maze, taken: Collection[Cell], among: Collection[Cell]) -> Cell:
    steps = distances_from_any(maze, taken)[0]
    return max(among, key=lambda cell: steps[maze.index(cell)])


def furnished(bare: Level, things: Mapping[Cell, Thing]) -> Level:
    """Prizes become moths, pellets become sparks with lines of moths among them, and ghosts hunters."""
    maze, ends = bare.maze, (bare.start, bare.exit)
    from_start = distances(maze, bare.start)
    steps = {cell: count for cell in maze.open_cells() if (count := from_start[maze.index(cell)]) > 0}
    free = [cell for cell in steps if cell != bare.exit]
    pellets, prizes = (
        [cell for cell in free if things.get(cell) is kind] for kind in (Thing.PELLET, Thing.PRIZE)
    )
    if len(prizes) > _USUAL_MOST_MOTHS or len(pellets) < 3 * _MOTH_LINE_CELLS:
        both = pellets + prizes
        pellets, prizes = (both, []) if len(both) > _USUAL_MOST_MOTHS else ([], both)
    every = max(2 if len(pellets) < _USUAL_MOST_MOTHS else 3, math.ceil(len(pellets) / _USUAL_MOST_MOTHS))
    lines = [cell for cell in pellets if (steps[cell] - 1) // _MOTH_LINE_CELLS % every == 0]
    loot = dict.fromkeys(pellets, Loot.SPARK) | dict.fromkeys((prizes + lines)[:MAX_MOTHS], Loot.MOTH)
    unprized = [cell for cell in pellets or free if cell not in prizes]
    # A lantern is drawn larger than its cell, and would hide a moth beside it.
    clear = [cell for cell in unprized if Loot.MOTH not in map(loot.get, (cell, *maze.neighbours(cell)))]
    sites = clear if len(clear) >= _MOST_LANTERNS else unprized
    moths, lit = list(loot.values()).count(Loot.MOTH), list[Cell]()
    for _ in range(min(_MOST_LANTERNS, math.ceil(moths / _MOTHS_PER_LANTERN), len(sites))):
        lit.append(furthest(maze, [*ends, *lit], sites))
        loot.pop(lit[-1], None)
    moths = list(loot.values()).count(Loot.MOTH)
    wanted = moths * 2 // 3 if pellets else moths  # a few prizes are all to be fetched
    level = replace(
        bare,
        loot=loot,
        hunters=_hunters(maze, [cell for cell, thing in things.items() if thing is Thing.HUNTER], steps),
        goal=GoalKind.LANTERNS if lit and moths else GoalKind.KEYS,
        lanterns=tuple(Lantern(cell, max(1, min(_MOST_NEEDED, wanted // len(lit)))) for cell in lit if moths),
        star_train=min(_MOST_STAR_TRAIN, wanted),
        has_corridors=maze.blocks,
    ).by_descents_rules()
    meter = max(level.tuning.blaze_sparks, len(level.sparks) // _BLAZES)
    return replace(level, tuning=replace(level.tuning, blaze_sparks=meter))


def _hunters(maze: Maze, ghosts: list[Cell], steps: Mapping[Cell, int]) -> tuple[HunterStart, ...]:
    """One that is walled in, or too near the start, takes the nearest cell that is neither."""
    free = [cell for cell, count in steps.items() if count >= _NEAREST_HUNTER_STEPS]
    ghosts = ghosts[: min(_MOST_HUNTERS, hunter_limit(maze), len(free))]
    speed = _LONE_SPEED_PERCENT + _SPEED_PERCENT_PER_PARTNER * (len(ghosts) - 1)
    hunters = []
    for ghost, kind in zip(ghosts, chain([HunterKind.MINOTAUR], cycle(_PACK)), strict=False):
        free.remove(cell := min(free, key=partial(math.dist, ghost)))
        hunters.append(HunterStart(kind, cell, speed))
    return tuple(hunters)
