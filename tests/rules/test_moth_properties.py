"""What must hold for any commands in any maze with moths, lanterns and a blaze."""

from dataclasses import replace

import networkx
from hypothesis import given, settings
from hypothesis import strategies as st

from game.formats.replay_file import dump_replay, load_replay
from game.maze.dice import Dice
from game.rules.level import GoalKind, Lantern
from game.rules.limits import check_level
from game.rules.loot import Loot
from game.rules.player.trains import moth_points
from game.rules.replay import Run
from tests.rules.test_properties import levels, runs
from tests.support.drawn import ends_of, graph_of


@st.composite
def moth_levels(draw):
    """Crowded, so that scattered moths are short of room."""
    level, dice = draw(levels()), Dice(draw(st.integers(0, 10**6)))
    cells = [cell for cell in level.maze.open_cells() if cell not in (level.start, level.exit)]
    dice.shuffle(cells)
    lanterns = tuple(Lantern(cells.pop(), 1 + dice.below(9)) for _ in range(2))
    loot = {cell: dice.pick([Loot.MOTH] * 4 + [Loot.SPARK] * 2 + [Loot.GATE, Loot.HAMMER]) for cell in cells}
    tuning = replace(
        level.tuning, blaze_sparks=2, blaze_ticks=60, burnt_ticks=40, rekindle_ticks=5, safe_ticks=40
    )
    return check_level(
        replace(
            level, loot=loot | {cells[0]: Loot.MOTH}, lanterns=lanterns, goal=GoalKind.LANTERNS, tuning=tuning
        )
    )


@settings(max_examples=60)
@given(moth_levels(), runs, st.integers(1, 2))
def test_no_moth_is_ever_lost_or_out_of_reach_and_the_replay_plays_the_same(level, commands, seats):
    run, graphs = Run(level, seats=seats, lives=None), {}
    for number, (command, count) in enumerate(commands):
        for _ in range(count):
            run.advance(*[command, commands[number - 1][0]][:seats])
            if run.is_over:
                break
            state = run.state
            resting = [cell for cell, loot in state.loot.items() if loot is Loot.MOTH]
            assert len(resting) + sum(player.train.moths for player in state.players) == len(level.moths)
            if (walls := state.world.walls) not in graphs:
                graphs[walls] = networkx.node_connected_component(graph_of(walls), level.start)
            assert graphs[walls].issuperset(resting)
            assert not set(resting) & {level.exit, *level.lantern_numbers}
            for point in moth_points(state.players[0]):
                first, *second = ends_of(point)
                assert not second or second[0] in walls.neighbours(first)
    assert load_replay(dump_replay(run.replay())).final_state() == run.state
