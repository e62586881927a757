"""The thief: it keeps just out of reach, and gives up its key when it is burnt."""

from game.maze.grid import Cell
from game.maze.search import Search
from game.rules.events import Gathered
from game.rules.hunters.tactics import Pursuit, chase, flee
from game.rules.hunters.touching import burn_worth, pay_for_burn
from game.rules.loot import Loot
from game.rules.space import nearest_cell
from game.rules.state import Activity
from game.rules.tick import Tick

_LOITER_STEPS = 2


def skulk(pursuit: Pursuit, cell: Cell) -> Search:
    """Keep just out of reach: run from a player who is near, and tag along after one who is not."""
    shy_steps = pursuit.tuning.thief_shy_steps
    if pursuit.is_within(cell, shy_steps):
        return flee(pursuit, cell)
    if pursuit.is_within(cell, shy_steps + _LOITER_STEPS):
        return pursuit.search(pursuit.maze, cell, cell)
    return chase(pursuit, cell)


def drop_key(tick: Tick, seat: int, place: int) -> None:
    thief = tick.hunters[place]
    pay_for_burn(tick, seat, thief, burn_worth(tick, seat))
    tick.hunters[place] = thief._replace(activity=Activity.GONE)
    tick.tally = tick.tally._replace(keys=tick.tally.keys + 1)
    tick.events.append(Gathered(seat, Loot.KEY, nearest_cell(thief.at), 0))
