"""Sparks that have come back light up in a wave that spreads from the flame."""

import math

from game.maze.grid import Cell
from game.rules.loot import Loot
from game.rules.state import State
from game.ui.level.camera import spot_of
from game.ui.level.queries import alight

_SPARKS_PER_SECOND = 150  # few enough a frame to repaint at no cost


class ReturningSparks:
    def __init__(self) -> None:
        self._waiting: list[Cell] = []

    def add(self, cells: tuple[Cell, ...], state: State) -> None:
        flame = spot_of(
            min(alight(state), key=lambda player: player.blaze.sparks).runner.at
        )  # it has just blazed
        self._waiting = sorted({*self._waiting, *cells}, key=lambda cell: math.dist(cell, flame))

    def due(self, state: State, seconds: float) -> list[Cell]:
        """Those to light in this frame. One that was taken while it waited stays dark."""
        count = math.ceil(_SPARKS_PER_SECOND * seconds)
        due, self._waiting = self._waiting[:count], self._waiting[count:]
        return [cell for cell in due if state.loot.get(cell) is Loot.SPARK]
