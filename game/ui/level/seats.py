"""Which flame to measure from, when there may be several."""

import math

from game.maze.search import rings
from game.rules.space import Point, nearest_cell
from game.rules.state import Player, State


def alight(state: State) -> list[Player]:
    """The flames in play, or all of them while none is."""
    return [player for player in state.players if not player.is_out] or list(state.players)


def nearest_flame(state: State, point: Point) -> Player:
    if len(state.players) == 1:
        return state.players[0]
    return min(alight(state), key=lambda player: math.dist(player.runner.at, point))


def most_laden(state: State) -> Player:
    return max(alight(state), key=lambda player: player.train.moths)


def most_charged(state: State) -> Player:
    """One that is blazing, or else the one with the fullest meter."""
    return max(alight(state), key=lambda player: (player.blaze.ticks_left, player.blaze.sparks))


def is_party(state: State) -> bool:
    return len(state.players) > 1


def steps_to_water(state: State, furthest: int) -> int:
    """By corridor, from the nearest flame. `furthest` if it is that far or more."""
    world = state.world
    around = rings(world.walls, [nearest_cell(player.runner.at) for player in alight(state)])
    near = zip(range(furthest), around, strict=False)
    return next((steps for steps, ring in near if ring & world.water.wet), furthest)
