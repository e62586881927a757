"""A boss's charge: it sees a flame down a lane, paws, charges, and crashes. What a crash does is its own."""

from collections.abc import Callable

from game.maze.grid import OPPOSITE, Direction
from game.rules.events import BossCharged, BossCrashed, BossPawed, BossRecovered, HedgeTrampled
from game.rules.hunters.choosing import choose
from game.rules.hunters.moving import advance
from game.rules.hunters.tactics import Pursuit, chase
from game.rules.hunters.touching import catch_flame, daze
from game.rules.lanes import in_sight, lane
from game.rules.space import centre, locate, nearest_cell, side_of
from game.rules.state import Activity, Hunter
from game.rules.tick import Tick
from game.rules.world import with_wall_broken

OnCrash = Callable[[Tick, list[Pursuit], Hunter], Hunter]
"""Is given the boss on its lane's last cell, facing what it hit. Returns it stunned, pawing or hunting."""


def run_charge(
    tick: Tick, pursuits: list[Pursuit], boss: Hunter, on_crash: OnCrash, tramples: bool = False
) -> Hunter:
    """One tick of it. Frost holds the boss as it is, but does not make a stun last longer."""
    is_frozen = tick.clock < tick.world.frozen_until
    match boss.activity:
        case Activity.HUNTING if not is_frozen and (way := sighted(tick, pursuits, boss)):
            return paw(tick, boss._replace(has_rebounded=False), way, tramples)
        case Activity.PAWING if is_frozen:
            return boss._replace(until=boss.until + 1)
        case Activity.PAWING if tick.clock > boss.until:
            tick.events.append(BossCharged(boss.id))
            return boss._replace(activity=Activity.CHARGING)
        case Activity.CHARGING if not is_frozen:
            return _charge(tick, pursuits, boss, on_crash)
        case Activity.STUNNED if tick.clock > boss.until:
            tick.events.append(BossRecovered(boss.id))
            return boss._replace(activity=Activity.HUNTING)
    return boss


def paw(tick: Tick, boss: Hunter, way: Direction, tramples: bool = False) -> Hunter:
    """Shows the whole lane, down which it charges after `paw_ticks`."""
    cells = lane(tick.world, nearest_cell(boss.at), way, tramples)
    tick.events.append(BossPawed(boss.id))
    return boss._replace(
        activity=Activity.PAWING, heading=way, lane=cells, until=tick.clock + tick.tuning.paw_ticks
    )


def rebound(tick: Tick, pursuits: list[Pursuit], boss: Hunter, tramples: bool = False) -> Hunter | None:
    """After a crash, a second charge towards the flame. None if this was the second."""
    way = None if boss.has_rebounded else choose(pursuits, boss, chase, tick.clock)[1]
    return paw(tick, boss._replace(has_rebounded=True), way, tramples) if way else None


def stun(tick: Tick, boss: Hunter) -> Hunter:
    return boss._replace(activity=Activity.STUNNED, until=tick.clock + tick.tuning.stun_ticks)


def meet_dash(tick: Tick, seat: int, place: int) -> None:
    """A charge cannot be dashed through, and a dash does not put off a charge or end a stun."""
    activity = tick.hunters[place].activity
    if activity is Activity.CHARGING:
        catch_flame(tick, seat, place)
    elif activity not in (Activity.PAWING, Activity.STUNNED):
        daze(tick, seat, place)


def sighted(tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Direction | None:
    """The way in which it sees a flame that it could charge at."""
    cell, away, _ = locate(boss.at)
    for pursuit in pursuits:
        if pursuit.prey[0] == cell[0] or pursuit.prey[1] == cell[1]:
            way = in_sight(tick.level, tick.world, cell).get(pursuit.prey)
            if way and away in (None, way, OPPOSITE[way]):
                return way
    return None


def _charge(tick: Tick, pursuits: list[Pursuit], boss: Hunter, on_crash: OnCrash) -> Hunter:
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
    tick.events.append(BossCrashed(boss.id, (cell, way)))
    return on_crash(tick, pursuits, boss._replace(at=centre(cell), lane=()))
