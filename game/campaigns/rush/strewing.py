"""Lays out moths and sparks as ribbons: a run of sparks that leads on to a line of moths."""

from collections.abc import Collection

from game.maze.dice import Dice
from game.maze.grid import Cell, Direction, Maze, beside
from game.rules.loot import Loot
from game.work import Work

_SPARK_RUN_CELLS = (6, 10)
_SHORTEST_SPARK_RUN_CELLS = 4
_COVERED_PERCENT = 55  # of the cells, by moths and sparks; scattered moths need the rest
_MOTH_LINE_CELLS = (3, 5)
_STRAIGHT_ON_ODDS = 3  # against each turn
_HEAD_SAMPLES = 8
_MOST_RIBBONS_PER_MOTH = 6


def strew(
    maze: Maze, start: Cell, kept_clear: Collection[Cell], moths: int, has_sparks: bool, dice: Dice
) -> Work[dict[Cell, Loot]]:
    """The first ribbon leads away from the start. Each of the others begins where the maze is emptiest."""
    loot: dict[Cell, Loot] = {}
    lines: list[Cell] = []  # a cell of each line of moths
    for attempt in range(moths * _MOST_RIBBONS_PER_MOTH):
        head = _emptiest(maze, lines, dice) if attempt else start
        sparks = _between(_SPARK_RUN_CELLS, dice) if has_sparks else 1
        line = min(moths, _between(_MOTH_LINE_CELLS, dice))
        ribbon = _wander(maze, head, sparks + line, loot.keys() | kept_clear, dice)
        if len(ribbon) >= line + (_SHORTEST_SPARK_RUN_CELLS if has_sparks else 0):
            loot |= dict.fromkeys(ribbon[:-line] if has_sparks else (), Loot.SPARK)
            loot |= dict.fromkeys(ribbon[-line:], Loot.MOTH)
            lines.append(ribbon[-line])
            if not (moths := moths - line):
                break
        yield
    if has_sparks:
        yield from _lay_more_sparks(maze, loot, kept_clear, dice)
    return loot


def _lay_more_sparks(
    maze: Maze, loot: dict[Cell, Loot], kept_clear: Collection[Cell], dice: Dice
) -> Work[None]:
    """Runs that lead on from the moths, and then from anywhere, so that most routes charge the meter."""
    wanted = len(maze.exits) * _COVERED_PERCENT // 100
    moths, cells = [cell for cell, lying in loot.items() if lying is Loot.MOTH], list(maze.open_cells())
    dice.shuffle(moths)
    dice.shuffle(cells)
    taken = loot.keys() | kept_clear
    for head in moths + cells:
        run = _wander(maze, head, _between(_SPARK_RUN_CELLS, dice), taken, dice)
        if len(run) >= _SHORTEST_SPARK_RUN_CELLS:
            loot |= dict.fromkeys(run, Loot.SPARK)
            taken.update(run)
            if len(loot) >= wanted:
                return
        yield


def _emptiest(maze: Maze, lines: list[Cell], dice: Dice) -> Cell:
    samples = [(dice.below(maze.height), dice.below(maze.width)) for _ in range(_HEAD_SAMPLES)]
    return max(
        samples,
        key=lambda cell: min((abs(cell[0] - row) + abs(cell[1] - col) for row, col in lines), default=0),
    )


def _wander(maze: Maze, head: Cell, length: int, taken: set[Cell], dice: Dice) -> list[Cell]:
    """Up to `length` free cells in a row, beginning next to `head`."""
    ribbon: list[Cell] = []
    cell = head
    heading: Direction | None = None

    def is_free(other: Cell) -> bool:
        return other not in taken and other != head and other not in ribbon

    while len(ribbon) < length and (
        ways := [way for way in maze.ways_out(cell) if is_free(beside(cell, way))]
    ):
        heading = dice.pick(ways + [way for way in ways if way is heading] * (_STRAIGHT_ON_ODDS - 1))
        cell = beside(cell, heading)
        ribbon.append(cell)
    return ribbon


def _between(bounds: tuple[int, int], dice: Dice) -> int:
    return bounds[0] + dice.below(bounds[1] - bounds[0] + 1)
