from dataclasses import replace

import pytest

from game.rules import events
from game.rules.level import GoalKind, Power
from game.rules.loot import Loot
from game.rules.player.trains import moth_points
from game.rules.state import Activity
from game.rules.tuning import Tuning
from tests.support.drawn import Play, drawn, in_cells

TUNING = Tuning(dash_moths=2, wake_ticks=1, rekindle_ticks=30)


def hall(row, speed=50, tuning=TUNING, **fields):
    return drawn(f"#X{row}#", speed=speed, tuning=tuning, **fields)


def test_it_starts_on_the_tick_of_the_press_and_runs_three_cells_in_eighteen_ticks():
    play = Play(hall("Smmm" + " " * 20), "36R 1R!")
    assert play.at == (0, pytest.approx(5 + 2 / 12))
    assert play.then("17R").at == (0, 8)
    assert play.then("12R").at == (0, 9)


def test_it_spends_the_last_two_moths_which_settle_far_off():
    play = Play(hall("Smmm" + " " * 20), "36R 1R!")
    [dashed] = play.happened(events.Dashed)
    assert play.player.train.moths == 1
    assert sorted(cell for _, cell in dashed.flights) == play.state.lying(Loot.MOTH) == [(0, 12), (0, 13)]


def test_it_sets_off_from_a_stand_with_no_direction_held():
    assert Play(hall("Smm" + " " * 9), "24R 20. 1.! 40.").at == (0, 7)


def test_it_goes_round_corners_as_steered_and_the_train_keeps_its_spacing():
    level = drawn("#XSmmmmm #\n######## #\n######## #\n######## #", tuning=TUNING)
    play = Play(level, "60R 1R! 17D")
    assert play.at == (2, 8)
    assert [in_cells(point) for point in moth_points(play.player)] == [(1.5, 8), (1, 8), (0.5, 8)]


def test_with_too_few_moths_it_is_refused_and_costs_nothing():
    play = Play(hall("Sm" + " " * 9), "12R 1R! 11R")
    assert (play.happened(events.DashRefused), play.at) == ([events.DashRefused(0)], (0, 4))
    assert play.player.train.moths == 1


def test_a_level_without_a_dash_ignores_the_button():
    play = Play(hall("Smm" + " " * 9, tuning=Tuning()), "24R 1R! 11R")
    assert (play.at, play.happened(events.DashRefused), play.player.train.moths) == ((0, 5), [], 2)


def test_a_second_press_during_a_dash_does_nothing():
    play = Play(hall("Smmmm" + " " * 20), "48R 5R! 13R")
    assert (len(play.happened(events.Dashed)), play.happened(events.DashRefused)) == (1, [])


def test_an_item_in_hand_is_used_instead():
    play = Play(hall("Smmf" + " " * 9), "36R 1R!")
    assert (play.happened(events.ItemUsed), play.player.train.moths) == ([events.ItemUsed(0, Loot.FROST)], 2)


def test_a_hunter_that_is_dashed_through_is_dazed_for_a_second_and_harms_neither_flame_nor_train():
    level = hall("Smmmmmm      M" + " " * 20)
    assert Play(level, "110R").happened(events.Caught)
    play = Play(level, "84R 1R! 17R")
    assert [event.hunter for event in play.happened(events.Dazed)] == [0]
    where = play.hunter()
    assert (play.then("50R").hunter(), play.state.hunters[0].activity) == (where, Activity.DAZED)
    assert play.then("12R").state.hunters[0].activity is Activity.HUNTING
    assert (play.happened(events.Caught), play.happened(events.Scattered)) == ([], [])


def test_no_hunter_cuts_the_train_during_a_dash():
    play = Play(hall("Smmmmmm" + " " * 20 + "M", speed=1), "72R")
    at_the_train = play.state.hunters[0]._replace(at=moth_points(play.player)[3])
    play.state = play.state._replace(hunters=(at_the_train,))
    assert not play.then("1R! 5R").happened(events.Scattered)


def test_a_blaze_still_burns():
    play = Play(hall("S*mm    M" + " " * 20, 1, replace(TUNING, blaze_sparks=1)), "72R 1R!* 17R")
    assert (len(play.happened(events.Burned)), play.happened(events.Dazed)) == (1, [])


def test_a_charge_is_not_dashed_through():
    level = hall(
        "Smm*     B ", 1, replace(TUNING, blaze_sparks=9), goal=GoalKind.BOSS, boss_phases=(Power.NONE,)
    )
    play = Play(level, "24R").until(events.BossCharged).then("15. 1R! 17R")
    assert (len(play.happened(events.Dashed)), len(play.happened(events.Caught))) == (1, 1)


def test_deep_water_is_not_dashed_through():
    tuning = replace(TUNING, breach_ticks=1, water_step_ticks=100, shallow_ticks=36)
    play = Play(hall("Smm      ", tuning=tuning, goal=GoalKind.FLOOD, breach=(0, 6)), "24R 80. 1R! 17R")
    assert play.happened(events.Caught) == [events.Caught(0, None)]


@pytest.mark.parametrize(
    ("row", "commands", "paid"),
    [
        ("Smmm   9", "84R", [1200]),
        ("Smm    9", "84R", [300]),  # too short
        ("Smmmmm     9", "60R 1R! 53R", [600]),  # it paid for a dash
        ("Smm   m1mmm8", "24R 1R! 89R", [100, 1200]),  # the dash was before the last delivery
    ],
)
def test_a_long_train_pays_double_unless_it_paid_for_a_dash(row, commands, paid):
    play = Play(hall(row + " " * 30, tuning=replace(TUNING, whole_train_moths=3)), commands)
    assert [event.points for event in play.happened(events.Delivered)] == paid
    assert len(play.happened(events.KeptWhole)) == paid.count(1200)
