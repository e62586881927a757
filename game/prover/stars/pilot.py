"""Chooses a proof's next move: towards the nearest errand that is safe to run, or else away from harm."""

from collections.abc import Iterable
from typing import NamedTuple

from game.maze.flood import indices_in, rings
from game.maze.grid import Cell, Direction, Maze
from game.prover.stars.errands import errands, lanterns_to_pass_by
from game.prover.stars.forecast import Forecast
from game.rules.level import Level
from game.rules.space import CELL_UNITS, gap
from game.rules.state import Command, Mode, State

_FURTHEST_ERRAND_MOVES = 14
_ESCAPE_MOVES = 5  # an errand is safe if the flame can still get away for this long afterwards
_LOOKAHEAD_MOVES = 7
_BLAZE_UNITS = CELL_UNITS * 5 // 2


class Style(NamedTuple):
    """The prover varies this after backing up, so that it does not walk into the same trap."""

    margin_units: int = CELL_UNITS
    skipped_errands: int = 0  # of the nearest


def next_command(level: Level, state: State, style: Style) -> Command:
    maze = state.world.walls
    forecast = Forecast(level, state, style.margin_units, _bits(maze, lanterns_to_pass_by(level, state)))
    wanted = errands(level, state)
    way = _way_to_errand(forecast, _bits(maze, wanted), level, state, style) or _way_round(
        forecast, maze, wanted
    )
    return Command((way,) if way else (), blaze=_should_blaze(level, state))


def _way_to_errand(
    forecast: Forecast, wanted: int, level: Level, state: State, style: Style
) -> Direction | None:
    to_skip = min(style.skipped_errands, wanted.bit_count() - 1)
    for moves in range(1, _FURTHEST_ERRAND_MOVES + 1):
        for index in indices_in(forecast.reach(moves) & wanted):
            wanted ^= 1 << index
            if index == level.maze.index(level.exit) or forecast.survives(1 << index, moves, _ESCAPE_MOVES):
                if to_skip <= 0:
                    return forecast.first_way(1 << index, moves)
                to_skip -= 1
    return None


def _way_round(forecast: Forecast, maze: Maze, wanted: list[Cell]) -> Direction | None:
    """Stay free for as long as possible, and end up as near to an errand as that allows."""
    moves = next((moves for moves in range(_LOOKAHEAD_MOVES, 0, -1) if forecast.reach(moves)), 0)
    if not moves:
        return None
    reach = forecast.reach(moves)
    nearest = next((ring & reach for ring in rings(maze, wanted) if ring & reach), reach)
    return forecast.first_way(nearest, moves)


def _should_blaze(level: Level, state: State) -> bool:
    player, maze = state.players[0], state.world.maze
    return 0 < level.tuning.blaze_sparks == player.blaze.sparks and any(
        hunter.mode is Mode.HUNTING and gap(maze, player.runner.at, hunter.at, _BLAZE_UNITS) < _BLAZE_UNITS
        for hunter in state.hunters
    )


def _bits(maze: Maze, cells: Iterable[Cell]) -> int:
    return sum({1 << maze.index(cell) for cell in cells})
