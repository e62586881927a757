"""The boss's charge: it sees a flame down a lane, paws, charges, crashes, and lies stunned.

Between charges it pursuits as any Minotaur does.
"""

from game.maze.grid import OPPOSITE, Cell, Direction
from game.rules.events import (
    BossCharged,
    BossCrashed,
    BossFell,
    BossPawed,
    BossRecovered,
    BossWounded,
    HedgeTrampled,
    Snuffed,
)
from game.rules.hunters.choosing import choose
from game.rules.hunters.moving import advance
from game.rules.hunters.tactics import Pursuit, chase
from game.rules.hunters.touching import catch_flame, daze, pay_for_burn
from game.rules.lanes import in_sight, lane, powers
from game.rules.level import Power
from game.rules.returning import sent_away
from game.rules.space import centre, locate, nearest_cell, side_of
from game.rules.state import Activity, Hunter
from game.rules.tick import Tick
from game.rules.twists.cracks import crack
from game.rules.world import is_breakable, is_partition, with_wall_broken


def rampage(tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Hunter:
    """Frost holds it as it is, but does not make a stun last longer."""
    is_frozen = tick.clock < tick.world.frozen_until
    match boss.activity:
        case Activity.HUNTING if not is_frozen:
            return _look(tick, pursuits, boss)
        case Activity.PAWING if is_frozen:
            return boss._replace(until=boss.until + 1)
        case Activity.PAWING if tick.clock > boss.until:
            tick.events.append(BossCharged(boss.id))
            return boss._replace(activity=Activity.CHARGING)
        case Activity.CHARGING if not is_frozen:
            return _charge(tick, pursuits, boss)
        case Activity.STUNNED if tick.clock > boss.until:
            tick.events.append(BossRecovered(boss.id))
            return boss._replace(activity=Activity.HUNTING)
    return boss


def meet_dash(tick: Tick, seat: int, place: int) -> None:
    """A charge cannot be dashed through, and a dash does not put off a charge or end a stun."""
    activity = tick.hunters[place].activity
    if activity is Activity.CHARGING:
        catch_flame(tick, seat, place)
    elif activity not in (Activity.PAWING, Activity.STUNNED):
        daze(tick, seat, place)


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


def _look(tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Hunter:
    cell, away, _ = locate(boss.at)
    for pursuit in pursuits:
        if pursuit.prey[0] == cell[0] or pursuit.prey[1] == cell[1]:
            way = in_sight(tick.level, tick.world, cell).get(pursuit.prey)
            if way and away in (None, way, OPPOSITE[way]):
                return _paw(tick, boss._replace(has_rebounded=False), way)
    return boss


def _paw(tick: Tick, boss: Hunter, way: Direction) -> Hunter:
    cells = lane(tick.world, nearest_cell(boss.at), way, _has(tick, Power.TRAMPLE))
    tick.events.append(BossPawed(boss.id))
    return boss._replace(
        activity=Activity.PAWING, heading=way, lane=cells, until=tick.clock + tick.tuning.paw_ticks
    )


def _charge(tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Hunter:
    """It stops short if the lane is shut in its face, and never runs on past the lane's end."""
    (cell, away, _), way = locate(boss.at), boss.heading
    is_last = cell == boss.lane[-1]
    if not is_last and (side := side_of(cell, way)) in tick.world.hedges:
        tick.world = with_wall_broken(tick.world, side)
        tick.events.append(HedgeTrampled(side))
    if not is_last and tick.world.maze.can_go(cell, way):
        return advance(boss, way, tick.tuning.charge_speed_units)
    if away is OPPOSITE[way]:
        return advance(boss, None, tick.tuning.charge_speed_units)
    return _crash(tick, pursuits, boss._replace(at=centre(cell), lane=()), cell)


def _crash(tick: Tick, pursuits: list[Pursuit], boss: Hunter, cell: Cell) -> Hunter:
    side = cell, boss.heading
    tick.events.append(BossCrashed(boss.id, side))
    if (is_partition if tick.level.has_corridors else is_breakable)(tick.world.walls, side):
        tick.world = with_wall_broken(tick.world, side)
    if _has(tick, Power.QUAKE):
        _quake(tick, cell)
    if _has(tick, Power.SNUFF):
        tick.world = tick.world._replace(snuffed_until=tick.clock + tick.tuning.snuff_ticks)
        tick.events.append(Snuffed())
    may_rebound = _has(tick, Power.REBOUND) and not boss.has_rebounded
    if may_rebound and (way := choose(pursuits, boss, chase, tick.clock)[1]):
        return _paw(tick, boss._replace(has_rebounded=True), way)
    return boss._replace(activity=Activity.STUNNED, until=tick.clock + tick.tuning.stun_ticks)


def _quake(tick: Tick, middle: Cell) -> None:
    for row, col in sorted(tick.world.cracks):
        if abs(row - middle[0]) + abs(col - middle[1]) <= tick.tuning.quake_cells:
            crack(tick, (row, col))


def _has(tick: Tick, power: Power) -> bool:
    return power in powers(tick.level, tick.tally)
