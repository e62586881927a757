"""Old Bramble's own rules. `test_every_boss.py` has what it shares with the others."""

import random
from dataclasses import replace
from itertools import count

import networkx
import pytest

from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.curve import plan_for
from game.campaigns.descent.deal import next_candidate
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.errors import InputError
from game.maze.grid import DIRECTIONS
from game.rules import events
from game.rules.bosses.bramble import FUSE_TICKS, LASH_PHASE, PERCHES, ROOTS_PHASE, Bramble
from game.rules.bosses.bramble_hedges import SPROUT_TICKS, STAND_TICKS, Hedge
from game.rules.level import GoalKind, Power
from game.rules.limits import check_level
from game.rules.loot import Loot
from game.rules.player.trains import moth_points
from game.rules.replay import Run
from game.rules.space import nearest_cell
from game.rules.state import Blaze, Command, Outcome
from game.rules.tuning import WARNING_TICKS, Tuning
from game.work import finish
from tests.support.drawn import Play, drawn, ends_of, graph_of

GARDEN = """
    ............m
    m###.######.m
    m###S.......#
    m###.###.##.#
    m###.#B#.##.#
    m###.###.##.#
    m###X.......#
    m##########.#
    mmmmmmmmmm..#
"""
LAP = "48R 48D 48L 48U"
TO_THE_TOP_LANE = "24U"


def garden(**fields):
    level = drawn(
        GARDEN,
        goal=GoalKind.BOSS,
        boss=Bramble((4, 6)),
        boss_phases=(Power.NONE,) * 3,
        has_corridors=True,
        tuning=Tuning(blaze_sparks=12, dash_moths=2),
    )
    return replace(level, **{"maze": level.maze.with_block((4, 6), solid=True)} | fields)


def fight(moths=0, wounds=0, sparks=0, **changes):
    """The flame starts on the ring's top left corner, with a train taken from the garden."""
    play = Play(check_level(garden()), lives=None)
    state, loot = play.state, play.state.loot
    for cell in play.level.moths[:moths]:
        loot = loot.without(cell)
    play.state = state._replace(
        players=(play.player._replace(train=play.player.train._replace(moths=moths), blaze=Blaze(sparks)),),
        loot=loot,
        tally=state.tally._replace(wounds=wounds),
        fight=state.fight._replace(**changes),
    )
    return play


def moves(play, name):
    return [event.cells for event in play.happened(events.BossMoved) if event.move == name]


def moths_in(state):
    return len(state.lying(Loot.MOTH)) + state.players[0].train.moths + len(state.fight.perched)


def arena(seed):
    origin = DESCENT.origin(12, seed)
    return check_level(finish(next_candidate(plan_for(origin), origin, count())))


def test_each_bare_perch_takes_one_moth_and_keeps_it():
    play = fight(moths=7).then("48R 48L 600.")
    assert play.state.fight.perched == {(2, col) for col in range(4, 9)}
    assert play.player.train.moths == 2


