"""Turns the positions that a file states into cells, if there is only one way to read them.

A pair of numbers may give the row or x first, and count from 0 or 1. A reading is possible if it puts
every end on the floor.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.errors import InputError
from game.language import _
from game.maze.grid import Cell, Maze
from game.maze_files import outer_wall
from game.maze_files.hints import ORDERS, ROW_FIRST, X_FIRST, AmbiguousError, Hints
from game.maze_files.maze_file import MazeFile, refusal
from game.maze_files.text.source import Source
from game.maze_files.text.statements import Position, Statements, statements_in
from game.maze_files.text.terrain import wall_note


class Reading(NamedTuple):
    order: str
    count_from: int
    starts: tuple[Cell, ...]  # one, or none if only the goal is stated
    goals: tuple[Cell, ...]

    @property
    def cells(self) -> frozenset[Cell]:
        return frozenset(self.starts + self.goals)


def with_stated_ends(found: MazeFile, around: str, source: Source) -> MazeFile:
    """`around` is the text that is not the maze. Marks in the maze come before anything that it says."""
    if source.ends == "corners" or (found.start and found.goals) or not around.strip():
        return found
    stated = statements_in(around)
    try:
        stated.starts, stated.goals = _positions(stated, found.maze)
        if not (stated.starts and not found.start) and not (stated.goals and not found.goals):
            return found
        reading = _only_reading(stated, found, source, is_code="=" in around or '":' in around)
    except InputError as doubt:
        return replace(found, doubt=found.doubt or doubt)
    note = _("the file states its ends as {order} from {count_from}").format_map(reading._asdict())
    start, goals = found.start or next(iter(reading.starts), None), found.goals or reading.goals
    return replace(found, start=start, goals=goals, assumed=(*found.assumed, note))


def _unusable(cause: str) -> InputError:
    return refusal(_("{cause}; give --start and --goal, or --ends corners"), cause=cause)


def _positions(stated: Statements, maze: Maze) -> tuple[list[Position], list[Position]]:
    if len(set(stated.starts)) > 1:
        raise _unusable(_("the file states more than one start"))
    if stated.unclear and not (stated.starts and stated.goals):
        raise _unusable(_('the file\'s "{name}" is not a pair of numbers').format(name=stated.unclear))
    if stated.starts or stated.goals:
        return stated.starts[:1], stated.goals
    pairs = stated.number_pairs
    if pairs and len(pairs) != 2 and sorted(pairs[0][:2]) == sorted((maze.width, maze.height)):
        pairs = pairs[1:]
    if len(pairs) == 2 and sorted(pairs[0][:2]) != sorted((maze.width, maze.height)):
        return pairs[:1], pairs[1:]
    if len(pairs) > 1:
        raise _unusable(_("the lines of numbers beside the maze may give its ends, but not plainly"))
    return [], []


def _only_reading(stated: Statements, found: MazeFile, source: Source, *, is_code: bool) -> Reading:
    maze, starts, goals = found.maze, stated.starts, stated.goals
    order = source.order or next((end.order for end in (*starts, *goals) if end.order), stated.order)
    count_from = stated.count_from if source.count_from is None else source.count_from
    every = [
        Reading(way, base, _cells(starts, way, base, maze), _cells(goals, way, base, maze))
        for base in (0, 1)
        for way in ORDERS
    ]
    asked = [one for one in every if order in (None, one.order) and count_from in (None, one.count_from)]
    possible = [one for one in asked if all(map(maze.is_open, one.cells))]
    if asked[0] not in possible and source.wall is None:
        _check_wall_value(asked, possible, found)
    if not possible:
        others = [one for one in every if all(map(maze.is_open, one.cells))]
        raise _misfit(asked[0], others, maze)
    if is_code:  # programs count from 0
        possible = [one for one in possible if one.count_from == possible[0].count_from]
    possible = _borne_out(possible, found)
    is_mirrored = len(starts) == len(goals) == 1 and len({one.cells for one in possible}) == 1
    if len({one[2:] for one in possible}) > 1 and not is_mirrored:  # the same route backwards is as long
        cause = _("the ends that the file states can be read in several ways")
        raise AmbiguousError(cause, _choices(possible))
    return possible[0]


def _cells(positions: Sequence[Position], order: str, count_from: int, maze: Maze) -> tuple[Cell, ...]:
    def along(number: int, size: int) -> int:
        return size + number if number < 0 else number - count_from

    pairs = (end[1::-1] if order == X_FIRST else end[:2] for end in positions)
    return tuple((along(row, maze.height), along(col, maze.width)) for row, col in pairs)


def _check_wall_value(asked: Sequence[Reading], possible: Sequence[Reading], found: MazeFile) -> None:
    """Ends that all lie on ones suggest that 1 is the floor, unless the ones form an outer wall."""
    maze, plain = found.maze, asked[0]
    on_walls = all(maze.contains(cell) and not maze.is_open(cell) for cell in plain.cells)
    if on_walls and wall_note("1") in found.assumed and not outer_wall.is_enclosed(maze.tiles()):
        choices: dict[str, Hints] = {_("a maze whose floor is 1"): {"wall": 0}}
        if possible:
            choices[_("the ends {ends}").format(ends=_listed(possible[0]))] = {"wall": 1}
        cause = _("the ends that the file states, {ends}, lie on walls")
        raise AmbiguousError(cause.format(ends=_listed(plain)), choices)


def _borne_out(possible: list[Reading], found: MazeFile) -> list[Reading]:
    """The readings that agree with a mark, or that put the ends at the two gaps in the outer wall."""
    evidence = found.marks or set(found.openings if len(found.openings) == 2 else ())
    return [one for one in possible if evidence and evidence <= one.cells] or possible


def _misfit(reading: Reading, others: Sequence[Reading], maze: Maze) -> InputError:
    cell = next(cell for cell in reading.starts + reading.goals if not maze.is_open(cell))
    cause = {
        (True, True): _("the start that the file states, ({row},{col}), is on a wall"),
        (True, False): _("the start that the file states, ({row},{col}), is off the map"),
        (False, True): _("the goal that the file states, ({row},{col}), is on a wall"),
        (False, False): _("the goal that the file states, ({row},{col}), is off the map"),
    }[cell in reading.starts, maze.contains(cell)].format(row=cell[0], col=cell[1])
    return AmbiguousError(cause, _choices(others)) if others else _unusable(cause)


def _choices(readings: Sequence[Reading]) -> dict[str, Hints]:
    """Each names only the hints in which the readings differ, from each other or from the usual."""
    readings = list({one[2:]: one for one in reversed(readings)}.values())[::-1]
    orders, bases = {one.order for one in readings}, {one.count_from for one in readings}
    choices: dict[str, Hints] = {}
    for one in readings:
        hints = Hints()
        if orders != {ROW_FIRST} or len(readings) == 1:
            hints["order"] = one.order
        if bases != {0}:
            hints["count_from"] = one.count_from
        choices[_listed(one)] = hints
    return choices


def _listed(reading: Reading) -> str:
    cells = [f"({row},{col})" for row, col in reading.starts + reading.goals[:1]]
    return _("{start} to {goal}").format(start=cells[0], goal=cells[1]) if cells[1:] else cells[0]
