"""Large levels: the worst for the prover that the limits allow, and any of them at a smaller size."""

from dataclasses import replace
from random import Random

from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.maze.grid import DOWN, RIGHT, Maze
from game.rules.hunter_kind import HunterKind
from game.rules.level import Door, GoalKind, HunterStart, Lantern, Level, Power
from game.rules.limits import check_level
from game.rules.loot import Loot
from game.rules.world import Turnstile, is_breakable
from tests.support.mazes import one_long_corridor


def carved(side, algorithm="kruskal", loops=1, seed=1):
    maze = Builder(side, side, ALGORITHMS[algorithm], Dice(seed), loops).finished()
    return Level(maze, (0, 0), (side - 1, side - 1))


def corridor(width, height):
    return Level(*one_long_corridor(width, height))


def hall(side):
    """No inner walls."""
    edge, row = "1" * (2 * side + 1), "1" + "0" * (2 * side - 1) + "1"
    return Level(Maze.from_walls([edge, *[row] * (2 * side - 1), edge]), (0, 0), (side - 1, side - 1))


def in_largest_grid(level):
    """Its tiles as blocks, in the far corner of a solid grid of 250,000 cells."""
    tiles = level.maze.tiles()
    down, right = 500 - len(tiles), 500 - len(tiles[0])
    maze = Maze.from_blocks(["1" * 500] * down + ["1" * right + row for row in tiles])
    start, end = ((2 * row + 1 + down, 2 * col + 1 + right) for row, col in (level.start, level.exit))
    return Level(maze, start, end)


