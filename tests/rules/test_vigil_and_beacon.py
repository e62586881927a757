import pytest

from game.errors import InputError
from game.rules import events
from game.rules.goals import is_exit_open, is_lit, targets
from game.rules.level import GoalKind
from game.rules.limits import check_level
from game.rules.tuning import Tuning
from tests.support.drawn import Play, drawn


def vigil(row, dawn_ticks=600):
    return check_level(drawn(row, goal=GoalKind.VIGIL, tuning=Tuning(gutter_ticks=60, dawn_ticks=dawn_ticks)))


def test_lanterns_start_part_full_and_use_up_a_moth_at_a_time():
    play = Play(vigil("#X8  S m 8#"))
    assert play.state.tally.needs == (4, 2)
    assert play.then("12L 108.").state.tally.needs == (6, 4)


def test_while_one_is_out_the_night_stands_still_and_the_others_do_not_gutter():
    play = Play(vigil("#X8  S m 8#"), "12L 900.")
    assert play.happened(events.LanternWentOut) == [events.LanternWentOut((0, 2))]
    assert (play.state.tally.needs, play.state.tally.night_ticks) == ((8, 6), 240)
    assert [is_lit(play.level, play.state.tally, number) for number in (0, 1)] == [False, True]


def test_one_moth_lights_it_again_and_the_night_goes_on():
    play = Play(vigil("#X8  S m 8#"), "24R 900.").until(events.LanternLit, "1L")
    assert play.then("10.").state.tally.night_ticks > 240


def test_dawn_opens_the_exit_and_fills_the_lanterns():
    play = Play(vigil("#X8  S m 8#", dawn_ticks=200), "12L 187.")
    assert not is_exit_open(play.level, play.state.tally)
    assert (len(play.then("1.").happened(events.ExitOpened)), play.state.tally.needs) == (1, (0, 0))


def test_the_targets_are_moths_and_then_the_lantern_that_is_failing():
    play = Play(vigil("#X8  Smmmmm    8#"), "12R")
    assert targets(play.level, play.state) == [(0, 7), (0, 8), (0, 9), (0, 10)]
    assert targets(play.level, play.then("48R 70.").state) == [(0, 2)]


def test_a_beacon_refuses_a_short_train_once_a_pass_and_takes_a_long_one():
    play = Play(check_level(drawn("#XSmm3 m  #", goal=GoalKind.BEACON)), "60R")
    assert (play.happened(events.LanternRefused), play.player.train.moths) == (
        [events.LanternRefused(0, (0, 5))],
        3,
    )
    assert is_exit_open(play.level, play.then("24L").state.tally)


def test_a_beacon_that_could_never_be_lit_is_refused():
    with pytest.raises(InputError, match="needs more moths than the level has"):
        check_level(drawn("#XSmm3 #", goal=GoalKind.BEACON))


def test_a_floods_lantern_keeps_the_exit_shut_and_drowned_moths_are_no_targets():
    tuning = Tuning(breach_ticks=1, water_step_ticks=999)
    play = Play(check_level(drawn("#m  S m1X#", goal=GoalKind.FLOOD, breach=(0, 1), tuning=tuning)), "12R")
    assert (is_exit_open(play.level, play.state.tally), targets(play.level, play.state)) == (False, [(0, 6)])
    assert len(play.then("36R").happened(events.Escaped)) == 1
