"""What must hold for any commands, in any maze, checked against NetworkX."""

import networkx
from hypothesis import given, settings
from hypothesis import strategies as st

from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.maze.grid import DIRECTIONS, DOWN, RIGHT, Maze
from game.rules.hunter_kind import HunterKind
from game.rules.level import Door, HunterStart, Level
from game.rules.limits import check_level
from game.rules.loot import ITEMS, Loot
from game.rules.space import CELL_UNITS, gap, nearest_cell
from game.rules.start import initial_state
from game.rules.state import Command, Outcome
from game.rules.step import step
from game.rules.tuning import Tuning
from tests.support.drawn import corridor_units, ends_of, graph_of

KINDS = [kind for kind in HunterKind if kind not in (HunterKind.THIEF, HunterKind.BOSS)]
commands = st.builds(
    Command,
    st.lists(st.sampled_from(DIRECTIONS), max_size=2, unique=True).map(tuple),
    st.booleans(),
    st.booleans(),
    st.booleans(),
)
runs = st.lists(st.tuples(commands, st.integers(1, 25)), min_size=15, max_size=40)


@st.composite
def levels(draw, barriers=True):
    dice = Dice(draw(st.integers(0, 10**6)))
    algorithm = draw(st.sampled_from(list(ALGORITHMS.values())))
    maze = Builder(
        draw(st.integers(4, 9)), draw(st.integers(4, 7)), algorithm, dice, draw(st.sampled_from([0, 0.5, 1]))
    ).finished()
    if draw(st.booleans()):
        maze = Maze.from_blocks(maze.tiles())
    cells = list(maze.open_cells())
    dice.shuffle(cells)
    start, exit_cell, key, *rest = cells
    hunters = tuple(HunterStart(kind, rest.pop(), draw(st.integers(10, 120))) for kind in KINDS)
    loot, doors = {key: Loot.KEY}, ()
    if barriers:
        loot |= {cell: dice.pick(ITEMS) for cell in (start, *rest[::2])}
        sides = [(cell, way) for cell in rest[:6] for way in (DOWN, RIGHT) if maze.can_go(cell, way)]
        doors = tuple(Door(side, dice.below(60)) for side in sides)
    tuning = Tuning(wake_ticks=5, door_open_ticks=30, door_shut_ticks=30, gate_ticks=40, frost_ticks=30)
    return check_level(Level(maze, start, exit_cell, loot, hunters, doors, tuning=tuning))


def ticks(level, run):
    state = initial_state(level)
    for command, count in run:
        for _ in range(count):
            before, (state, _) = state, step(level, state, [command])
            yield before, state
            if state.outcome is not Outcome.UNFINISHED:
                return


def points(state):
    return [state.players[0].runner.at, *(hunter.at for hunter in state.hunters)]


@settings(max_examples=150)
@given(levels(), runs)
def test_nobody_is_ever_in_a_wall_or_a_shut_door_or_crosses_a_gate(level, run):
    for before, state in ticks(level, run):
        maze = state.world.maze
        walls = maze.with_sides(opened=[gate.side for gate in state.world.gates])
        for was, point in zip(points(before), points(state), strict=True):
            first, *second = ends_of(point)
            assert point[0] % CELL_UNITS == 0 or point[1] % CELL_UNITS == 0
            assert walls.is_open(first)
            assert not second or second[0] in walls.neighbours(first)
            assert abs(was[0] - point[0]) + abs(was[1] - point[1]) <= 120
            old, new = nearest_cell(was), nearest_cell(point)
            assert new == old or new in maze.neighbours(old) or new in before.world.maze.neighbours(old)


@settings(max_examples=80)
@given(levels(barriers=False), runs)
def test_nobody_passes_through_a_hunter_or_is_caught_from_afar(level, run):
    graph = graph_of(level.maze)
    for _, state in ticks(level, run):
        gaps = [corridor_units(graph, state.players[0].runner.at, hunter.at) for hunter in state.hunters]
        for hunter, units in zip(state.hunters, gaps, strict=True):
            assert gap(level.maze, state.players[0].runner.at, hunter.at, 3 * CELL_UNITS) == min(
                units, 3 * CELL_UNITS
            )
        # Two closing at top speed cover 220 units a tick, so they cannot skip over a gap of 660.
        if state.outcome is not Outcome.WON:
            assert (state.outcome is Outcome.CAUGHT) == (min(gaps) < 660)


@settings(max_examples=80)
@given(levels(), runs)
def test_the_minotaurs_every_step_is_on_a_shortest_route(level, run):
    graphs = {}
    for before, state in ticks(level, run):
        maze, was, now = state.world.maze, before.hunters[0].at, state.hunters[0].at
        if maze not in graphs:
            graphs[maze] = graph_of(maze)
        steps = networkx.single_source_shortest_path_length(
            graphs[maze], nearest_cell(state.players[0].runner.at)
        )
        first, *second = ends_of(was)
        is_under_gate = second and not graphs[maze].has_edge(first, second[0])
        if state.clock <= 5 or state.is_frozen() or is_under_gate or first not in steps:
            continue
        left = [
            min(units + steps[cell] * CELL_UNITS for cell, units in ends_of(at).items()) for at in (was, now)
        ]
        assert left[1] == max(0, left[0] - level.hunters[0].speed_units)
