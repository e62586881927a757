"""The thief: it keeps just out of reach, and gives up its key when it is burnt."""

from game.maze.grid import Cell
from game.maze.search import Search
from game.rules.events import Gathered
from game.rules.hunters.tactics import Pursuit, chase, flee
from game.rules.hunters.touching import burn_worth, pay_for_burn
from game.rules.loot import Loot
from game.rules.space import nearest_cell
from game.rules.state import Activity, Hunter
from game.rules.tick import Tick

_LOITER_STEPS = 2
WEARY_SPEED_UNITS = 40


def skulk(pursuit: Pursuit, cell: Cell) -> Search:
    """Keep just out of reach: run from a player who is near, and tag along after one who is not."""
    shy_steps = pursuit.tuning.thief_shy_steps
    if pursuit.is_within(cell, shy_steps):
        return flee(pursuit, cell)
    if pursuit.is_within(cell, shy_steps + _LOITER_STEPS):
        return pursuit.search(pursuit.maze, cell, cell)
    return chase(pursuit, cell)


def tire(tick: Tick, pursuits: list[Pursuit], thief: Hunter) -> Hunter:
    """Running slows it for good, so that every hunt has an end."""
    every, cell = tick.tuning.thief_tire_ticks, nearest_cell(thief.at)
    if not every or tick.clock % every or not thief.is_awake or thief.speed_units <= WEARY_SPEED_UNITS:
        return thief
    is_running = thief.activity is Activity.FLEEING or any(
        pursuit.is_within(cell, tick.tuning.thief_shy_steps) for pursuit in pursuits
    )
    return thief._replace(speed_units=thief.speed_units - is_running)


def is_unwatched(tick: Tick, pursuits: list[Pursuit], thief: Hunter) -> bool:
    """If so, it goes back to its own lair, and so thieves split up."""
    cell, steps = nearest_cell(thief.at), tick.tuning.thief_shy_steps + _LOITER_STEPS
    return bool(tick.tuning.thief_tire_ticks) and not any(each.is_within(cell, steps) for each in pursuits)


def drop_key(tick: Tick, seat: int, place: int) -> None:
    thief = tick.hunters[place]
    pay_for_burn(tick, seat, thief, burn_worth(tick, seat))
    tick.hunters[place] = thief._replace(activity=Activity.GONE)
    tick.tally = tick.tally._replace(keys=tick.tally.keys + 1)
    tick.events.append(Gathered(seat, Loot.KEY, nearest_cell(thief.at), 0))
