"""The nearest twist of each kind, for a lesson to point at. None until the flame is close to one."""

import math
from collections.abc import Iterable

from game.rules.level import Level
from game.rules.state import State
from game.ui.level.camera import Spot, spot_of
from game.ui.level.props import middle_of
from game.ui.level.seats import alight

_NEAR_CELLS = 3  # within the smallest light, so the dark never hides it


def hedge(level: Level, state: State) -> Spot | None:
    return _nearest(state, map(middle_of, state.world.hedges))


def slab(level: Level, state: State) -> Spot | None:
    return _nearest(state, state.world.cracks)


def turnstile(level: Level, state: State) -> Spot | None:
    return _nearest(state, ((row + 0.5, col + 0.5) for (row, col), _ in state.world.turnstiles))


def _nearest(state: State, spots: Iterable[Spot]) -> Spot | None:
    flames = [spot_of(player.runner.at) for player in alight(state)]
    apart, spot = min(
        ((math.dist(spot, at), spot) for spot in spots for at in flames), default=(math.inf, None)
    )
    return spot if apart <= _NEAR_CELLS else None
