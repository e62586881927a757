"""Questions about a state that the picture, the sound and the advice all ask."""

import math
from collections.abc import Iterable, Sequence

from game.maze.grid import Cell
from game.maze.search import breadth_first, rings
from game.rules.goal_phases.vigil import night_ticks_left
from game.rules.goals import is_exit_open, is_lit, targets
from game.rules.level import GoalKind, Level
from game.rules.party.minotaur import lunge_wait_ticks
from game.rules.rush.clock import COUNTDOWN_TICKS, ticks_left
from game.rules.space import CELL_UNITS, TICKS_PER_SECOND, Point, gap, nearest_cell
from game.rules.state import Activity, Blaze, Hunter, Outcome, Player, State
from game.ui.level.camera import Spot, middle_of, spot_of

GUTTER_TICKS = TICKS_PER_SECOND  # the end of a blaze
SAFETY_WARNING_TICKS = 40

STIR_TICKS = TICKS_PER_SECOND  # the end of a boss's stun

_LANTERN_WARNING_TICKS = 6 * TICKS_PER_SECOND  # enough to cross most of a maze
_STRAINING_STEPS = 2  # short of leaving the queen behind
_GOALS_WITH_SPARE_LANTERNS = GoalKind.KEYS, GoalKind.THIEF, GoalKind.BOSS, GoalKind.QUEEN
_NEAR_CELLS = 3  # within the smallest light, so the dark never hides a twist this near


def alight(state: State) -> list[Player]:
    """The flames in play, or all of them while none is."""
    return [player for player in state.players if not player.is_out] or list(state.players)


def nearest_flame(state: State, point: Point) -> Player:
    return min(alight(state), key=lambda player: math.dist(player.runner.at, point))


def most_laden(state: State) -> Player:
    return max(alight(state), key=lambda player: player.train.moths)


def most_charged(state: State) -> Player:
    """A flame that is blazing, or else the one with the fullest meter."""
    return max(alight(state), key=lambda player: (player.blaze.ticks_left, player.blaze.sparks))


def is_party(state: State) -> bool:
    return len(state.players) > 1


def steps_to_water(state: State, furthest: int) -> int:
    """By corridor, from the nearest flame. `furthest` if it is that far or more."""
    world = state.world
    around = rings(world.walls, [nearest_cell(player.runner.at) for player in alight(state)])
    near = zip(range(furthest), around, strict=False)
    return next((steps for steps, ring in near if ring & world.water.wet), furthest)


def longest_blaze(state: State) -> Blaze | None:
    """Of any seat, since the hunters flee until the last blaze goes out."""
    longest = max((player.blaze for player in state.players), key=lambda blaze: blaze.ticks_left)
    return longest if longest.ticks_left and state.outcome is Outcome.UNFINISHED else None


def is_guttering(blaze: Blaze) -> bool:
    return 0 < blaze.ticks_left <= GUTTER_TICKS


def is_safety_ending(state: State) -> bool:
    return 0 < state.lives.safe_until - state.clock <= SAFETY_WARNING_TICKS


def meter_share(player: Player) -> float:
    """What is left of a blaze, or else how full the meter is."""
    return player.blaze.ticks_left / player.stats.blaze_ticks or player.charge


def lunge_share(level: Level, state: State, seat: int) -> float:
    """How far the Minotaur's seat has rested towards its next lunge."""
    return (
        1 - lunge_wait_ticks(level.tuning, state.players[seat], state.clock) / level.tuning.lunge_rest_ticks
    )


def is_stirring(state: State, boss: Hunter) -> bool:
    return boss.activity is Activity.STUNNED and boss.until - state.clock <= STIR_TICKS


def is_shrugging(state: State, boss: Hunter) -> bool:
    """Whether a blazing flame is touching the boss, to no effect."""
    if not boss.is_present or boss.activity is Activity.STUNNED:
        return False
    blazing = (player.runner.at for player in state.players if player.blaze.ticks_left)
    return any(gap(state.world.maze, at, boss.at, CELL_UNITS) < CELL_UNITS for at in blazing)


def exit_looks_open(level: Level, state: State) -> bool:
    """After a boss, the exit looks shut until the boss's fall has been shown."""
    return state.tally.exit_announced if level.boss_phases else is_exit_open(level, state.tally)


def goal_lanterns(level: Level, state: State, needs: Sequence[int]) -> list[Cell]:
    """Those that advance the level, when each still `needs` so many. The rest only pay, or give sparks."""
    if level.boss and not level.boss.needs_lanterns:
        return targets(level, state)
    if level.goal in _GOALS_WITH_SPARE_LANTERNS and not level.boss:
        return []
    pairs = zip(level.lanterns, needs, strict=True)
    return [lantern.cell for lantern, still in pairs if still or not level.rules.lanterns_fill]


