"""Any edit that the workshop can make, without a window."""

from game.ui.workshop.model import fights, selection
from game.ui.workshop.model.mending import mended
from game.ui.workshop.model.selection import Box
from game.ui.workshop.model.settings import SIZE, SPEEDS_AND_RULES
from game.ui.workshop.model.things import Part, half_cell_of, is_cell, things_of
from game.ui.workshop.tools import COPY, MOVE, PAN, SELECT, TOOLS, Snap


def any_edit(level, dice, tool=None, at=None):
    """Raises InputError if it is refused."""
    maze, tool = level.maze, tool or dice.choice(TOOLS)
    first, second, third = ((dice.randrange(maze.height), dice.randrange(maze.width)) for _ in range(3))
    box, at = Box.between(first, second), at or half_cell_of(third)
    if tool.snap is Snap.CORNERS:
        at = 2 * min(third[0], maze.height - 2) + 1, 2 * min(third[1], maze.width - 2) + 1
    elif (tool.snap is Snap.SIDES or (tool.snap is Snap.WALLS and not maze.blocks)) and at == half_cell_of(
        third
    ):
        at = dice.randrange(2 * maze.height - 1), dice.randrange(2 * maze.width - 1)
    if tool.command:
        edited = tool.command(level, dice.choice([box, None]))
    elif tool in (SELECT, COPY):
        to = box.carried(first, third, maze)
        edited = (selection.moved if tool is SELECT else selection.copied)(level, box, to)
    elif tool is MOVE:
        things = [each for each in things_of(level) if is_cell(each.at) and each.part is not Part.HEDGE]
        edited = fights.move(level, dice.choice(things), at)
    elif tool is PAN:
        setting = dice.choice([each for each in (*SIZE, *SPEEDS_AND_RULES) if each.applies(level)])
        edited = setting.stepped(dice.choice([-1, 1]), level)
    else:
        edited = tool.edit(level, at)
    return mended(edited, level)
