"""What is lit in a dark level: each flame's light, eased towards what the rules say, and lit lanterns'."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import Surface

from game.maze.grid import Cell
from game.rules.level import Level
from game.rules.space import CELL_UNITS, nearest_cell
from game.rules.state import Outcome, State
from game.rules.twists.light import flame_light
from game.ui.draw.cache import cached
from game.ui.draw.sprites import tinted
from game.ui.level.camera import Spot

_GROW_PER_SECOND = 5.0
_SHRINK_PER_SECOND = 8.0
_STEPS_PER_CELL = 8  # each step has its own picture
_LEAST_LANTERN_CELLS = 2
_SHADES = ((104, 104, 104), (176, 176, 176))  # beyond the light, and at its edge
_EDGE_SHARES = (0.95, 0.8)  # of a light's reach, within which each is outdone


class Pool(NamedTuple):
    spot: Spot
    reach_cells: float


class Lights:
    def __init__(self, level: Level, state: State) -> None:
        self._level = level
        self.is_uncovered: Callable[[Cell], bool] = lambda cell: True  # until there is a terrain to ask
        self._reaches = self._due(state)
        self.flames: list[Pool] = []
        self.lanterns: list[Pool] = []
        self._pools: list[Pool] = []

    def update(self, state: State, seconds: float) -> None:
        """A light keeps its size at a win, though the train leaves it."""
        if state.outcome is Outcome.WON:
            return
        for seat, due in enumerate(self._due(state)):
            gap = due - self._reaches[seat]
            rate = _GROW_PER_SECOND if gap > 0 else _SHRINK_PER_SECOND
            self._reaches[seat] += gap * (1 - math.exp(-rate * seconds))

    def place(self, flames: list[Spot], needs: tuple[int, ...]) -> None:
        """`needs` are the lanterns' as shown, which lag the rules' during a delivery."""
        level = self._level
        if not level.light_cells:
            return
        self.flames = [
            Pool(spot, round(reach * _STEPS_PER_CELL) / _STEPS_PER_CELL)
            for spot, reach in zip(flames, self._reaches, strict=True)
        ]
        cells = max(_LEAST_LANTERN_CELLS, level.tuning.lantern_light_cells)
        lanterns = zip(level.lanterns, needs, strict=True)
        self.lanterns = [Pool(lantern.cell, cells) for lantern, still in lanterns if not still]
        self._pools = self.flames + self.lanterns

    def sources(self, state: State) -> set[tuple[Cell, int]]:
        """The cell that each light is on, with its reach in whole cells."""
        flames = zip(state.players, self._reaches, strict=False)
        lanterns = {((int(row), int(col)), int(reach)) for (row, col), reach in self.lanterns}
        return lanterns | {(nearest_cell(player.runner.at), round(reach)) for player, reach in flames}

    def is_lit(self, spot: Spot) -> bool:
        return self._share(spot) <= 1

    def shade(self, image: Surface, spot: Spot) -> Surface | None:
        """The picture as dim as the walls round it, or None if nothing there has been seen."""
        row, col = spot
        if not self.flames:
            return image if self.is_uncovered((int(row), int(col))) else None
        if not (
            self.is_uncovered((int(row), int(col))) or self.is_uncovered((math.ceil(row), math.ceil(col)))
        ):
            return None
        share = self._share(spot)
        return image if share < _EDGE_SHARES[1] else _shaded(image, share < _EDGE_SHARES[0])

    def _share(self, spot: Spot) -> float:
        """How far out it lies in the light that shows it best."""
        least = math.inf if self._pools else 0.0
        for at, reach in self._pools:  # `min` of a list is twice as slow, and every twist in sight asks
            if (share := math.dist(spot, at) / reach) < least:
                least = share
        return least

    def _due(self, state: State) -> list[float]:
        seats = range(len(state.players) if self._level.light_cells else 0)
        return [flame_light(self._level, state, seat).reach_units / CELL_UNITS for seat in seats]


@cached
def _shaded(image: Surface, shade: int) -> Surface:
    return tinted(image.copy(), _SHADES[shade])