def test_closing_the_ring_pays_for_the_train_and_fills_the_meter():
    play = fight(moths=17).then(LAP)
    assert (play.state.fight.is_ringed, play.player.can_blaze, play.player.train.moths) == (True, True, 1)
    assert (play.state.points, play.state.tally.longest_train) == (100 * 17 * 18 // 2, 17)
    assert play.level.boss.button(play.level, play.state, play.player) == "blaze"


def test_a_blaze_on_the_closed_ring_wounds_it_and_the_moths_go_back():
    play = fight(moths=16).then(LAP)
    play.then(f"1.* {FUSE_TICKS - 1}.")
    assert play.state.tally.wounds == 0
    play.then("1.")
    assert (play.state.tally.wounds, play.state.fight.perched) == (1, frozenset())
    assert len(play.state.lying(Loot.MOTH)) == len(play.level.moths)


def test_a_ring_with_one_gap_does_not_burn():
    play = fight(moths=15, sparks=12).then(f"{LAP} 1.* 300.")
    assert (len(play.happened(events.Blazed)), play.state.tally.wounds) == (1, 0)


def test_the_closed_rings_free_blaze_lights_it_from_anywhere_and_so_cannot_sweep_the_garden():
    play = fight(moths=16).then(f"{LAP} {TO_THE_TOP_LANE} 1.*")
    assert (play.at, moves(play, "kindled")) == ((0, 4), [((2, 4),)])
    assert play.then(f"{FUSE_TICKS}.").state.tally.wounds == 1


def test_a_hedge_sprouts_ahead_then_shuts_the_way_and_then_withers():
    play = fight(move_at=26).then(f"{TO_THE_TOP_LANE} 2R")
    assert moves(play, "sprouted") == [((0, 9),)]
    assert SPROUT_TICKS >= WARNING_TICKS
    assert play.then(f"{SPROUT_TICKS - 1}R").state.world.walls.is_open((0, 9))
    assert play.then(f"{STAND_TICKS}R").at == (0, 8)
    assert play.then("13R").at == (0, 9)


def test_a_blaze_burns_a_hedge_for_good():
    play = fight(sparks=12, move_at=26).then(f"{TO_THE_TOP_LANE} 60R 1.* 24R")
    assert play.at == (0, 10)
    assert (0, 9) not in [hedge.cell for hedge in play.state.fight.hedges]


def test_a_hedge_waits_for_the_last_moth_of_a_train():
    play = fight(moths=9, hedges=(Hedge((0, 6), 48, 999),)).then(f"{TO_THE_TOP_LANE} 72R")
    assert (play.player.train.moths, moves(play, "hedged")) == (8, [])
    assert moves(play.then("12R"), "hedged") == [((0, 6),)]


@pytest.mark.parametrize(("wounds", "is_caught"), [(0, False), (ROOTS_PHASE, True)])
def test_roots_catch_a_flame_that_runs_on_regardless(wounds, is_caught):
    play = fight(wounds=wounds, move_at=26).then(f"{TO_THE_TOP_LANE} 70R")
    assert bool(play.happened(events.Caught)) == is_caught


def test_a_flame_that_stops_half_a_second_late_escapes_the_roots():
    play = fight(wounds=ROOTS_PHASE, move_at=26).then(f"{TO_THE_TOP_LANE} 32R 24L 60.")
    assert (len(moves(play, "roots_struck")), play.happened(events.Caught)) == (1, [])


def test_the_lash_shakes_off_the_fullest_side_and_pays_nothing():
    play = fight(moths=7, wounds=LASH_PHASE).then("48R 24D 12D").until(events.Scattered)
    assert play.state.fight.perched == {(3, 8), (4, 8)}
    assert (moths_in(play.state), play.state.points, play.state.tally.moths) == (len(play.level.moths), 0, 2)


def test_one_whole_train_beats_the_lash_even_with_a_pause_of_two_seconds():
    play = fight(moths=16, wounds=LASH_PHASE, lash_at=5).then("48R 48D 120. 48L 48U 600.")
    assert (play.state.fight.is_ringed, play.happened(events.Scattered)) == (True, [])


@pytest.mark.parametrize(
    ("fields", "need"),
    [
        ({"boss": Bramble((3, 6))}, "a solid trunk"),
        ({"maze": garden().maze.with_block((4, 8), solid=True)}, "a corridor all round its trunk"),
        ({"loot": dict.fromkeys(garden().moths[:15], Loot.MOTH)}, "at least 16 moths"),
        ({"tuning": Tuning()}, "the blaze .blaze_sparks"),
        ({"cracks": ((0, 7),)}, "a level with no hedges, cracks"),
    ],
)
def test_a_level_that_lacks_what_the_fight_needs_is_refused(fields, need):
    with pytest.raises(InputError, match=f"Old Bramble needs {need}"):
        check_level(garden(**fields))


def test_with_no_moths_it_cannot_be_hurt():
    level = arena(1)
    sparks = dict.fromkeys(level.maze.open_cells(), Loot.SPARK)
    level = replace(level, loot=sparks, hunters=level.hunters[:1], tuning=Tuning(blaze_sparks=1))
    run, computer = Run(level, lives=None), ComputerPlayer(level, 0, Strength.FIERCE)
    happened = [run.advance(computer.command(run.state)._replace(blaze=True)) for _ in range(900)]
    assert any(type(event) is events.Blazed for each in happened for event in each)
    assert (run.state.outcome, run.state.tally.wounds) == (Outcome.UNFINISHED, 0)


@pytest.mark.parametrize("seed", range(6))
def test_a_train_can_go_anywhere_in_the_garden_without_crossing_the_ring(seed):
    level = arena(seed)
    graph = graph_of(level.maze)
    assert sum(graph.degree(cell) - 2 for cell in level.boss.ring) == 4
    graph.remove_nodes_from(level.boss.ring)
    assert networkx.is_connected(graph)
    assert len(level.moths) >= PERCHES + 8


@pytest.mark.parametrize("seed", range(3))
def test_under_random_play_hedges_bury_nothing_and_part_nothing_and_no_moth_is_lost(seed):
    level, dice = arena(seed), random.Random(seed)
    run, held, grown = Run(level, lives=None), DIRECTIONS[0], 0
    run.state = run.state._replace(tally=run.state.tally._replace(wounds=seed))
    for _ in range(5000):
        held = dice.choice(DIRECTIONS) if dice.random() < 0.06 else held
        before = run.state.world
        run.advance(Command((held,), dice.random() < 0.005, blaze=dice.random() < 0.005))
        state, walls, (player,) = run.state, run.state.world.walls, run.state.players
        assert moths_in(state) == len(level.moths)
        if walls is not before.walls:
            grown += len(state.world.hedges) > len(before.hedges)
            stood_on = [*ends_of(player.runner.at), *ends_of(state.hunters[1].at), *state.loot]
            assert all(map(walls.is_open, [*stood_on, *map(nearest_cell, moth_points(player))]))
            assert networkx.is_connected(graph_of(walls))
    assert grown >= 5
