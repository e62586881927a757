"""Co-op: a caught flame is an ember until a partner touches it."""

from game.maze.search import breadth_first
from game.rules.events import EmberDrifted, Revived
from game.rules.player.lives import bring_back
from game.rules.space import centre, gap, nearest_cell
from game.rules.tick import Tick


def tend_embers(tick: Tick) -> None:
    """An ember settles first, or two flames that kept together could never both be caught."""
    embers = [seat for seat in tick.seats if tick.players[seat].is_out]
    partners = [seat for seat in tick.seats if seat not in embers]
    if not partners or not tick.tuning.rekindle_ticks:
        return
    for seat in embers:
        if tick.clock < tick.players[seat].back_at:
            continue
        if _is_under(tick, seat, tick.world.water.wet):
            _drift(tick, seat, partners)
        if not _is_under(tick, seat, tick.world.water.deep):
            _revive_if_touched(tick, seat, partners)


def _revive_if_touched(tick: Tick, seat: int, partners: list[int]) -> None:
    at, reach = tick.players[seat].runner.at, tick.tuning.revive_units
    for partner in partners:
        if gap(tick.world.flame_maze, at, tick.players[partner].runner.at, reach) < reach:
            bring_back(tick, seat, nearest_cell(at))
            tick.events.append(Revived(partner, seat))
            return


def _drift(tick: Tick, seat: int, partners: list[int]) -> None:
    """Water carries it to the first dry, firm floor on the way to a partner."""
    world, ember = tick.world, tick.players[seat]
    for partner in partners:
        found = breadth_first(
            world.walls, nearest_cell(tick.players[partner].runner.at), nearest_cell(ember.runner.at)
        )
        for cell in found.walk(ember.runner.heading):
            if not world.water.wet >> world.walls.index(cell) & 1 and cell not in world.cracks:
                tick.players[seat] = ember._replace(runner=ember.runner._replace(at=centre(cell)))
                tick.events.append(EmberDrifted(seat, ember.runner.at))
                return


def _is_under(tick: Tick, seat: int, water: int) -> bool:
    return bool(water >> tick.world.walls.index(nearest_cell(tick.players[seat].runner.at)) & 1)
