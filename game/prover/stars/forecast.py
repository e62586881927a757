"""Where the flame can safely be after each of the next moves, whichever way the hunters go.

A set of cells is one integer with a bit a cell, as in the chase search. A move is one cell's run.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, islice
from operator import or_
from typing import NamedTuple

from game.maze.grid import Cell, Direction, Maze, beside
from game.maze.search import bits, rings, spread
from game.prover.effort import layer_cost
from game.prover.searches import Searches
from game.prover.stars.tide import too_late
from game.rules.level import Level
from game.rules.rush.pace import cell_ticks
from game.rules.space import CELL_UNITS, locate, nearest_cell
from game.rules.state import Activity, Hunter, State

HORIZON_MOVES = 22  # a forecast holds for this long
_FURTHEST_REACH_STEPS = 18
_STIRRING_TICKS = 48  # a stunned boss is no threat until it has only this long to go


class _Threat(NamedTuple):
    balls: list[int]  # the cells within 0, 1, 2... steps of where it starts
    units: int  # its reach at once
    speed_units: int
    still_ticks: int
    harmless_ticks: int


class Forecast:
    def __init__(
        self,
        level: Level,
        state: State,
        margin_units: int,
        avoided: int,
        searches: Searches,
        train_ticks: int = 0,
    ) -> None:
        """No hunter may come within `margin_units`, and the flame keeps off the `avoided` cells.

        With `train_ticks`, none may get to a cell until so long after the flame, which keeps its train safe.
        """
        self._level, self._state, self._avoided = level, state, avoided
        self._searches, self._layer_cost = searches, layer_cost(level.maze)
        self.cell = nearest_cell(state.players[0].runner.at)
        self._harmless_ticks = max(state.players[0].blaze.ticks_left, state.lives.safe_until - state.clock)
        self._threats = [
            threat
            for hunter in state.hunters
            if hunter.is_present and hunter.kind.catches and level.rules.has_catches
            for threat in self._threats_of(
                hunter, margin_units + hunter.is_attacking * hunter.speed_units * train_ticks
            )
        ]
        self._move_ticks = cell_ticks(level.tuning, state.players[0].stats, state.rush.running_pace)
        searches.effort.spend(len(self._threats) * _FURTHEST_REACH_STEPS * self._layer_cost // 2)
        self._chargers = [hunter for hunter in state.hunters if hunter.lane]
        self._dangers: dict[int, int] = {}
        self._mazes = {0: state.world.flame_maze}
        self._reach = [1 << level.maze.index(self.cell)]
        self._flood_ticks = state.clock - max(0, state.lives.back_at)  # it drains after a catch
        self._is_in_time = not too_late(level, self._flood_ticks) & self._reach[0]  # if not, run regardless

    def reach(self, moves: int) -> int:
        while len(self._reach) <= moves:
            self._reach.append(self.onward(self._reach[-1], len(self._reach) - 1))
        return self._reach[moves]

    def onward(self, cells: int, moves: int) -> int:
        """From these cells after so many moves, the safe ones a move later. Waiting is a move too."""
        self._searches.effort.spend(2 + 2 * self._layer_cost)
        return (spread(self._maze(moves), cells) & ~self._avoided | cells) & ~self.danger(moves + 1)

    def survives(self, cells: int, moves: int, further: int) -> bool:
        for later in range(moves, moves + further):
            cells = self.onward(cells, later)
        return cells != 0

    def first_way(self, cells: int, moves: int) -> Direction | None:
        """How to set off for these cells, which are in reach after so many moves. None is to wait."""
        for earlier in range(moves - 1, 0, -1):
            # Arriving early is better than setting off late.
            cells = cells & self._reach[earlier] or spread(self._maze(earlier), cells) & self._reach[earlier]
        maze, heading = self._maze(0), self._state.players[0].runner.heading
        ways = [way for way in maze.ways_out(self.cell) if cells >> maze.index(beside(self.cell, way)) & 1]
        return heading if heading in ways else ways[0] if ways else None

    def danger(self, moves: int) -> int:
        if moves not in self._dangers:
            ticks = moves * self._move_ticks
            cells = too_late(self._level, self._flood_ticks + ticks) if self._is_in_time else 0
            if ticks + self._move_ticks >= self._harmless_ticks:
                for balls, units, speed, still_ticks, harmless_ticks in self._threats:
                    if ticks + self._move_ticks < harmless_ticks:
                        continue
                    if (units := units + speed * max(0, ticks - still_ticks)) > 0:
                        cells |= balls[min(len(balls) - 1, (units - 1) // CELL_UNITS)]
                for boss in self._chargers:
                    cells |= self._charged_over(boss, ticks)
            for hazard in self._state.world.hazards:
                if (
                    hazard.hurts_from - self._move_ticks
                    < self._state.clock + ticks
                    < hazard.until + self._move_ticks
                ):
                    cells |= bits(self._level.maze, hazard.cells)
            self._dangers[moves] = cells
            self._searches.effort.spend((2 + len(self._threats)) * (3 + self._layer_cost) // 4)
        return self._dangers[moves]

    def _charged_over(self, boss: Hunter, ticks: int) -> int:
        """Its whole lane while the charge lasts, and its own cell until then."""
        starts = boss.until - self._state.clock if boss.activity is Activity.PAWING else 0
        ends = starts + len(boss.lane) * CELL_UNITS // self._level.tuning.charge_speed_units
        cells = boss.lane[:2] if ticks + self._move_ticks < starts else boss.lane
        return bits(self._level.maze, cells) if ticks - self._move_ticks <= ends else 0

    def _threats_of(self, hunter: Hunter, margin_units: int) -> Iterator[_Threat]:
        """One for each of the two cells that it is between."""
        state, walls = self._state, self._state.world.walls
        if hunter.lane or (
            hunter.activity is Activity.STUNNED and hunter.until - state.clock > _STIRRING_TICKS
        ):
            return
        speed = 0 if hunter.activity in (Activity.ASLEEP, Activity.STANDING) else hunter.speed_units
        waking_ticks = (
            hunter.until - state.clock if hunter.activity in (Activity.WAKING, Activity.STUNNED) else 0
        )
        dazed_ticks = hunter.until - state.clock if hunter.activity is Activity.DAZED else 0
        still_ticks = max(
            0, waking_ticks, dazed_ticks, self._harmless_ticks, state.world.frozen_until - state.clock
        )
        cell, away, off_centre = locate(hunter.at)
        if abs(cell[0] - self.cell[0]) + abs(cell[1] - self.cell[1]) > HORIZON_MOVES + _FURTHEST_REACH_STEPS:
            return
        yield _Threat(_balls(walls, cell), margin_units - off_centre, speed, still_ticks, dazed_ticks)
        if away:
            units = margin_units - CELL_UNITS + off_centre
            yield _Threat(_balls(walls, beside(cell, away)), units, speed, still_ticks, dazed_ticks)

    def _maze(self, moves: int) -> Maze:
        if moves not in self._mazes:
            level, state = self._level, self._state
            clock = state.clock + moves * self._move_ticks
            walls, shut = state.world.walls, level.doors_due_shut(clock)
            for pit in state.world.pits:
                if (clock <= pit.until + self._move_ticks) if pit.is_open else (clock >= pit.until):
                    shut += tuple((pit.cell, way) for way in walls.ways_out(pit.cell))
            self._mazes[moves] = _with_shut(walls, shut)
            self._searches.count_maze(self._mazes[moves], len(shut))
        return self._mazes[moves]


@lru_cache(32)
def _balls(maze: Maze, cell: Cell) -> list[int]:
    """The cells within 0, 1, 2... steps."""
    return list(accumulate(islice(rings(maze, [cell]), _FURTHEST_REACH_STEPS), or_))


@lru_cache(16)
def _with_shut(maze: Maze, sides: tuple[tuple[Cell, Direction], ...]) -> Maze:
    return maze.with_sides(shut=sides) if sides else maze
