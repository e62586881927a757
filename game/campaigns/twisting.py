"""Puts the zones' twists into a maze, where they matter and where none can cut it in two.

Each stands only where a short way leads round it with all of them shut at once.
"""

from collections.abc import Collection
from enum import Flag, auto

from game.campaigns.carving import can_be_passed_by, has_way_round
from game.maze.dice import Dice
from game.maze.grid import DOWN, RIGHT, Cell, Maze, Side, beside
from game.maze.search import breadth_first
from game.rules.world import Turnstile, is_breakable
from game.work import Work

_TRIES_EACH = 25
_HEDGE_DETOUR_CELLS = (6, 30)  # burning one saves something, but not half the level
_TURNSTILE_DETOUR_CELLS = 18
_TURNSTILE_SPACING_CELLS = 4
_WALLED_TIPS = 3  # of the four places where an arm can end; in open floor it would stop nobody


class Twist(Flag):
    NONE = 0
    HEDGES = auto()
    CRACKS = auto()
    TURNSTILES = auto()
    DOORS = auto()
    DARK = auto()


def hedges(maze: Maze, count: int, cells: list[Cell], dice: Dice) -> Work[tuple[Side, ...]]:
    """On the right and bottom sides of `cells`."""
    chosen, (shortest, longest) = set[Side](), _HEDGE_DETOUR_CELLS
    for _ in range(count * _TRIES_EACH):
        if len(chosen) == count:
            break
        side = dice.pick(cells), dice.pick((DOWN, RIGHT))
        if is_breakable(maze, side):
            detour = breadth_first(maze, side[0], beside(*side), limit=longest).distance
            if detour and detour > shortest:
                chosen.add(side)
        yield
    return tuple(sorted(chosen))


def cracks(maze: Maze, count: int, cells: list[Cell], dice: Dice) -> Work[tuple[Cell, ...]]:
    """In corridors, where a hunter cannot step aside."""
    corridors = [cell for cell in cells if len(maze.ways_out(cell)) == 2]
    chosen: tuple[Cell, ...] = ()
    for _ in range(count * _TRIES_EACH if corridors else 0):
        if len(chosen) == count:
            break
        cell = dice.pick(corridors)
        if cell not in chosen and can_be_passed_by(maze, cell, chosen):
            chosen += (cell,)
        yield
    return tuple(sorted(chosen))


def turnstiles(maze: Maze, count: int, cells: list[Cell], dice: Dice) -> Work[tuple[Turnstile, ...]]:
    """On the bottom right corners of `cells`. The caller clears their sides, with `with_room_for`."""
    cells = [(row, col) for row, col in cells if row < maze.height - 1 and col < maze.width - 1]
    chosen: tuple[Turnstile, ...] = ()
    all_shut = maze
    for _ in range(count * _TRIES_EACH * 2):
        if len(chosen) == count:
            break
        turnstile = Turnstile(dice.pick(cells), dice.below(2) == 0)
        if _walled_tips(maze, turnstile.cell) >= _WALLED_TIPS and _is_apart(turnstile, chosen):
            trial = all_shut.with_sides(shut=turnstile.sides)
            if all(has_way_round(trial, side, _TURNSTILE_DETOUR_CELLS) for side in turnstile.sides):
                all_shut, chosen = trial, (*chosen, turnstile)
        yield
    return chosen


def with_room_for(maze: Maze, placed: Collection[Turnstile]) -> Maze:
    return maze.with_sides(opened=[side for turnstile in placed for side in turnstile.sides])


def with_all_shut(maze: Maze, placed: Collection[Turnstile]) -> Maze:
    """The ways that are open to a hunter however the turnstiles stand."""
    return maze.with_sides(shut=[side for turnstile in placed for side in turnstile.sides])


def _is_apart(turnstile: Turnstile, others: Collection[Turnstile]) -> bool:
    row, col = turnstile.cell
    return all(max(abs(row - r), abs(col - c)) >= _TURNSTILE_SPACING_CELLS for (r, c), _ in others)


def _walled_tips(maze: Maze, cell: Cell) -> int:
    """Of the four posts next to the one at this cell's bottom right corner, how many hold a wall."""
    row, col = cell
    tips = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
    return sum(
        not all(maze.contains(side[0]) and maze.can_go(*side) for side in Turnstile(tip, True).sides)
        for tip in tips
    )
