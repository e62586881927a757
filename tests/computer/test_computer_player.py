"""The computer at a seat, through the real rules."""

import pytest

from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.formats.replay_file import dump_replay, load_replay
from game.rules.events import Caught, Dazed
from game.rules.level import GoalKind
from game.rules.replay import Run
from game.rules.state import IDLE, Outcome
from game.rules.tuning import Tuning
from tests.support.arenas import ZONES, arena
from tests.support.drawn import Play, drawn


def played(level, strength=Strength.FIERCE, seat=0, seats=1, seed=0, ticks=3000):
    """The other seats stand still."""
    run, player = Run(level, seats=seats), ComputerPlayer(level, seat, strength, seed)
    while not run.is_over and run.state.tick < ticks:
        run.advance(*(player.command(run.state) if each == seat else IDLE for each in range(seats)))
    return run


@pytest.mark.parametrize("zone", ZONES)
def test_it_delivers_long_trains_and_has_few_moths_left_when_time_is_up(zone):
    """On about one seed in five, hunters chase it away from both lanterns at the end."""
    state = played(arena(zone, seed=2 if zone == "abyss" else 1, rush_ticks=1500)).state
    assert state.outcome is Outcome.FINISHED
    assert state.tally.longest_train >= Tuning.pace_train
    assert state.players[0].train.moths <= 3


def test_it_plays_its_own_seat():
    players = played(arena(calm=True, rush_ticks=700), seat=2, seats=3).state.players
    assert [player.score.points > 0 for player in players] == [False, False, True]


def test_a_stronger_one_scores_more():
    level = arena(rush_ticks=2400)
    assert played(level, Strength.FIERCE).state.points > 2 * played(level, Strength.GENTLE).state.points


def test_its_seed_decides_its_run_and_the_replay_plays_the_same():
    level = arena("foundry", rush_ticks=700)
    first, again, other = (played(level, Strength.GENTLE, seed=seed) for seed in (1, 1, 2))
    assert first.replay() == again.replay() != other.replay()
    assert first.state.rush.renewals[0].number + first.state.rush.renewals[1].number
    assert load_replay(dump_replay(first.replay())).final_state() == first.state


def test_it_wins_a_level_with_lanterns():
    level = drawn(
        """
        #########
        #S.mm..2#
        #.#####.#
        #...X...#
        #########
        """
    )
    assert played(level).state.outcome is Outcome.WON


@pytest.mark.parametrize("strength", Strength)
def test_in_a_dead_end_it_dashes_through_the_hunter(strength):
    play = Play(drawn("#Smm        M  KX#", tuning=Tuning(dash_moths=2, wake_ticks=1)), "24R")
    player = ComputerPlayer(play.level, 0, strength)
    while not play.is_over and play.state.tick < 900:
        play.events += play.advance(player.command(play.state))
    assert play.happened(Dazed)


@pytest.mark.parametrize("strength", Strength)
def test_it_sets_off_again_after_a_catch_though_no_way_is_safe(strength):
    tuning = Tuning(rekindle_ticks=45, waits_after_catch=1, safe_ticks=0)
    play = Play(drawn("#S M KX#", tuning=tuning), "12R", lives=None).until(Caught).then("60.")
    player = ComputerPlayer(play.level, 0, strength)
    assert play.state.lives.is_waiting
    for _ in range(10):
        play.advance(player.command(play.state))
    assert not play.state.lives.is_waiting


@pytest.mark.parametrize(
    ("goal", "fields"),
    [(GoalKind.QUEEN, {"queen": (0, 9)}), (GoalKind.VIGIL, {}), (GoalKind.BEACON, {})],
)
def test_it_wins_each_new_goal(goal, fields):
    level = drawn("#XSm 3 mmm  m#", goal=goal, tuning=Tuning(dawn_ticks=600), **fields)
    assert played(level, Strength.STEADY).state.outcome is Outcome.WON
