"""Level 1 is drawn by hand, and is the same for every seed."""

from dataclasses import replace

from game.campaigns.descent.curve import Plan
from game.maze.grid import Maze
from game.rules.level import HunterStart, Lantern, Level, Origin
from game.rules.loot import Loot

# The first line of moths is just enough for the first lantern, and the second for the second.
# The Minotaur starts behind, so a newcomer who follows the lines never meets it head on.
# The star takes the line along the bottom too.
_DRAWING = (
    "mmm 5  mmmm",
    "m## ### ##m",
    "m## ### ##m",
    "S   ###    ",
    " ## ### ##6",
    " ## ### ## ",
    "X  Mmmmm   ",
)


def first_level(plan: Plan, origin: Origin) -> Level:
    marks = {(row, col): mark for row, line in enumerate(_DRAWING) for col, mark in enumerate(line)}
    where = {mark: cell for cell, mark in marks.items()}
    maze = Maze.from_blocks(["".join("1" if mark == "#" else "0" for mark in line) for line in _DRAWING])
    moths = {cell: Loot.MOTH for cell, mark in marks.items() if mark == "m"}
    minotaur = HunterStart(plan.hunters[0], where["M"], plan.speed_percent)
    lanterns = tuple(Lantern(cell, int(mark)) for cell, mark in marks.items() if mark.isdigit())
    return replace(plan.level(origin, maze, where["S"], where["X"], moths, [minotaur]), lanterns=lanterns)
