"""Marrow's own rules. `test_every_boss.py` has what it shares with the others."""

import random
from dataclasses import replace

import pytest

from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.errors import InputError
from game.maze.grid import DIRECTIONS, LEFT, UP
from game.rules import events
from game.rules.boss import PHASES
from game.rules.bosses.marrow import MOTHS_PER_RIB, RIBS_BY_PHASE, STANCE_TICKS, STOLEN_MOTHS, Marrow, Stance
from game.rules.bosses.marrow_body import points_behind
from game.rules.bosses.marrow_spikes import BARBS_PHASE, SPIKES_PHASE
from game.rules.level import GoalKind, Power
from game.rules.limits import check_level
from game.rules.loot import Loot
from game.rules.player.trains import worth
from game.rules.replay import Run
from game.rules.space import centre, nearest_cell
from game.rules.state import Activity, Command, Runner, Train
from game.rules.tuning import Tuning
from game.rules.world import Pit, with_ways
from tests.support.bosses import boss_deal, played_on, proof_states
from tests.support.drawn import Play, drawn

OSSUARY = """
    ........B...........
    .##.###############.
    .##S..............X.
    .##################.
    mmmmmmmmmmmmmmmm....
"""
SLAB = (0, 12)
FROM_THE_LEFT = (*((0, col) for col in range(8, -1, -1)), (1, 0), (2, 0))
LONG_TRAIN = Train(10, tuple((0, 1200 * 11 - 100 * stride) for stride in range(80)))


def ossuary(**fields):
    level = drawn(
        OSSUARY,
        goal=GoalKind.BOSS,
        boss=Marrow(),
        boss_phases=(Power.NONE,) * PHASES,
        cracks=(SLAB,),
        has_corridors=True,
        tuning=Tuning(dash_moths=2, rekindle_ticks=45),
    )
    return replace(level, **fields)


def fight(flame=(2, 3), moths=2, wounds=0, train=None, **changes):
    """Marrow has come along the top from the left, and is hunting. Its train lies across the way up."""
    play = Play(check_level(ossuary()), lives=None)
    state, at = play.state, centre(flame)
    play.state = state._replace(
        clock=1,
        players=(play.player._replace(runner=Runner(at), train=train or Train(moths, (at,))),),
        hunters=(state.hunters[0]._replace(activity=Activity.HUNTING),),
        tally=state.tally._replace(wounds=wounds),
        fight=state.fight._replace(**{"path": FROM_THE_LEFT, "until": 0} | changes),
    )
    return play


def grounded(flame, **options):
    return fight(flame, **{"stance": Stance.GROUNDED, "ribs": 0, "captives": 0, "until": 600} | options)


def dash(play, *held):
    play.events += play.advance(Command(held, action=True))
    return play


def moves(play):
    return [event.move for event in play.happened(events.BossMoved)]


def test_a_dash_through_its_train_frees_moths_and_breaks_a_pair_of_ribs():
    play = dash(fight((1, 3), captives=10), UP).then("6U")
    assert (play.state.fight.ribs, play.state.fight.captives) == (1, MOTHS_PER_RIB)
    assert (play.player.train.moths, play.state.fight.stance) == (10 - MOTHS_PER_RIB, Stance.COILED)


def test_running_through_its_train_does_nothing_to_either():
    play = fight((1, 3), captives=10).then("12U 12R")
    assert (play.at, play.state.fight.captives, play.player.train.moths) == ((0, 4), 10, 2)


def test_a_dash_that_misses_its_train_frees_nothing():
    play = dash(fight((2, 3))).then("20R")
    assert (play.state.fight.ribs, play.player.train.moths) == (RIBS_BY_PHASE[0], 0)


@pytest.mark.parametrize("ticks_early", [0, 10, 20, 30, 40, 50])
def test_a_dash_head_on_has_most_of_a_second_in_which_to_start(ticks_early):
    caught_at = fight((0, 14)).until(events.Caught).state.tick
    play = fight((0, 14)).then(f"{caught_at - 2 - ticks_early}.")
    assert (moves(dash(play, LEFT).then("20L")), play.happened(events.Caught)) == (["cut"], [])


def test_it_draws_its_train_in_after_a_cut_so_that_a_second_dash_must_wait():
    play = dash(fight((0, 5), moths=6)).then("20.")
    assert moves(dash(play).then("20.")) == ["cut"]
    assert "uncoiled" in moves(play.then(f"{STANCE_TICKS[Stance.COILED]}."))


def test_its_train_is_let_out_straight_after_it_has_turned_round():
    play = fight(stance=Stance.COILED, path=((0, 8), (0, 9), (0, 10), (0, 9), (0, 8), (0, 7))).then("1.")
    assert play.state.fight.train == tuple((0, col) for col in range(8, 15))


def test_with_its_train_out_it_cannot_turn_round():
    play = fight((0, 7)).then("60.")
    assert (play.hunter()[1] > 10, play.happened(events.Caught)) == (True, [])


def test_it_swallows_moths_from_the_floor_until_it_is_full():
    play = fight((2, 10), until=10_000).then("1200.")
    assert play.state.fight.captives == RIBS_BY_PHASE[0] * MOTHS_PER_RIB + STOLEN_MOTHS
    assert len(play.state.lying(Loot.MOTH)) + play.player.train.moths == 16 + 2 - STOLEN_MOTHS


