"""Finds a list of commands that wins a level, with no item and no hunter ever close.

It plans a stretch ahead in a rough model, plays the plan through the real `step` a cell at a
time, and plans again when the two part ways. When cornered it rewinds and takes more care.
What it returns has won through the real rules.
"""

from __future__ import annotations

import heapq
from collections import Counter
from itertools import count
from typing import NamedTuple

from game.maze.grid import DIRECTIONS, OPPOSITE, Direction
from game.prover.effort import Effort
from game.prover.keys.model import Model, ModelState
from game.prover.keys.tour import Tour, plan_tour
from game.prover.simulation import Simulation
from game.rules.level import Level
from game.rules.space import CELL_UNITS, gap, nearest_cell
from game.rules.start import initial_state
from game.rules.state import Command, Outcome, State
from game.rules.tuning import MAX_RUN_TICKS
from game.work import Work

MARGIN_UNITS = CELL_UNITS * 3 // 2 + 10  # no hunter ever comes this near, along the corridors

_PLANNED_MARGIN_UNITS = MARGIN_UNITS + CELL_UNITS // 3
_PLANNED_PROGRESS_STEPS = 20
_LOOKAHEAD_STEPS = 9  # a plan is checked this far, and renewed before it gets shorter
_NODES_PER_PLAN = 500
_REWIND_STEPS = 14
_REWINDS = 1

# What the planner pays, in tenths of a step. Weighting what is left makes it greedy, and so quick.
_STEP_COST = 10
_STEP_LEFT_COST = 25
_REVERSAL_COST = 12
_REVISIT_COST = 100  # spreads the search out, instead of trying every way to dither

Move = Direction | None
"""One cell's worth of running, or of waiting."""


class _Node(NamedTuple):
    modelled: ModelState
    cost: int
    move: Move
    parent: _Node | None


def prove(level: Level, patience: int = 1, effort: Effort | None = None) -> Work[tuple[Command, ...] | None]:
    """None means that no winning run was found, not that there is none. More patience tries harder."""
    simulation = Simulation(level, effort)
    tour = yield from plan_tour(level, simulation.effort)
    if tour is None:
        return None
    steps = tour.steps_left(0, level.maze.index(level.start))
    ticks = CELL_UNITS // level.stats.run_speed_units
    simulation.effort.expect(steps * ticks * simulation.tick_cost)
    model = Model(level, tour, simulation.effort)
    states, moves = [initial_state(level)], list[Move]()
    plan: list[Move] = []
    rewinds = careful_until = 0
    for _ in range((2 * steps + 30) * patience):
        modelled = model.simplified(states[-1])
        caution_units = rewinds % 3 * CELL_UNITS // 4 if len(moves) < careful_until else 0
        if not _holds(model, modelled, plan, MARGIN_UNITS + caution_units):
            margin_units = _PLANNED_MARGIN_UNITS + caution_units
            plan = yield from _plan(model, tour, modelled, margin_units, _NODES_PER_PLAN * patience)
        if plan and (state := (yield from _play(simulation, states[-1], plan[0]))):
            states.append(state)
            moves.append(plan.pop(0))
            if state.outcome is Outcome.WON:
                return tuple(command for move in moves for command in [_command(move)] * ticks)[: state.tick]
        elif moves and rewinds < _REWINDS * patience:
            rewinds += 1
            careful_until = len(moves) + 2
            kept = max(0, len(moves) - _REWIND_STEPS * rewinds)
            del moves[kept:], states[kept + 1 :], plan[:]
        else:
            break
    return None


def _holds(model: Model, modelled: ModelState, plan: list[Move], margin_units: int) -> bool:
    """Whether the next stretch of the plan still looks safe from where everyone really is."""
    for move in plan[:_LOOKAHEAD_STEPS]:
        if not (later := model.after(modelled, move, margin_units)):
            return False
        if later.stage == len(model.goals):
            return True
        modelled = later
    return len(plan) >= _LOOKAHEAD_STEPS


def _plan(model: Model, tour: Tour, start: ModelState, margin_units: int, nodes: int) -> Work[list[Move]]:
    """Weighted A* in the model, until the level is won or well advanced. Empty if it finds no way."""
    enough = tour.steps_left(start.stage, start.cell) - _PLANNED_PROGRESS_STEPS
    arrival = count()
    queue = [(0, 0, _Node(start, 0, None, None))]
    seen = set()
    visits: Counter[tuple[int, int]] = Counter()
    for _ in range(nodes):
        if not queue:
            break
        node = heapq.heappop(queue)[-1]
        exits = model.level.maze.exits[node.modelled.cell]
        for move in (*(way for way in DIRECTIONS if exits & way), None):
            if not (modelled := model.after(node.modelled, move, margin_units)):
                continue
            reverses = move and node.move is OPPOSITE[move]
            child = _Node(modelled, node.cost + _STEP_COST + (_REVERSAL_COST if reverses else 0), move, node)
            if (
                modelled.stage == len(tour.goals)
                or (left := tour.steps_left(modelled.stage, modelled.cell)) <= enough
            ):
                return _moves_to(child)
            if (dedupe_key := model.dedupe_key(modelled)) not in seen:
                seen.add(dedupe_key)
                priority = child.cost + left * _STEP_LEFT_COST + visits[modelled[:2]] * _REVISIT_COST
                visits[modelled[:2]] += 1
                heapq.heappush(queue, (priority, next(arrival), child))
        yield
    return []


def _moves_to(node: _Node) -> list[Move]:
    moves = []
    while node.parent:
        moves.append(node.move)
        node = node.parent
    return moves[::-1]


def _command(move: Move) -> Command:
    return Command((move,) if move else ())


def _play(simulation: Simulation, state: State, move: Move) -> Work[State | None]:
    """One move through the real rules. None if a hunter comes too near, counting doors as open."""
    if move and not state.world.maze.can_go(nearest_cell(state.players[0].runner.at), move):
        return None
    level, command = simulation.level, _command(move)
    for _ in range(CELL_UNITS // level.stats.run_speed_units):
        state = simulation.step(state, command)
        if state.outcome is Outcome.CAUGHT or state.tick > MAX_RUN_TICKS:
            return None
        for hunter in state.hunters:
            if gap(level.maze, state.players[0].runner.at, hunter.at, MARGIN_UNITS) < MARGIN_UNITS:
                return None
        yield
    return state
