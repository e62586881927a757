"""Chooses a proof's next move: towards the nearest errand that is safe to run, or else away from harm."""

from game.maze.grid import Cell, Direction, Maze
from game.maze.search import bits, breadth_first, indices_in
from game.prover.searches import Searches
from game.prover.stars.errands import (
    errands,
    is_beside_hedge,
    is_quarry,
    lanterns_to_pass_by,
    would_burn_a_hedge,
)
from game.prover.stars.forecast import HORIZON_MOVES, Forecast
from game.rules.goals import is_exit_open, needs_blaze
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.player.trains import stride
from game.rules.space import CELL_UNITS, gap, locate, nearest_cell
from game.rules.state import Activity, Command, Hunter, State

_MARGIN_UNITS = CELL_UNITS * 3 // 4
_ESCAPE_MOVES = 8  # an errand is safe if the flame can still get away for this long afterwards
_FURTHEST_ERRAND_MOVES = HORIZON_MOVES - _ESCAPE_MOVES
_TRAIN_WORTH_GUARDING = 4
_WARY_MOVES = 4  # as `_ESCAPE_MOVES`, for a way that keeps the whole train safe
_LOOKAHEAD_MOVES = 12
_CORNERED_MOVES = 5
_TRAPPED_MOVES = 3
_BLAZE_UNITS = CELL_UNITS * 5 // 2
_POUNCE_UNITS = CELL_UNITS * 9 // 2
_MOST_FEARED_SPEED_UNITS = 55
_MOVE_COST = 60  # in units of effort, besides listing the errands and forecasting


def next_command(
    level: Level,
    state: State,
    detour: Cell | None = None,
    searches: Searches | None = None,
    is_hasty: bool = False,
) -> Command:
    """A `detour` replaces the errands, so that a proof that has backed up avoids the same trap."""
    wanted = [detour] if detour else errands(level, state)
    if state.players[0].stats.dash_moths and not level.boss:
        state = state._replace(hunters=tuple(map(_underrated, state.hunters)))
    return command_towards(level, state, wanted, lanterns_to_pass_by(level, state), searches, is_hasty)


def _underrated(hunter: Hunter) -> Hunter:
    """Quick hunters could be anywhere soon, which would keep a proof hiding. It can dash, and back up."""
    return hunter._replace(speed_units=min(hunter.speed_units, _MOST_FEARED_SPEED_UNITS))


def command_towards(
    level: Level,
    state: State,
    wanted: list[Cell],
    avoided: list[Cell],
    searches: Searches | None = None,
    is_hasty: bool = False,
) -> Command:
    """The first seat's next move, from a cell's centre."""
    maze, searches = state.world.walls, searches or Searches()
    searches.effort.spend(_MOVE_COST + len(wanted) // 2 + len(level.loot) // 50 + 4 * len(state.world.hedges))
    player, feared = state.players[0], state
    if level.boss and level.boss.is_quarry(level, state, player):
        feared = state._replace(hunters=tuple(each for each in state.hunters if not each.kind.is_boss))
    forecast = Forecast(level, feared, _MARGIN_UNITS, bits(maze, avoided), searches)
    button = level.boss and level.boss.button(level, state, player)
    may_spend_blaze = not level.boss or level.boss.spares_blaze
    blazes = button == "blaze" or (may_spend_blaze and _should_blaze(level, state, forecast))
    is_trapped = player.can_dash and not (player.item or blazes or forecast.reach(_TRAPPED_MOVES))
    dashes = is_trapped or button == "dash"
    if (dashes or player.dash_ticks_left) and (way := way_through_hunter(state)):
        return Command((way,), action=dashes)
    way = None
    can_wait = not (is_hasty or level.rules.is_timed or (level.boss and level.boss.risks_train))
    if player.train.moths >= _TRAIN_WORTH_GUARDING and can_wait:
        train_ticks = (player.train.moths - 1) * stride(player.stats)
        wary = Forecast(level, state, _MARGIN_UNITS, bits(maze, avoided), searches, train_ticks)
        way = _way(level, state, wary, wanted, searches, _WARY_MOVES) if wary.reach(_WARY_MOVES) else None
    way = way or _way(level, state, forecast, wanted, searches, _ESCAPE_MOVES)
    uses_item = player.item is Loot.FROST and not forecast.reach(_CORNERED_MOVES)
    return Command((way,) if way else (), uses_item or button == "dash", blaze=blazes)


def _way(
    level: Level, state: State, forecast: Forecast, wanted: list[Cell], searches: Searches, escape_moves: int
) -> Direction | None:
    maze = state.world.walls
    way_out = bits(maze, [level.exit] if is_exit_open(level, state.tally) else [])
    way = _way_to_errand(forecast, bits(maze, wanted), way_out, escape_moves)
    return way or _way_round(forecast, maze, wanted, searches)


def way_through_hunter(state: State) -> Direction | None:
    """Towards the nearest one that the rest of a dash, or a whole one, would reach."""
    player, maze = state.players[0], state.world.flame_maze
    reach_units = (player.dash_ticks_left or player.stats.dash_ticks) * 2 * player.stats.run_speed_units
    gaps = {
        hunter.at: gap(maze, player.runner.at, hunter.at, reach_units + 1)
        for hunter in state.hunters
        if hunter.activity is Activity.HUNTING and hunter.kind.catches
    }
    if not gaps or min(gaps.values()) > reach_units:
        return None
    (cell, away, _), here = locate(min(gaps, key=gaps.__getitem__)), nearest_cell(player.runner.at)
    return away if cell == here else breadth_first(maze, cell, here).first_step(player.runner.heading)


def _way_to_errand(forecast: Forecast, wanted: int, way_out: int, escape_moves: int) -> Direction | None:
    for moves in range(1, _FURTHEST_ERRAND_MOVES + 1):
        for index in indices_in(forecast.reach(moves) & wanted):
            wanted ^= 1 << index
            if way_out >> index & 1 or forecast.survives(1 << index, moves, escape_moves):
                return forecast.first_way(1 << index, moves)
    return None


def _way_round(forecast: Forecast, maze: Maze, wanted: list[Cell], searches: Searches) -> Direction | None:
    """Stay free for as long as possible, and end up as near to an errand as that allows."""
    moves = next((moves for moves in range(_LOOKAHEAD_MOVES, 0, -1) if forecast.reach(moves)), 0)
    if not moves:
        return None
    _, nearest = searches.nearest(maze, wanted, forecast.reach(moves))
    return forecast.first_way(nearest, moves)


def _should_blaze(level: Level, state: State, forecast: Forecast) -> bool:
    """At any hunter that is close, unless the goal needs the blaze for something else."""
    player, maze = state.players[0], state.world.flame_maze
    if not player.has_full_meter:
        return False

    def is_within(hunter: Hunter, units: int) -> bool:
        return gap(maze, player.runner.at, hunter.at, units) < units

    if any(is_quarry(hunter) and is_within(hunter, _POUNCE_UNITS) for hunter in state.hunters):
        return True
    if would_burn_a_hedge(state) and is_beside_hedge(state):
        return True
    if needs_blaze(level, state.tally):
        return not forecast.reach(_CORNERED_MOVES)
    guarded = [
        player.runner.at,
        *([state.queen.runner.at] if state.queen and state.queen.is_following else []),
    ]
    return any(
        hunter.activity is Activity.HUNTING and gap(maze, at, hunter.at, _BLAZE_UNITS) < _BLAZE_UNITS
        for hunter in state.hunters
        for at in guarded
    )
