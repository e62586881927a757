import pytest

from game.maze.grid import LEFT
from game.rules import events
from game.rules.state import Activity
from tests.support.charmed import Charmed

THROUGH = "Smmmm M" + " " * 12, "48R 1R! 24R"
CORRIDORS = {"has_corridors": True}


def test_a_portcullis_shuts_the_way_back_to_hunters_alone():
    play = Charmed(*THROUGH, portcullis=1)
    assert not play.state.world.maze.can_go((0, 9), LEFT)
    assert play.state.world.flame_maze.can_go((0, 9), LEFT)
    assert [event.shut for event in play.happened(events.GateMoved)] == [True]


def test_a_portcullis_keeps_a_long_train_from_the_hunter_that_was_dashed_through():
    picture, commands = "S" + "m" * 12 + " M" + " " * 12, "144R 1R! 24R 120."
    assert Charmed(picture, commands, homing=1).count(events.Scattered)
    play = Charmed(picture, commands, portcullis=1)
    assert (play.count(events.Scattered), play.moths >= 10) == (0, True)


@pytest.mark.parametrize(("wall", "column"), [("#", 8), ("##", 8), ("###", 3)])
def test_a_mole_digs_through_one_or_two_cells(wall, column):
    picture = f"XSmm{wall}      \n ###{wall}##### \n    {' ' * len(wall)}      "
    play = Charmed(picture, "24R 1R! 41R", fields=CORRIDORS, mole=2)
    assert (round(play.at[1]), play.count(events.WallsChanged)) == (column, column > 3)


def test_a_mole_does_not_dig_out_of_the_maze_or_without_a_dash():
    assert Charmed("XSmm#\n ####", "24R 1R! 30R", fields=CORRIDORS, mole=2).fired == []
    assert Charmed("XSmm#  \n ##### \n       ", "60R", fields=CORRIDORS, mole=2).fired == []


def test_rime_freezes_every_hunter_for_its_seconds():
    play = Charmed(*THROUGH, rime=2)
    assert (play.state.is_frozen(), play.count(events.Froze)) == (True, 1)
    assert play.then("120R").count(events.Thawed) == 1


def test_a_boomerang_runs_out():
    play = Charmed("Smmmm M  A     ", "48R 1R! 17R", boomerang=1)
    assert (play.moths, play.player.has_dashed) == (4, False)
    assert (play.then("1R! 17R").count(events.Dazed), play.moths) == (2, 2)


def test_a_daredevil_is_paid_for_each_daze():
    assert Charmed("Smmmm M  1    ", "48R 1R! 50R", daredevil=15).paid == [2 * 18 * 50]


def test_flint_fills_its_share_of_the_meter():
    assert Charmed(*THROUGH, tuning={"blaze_sparks": 10}, flint=50).player.blaze.sparks == 5


def test_hot_iron_burns_in_a_dash_and_at_no_other_daze():
    assert Charmed(*THROUGH, brand=1).state.hunters[0].activity is Activity.BURNT
    assert Charmed("Sm1  M", "24R", brand=1, bell=6).state.hunters[0].activity is Activity.DAZED


def test_a_feather_costs_one_moth_and_keeps_the_double_pay():
    play = Charmed("Smmmm    1   ", "48R 1R! 50R", tuning={"whole_train_moths": 3}, feather=1)
    assert play.paid == [3 * 4 * 2 * 50]


def test_a_swoop_must_still_be_under_way():
    assert Charmed("Smmmm 1      ", "48R 1R! 30R", swoop=4).paid == [2 * 3 * 4 * 50]
    assert Charmed("Smmmm    1   ", "48R 1R! 50R", swoop=4).paid == [2 * 3 * 50]


def test_a_thunderclap_dazes_from_where_the_dash_ends():
    play = Charmed("Smmmm     M  A  ", "48R 1R! 17R", thunderclap=3)
    assert [hunter.activity for hunter in play.state.hunters] == [Activity.DAZED, Activity.HUNTING]
