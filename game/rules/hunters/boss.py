"""The boss of drawn levels and of edition 1's replays: a charge, and the powers of its phase."""

from game.maze.grid import Cell
from game.rules.events import BossFell, BossWounded, Snuffed
from game.rules.hunters.charge import rebound, run_charge, stun
from game.rules.hunters.tactics import Pursuit
from game.rules.hunters.touching import pay_for_burn
from game.rules.lanes import powers
from game.rules.level import Power
from game.rules.returning import sent_away
from game.rules.space import nearest_cell
from game.rules.state import Activity, Hunter
from game.rules.tick import Tick
from game.rules.twists.cracks import crack
from game.rules.world import is_breakable, is_partition, with_wall_broken


def rampage(tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Hunter:
    return run_charge(tick, pursuits, boss, _crash, _has(tick, Power.TRAMPLE))


def take_wound(tick: Tick, seat: int, place: int) -> None:
    """Only while it is stunned. It comes back quicker after each wound, and its pack falls with it."""
    boss, tuning = tick.hunters[place], tick.tuning
    if not boss.can_burn:
        return
    pay_for_burn(tick, seat, boss, tuning.wound_points * (tick.tally.wounds + 1))
    tick.tally = tick.tally._replace(wounds=tick.tally.wounds + 1)
    if tick.tally.wounds < len(tick.level.boss_phases):
        quicker = boss._replace(speed_units=boss.speed_units + tuning.wound_speed_units)
        tick.hunters[place] = sent_away(tick, quicker)
        tick.events.append(BossWounded(seat, boss.at))
    else:
        tick.hunters[:] = [hunter._replace(activity=Activity.GONE) for hunter in tick.hunters]
        tick.events.append(BossFell(seat, boss.at))


def _crash(tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Hunter:
    side = nearest_cell(boss.at), boss.heading
    if (is_partition if tick.level.has_corridors else is_breakable)(tick.world.walls, side):
        tick.world = with_wall_broken(tick.world, side)
    if _has(tick, Power.QUAKE):
        _quake(tick, side[0])
    if _has(tick, Power.SNUFF):
        tick.world = tick.world._replace(snuffed_until=tick.clock + tick.tuning.snuff_ticks)
        tick.events.append(Snuffed())
    again = _has(tick, Power.REBOUND) and rebound(tick, pursuits, boss, _has(tick, Power.TRAMPLE))
    return again or stun(tick, boss)


def _quake(tick: Tick, middle: Cell) -> None:
    for row, col in sorted(tick.world.cracks):
        if abs(row - middle[0]) + abs(col - middle[1]) <= tick.tuning.quake_cells:
            crack(tick, (row, col))


def _has(tick: Tick, power: Power) -> bool:
    return power in powers(tick.level, tick.tally)