def furnished(
    level, goal="keys", hunters="", speed=60, keys=0, moths=0, lanterns=0, doors=0, twists=0, **values
):
    """With these things scattered over it, and a spark in every other cell. `values` are its tunings."""
    maze, random = level.maze, Random(1)
    cells = [cell for cell in maze.open_cells() if cell not in (level.start, level.exit)]
    random.shuffle(cells)

    def take(count):
        return [cells.pop() for _ in range(count)]

    sides = [(cell, way) for cell in cells for way in (DOWN, RIGHT)]
    shut = [side for side in sides if maze.can_go(*side)][:doors]
    turnstiles, taken = [], set(shut)
    for turnstile in (Turnstile(cell, True) for cell in cells if twists and not maze.blocks):
        has_room = all(maze.contains(side[0]) and maze.can_go(*side) for side in turnstile.sides)
        if has_room and taken.isdisjoint(turnstile.sides) and len(turnstiles) < twists:
            turnstiles.append(turnstile)
            taken.update(turnstile.sides)
    level = replace(
        level,
        goal=GoalKind(goal),
        hunters=tuple(HunterStart(HunterKind(kind), cells.pop(), speed) for kind in hunters.split()),
        lanterns=tuple(Lantern(cell, max(1, moths // 2)) for cell in take(lanterns)),
        star_train=moths // 2,
        doors=tuple(Door(side, phase) for phase, side in enumerate(shut)),
        hedges=tuple([side for side in sides if is_breakable(maze, side) and not maze.blocks][:twists]),
        cracks=tuple(take(twists)),
        turnstiles=tuple(turnstiles),
        light_cells=12 if twists else 0,
        breach=level.start if goal == "flood" else None,
        boss_phases=(~Power.NONE,) * 8 if goal == "boss" else (),
        tuning=replace(level.tuning, **values),
    )
    loot = dict.fromkeys(take(keys), Loot.KEY) | dict.fromkeys(take(moths), Loot.MOTH)
    return check_level(replace(level, loot=loot | dict.fromkeys(cells, Loot.SPARK)))


def chased(level):
    """Down a corridor, with a Minotaur just behind."""
    return replace(level, start=(0, 4), hunters=(HunterStart(HunterKind.MINOTAUR, (0, 0)),))


def _walled_in(level):
    ways = level.maze.ways_out(level.exit)
    return replace(level, maze=level.maze.with_sides(shut=[(level.exit, way) for way in ways]))


TWO = "minotaur flanker"
EIGHT = "minotaur flanker ambusher sentry minotaur flanker flanker flanker"
FULL = {"moths": 500, "lanterns": 20, "blaze_sparks": 5}
RESTLESS = {"doors": 200, "door_open_ticks": 100, "door_shut_ticks": 101}
EXTREME = {
    **dict.fromkeys(("spacing_units", "clear_units", "near_miss_units"), 6000),
    **{"run_speed_units": 20, "moth_spacing_units": 1200, "longest_flank_steps": 100_000, "ambush_cells": 20},
}
SLOW_FLOOD = {"water_step_ticks": 216_000, "breach_ticks": 1}
ENDLESS_SHALLOWS = {"water_step_ticks": 1, "shallow_ticks": 216_000}


def _winding():
    return in_largest_grid(corridor(110, 110))


def _sliver():
    return Level(Maze.from_blocks(["1" * 225_000 + "0" * 25_000]), (0, 225_000), (0, 249_999))


def _islet():
    return in_largest_grid(carved(100))


WORST = {
    "sparks": lambda: furnished(carved(150, "dfs", 0)),
    "keys": lambda: furnished(carved(150), keys=20, hunters="minotaur"),
    "keys, perfect maze": lambda: furnished(carved(150, "dfs", 0), keys=20, hunters="minotaur"),
    "keys, hall": lambda: furnished(hall(158), keys=20, hunters=TWO),
    "keys, fast hunters": lambda: furnished(hall(79), keys=20, hunters=EIGHT, speed=200),
    "keys, eight hunters": lambda: furnished(carved(79), keys=20, hunters=EIGHT, speed=30),
    "keys, doors": lambda: furnished(carved(158), keys=20, hunters=TWO, **RESTLESS),
    "keys, extreme tunings": lambda: furnished(
        hall(79), keys=5, hunters=EIGHT, speed=5, moths=500, **EXTREME
    ),
    "keys, quick flame": lambda: furnished(corridor(200, 70), run_speed_units=200),
    "keys, largest grid": lambda: furnished(_islet(), keys=3, hunters=TWO),
    "keys, largest grid, doors": lambda: furnished(_islet(), keys=3, hunters=TWO, **RESTLESS),
    "corridor": lambda: furnished(corridor(200, 125)),
    "corridor, chased": lambda: chased(furnished(corridor(200, 30))),
    "one row": lambda: furnished(corridor(25_000, 1), "boss", "boss", blaze_sparks=5),
    "lanterns": lambda: furnished(carved(158), "lanterns", TWO, **FULL),
    "lanterns, alone": lambda: furnished(hall(158), "lanterns", **FULL),
    "lanterns, every twist": lambda: furnished(carved(79), "lanterns", EIGHT, twists=200, **FULL, **RESTLESS),
    "lanterns, turnstiles": lambda: furnished(
        hall(158), "lanterns", TWO, twists=200, pit_ticks=216_000, **FULL
    ),
    "lanterns, extreme tunings": lambda: furnished(hall(79), "lanterns", EIGHT, speed=5, **FULL, **EXTREME),
    "lanterns, largest grid": lambda: furnished(_islet(), "lanterns", TWO, twists=200, **FULL, **RESTLESS),
    "lanterns, winding": lambda: furnished(_winding(), "lanterns", moths=2, lanterns=20),
    "lanterns, no way out": lambda: _walled_in(furnished(carved(158), "lanterns", TWO, moths=9, lanterns=1)),
    "thieves": lambda: furnished(carved(79), "thief", "thief " * 8, speed=200, blaze_sparks=5000),
    "thieves, largest grid": lambda: furnished(_islet(), "thief", "thief thief", speed=120, blaze_sparks=2),
    "boss": lambda: furnished(hall(158), "boss", "boss flanker", twists=200, blaze_sparks=100_000),
    "boss, quick blazes": lambda: furnished(hall(158), "boss", "boss", blaze_sparks=1, blaze_ticks=1),
    "one row of the largest grid": lambda: furnished(_sliver(), "lanterns", TWO, twists=200, **FULL),
    "flood": lambda: furnished(carved(158), "flood", TWO, keys=20),
    "flood, slow": lambda: furnished(_winding(), "flood", **SLOW_FLOOD),
    "flood, shallow": lambda: furnished(_winding(), "flood", **ENDLESS_SHALLOWS),
}
BARE = {  # as text, each tile of these is a cell
    "bare, perfect": lambda: carved(111, "dfs", 0),
    "bare, perfect with short routes": lambda: carved(111, "kruskal", 0),
    "bare, loops": lambda: carved(104),
    "bare, hall": lambda: hall(79),
    "bare, largest grid": lambda: in_largest_grid(carved(110, "dfs", 0)),
    "bare, corridor": lambda: corridor(100, 125),
}