def test_it_steals_from_a_train_that_it_bites():
    play = fight((0, 11), train=LONG_TRAIN).then("1.")
    assert (moves(play), play.state.fight.captives) == (["stole"], 6 + STOLEN_MOTHS)
    assert play.player.train.moths >= play.player.stats.dash_moths


def test_it_never_steals_the_moths_that_a_dash_needs():
    trail = tuple((0, 1200 * 9 - 100 * stride) for stride in range(30))
    play = fight((0, 9), train=Train(3, trail)).then("1.")
    assert (moves(play), play.state.fight.captives) == (["stole"], 6 + 1)


def test_on_the_floor_it_harms_no_train():
    assert grounded((0, 11), train=LONG_TRAIN).then("20.").player.train.moths == 10


def test_it_floats_over_a_pit_while_it_has_moths():
    play = fight((0, 16))
    world = with_ways(play.state.world._replace(pits=(Pit(SLAB, 1000, is_open=True),)))
    play.state = play.state._replace(world=world)
    assert play.until(events.Caught).state.tick < 200
    assert "sank" not in moves(play)


def test_a_whole_slab_bears_it():
    play = grounded((0, 16)).until(events.Caught)
    assert "sank" not in moves(play)


def test_led_over_a_broken_slab_it_is_wounded_and_the_train_is_paid_for():
    play = grounded((0, 11), moths=5).then("48R").until(events.BossWounded)
    (delivery,), after = play.happened(events.Delivered), play.state.fight
    assert (delivery.cell, delivery.points) == (SLAB, worth(play.player.stats, 5))
    assert (after.ribs, after.captives) == (RIBS_BY_PHASE[1], RIBS_BY_PHASE[1] * MOTHS_PER_RIB)
    assert (len(play.state.lying(Loot.MOTH)), play.happened(events.Caught)) == (16, [])


def test_left_on_the_floor_it_finds_a_moth_and_rises():
    play = grounded((2, 10), until=0).until(events.BossMoved)
    after = play.state.fight
    assert (moves(play), after.stance, after.ribs, after.captives) == (
        ["swallowed", "rose"],
        Stance.TRAILING,
        1,
        1,
    )


@pytest.mark.parametrize(
    ("wounds", "flame", "kinds"),
    [
        (0, (0, 13), set()),
        (SPIKES_PHASE, (0, 13), {"spikes"}),
        (SPIKES_PHASE, (0, 5), set()),
        (BARBS_PHASE, (0, 5), {"barbs"}),
        (BARBS_PHASE, (0, 13), {"spikes", "barbs"}),
    ],
)
def test_each_phase_adds_its_hazard(wounds, flame, kinds):
    assert {hazard.kind for hazard in fight(flame, wounds=wounds).then("1.").state.world.hazards} == kinds


def test_a_cut_calls_off_the_barbs():
    play = fight((0, 5), wounds=BARBS_PHASE).then("30.")
    assert play.state.world.hazards
    assert not dash(play).state.world.hazards


def test_it_cannot_be_hurt_without_a_train():
    level = replace(boss_deal("marrow").level, loot={})
    run, computer = Run(level, lives=None), ComputerPlayer(boss_deal("marrow").level, 0, Strength.FIERCE)
    for _ in range(2000):
        run.advance(computer.command(run.state)._replace(action=run.state.tick % 30 == 0))
    assert (run.state.fight.ribs, run.state.points, run.state.clock > 1000) == (RIBS_BY_PHASE[0], 0, True)


def test_under_random_play_no_moth_is_made_or_lost_and_only_a_wound_pays():
    def moths(state):
        return len(state.lying(Loot.MOTH)) + state.players[0].train.moths + state.fight.captives

    level, dice, held = boss_deal("marrow").level, random.Random(1), [DIRECTIONS[0]]

    def flail(state):
        held[0] = dice.choice(DIRECTIONS) if dice.random() < 0.08 else held[0]
        return Command(tuple(held), dice.random() < 0.03)

    for start in proof_states("marrow")[1:-1:200]:
        for state, _ in played_on(level, start._replace(lives=start.lives._replace(left=None)), 400, flail):
            if Stance.SINKING in (start.fight.stance, state.fight.stance):
                break
            assert (moths(state), state.points) == (moths(start), start.points)
            assert state.fight.room >= 0
            assert state.fight.captives >= state.fight.ribs


def test_its_body_follows_its_path_round_a_corner():
    path = (1, 1), (0, 1), (0, 0)
    assert points_behind(path, (900, 1200), [0, 900, 1500, 9000]) == [
        (900, 1200),
        (0, 1200),
        (0, 600),
        (0, 0),
    ]
    assert [nearest_cell(at) for at in points_behind(path, (1200, 1500), [300, 1500])] == [(1, 1), (0, 1)]


@pytest.mark.parametrize(
    ("fields", "need"),
    [
        ({"cracks": ()}, "a cracked slab"),
        ({"loot": {(4, 0): Loot.MOTH}}, "at least 16 moths"),
        ({"tuning": Tuning()}, "from 1 to 3 moths .dash_moths"),
    ],
)
def test_a_level_in_which_it_could_not_be_beaten_is_refused(fields, need):
    with pytest.raises(InputError, match=need):
        check_level(ossuary(**fields))
