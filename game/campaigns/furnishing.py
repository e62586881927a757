"""Turns a maze file's pellets, prizes and ghosts into a level by Descent's rules.

Such a file asks its player to sweep the maze. So does the level: its lanterns stand far apart, and need most
of its moths.
"""

import math
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial
from itertools import chain, cycle

from game.campaigns.corridors.strewing import Strewing
from game.maze.dice import Dice
from game.maze.grid import Cell, Maze
from game.maze.search import distances, distances_from_any
from game.maze_files.maze_file import Thing
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind, HunterStart, Lantern, Level
from game.rules.limits import hunter_limit
from game.rules.loot import Loot

_FEWEST_PELLETS = 12  # fewer would fill no meter, and all become moths
_PELLETS_PER_MOTH, _MOST_MOTHS = 5, 32
_MOTHS_PER_LANTERN, _MOST_LANTERNS = 7, 4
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
    maze, from_start = bare.maze, distances(bare.maze, bare.start)
    steps = {cell: count for cell in maze.open_cells() if (count := from_start[maze.index(cell)]) > 0}
    free = [cell for cell in steps if cell != bare.exit]
    pellets = [cell for cell in free if things.get(cell) is Thing.PELLET]
    prizes = [cell for cell in free if things.get(cell) is Thing.PRIZE]
    if len(prizes) > _MOST_MOTHS:  # so many are this maze's pellets
        pellets, prizes = pellets + prizes, []
    elif len(pellets) < _FEWEST_PELLETS:
        pellets, prizes = [], pellets + prizes
    among_pellets = (
        min(_MOST_MOTHS, max(_FEWEST_PELLETS // 2, len(pellets) // _PELLETS_PER_MOTH)) if pellets else 0
    )
    lanterns = math.ceil((len(prizes) + among_pellets) / _MOTHS_PER_LANTERN)
    sites = [cell for cell in pellets or free if cell not in prizes]
    clear = [cell for cell in sites if Thing.PRIZE not in map(things.get, maze.neighbours(cell))]
    lit = _far_apart(bare, clear if len(clear) >= _MOST_LANTERNS else sites, lanterns)
    pellets = [cell for cell in pellets if cell not in lit]
    moths = prizes + _lines(maze, pellets, lit, among_pellets)
    wanted = len(moths) * 3 // 4 if pellets else len(moths)  # a few prizes are all to be fetched
    level = replace(
        bare,
        loot=dict.fromkeys(pellets, Loot.SPARK) | dict.fromkeys(moths, Loot.MOTH),
        hunters=_hunters(maze, [cell for cell, thing in things.items() if thing is Thing.HUNTER], steps),
        goal=GoalKind.LANTERNS if lit else GoalKind.KEYS,
        lanterns=tuple(Lantern(cell, max(1, wanted // len(lit))) for cell in lit),
        star_train=min(_MOST_STAR_TRAIN, wanted),
        has_corridors=maze.blocks,
    ).by_descents_rules()
    meter = max(level.tuning.blaze_sparks, len(level.sparks) // _BLAZES)
    return replace(level, tuning=replace(level.tuning, blaze_sparks=meter))


def _far_apart(bare: Level, sites: list[Cell], count: int) -> list[Cell]:
    chosen: list[Cell] = []
    for _ in range(min(_MOST_LANTERNS, count, len(sites))):
        chosen.append(furthest(bare.maze, [bare.start, bare.exit, *chosen], sites))
    return chosen


def _lines(maze: Maze, pellets: list[Cell], lanterns: list[Cell], count: int) -> list[Cell]:
    """The pellets that become moths. None is beside a lantern, which is drawn larger than its cell."""
    if not count:
        return []
    sites = set(pellets).difference(*map(maze.neighbours, lanterns))
    strewing = Strewing(maze, set(maze.open_cells()) - sites, Dice("moths", len(pellets)))
    strewing.lay_all_over(Loot.MOTH, count)
    are_scattered = 2 * len(strewing.loot) < count
    return pellets[:: len(pellets) // count] if are_scattered else list(strewing.loot)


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
