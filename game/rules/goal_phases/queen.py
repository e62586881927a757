"""The queen: a great moth who follows a flame slowly to the exit, while the hunters go for her.

She flies over pits, doors and turnstiles. A hunter that reaches her drives her back, and costs no life.
"""

from itertools import islice

from game.maze.grid import Cell
from game.maze.search import breadth_first, distances, indices_in, rings
from game.rules.events import Dazed, QueenLeft, QueenStruck, QueenWoke
from game.rules.player.steering import steer
from game.rules.space import CELL_UNITS, Point, centre, gap, locate, nearest_cell
from game.rules.state import IDLE, Activity, Command, Queen, Runner
from game.rules.tick import Tick

_WAKING_UNITS = CELL_UNITS * 5 // 4
_HOMING_STEPS = 4  # from here she finds the exit by herself
FLIGHT_TICKS = 45
DUST_UNITS = 5 * CELL_UNITS
_DUST_TICKS = 120


def lead_queen(tick: Tick) -> None:
    if not (queen := tick.queen):
        return
    flames = {seat: tick.players[seat].runner.at for seat in tick.seats if not tick.players[seat].is_out}
    cell, away, _ = locate(queen.runner.at)
    if not queen.is_following:
        for seat, at in flames.items():
            is_near = gap(tick.world.walls, at, queen.runner.at, _WAKING_UNITS) < _WAKING_UNITS
            if is_near and tick.clock and tick.clock >= queen.wakes_from:
                tick.queen = queen._replace(is_following=True)
                tick.events.append(QueenWoke(seat))
                _raise_dust(tick, seat, queen.runner.at)
                return
    elif not flames:
        tick.queen = Queen(Runner(centre(cell)))
    elif cell == tick.level.exit and not away:
        tick.queen, tick.tally = None, tick.tally._replace(has_queen_left=True)
        tick.events.append(QueenLeft())
    else:
        command = IDLE if away else _next_move(tick, queen.runner, list(map(nearest_cell, flames.values())))
        runner = steer(tick.world.walls, tick.tuning, queen.runner, command, tick.tuning.queen_speed_units)
        tick.queen = queen._replace(runner=runner._replace(turn=None))  # she takes no late turns


def strike_queen(tick: Tick) -> None:
    if not (tick.queen and tick.queen.is_following):
        return
    at, reach = tick.queen.runner.at, tick.tuning.catch_units
    for hunter in tick.hunters:
        if hunter.is_attacking and gap(tick.world.maze, at, hunter.at, reach) < reach:
            _raise_dust(tick, tick.seats[0], at)
            perch = Runner(centre(_perch(tick, nearest_cell(at))))
            tick.queen = Queen(perch, wakes_from=tick.clock + FLIGHT_TICKS)
            tick.events.append(QueenStruck(hunter.id, at))
            return


def _raise_dust(tick: Tick, seat: int, at: Point) -> None:
    """When she takes off, the dust of her wings dazes the hunters near, so that she can get away."""
    for place, hunter in enumerate(tick.hunters):
        if hunter.is_awake and gap(tick.world.walls, at, hunter.at, DUST_UNITS) < DUST_UNITS:
            tick.hunters[place] = hunter._replace(activity=Activity.DAZED, until=tick.clock + _DUST_TICKS)
            tick.events.append(Dazed(seat, hunter.id, hunter.at))


def _next_move(tick: Tick, runner: Runner, flames: list[Cell]) -> Command:
    """For the exit if it is near, or else for the nearest flame in reach, until she is beside it."""
    walls, cell = tick.world.walls, nearest_cell(runner.at)
    found = breadth_first(walls, tick.level.exit, cell, limit=_HOMING_STEPS)
    if found.distance is None:
        searches = (
            breadth_first(walls, flame, cell, limit=tick.tuning.queen_follow_steps) for flame in flames
        )
        found = min(searches, key=lambda each: (each.distance is None, each.distance))
        if found.distance == 1:
            return IDLE
    way = found.first_step(runner.heading)
    return Command((way,)) if way else IDLE


def _perch(tick: Tick, cell: Cell) -> Cell:
    """Of the cells within her flight, the furthest from the exit."""
    walls = tick.world.walls
    within = sum(islice(rings(walls, [cell]), tick.tuning.queen_flight_steps + 1))
    return divmod(max(indices_in(within), key=distances(walls, tick.level.exit).__getitem__), walls.width)
