"""The climb: the dark rises a row at a time, and a catch costs only a moment.

The dark is kept in `World.water`, since it catches as deep water does. Its shallows are the warning.
"""

from collections.abc import Sequence

from game.maze.grid import Cell, Maze
from game.maze.search import spread
from game.rules.events import Rekindled
from game.rules.player.lives import bring_back
from game.rules.space import nearest_cell
from game.rules.state import Player
from game.rules.tick import Tick
from game.rules.tuning import WARNING_TICKS
from game.rules.world import Water

LONGEST_TRAIN = 6  # any more moths fly with the swarm
WARNING_ROWS = 3
TRAILING_ROWS = 7  # the dark is never further than this below the last flame
WIDEST_SPREAD_ROWS = 8  # between partners, who share one view
_LEAST_TICKS_PER_ROW = WARNING_TICKS // WARNING_ROWS


def leader(players: Sequence[Player]) -> int:
    """The seat of the highest flame that is alight."""
    return min(range(len(players)), key=lambda seat: (players[seat].is_out, players[seat].runner.at[0]))


def dark_row(maze: Maze, water: Water) -> int:
    """The highest that is deadly. With none, it is the row below the lowest corridor."""
    if not water.deep:
        return (_rows_from(maze, 0).bit_length() - 1) // maze.width + 1
    return ((water.deep & -water.deep).bit_length() - 1) // maze.width


def climb(tick: Tick) -> None:
    if not tick.clock:
        return
    for seat in tick.seats:
        _join_swarm(tick, seat, LONGEST_TRAIN)
    first = tick.players[leader(tick.players)]
    if first.is_out:
        return
    cell = nearest_cell(first.runner.at)
    if cell != tick.tally.last_lit:  # where the flames come back if all are caught
        tick.tally = tick.tally._replace(last_lit=cell)
    _gather_partners(tick, cell)
    if tick.level.rules.has_catches:
        _raise_dark(tick)


def _join_swarm(tick: Tick, seat: int, kept: int) -> None:
    player = tick.players[seat]
    if (moths := player.train.moths - kept) > 0:
        score = player.score.plus(moths * player.stats.moth_points)
        tick.players[seat] = player._replace(train=player.train._replace(moths=kept), score=score)
        tick.tally = tick.tally._replace(moths=tick.tally.moths + moths)


def _gather_partners(tick: Tick, lead: Cell) -> None:
    """One that has been caught, or left behind, comes back beside the leader."""
    for seat in tick.seats:
        player = tick.players[seat]
        is_behind = nearest_cell(player.runner.at)[0] > lead[0] + WIDEST_SPREAD_ROWS
        if tick.clock >= player.back_at if player.is_out else is_behind:
            _join_swarm(tick, seat, 0)
            bring_back(tick, seat, lead)
            tick.events.append(Rekindled(seat))


def _raise_dark(tick: Tick) -> None:
    """A catch clears it, and then it starts again from some way below the flames."""
    maze, water = tick.world.walls, tick.world.water
    last = max(nearest_cell(player.runner.at)[0] for player in tick.players if not player.is_out)
    was = dark_row(maze, water)
    row = min(was - (bool(water.wet) and tick.clock >= water.rises_at), last + TRAILING_ROWS)
    if row >= 0 and (row < was or not water.wet):
        deep, wet = (_rows_from(maze, each) for each in (row, max(0, row - WARNING_ROWS)))
        ticks = max(tick.tuning.water_step_ticks, _LEAST_TICKS_PER_ROW)
        tick.world = tick.world._replace(water=Water(tick.clock + ticks, deep, (wet,)))


def _rows_from(maze: Maze, row: int) -> int:
    """Their open cells, a bit a cell."""
    every, above = (1 << len(maze.exits)) - 1, row * maze.width
    return spread(maze, every) >> above << above