def queen_route(level: Level, state: State) -> tuple[Cell, ...]:
    """From a queen who follows to the nearest flame. It is empty once she has been left behind."""
    if not (state.queen and state.queen.is_following):
        return ()
    runner, reach = state.queen.runner, level.tuning.queen_follow_steps
    flames, cell = (nearest_cell(player.runner.at) for player in alight(state)), nearest_cell(runner.at)
    routes = (breadth_first(state.world.walls, at, cell, limit=reach).route(runner.heading) for at in flames)
    return min(filter(None, routes), key=len, default=())


def is_queen_straining(level: Level, route: tuple[Cell, ...]) -> bool:
    return len(route) > level.tuning.queen_follow_steps - _STRAINING_STEPS


def is_queen_lost(level: Level, state: State) -> bool:
    return bool(state.queen and state.queen.is_following and not queen_route(level, state))


def is_night_stalled(level: Level, state: State) -> bool:
    numbers = range(len(level.lanterns) if level.goal is GoalKind.VIGIL else 0)
    return not all(is_lit(level, state.tally, number) for number in numbers)


def _burning_ticks(level: Level, state: State, number: int) -> int:
    """How long a vigil's lantern would last unfed."""
    held, gutter_ticks = level.lanterns[number].needs - state.tally.needs[number], level.tuning.gutter_ticks
    return held * gutter_ticks - state.tally.night_ticks % gutter_ticks


def would_go_out(level: Level, state: State, number: int) -> bool:
    """Before the dawn, if it were not fed. One that is out already counts."""
    return _burning_ticks(level, state, number) < night_ticks_left(level, state.tally)


def is_running_out(level: Level, state: State, number: int) -> bool:
    is_low = 0 < _burning_ticks(level, state, number) <= _LANTERN_WARNING_TICKS
    return level.goal is GoalKind.VIGIL and is_low and would_go_out(level, state, number)


def has_phases(level: Level) -> bool:
    """Whether the boss's wounds change how it fights."""
    return len(set(level.boss_phases)) > 1


def embers(level: Level, state: State) -> list[int]:
    """The seats that wait for a partner."""
    out = [seat for seat, player in enumerate(state.players) if player.is_out]
    return out if is_party(state) and not level.rules.has_rivals and len(out) < len(state.players) else []


def hunted_seat(level: Level, state: State) -> int | None:
    """The rival whose train, longer than any other, draws the Minotaur."""
    if not level.rules.has_rivals or level.minotaur_seat is not None:
        return None
    if not any(hunter.kind.leads and hunter.activity is Activity.HUNTING for hunter in state.hunters):
        return None
    trains = [
        0 if player.is_out or state.clock < player.safe_until else player.train.moths
        for player in state.players
    ]
    most = max(trains)
    return trains.index(most) if most and trains.count(most) == 1 else None


def good_train(level: Level) -> int:
    """The length at which a train earns the star, or in an arena raises the pace."""
    if level.party:
        return 0
    return level.tuning.pace_train if level.rules.has_pace else level.star_train


def seconds_left(level: Level, state: State) -> int | None:
    """From 10 to 1, or None if there is no countdown now."""
    left = ticks_left(level, state.clock)
    is_on = (
        level.rules.is_timed
        and state.clock
        and left <= COUNTDOWN_TICKS
        and state.outcome is Outcome.UNFINISHED
    )
    return math.ceil(left / TICKS_PER_SECOND) if is_on else None


def pace_share(level: Level, state: State) -> float:
    return state.rush.pace / max(1, level.tuning.top_pace)


def nearest_hedge(level: Level, state: State) -> Spot | None:
    return _nearest(state, map(middle_of, state.world.hedges))


def nearest_slab(level: Level, state: State) -> Spot | None:
    return _nearest(state, state.world.cracks)


def nearest_turnstile(level: Level, state: State) -> Spot | None:
    return _nearest(state, ((row + 0.5, col + 0.5) for (row, col), _ in state.world.turnstiles))


def _nearest(state: State, spots: Iterable[Spot]) -> Spot | None:
    """For a lesson to point at. None until a flame is close to one."""
    flames = [spot_of(player.runner.at) for player in alight(state)]
    apart, spot = min(
        ((math.dist(spot, at), spot) for spot in spots for at in flames), default=(math.inf, None)
    )
    return spot if apart <= _NEAR_CELLS else None
