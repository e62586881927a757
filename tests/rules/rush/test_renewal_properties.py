"""What a renewal must never do, in any arena, whatever one to four flames are doing."""

import networkx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.maze.dice import Dice
from game.maze.grid import DIRECTIONS, OPPOSITE, beside
from game.rules.events import Regrown
from game.rules.loot import Loot
from game.rules.player.trains import moth_points
from game.rules.replay import Run
from game.rules.sleepers.trail import queue_points
from game.rules.space import nearest_cell
from game.rules.state import Command, Renewal
from tests.support.arenas import ZONES, arena, put
from tests.support.drawn import ends_of, graph_of

TICKS = 240


def wander(run, seat, dice, fickleness):
    """Mostly onwards, so that a train stretches out; else anything at all."""
    runner = run.state.players[seat].runner
    if dice.below(100) < fickleness:
        return Command(dice.pick([(), *((way,) for way in DIRECTIONS)]), blaze=dice.below(4) == 0)
    ways = run.state.world.flame_maze.ways_out(nearest_cell(runner.at))
    return Command((dice.pick([way for way in ways if way is not OPPOSITE[runner.heading]] or ways),))


def keep_renewing(run):
    """Both halves, again and again, and so also under the flames, as a rival's deliveries would."""
    rush, beats = run.state.rush, 2 * run.level.tuning.sweep_beats
    renewals = tuple(each if each.beats_left else Renewal(each.number + 1, beats) for each in rush.renewals)
    run.state = run.state._replace(rush=rush._replace(renewals=renewals))


def check_in_one_piece(world):
    graph = graph_of(world.maze)  # a flame has all of a hunter's ways, and more
    graph.remove_nodes_from(pit.cell for pit in world.pits if pit.is_open)
    assert networkx.is_connected(graph)


def check_no_dead_end(walls):
    assert all(len(walls.ways_out(cell)) > 1 for cell in walls.open_cells())


def check_nothing_is_landed_on(run):
    state, walls = run.state, run.state.world.walls
    before = {turnstile.cell for turnstile in run.previous.world.turnstiles}
    new = [turnstile for turnstile in state.world.turnstiles if turnstile.cell not in before]
    arms = [{arm[0], beside(*arm)} for turnstile in new for arm in turnstile.arms]
    followed = [player.runner.at for player in state.players]
    followed += [at for player in state.players for at in moth_points(player)]
    followed += queue_points(state.rush.queue)
    assert all(map(walls.is_open, (*state.loot, *state.rush.asleep)))
    for point in followed + [hunter.at for hunter in state.hunters]:
        first, *second = ends = ends_of(point)
        assert walls.is_open(first)
        assert not second or second[0] in walls.neighbours(first)
        assert set(ends) not in arms or point in queue_points(state.rush.queue)  # sleepers fly


@pytest.mark.parametrize("zone", ZONES)
@settings(max_examples=6)
@given(
    seed=st.integers(1, 2),
    trains=st.lists(st.integers(0, 25), min_size=1, max_size=4),
    pace=st.integers(0, 72),
    fickleness=st.sampled_from([0, 5, 50]),
    luck=st.integers(0, 10**6),
)
def test_a_renewal_lands_on_nothing_and_never_cuts_the_maze(zone, seed, trains, pace, fickleness, luck):
    level, dice = arena(zone, seed, blaze_sparks=3), Dice(luck)
    run, regrown = Run(level, seats=len(trains)), 0
    for seat, moths in enumerate(trains):
        put(run, dice.pick(list(level.maze.open_cells())), moths, seat)
    run.state = run.state._replace(rush=run.state.rush._replace(pace=pace))
    for tick in range(TICKS):
        if tick % 100 < 90:  # the rest lets walls that are waiting rise
            keep_renewing(run)
        happened = run.advance(*(wander(run, seat, dice, fickleness) for seat in range(len(trains))))
        regrown += sum(isinstance(event, Regrown) for event in happened)
        check_nothing_is_landed_on(run)
        if run.state.world.maze != run.previous.world.maze:
            check_in_one_piece(run.state.world)
            check_no_dead_end(run.state.world.walls)
        assert Loot.MOTH in run.state.loot.values()
        assert run.state.loot.keys().isdisjoint(level.lantern_numbers)
    assert regrown >= 4
