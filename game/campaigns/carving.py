"""Mazes fit for a chase: with loops to pass a hunter by, and doors that trap nobody.

Classic's levels are made with these, so what they return for the same dice never changes.
"""

from dataclasses import replace
from functools import partial

from game.maze.algorithms import ALGORITHMS, Algorithm, division
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.maze.grid import DIRECTIONS, DOWN, OPPOSITE, RIGHT, Cell, Maze, Side, beside
from game.maze.search import breadth_first
from game.rules.level import Door
from game.rules.tuning import Tuning
from game.work import Work

ROOMS = replace(ALGORITHMS["division"], steps=partial(division, room_cells=12))
_STEPS_PER_SLICE = 100
_SHORT_LOOP_CELLS = 18
_DOOR_DETOUR_CELLS = 16


def carve(
    width: int, height: int, algorithm: Algorithm, braid_percent: int, longest_detour_cells: int, dice: Dice
) -> Work[Maze]:
    builder = Builder(width, height, algorithm, dice, braid_percent / 100)
    for count, _ in enumerate(builder.steps):
        if count % _STEPS_PER_SLICE == 0:
            yield
    return (yield from _cut_shortcuts(builder.maze(), longest_detour_cells, dice))


def _cut_shortcuts(maze: Maze, longest_detour_cells: int, dice: Dice) -> Work[Maze]:
    """Open each wall whose two sides are far apart, so that one hunter cannot seal off half the maze."""
    walls = []
    for row in range(maze.height):
        sides = (((row, col), way) for col in range(maze.width) for way in (DOWN, RIGHT))
        walls += [side for side in sides if not maze.can_go(*side) and maze.contains(beside(*side))]
        yield
    dice.shuffle(walls)
    for side in walls:
        if not has_way_round(maze, side, longest_detour_cells):
            maze = maze.with_sides(opened=[side])
        yield
    return maze


def has_way_round(maze: Maze, wall: Side, steps: int) -> bool:
    return breadth_first(maze, wall[0], beside(*wall), limit=steps).distance is not None


def is_on_short_loop(maze: Maze, cell: Cell) -> bool:
    """Whether a player who is followed here can run round and out again."""
    first, *others = maze.neighbours(cell)
    return any(breadth_first(maze, first, other, (cell,), _SHORT_LOOP_CELLS).distance for other in others)


def can_be_passed_by(
    maze: Maze, cell: Cell, closed: tuple[Cell, ...], steps: int = _SHORT_LOOP_CELLS
) -> bool:
    """Whether a short way that avoids this cell, and the `closed` ones, joins all of its neighbours."""
    first, *others = neighbours = maze.neighbours(cell)
    return not set(neighbours) & set(closed) and all(
        breadth_first(maze, first, other, (cell, *closed), steps).distance for other in others
    )


def dead_ends(maze: Maze) -> list[Cell]:
    return [divmod(index, maze.width) for index, exits in enumerate(maze.exits) if exits in DIRECTIONS]


def through_cells(maze: Maze, ends: list[Cell]) -> Work[list[Cell]]:
    """The cells that are left when every dead end is filled in, all the way back."""
    ways = [exits.bit_count() for exits in maze.exits]
    filled = [maze.index(cell) for cell in ends]
    for index in filled:
        ways[index] = 0
        for offset in maze.index_steps[maze.exits[index]]:
            ways[index + offset] -= 1
            if ways[index + offset] == 1:
                filled.append(index + offset)
    yield
    return [divmod(index, maze.width) for index, count in enumerate(ways) if count > 1]


def doors(maze: Maze, count: int, start: Cell, free: list[Cell], dice: Dice) -> Work[tuple[Door, ...]]:
    """Doors stand only where there is a way round, even with all of them shut: none can trap anyone."""
    hung: list[Door] = []
    all_shut = maze
    for _ in range(count * 20):
        side = dice.pick(free), dice.pick((DOWN, RIGHT))
        if len(hung) == count or not _is_doorway(all_shut, side) or start in (side[0], beside(*side)):
            continue
        trial = all_shut.with_sides(shut=[side])
        if has_way_round(trial, side, _DOOR_DETOUR_CELLS):
            all_shut = trial
            hung.append(Door(side, len(hung) % 2 * Tuning.door_open_ticks))
        yield
    return tuple(hung)


def _is_doorway(maze: Maze, side: Side) -> bool:
    """Open, with a wall to hang the door on at each of its ends."""
    cell, way = side
    across = RIGHT if way is DOWN else DOWN
    return maze.can_go(cell, way) and not any(
        maze.can_go(cell, end) and maze.can_go(beside(cell, way), end) and maze.can_go(beside(cell, end), way)
        for end in (across, OPPOSITE[across])
    )
