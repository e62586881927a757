import pytest

from game.rules.events import Bumped
from tests.support.drawn import Play, drawn

COMB = drawn("""
    #########
    #S     X#
    ### ### #
    ### ### #
    #########
""")
STAIRS = drawn("""
    ######
    #S ###
    ##  ##
    ### X#
    ######
""")


def test_holding_runs_five_cells_a_second():
    assert Play(COMB, "60R").at == (1, 6)


def test_a_tap_moves_one_cell():
    assert Play(COMB, "1R 40.").at == (1, 2)


def test_two_quick_taps_move_two_cells():
    assert Play(COMB, "2R 3. 2R 40.").at == (1, 3)


def test_letting_go_stops_at_the_next_centre():
    assert Play(COMB, "15R 40.").at == (1, 3)


def test_reversal_is_instant():
    assert Play(COMB, "6R 3L").at == (1, 1.25)


def test_a_wall_holds_the_player_and_bumps_once():
    play = Play(STAIRS, "60R")
    assert play.at == (1, 2)
    assert len(play.happened(Bumped)) == 1


def test_an_early_turn_is_remembered():
    assert Play(COMB, "14R 1DR 21R").at == (2, 3)


def test_a_turn_is_forgotten_after_a_fifth_of_a_second():
    assert Play(COMB, "8R 1DR 27R").at == (1, 4)


@pytest.mark.parametrize(("ticks_late", "ends_at"), [(1, (3, 3)), (4, (3, 3)), (5, (1, 4))])
def test_a_turn_up_to_a_third_of_a_cell_late_counts(ticks_late, ends_at):
    assert Play(COMB, f"{24 + ticks_late}R 40D").at == ends_at


def test_a_late_turn_counts_with_the_old_key_still_held():
    assert Play(COMB, "27R 40DR").at == (3, 3)


@pytest.mark.parametrize("held", ["RD", "DR"])
def test_two_directions_flow_down_a_staircase(held):
    assert Play(STAIRS, f"60{held}").at == (3, 4)


def test_the_newer_of_two_open_directions_wins():
    assert Play(COMB, "12R 24DR").at == (2, 3)
    assert Play(COMB, "1D 36RD").at == (1, 4)


def test_opposite_directions_do_not_shuttle_at_a_wall():
    assert Play(COMB, "1R 30LR").at == (1, 1)


def test_keep_running_goes_on_until_a_wall_and_takes_a_tapped_turn():
    assert Play(COMB, "1R> 50.>").at == (1, 5.25)
    assert Play(COMB, "1R> 15.> 1D> 80.>").at == (3, 3)


def test_time_stands_still_until_the_first_move():
    play = Play(COMB, "100. 20U")
    assert play.state.clock == 0
    assert play.then("5R").state.clock == 5
