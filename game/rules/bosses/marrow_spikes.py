"""Marrow's hazards: spikes that run along the corridors from its skull, and barbs along its train."""

from game.maze.grid import Cell, direction_to
from game.maze.search import breadth_first
from game.rules.bosses.fight import threaten
from game.rules.bosses.marrow_body import Path
from game.rules.events import BossMoved
from game.rules.hunters.tactics import Pursuit
from game.rules.lanes import lane
from game.rules.tick import Tick

SPIKES_PHASE, BARBS_PHASE = 1, 2  # counted from 0, as wounds are
_SPIKE_STEPS, _SPIKE_CELLS = 8, 14  # how near a flame must be, and the furthest that they run
_SPIKE_LATER_TICKS, _SPIKE_CELL_TICKS, _SPIKE_HURT_TICKS = 24, 4, 20
_BARB_LATER_TICKS, _BARB_HURT_TICKS = 30, 30


def cast(tick: Tick, pursuits: list[Pursuit], path: Path, train: Path) -> bool:
    """Spikes at a flame ahead of it, and later barbs for one behind. Returns whether there were any."""
    wounds = tick.tally.wounds
    for pursuit in pursuits if wounds >= SPIKES_PHASE else ():
        found = breadth_first(tick.world.walls, pursuit.prey, path[0], path[1:2], _SPIKE_STEPS)
        is_in_train = pursuit.prey in train
        is_ahead = bool(found.distance) and not is_in_train
        has_barbs = wounds >= BARBS_PHASE and (is_ahead or is_in_train)
        if is_ahead:
            _send_spikes(tick, found.route(pursuit.prey_heading))
        if has_barbs:
            threaten(tick, "barbs", train, _BARB_HURT_TICKS, _BARB_LATER_TICKS)
            tick.events.append(BossMoved("bristled", train))
        if is_ahead or has_barbs:
            return True
    return False


def _send_spikes(tick: Tick, route: tuple[Cell, ...]) -> None:
    """They run to where the flame is, and straight on from there."""
    cells = (*route[1:-1], *lane(tick.world, route[-1], direction_to(*route[-2:])))[:_SPIKE_CELLS]
    for steps, cell in enumerate(cells):
        threaten(tick, "spikes", [cell], _SPIKE_HURT_TICKS, _SPIKE_LATER_TICKS + steps * _SPIKE_CELL_TICKS)
    tick.events.append(BossMoved("spikes", cells))
