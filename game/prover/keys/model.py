"""A rough, quick model of the rules, a whole cell at a time, for the prover to plan in.

It only has to be nearly right: every planned move is then played through the real rules.
Cells are indices here, and a hunter more than 13 cells from the player stands still.
"""

from typing import NamedTuple

from game.maze.grid import Direction, Maze, beside
from game.prover.effort import Effort, maze_cost
from game.prover.keys.tour import Tour
from game.rules.hunter_kind import HunterKind
from game.rules.hunters.tactics import cell_ahead
from game.rules.level import Level
from game.rules.space import CELL_UNITS, locate
from game.rules.state import Activity, State

_NEARBY_CELLS = 13
_MARGIN_CELLS = 3
_BEAT_GRAIN_TICKS = 30
_FAR = 99
_NEVER = 10**9
_STEP_COST = 5  # in units of effort, as is the next
_PURSUER_COST = 6

Field = dict[int, int]
Pursuer = tuple[int, int, int, int]
"""The cell it is leaving, the one it is entering, the units between them done, and when it wakes."""


class ModelState(NamedTuple):
    cell: int
    stage: int  # of the tour; one past the last means won
    clock: int
    pursuers: tuple[Pursuer, ...]


class Model:
    def __init__(self, level: Level, tour: Tour, effort: Effort) -> None:
        self.level = level
        self.goals = [level.maze.index(goal) for goal in tour.goals]
        self._tour, self._effort = tour, effort
        self._ticks = CELL_UNITS // level.stats.run_speed_units
        self._mazes_by_beat: dict[int, Maze] = {}
        self._fields: dict[tuple[bytes, int, int], Field] = {}
        self._cells_ahead: dict[tuple[int, Direction], int] = {}
        width = level.maze.width
        self._offsets = dict(zip(Direction, (-width, width, -1, 1), strict=True))

    def simplified(self, state: State) -> ModelState:
        index = self.level.maze.index
        pursuers = []
        for hunter in state.hunters:
            cell, away, units = locate(hunter.at)
            wakes = _NEVER if hunter.activity is Activity.ASLEEP else hunter.until
            pursuers.append((index(cell), index(beside(cell, away) if away else cell), units, wakes))
        return ModelState(
            index(locate(state.players[0].runner.at)[0]),
            self._tour.stage(state),
            state.clock,
            tuple(pursuers),
        )

    def after(self, modelled: ModelState, way: Direction | None, margin_units: int) -> ModelState | None:
        """One step or one wait later. None if the way is shut, or a hunter comes within the margin."""
        level, tuning = self.level, self.level.tuning
        was, stage, clock, pursuers = modelled
        self._effort.spend(_STEP_COST)
        maze = self._maze_at(clock)
        if (way and not maze.exits[was] & way) or not (way or clock):
            return None
        cell = was + self._offsets[way] if way else was
        clock += self._ticks
        stage += cell == self.goals[stage]
        width = maze.width
        row, col = divmod(cell, width)
        if all(abs(at // width - row) + abs(at % width - col) > _NEARBY_CELLS for at, _, _, _ in pursuers):
            return ModelState(cell, stage, clock, pursuers)
        self._effort.spend(_PURSUER_COST * len(pursuers))
        before, now = self._field(maze, was), self._field(maze, cell)
        through_doors = self._field(level.maze, cell, _MARGIN_CELLS) if level.doors else now
        moved = []
        for hunter, pursuer in zip(level.hunters, pursuers, strict=True):
            leaving, entering, done, wakes = pursuer
            if wakes == _NEVER:
                if now.get(leaving, _FAR) <= tuning.sentry_hearing_cells:
                    wakes = clock - self._ticks // 2 + tuning.sentry_rouse_ticks
            elif clock > wakes and leaving in now:
                # The player's nearest cell changes halfway through the step.
                stride = hunter.speed_units * min(self._ticks, clock - wakes) // 2
                fields = before, now
                if way and hunter.kind is HunterKind.AMBUSHER and now[leaving] > tuning.ambush_cells:
                    fields = (self._field(maze, self._cell_ahead(cell, way)),) * 2
                for field in fields:
                    leaving, entering, done = _pursue(maze, field, leaving, entering, done, stride)
            if leaving in through_doors and margin_units > min(
                through_doors[leaving] * CELL_UNITS + done,
                (through_doors.get(entering, _FAR) + 1) * CELL_UNITS - done,
            ):
                return None
            moved.append((leaving, entering, done, wakes))
        return ModelState(cell, stage, clock, tuple(moved))

    def dedupe_key(self, modelled: ModelState) -> tuple[int, ...]:
        """The same for two states so alike that only one is worth exploring."""
        beat = modelled.clock // _BEAT_GRAIN_TICKS % 8 if self.level.doors else 0
        return (
            modelled.cell,
            modelled.stage,
            beat,
            *[2 * cell + 2 * done // CELL_UNITS for _, cell, done, _ in modelled.pursuers],
        )

    def _maze_at(self, clock: int) -> Maze:
        level = self.level
        if not level.doors:
            return level.maze
        beat = clock % (level.tuning.door_open_ticks + level.tuning.door_shut_ticks)
        if beat not in self._mazes_by_beat:
            self._mazes_by_beat[beat] = level.maze_at(beat)
            self._effort.spend(maze_cost(level.maze, len(level.doors)))
        return self._mazes_by_beat[beat]

    def _cell_ahead(self, index: int, way: Direction) -> int:
        if (index, way) not in self._cells_ahead:
            maze = self.level.maze
            ahead = cell_ahead(maze, divmod(index, maze.width), way, self.level.tuning.ambush_cells)
            self._cells_ahead[index, way] = maze.index(ahead)
        return self._cells_ahead[index, way]

    def _field(self, maze: Maze, source: int, reach: int = _NEARBY_CELLS) -> Field:
        """Steps from a cell to all within reach of it."""
        field = self._fields.get((maze.exits, source, reach))
        if field is None:
            field = self._fields[maze.exits, source, reach] = {source: 0}
            exits, index_steps, queue = maze.exits, maze.index_steps, [source]
            for index in queue:
                if (further := field[index] + 1) > reach:
                    break
                for offset in index_steps[exits[index]]:
                    if (other := index + offset) not in field:
                        field[other] = further
                        queue.append(other)
            self._effort.spend(len(field))
        return field


def _pursue(
    maze: Maze, field: Field, leaving: int, entering: int, done: int, stride: int
) -> tuple[int, int, int]:
    if leaving == entering:
        done = CELL_UNITS
    elif field.get(entering, _FAR) > field.get(leaving, _FAR):
        leaving, entering, done = entering, leaving, CELL_UNITS - done
    done += stride
    if done < CELL_UNITS:
        return leaving, entering, done
    nearer = field.get(entering, _FAR) - 1
    offsets = maze.index_steps[maze.exits[entering]]
    straight_on = (entering - leaving,) if entering - leaving in offsets else ()
    for offset in straight_on + offsets:
        if field.get(entering + offset) == nearer:
            return entering, entering + offset, done - CELL_UNITS
    return entering, entering, 0
