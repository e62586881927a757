"""A beam search for the quickest win, through the real rules.

The provers look for a safe run, and are often a third slower. This one tries every move from each cell's
centre, and keeps the most promising runs of each fifth of a second.
"""

import math
from collections import Counter, defaultdict
from functools import cache, lru_cache
from itertools import permutations
from operator import itemgetter

from game.maze.grid import DIRECTIONS, OPPOSITE, beside
from game.maze.search import breadth_first, distances
from game.rules.charms.dash import tunnel
from game.rules.goal_phases.vigil import night_ticks_left
from game.rules.level import GoalKind
from game.rules.loot import Loot
from game.rules.space import TICKS_PER_SECOND, locate, nearest_cell
from game.rules.start import initial_state
from game.rules.state import IDLE, Command, Outcome
from game.rules.step import step
from game.rules.world import hedge_cell

LONGEST_TICKS = 40 * TICKS_PER_SECOND
_CELL_TICKS = 12
_CROWDING_STEPS = 8  # added for each better run on the same cell, so that a detour or a wait survives
_DASH_SAVES_STEPS = 1.4  # just under the truth, so that spare moths are spent
_MISSING_STEPS = 4  # for a moth or a spark that is needed, and is lying nowhere
_NEAR_CELLS = 10


def quickest_win(level, width=30, longest_ticks=LONGEST_TICKS):
    """Commands that win with no catch, or () if it finds none."""
    guess, chase = _Guess(level), lru_cache(4096)(breadth_first)
    waiting = defaultdict(dict)  # by fifth of a second, and then by what tells runs apart
    waiting[0][None] = initial_state(level), (), True
    for fifth in range(longest_ticks // _CELL_TICKS):
        wins = []
        while runs := waiting.pop(fifth, None):  # a dash crosses two cells in one fifth
            for state, commands, may_turn_back in _most_promising(runs.values(), guess, width):
                for move in _moves(level, state, may_turn_back):
                    after, more = _play(level, state, move, chase)
                    if after.outcome is Outcome.WON:
                        wins.append(commands + more)
                    elif not after.lives.lost:
                        has_gained = after.loot is not state.loot or after.tally != state.tally
                        run = after, commands + more, has_gained or _is_watched(after)
                        waiting[after.tick // _CELL_TICKS].setdefault(_outline(after), run)
        if wins:
            return min(wins, key=len)
    return ()


def _most_promising(runs, guess, width):
    """Runs with a full meter have half the places, or all would blaze at the first chance."""
    crowds, by_meter = Counter(), defaultdict(list)
    for steps, run in sorted(((guess.steps(run[0]), run) for run in runs), key=itemgetter(0)):
        player = run[0].players[0]
        crowd = player.runner.at, player.can_dash, player.can_blaze
        by_meter[player.can_blaze].append((steps + _CROWDING_STEPS * crowds[crowd], run))
        crowds[crowd] += 1
    places = math.ceil(width / len(by_meter))
    return [run for ranked in by_meter.values() for _, run in sorted(ranked, key=itemgetter(0))[:places]]


def _moves(level, state, may_turn_back):
    """The first command of each. A wait or a turn back with no cause is left out, which halves the cost."""
    player, maze = state.players[0], state.world.flame_maze
    runner, cell = player.runner, nearest_cell(player.runner.at)
    ways = maze.ways_out(cell)
    is_held_up = ways != state.world.walls.ways_out(cell)
    if runner.moving and not (may_turn_back or is_held_up):
        ways = [way for way in ways if way is not OPPOSITE[runner.heading]] or ways
    moves = [Command((way,)) for way in ways]
    if player.can_blaze:
        moves += [Command((way,), blaze=True) for way in ways]
    if player._replace(dash_ticks_left=max(0, player.dash_ticks_left - 1)).can_dash:
        walls = [way for way in DIRECTIONS if tunnel(state.world.walls, cell, way, _power(level, "mole"))]
        moves += [Command((way,), action=True) for way in (*ways, *walls)]
    has_cause = is_held_up or _is_watched(state) or state.queen or cell == level.exit
    return moves + [IDLE] * bool(state.clock and has_cause and player.dash_ticks_left <= 1)


def _power(level, name):
    """Of a charm, or 0 if the flame does not hold it."""
    return next((charm.power for charm in level.build_of(0) if charm.name == name), 0)


def _is_watched(state):
    row, col = nearest_cell(state.players[0].runner.at)
    cells = (nearest_cell(hunter.at) for hunter in state.hunters if hunter.is_awake)
    return any(abs(row - cell[0]) + abs(col - cell[1]) <= _NEAR_CELLS for cell in cells)


def _play(level, state, move, chase):
    """As far as the next centre, or for as long as that would take."""
    commands, onward = [], Command(move.held)
    while len(commands) < _CELL_TICKS and state.outcome is Outcome.UNFINISHED:
        commands.append(onward if commands else move)
        state, _ = step(level, state, commands[-1:], chase)
        runner = state.players[0].runner
        if len(commands) > 1 and runner.moving and not locate(runner.at)[1]:
            break
    return state, tuple(commands)


def _outline(state):
    """Runs that agree in all this are taken to be the same."""
    player, world, tally = state.players[0], state.world, state.tally
    flame = player.runner.at, player.runner.heading, player.train.moths, player.blaze, player.dash_ticks_left
    others = *(nearest_cell(each.at) for each in state.hunters), state.queen and state.queen.runner.at
    return (state.tick, flame, others, tally.needs, frozenset(state.loot), world.walls, world.pits)


class _Guess:
    """How many steps a whole run will take, if no hunter or twist gets in its way."""

    def __init__(self, level):
        self._level, maze = level, level.maze
        for side in level.hedges:
            maze = maze.with_block(hedge_cell(level.maze, side), solid=False)
        self._maze, self._steps_from = maze, cache(lambda cell: distances(maze, cell))
        self._tour = cache(self._tour)

    def steps(self, state):
        level, player = self._level, state.players[0]
        at, stats = nearest_cell(player.runner.at), player.stats
        steps = (state.tick + night_ticks_left(level, state.tally) - player.dash_ticks_left) / _CELL_TICKS
        if state.queen:
            return steps + self._escort(at, state.queen)
        if blaze_ticks := player.blaze.ticks_left or stats.blaze_ticks * player.has_full_meter:
            steps -= blaze_ticks / _CELL_TICKS / 2
        elif (sparks := state.lying(Loot.SPARK)) and not state.tally.keys:
            at, gathering = self._gather(at, sparks, stats.blaze_sparks - player.blaze.sparks)
            steps += gathering
        elif level.hedges and breadth_first(state.world.walls, level.exit, at).distance is None:
            return math.inf
        if thief := next((each for each in state.hunters if each.kind.carries_key and each.is_present), None):
            return steps + self._apart(at, nearest_cell(thief.at)) + thief.speed_units
        keys = frozenset(state.lying(Loot.KEY))
        needs = self._needs(state)
        if stats.dash_moths and (spare := player.train.moths - sum(needs.values())) > 0:
            steps -= _DASH_SAVES_STEPS * spare / stats.dash_moths
        return steps + min(self._light(state, at, order, keys) for order in permutations(needs.items()))

    def _escort(self, at, queen):
        level, cell = self._level, nearest_cell(queen.runner.at)
        flight = self._apart(cell, level.exit) * level.stats.run_speed_units / level.tuning.queen_speed_units
        if queen.is_following:
            return flight + self._apart(at, level.exit) / 4
        return flight + self._tour(at, frozenset([cell]))

    def _light(self, state, at, lanterns, keys):
        """The lanterns in this order, and then the keys and the exit."""
        steps, train, moths = 0, state.players[0].train.moths, state.lying(Loot.MOTH)
        if burst := _power(self._level, "chrysalis"):
            gain = burst - self._level.stats.dash_moths
            moths += [nearest_cell(each.at) for each in state.hunters if each.is_present] * gain
        for lantern, needs in lanterns:
            at, gathering = self._gather(at, moths, needs - train)
            steps, at, train = steps + gathering + self._apart(at, lantern), lantern, 0
        return steps + self._tour(at, keys)

    def _needs(self, state):
        """By lantern. In a vigil, only what it takes to last until dawn."""
        level, tally, tuning = self._level, state.tally, self._level.tuning
        needs = dict(zip(level.lantern_numbers, tally.needs, strict=True))
        if level.goal is GoalKind.VIGIL:
            to_burn = (
                tuning.dawn_ticks - 1
            ) // tuning.gutter_ticks - tally.night_ticks // tuning.gutter_ticks
            needs = {each.cell: needs[each.cell] + to_burn + 1 - each.needs for each in level.lanterns}
        return {cell: count for cell, count in needs.items() if count > 0}

    def _gather(self, at, cells, count):
        """Takes the nearest out of `cells`, so many times. Returns where that ends, and its steps."""
        steps = _MISSING_STEPS * max(0, count - len(cells))
        for _ in range(min(count, len(cells))):
            nearest = min(cells, key=lambda cell: self._apart(at, cell))
            cells.remove(nearest)
            at, steps = nearest, steps + self._apart(at, nearest)
        return at, steps

    def _tour(self, at, stops):
        """Through them all in the best order, and on to the exit."""
        tours = (self._apart(at, stop) + self._tour(stop, stops - {stop}) for stop in stops)
        return min(tours, default=self._apart(at, self._level.exit))

    def _apart(self, cell, other):
        """A cell that has been dug since counts as the nearest of the floor round it."""
        steps, maze = self._steps_from(other), self._maze
        if maze.is_open(cell):
            return steps[maze.index(cell)]
        near = [each for each in (beside(cell, way) for way in DIRECTIONS) if maze.is_open(each)]
        return min((steps[maze.index(each)] for each in near), default=0)
