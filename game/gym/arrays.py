"""A run as arrays: planes of 0 and 1 with an entry for each cell, and a few numbers."""

import operator
from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from game.maze.grid import DIRECTIONS, Cell, Maze
from game.maze.search import cells_in
from game.rules.goals import targets
from game.rules.hunters.rhythm import is_breathing
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.player.trains import moth_points
from game.rules.rush.clock import ticks_left
from game.rules.sleepers.trail import queue_points
from game.rules.space import CELL_UNITS, nearest_cell
from game.rules.state import State
from game.rules.world import hedge_cell

# Scripts index by these. Add new names at the end, with a new version of the environments.
PLANES = (
    *("up", "down", "left", "right"),  # the flame can leave the cell that way
    *("flame", "train", "goals", "moths", "sparks", "lanterns", "queen"),
    *("hunters", "harmless", "sleepers", "queue", "deadly", "warned", "cracks", "hedges"),
)
STATUS = (
    *("row_offset", "col_offset"),  # from the flame's cell's centre, in cells
    *("train", "charge", "blaze", "can_dash", "dashing", "caught", "lives", "pressing", "pace", "time_left"),
)

Observation = dict[str, NDArray[np.uint8] | NDArray[np.float32]]

_FULL_TRAIN_MOTHS = 32
_CAN_GO = [bytes(bool(exits & way) for exits in range(256)) for way in DIRECTIONS]


def space_for(maze: Maze) -> spaces.Space[Any]:
    planes = spaces.Box(0, 1, (len(PLANES), maze.height, maze.width), np.uint8)
    return spaces.Dict({"planes": planes, "status": spaces.Box(-1, 1, (len(STATUS),), np.float32)})


class Observer:
    """Most of a state is the very objects of the step before, so the planes that stand still are kept."""

    def __init__(self, level: Level) -> None:
        self._level, self._width, area = level, level.maze.width, len(level.maze.exits)
        self._shape = len(PLANES), level.maze.height, level.maze.width
        self._starts = {name: number * area for number, name in enumerate(PLANES)}
        self._blank = bytes(area * (len(PLANES) - len(DIRECTIONS)))
        self._still = bytearray()
        self._still_from: tuple[object, ...] = ()
        self._goals: list[Cell] | None = None

    def observe(self, state: State) -> Observation:
        player, goals = state.players[0], targets(self._level, state)
        sources = state.world, state.loot, state.tally.needs, state.rush.asleep
        if goals != self._goals or not all(map(operator.is_, sources, self._still_from)):
            self._still, self._still_from, self._goals = self._still_planes(state, goals), sources, goals
        planes, mark = self._still.copy(), self._mark
        mark(planes, "flame", (nearest_cell(player.runner.at),))
        if player.train.moths:
            mark(planes, "train", map(nearest_cell, moth_points(player)))
        if state.queen:
            mark(planes, "queen", (nearest_cell(state.queen.runner.at),))
        if state.rush.queue.along:
            mark(planes, "queue", map(nearest_cell, queue_points(state.rush.queue)))
        for hunter in state.hunters:
            if hunter.is_present:
                mark(planes, "hunters" if hunter.can_catch else "harmless", (nearest_cell(hunter.at),))
            if hunter.lane:
                mark(planes, "warned", hunter.lane)
        for hazard in state.world.hazards:
            mark(planes, "deadly" if state.clock >= hazard.hurts_from else "warned", hazard.cells)
        return {"planes": np.ndarray(self._shape, np.uint8, planes), "status": self._status(state)}

    def _still_planes(self, state: State, goals: list[Cell]) -> bytearray:
        level, world, mark = self._level, state.world, self._mark
        planes = bytearray().join([*map(world.flame_maze.exits.translate, _CAN_GO), self._blank])
        mark(planes, "goals", goals)
        mark(planes, "moths", state.lying(Loot.MOTH))
        mark(planes, "sparks", state.lying(Loot.SPARK))
        numbered = level.lantern_numbers.items()
        mark(planes, "lanterns", (cell for cell, number in numbered if state.tally.needs[number]))
        mark(planes, "sleepers", state.rush.asleep)
        mark(planes, "deadly", cells_in(world.walls, world.water.deep))
        mark(planes, "warned", cells_in(world.walls, world.water.wet & ~world.water.deep))
        mark(planes, "cracks", world.cracks)
        mark(planes, "hedges", (hedge_cell(world.walls, side) for side in world.hedges))
        return planes

    def _mark(self, planes: bytearray, name: str, cells: Iterable[Cell]) -> None:
        start, width = self._starts[name], self._width
        for row, col in cells:
            planes[start + row * width + col] = 1

    def _status(self, state: State) -> NDArray[np.float32]:
        level, player, lives = self._level, state.players[0], state.lives
        (down, right), (row, col) = player.runner.at, nearest_cell(player.runner.at)
        is_timed = level.rules.is_timed
        numbers = (
            down / CELL_UNITS - row,
            right / CELL_UNITS - col,
            min(1, player.train.moths / _FULL_TRAIN_MOTHS),
            min(1, player.charge),
            min(1, player.blaze.ticks_left / player.stats.blaze_ticks),
            player.can_dash,
            player.dash_ticks_left > 0,
            player.is_out,
            1 if lives.left is None else lives.left / (lives.left + lives.spent),
            not is_breathing(level, state.tally, state.clock),
            min(1, state.rush.pace / level.tuning.top_pace) if is_timed else 0,
            ticks_left(level, state.clock) / level.tuning.rush_ticks if is_timed else 1,
        )
        return np.fromiter(numbers, np.float32, len(STATUS))
