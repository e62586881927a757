"""No use of a twist, by any commands, makes one of Descent's levels unwinnable or a danger sudden."""

from dataclasses import replace

import networkx
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.curve import plan_for
from game.campaigns.descent.placement import candidate
from game.campaigns.twisting import Twist
from game.formats.replay_file import dump_replay, load_replay
from game.maze.dice import Dice
from game.maze.grid import SOLID
from game.prover.stars.pilot import next_command
from game.rules import events
from game.rules.goals import needs_blaze
from game.rules.limits import check_level
from game.rules.loot import Loot
from game.rules.replay import Run
from game.rules.space import nearest_cell
from game.rules.state import Activity, Command
from game.rules.tuning import WARNING_TICKS
from game.work import finish
from tests.support.drawn import graph_of

ALL_TWISTS = Twist.HEDGES | Twist.CRACKS | Twist.TURNSTILES | Twist.DOORS
MOVE_TICKS = 12
PATIENCE_TICKS = 720


@st.composite
def twisted_levels(draw, numbers=(7, 8, 9, 10, 11, 12, 14, 18, 19, 21, 24, 30)):
    level = twisted_level(draw(st.sampled_from(numbers)), draw(st.integers(0, 999)))
    assume(level)
    return level


def twisted_level(number, seed):
    """Made as the campaign makes them, but small, with every twist at once and a meter that fills at once."""
    origin = DESCENT.origin(number, seed)
    plan = plan_for(origin)
    stage = plan.stage
    lanterns = tuple((place, 3) for place, _ in stage.lanterns[:2])
    plan = replace(
        plan,
        stage=replace(stage, pieces=(), star_train=3, lanterns=lanterns),
        width=16,
        height=10,
        twists=ALL_TWISTS,
        hunters=plan.hunters[:1] + plan.hunters[-1:][: len(plan.hunters) - 1],
        tuning=replace(plan.tuning, blaze_sparks=2, blaze_ticks=60, wake_ticks=1),
    )
    tries = (finish(candidate(plan, origin, Dice(origin.seed, attempt))) for attempt in range(40))
    level = next(filter(None, tries), None)
    return level and check_level(level)


def romp(level, seed, moves=70):
    """Each tick of a run at random that presses both buttons, and pushes at whatever is there."""
    run, dice = Run(level, lives=None), Dice(seed)
    for _ in range(moves):
        runner = run.state.players[0].runner
        ways = run.state.world.flame_maze.ways_out(nearest_cell(runner.at)) or [runner.heading]
        command = Command((dice.pick(ways),), dice.below(6) == 0, blaze=dice.below(4) == 0)
        for _ in range(dice.pick((MOVE_TICKS, MOVE_TICKS, MOVE_TICKS, 5, 20))):
            yield run, run.advance(command)
            if run.is_over:
                return


@settings(max_examples=30)
@given(twisted_levels(), st.integers(0, 999))
def test_every_cell_stays_in_reach_of_flame_and_hunters_and_a_needed_blaze_can_always_be_had(level, seed):
    checked = set()
    for run, _ in romp(level, seed):
        state, world = run.state, run.state.world
        pits = {pit.cell for pit in world.pits if pit.is_open}
        assert nearest_cell(state.players[0].runner.at) not in pits
        assert not any(hunter.is_present and nearest_cell(hunter.at) in pits for hunter in state.hunters)
        assert all(pit.until <= state.clock + level.tuning.pit_ticks for pit in world.pits)
        if needs_blaze(level, state.tally):
            assert Loot.SPARK in state.loot.values()
        if world.maze not in checked and not world.gates:  # a gate is the player's own, and lifts by itself
            checked.add(world.maze)
            graph = graph_of(world.maze)
            graph.remove_nodes_from(pits)
            assert networkx.is_connected(graph)
            assert all(
                was & ~now & ~SOLID == 0 for was, now in zip(level.maze.exits, world.walls.exits, strict=True)
            )
    assert load_replay(dump_replay(run.replay())).final_state() == run.state


def detour(level, tick):
    """The pilot alone can go round in a circle for ever. As in a prover, a detour breaks that."""
    spell, ticks_in = divmod(tick, PATIENCE_TICKS)
    return (
        Dice(spell).pick(list(level.maze.open_cells())) if spell and ticks_in < PATIENCE_TICKS // 4 else None
    )


@settings(max_examples=20)
@example(twisted_level(8, 22), 0)
@given(twisted_levels(), st.integers(0, 999))
def test_whatever_has_been_done_to_a_level_it_can_still_be_won(level, seed):
    *_, (run, _) = romp(level, seed, moves=50)
    slow = tuple(hunter._replace(speed_units=15) for hunter in run.state.hunters)
    run.state = run.state._replace(hunters=slow)  # so that the pilot needs no backing up
    while not run.is_over and run.state.tick < 9000:
        command = next_command(replace(level, star_train=0), run.state, detour(level, run.state.tick))
        run.advance(command)
        for _ in range(MOVE_TICKS - 1):
            if any(units % 1200 for units in run.state.players[0].runner.at) or not command.held:
                run.advance(Command(command.held))
    assert run.state.outcome.value == "won"


@settings(max_examples=25)
@given(twisted_levels(numbers=(10, 12, 18, 24, 30)), st.integers(0, 999))
def test_a_charge_and_deep_water_come_only_where_they_have_been_shown_for_the_warning(level, seed):
    shown_since = {}
    for run, happened in romp(level, seed):
        state, width = run.state, level.maze.width
        boss, water = state.hunters[0], state.world.water
        shown = {
            *boss.lane,
            *(cell for cell in level.maze.open_cells() if water.wet >> cell[0] * width + cell[1] & 1),
        }
        if events.BossPawed(0) in happened:
            shown_since = {}
        shown_since = {cell: shown_since.get(cell, state.tick) for cell in shown}
        deadly = [cell for cell in shown if water.deep >> level.maze.index(cell) & 1]
        deadly += [nearest_cell(boss.at)] * (boss.activity is Activity.CHARGING)
        assert all(state.tick - shown_since[cell] >= WARNING_TICKS for cell in deadly)
