"""Where a burnt hunter comes back. Until then its position is the mark on that cell."""

from itertools import islice

from game.maze.grid import Cell
from game.maze.search import indices_in, rings
from game.rules.space import centre, nearest_cell
from game.rules.state import Activity, Hunter
from game.rules.tick import Tick

_SPARE_STEPS = 5  # a mark is put this much further than it must be, so that it seldom has to move


def sent_away(tick: Tick, hunter: Hunter) -> Hunter:
    burnt = hunter._replace(activity=Activity.BURNT, until=tick.clock + tick.tuning.burnt_ticks - 1)
    return _marked(tick, burnt, _rings_round_players(tick, tick.tuning.return_steps + _SPARE_STEPS))


def stood_off(tick: Tick, hunter: Hunter) -> Hunter:
    """One that is up and near a flame that has just come back starts again from a fair distance."""
    mark = 1 << tick.world.walls.index(nearest_cell(hunter.at))
    is_near = any(ring & mark for ring in _rings_round_players(tick, tick.tuning.return_steps - 1))
    if not is_near or not hunter.is_present or hunter.activity in (Activity.ASLEEP, Activity.STANDING):
        return hunter
    until = tick.clock + tick.tuning.wake_ticks
    return sent_away(tick, hunter)._replace(activity=Activity.WAKING, until=until, lane=())


def kept_away(tick: Tick, hunter: Hunter) -> Hunter:
    """The mark moves off when a player comes near, so that the hunter never returns close to one."""
    steps, (row, col) = tick.tuning.return_steps, nearest_cell(hunter.at)
    mark = 1 << tick.world.walls.index((row, col))
    may_be_near = any(abs(row - at[0]) + abs(col - at[1]) < steps for at in _players_cells(tick))
    if not may_be_near or not any(ring & mark for ring in _rings_round_players(tick, steps - 1)):
        return hunter
    found = _rings_round_players(tick, steps + _SPARE_STEPS)
    return hunter if found[-1] & mark else _marked(tick, hunter, found)


def _marked(tick: Tick, hunter: Hunter, found: list[int]) -> Hunter:
    """On the outermost ring, which in a very small maze is as far as it gets. Firm floor comes first."""
    cells = [divmod(index, tick.world.walls.width) for index in indices_in(found[-1])]
    cells = [cell for cell in cells if cell not in tick.world.cracks] or cells
    return hunter._replace(at=centre(cells[(tick.clock + hunter.id) % len(cells)]))


def _rings_round_players(tick: Tick, steps: int) -> list[int]:
    return list(islice(rings(tick.world.walls, _players_cells(tick)), steps + 1))


def _players_cells(tick: Tick) -> list[Cell]:
    return [nearest_cell(tick.players[seat].runner.at) for seat in tick.seats]
