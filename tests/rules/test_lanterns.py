"""Deliveries, the Lanterns goal, and coming back from a catch."""

from dataclasses import replace

import pytest

from game.rules.events import Caught, Delivered, Enraged, ExitOpened, LanternLit, NearMiss, Rekindled
from game.rules.goals import GOALS, is_enraged, targets
from game.rules.level import GoalKind
from game.rules.loot import Loot
from game.rules.scoring import Stars, stars
from game.rules.state import Activity, Outcome
from game.rules.tuning import Tuning
from tests.support.drawn import Play, drawn

DESCENT = Tuning(escape_points=0, rekindle_ticks=45, enrage_units=10)


def moths_resting(play):
    return list(play.state.loot.values()).count(Loot.MOTH)


def until_caught(play):
    lost = play.state.lives.lost
    while play.state.lives.lost == lost:
        play.then("1.")
    return play


def test_the_nth_moth_pays_100_n_and_the_flame_does_not_stop():
    play = Play(drawn("#Smmmm9   X#"), "72R")
    assert (play.at, play.state.points, play.player.train.moths) == ((0, 7), 100 + 200 + 300 + 400, 0)
    assert (play.state.tally.needs, play.happened(LanternLit)) == ((5,), [])


def test_deliveries_add_up_and_the_last_lantern_opens_the_exit():
    play = Play(drawn("#Sm2m1m X#"), "84R")
    assert (play.state.outcome, play.state.tally.needs) == (Outcome.UNFINISHED, (1, 0))
    assert play.then("60L").happened(ExitOpened) == [ExitOpened(0)]
    assert play.then("60R").state.outcome is Outcome.WON


def test_a_lantern_takes_the_whole_train_and_as_many_fresh_moths_arrive():
    play = Play(drawn("#Smmmm1 4X#"), "60R")
    assert (play.state.tally.needs, play.state.tally.moths, moths_resting(play)) == ((0, 4), 4, 4)


def test_a_lit_lantern_takes_no_more():
    play = Play(drawn("#Sm1 m 9X#"), "48R 24L")
    assert (len(play.happened(Delivered)), play.player.train.moths) == (1, 1)


def test_a_train_brought_to_the_exit_is_delivered_too():
    play = Play(drawn("#Sm1mmmX#", tuning=DESCENT), "72R")
    assert (play.state.outcome, play.state.points, play.state.tally.longest_train) == (Outcome.WON, 700, 3)


@pytest.mark.parametrize(("length", "earned"), [(3, True), (4, False)])
def test_the_third_star_is_for_one_train_of_the_length_shown(length, earned):
    level = drawn("#Smmm3m1X#", star_train=length)
    assert (Stars.CHALLENGE in stars(level, Play(level, "84R").state)) is earned


def test_the_goal_leads_to_moths_then_to_a_lantern_that_they_would_light_then_out():
    play = Play(drawn("#Smm 2 X#"))
    seen = [targets(play.level, play.then(commands).state) for commands in ("12R", "12R", "24R")]
    assert seen == [[(0, 3)], [(0, 5)], [(0, 7)]]


def test_the_last_lantern_quickens_the_hunters_and_wakes_the_sleepers():
    play = Play(drawn("#XSm1" + " " * 20 + "MO#", tuning=DESCENT), "12R")
    assert [(hunter.speed_units, hunter.activity) for hunter in play.state.hunters][1] == (
        50,
        Activity.ASLEEP,
    )
    assert play.then("60R").happened(Enraged) == [Enraged()]
    assert [(hunter.speed_units, hunter.activity) for hunter in play.state.hunters] == [
        (60, Activity.HUNTING)
    ] * 2


HUNTED = drawn("#XSm1 mm     M    9#", tuning=DESCENT)


def test_a_catch_costs_a_life_and_the_train_and_play_resumes_at_the_last_lantern_lit_within_a_second():
    play = until_caught(Play(HUNTED, "60R", lives=3))
    assert (play.state.lives.left, play.player.train.moths, moths_resting(play)) == (2, 0, 3)
    assert play.then("44L").happened(Rekindled) == []
    assert (play.then("1.").at, play.state.tally.needs, play.state.outcome) == (
        (0, 4),
        (0, 9),
        Outcome.UNFINISHED,
    )
    assert play.then("12L").at == (0, 3)


def test_with_no_lantern_lit_play_resumes_at_the_start():
    assert until_caught(Play(drawn("#XS  m   M 9#", tuning=DESCENT), "36R", lives=3)).then("45.").at == (0, 2)


def test_a_flame_that_comes_back_is_safe_for_two_seconds_and_burns_nobody():
    play = until_caught(Play(HUNTED, "60R", lives=3)).then("45. 119R")
    assert (len(play.happened(Caught)), play.state.hunters[0].activity) == (1, Activity.FLEEING)
    assert play.at[1] > play.hunter()[1], "it ran straight through"
    assert play.then("1.").state.hunters[0].activity is Activity.HUNTING


@pytest.mark.parametrize(
    ("lives", "outcome"), [(3, Outcome.CAUGHT), (4, Outcome.UNFINISHED), (None, Outcome.UNFINISHED)]
)
def test_the_run_ends_with_the_last_life(lives, outcome):
    play = Play(HUNTED, "60R", lives=lives)
    for _ in range(3):
        until_caught(play)
    assert play.state.outcome is outcome
    assert play.replay().final_state() == play.state


def test_a_level_that_does_not_rekindle_ends_at_the_first_catch():
    assert (
        until_caught(Play(replace(HUNTED, tuning=Tuning()), "60R", lives=3)).state.outcome is Outcome.CAUGHT
    )


def test_fresh_moths_settle_far_from_the_lantern_so_one_cannot_be_fetched_over_and_over():
    play = Play(drawn("#Sm9          X#"), "24R " + "12L 12R " * 8)
    assert (play.state.tally.needs, list(play.state.loot)) == ((8,), [(0, 10)])


def test_fresh_moths_go_back_to_far_roosts_first():
    assert list(Play(drawn("#Sm         9  X#"), "132R").state.loot) == [(0, 2)]


def test_a_delivery_that_lights_nothing_does_not_move_the_restart():
    play = until_caught(Play(drawn("#XSm9      M#", tuning=DESCENT), "36R", lives=3))
    assert play.then("45.").at == (0, 2)


def test_a_flame_that_comes_back_is_safe_from_a_sleeper_too_and_earns_no_near_miss_for_it():
    level = drawn("#XSO  m9#", tuning=replace(DESCENT, sentry_rouse_ticks=500))
    play = until_caught(Play(level, "1R", lives=3)).then("45. 48R")
    assert (len(play.happened(Caught)), play.at) == (1, (0, 6))
    assert until_caught(Play(HUNTED, "60R", lives=3)).then("100.").happened(NearMiss) == []


def test_scattered_moths_keep_off_the_exit_and_the_lanterns():
    play = until_caught(Play(drawn("#9SmmmmX M#", tuning=DESCENT), "48R", lives=3))
    assert len(play.state.loot) == 4
    assert not play.state.loot.keys() & {(0, 1), (0, 7)}


def test_a_goal_that_a_burn_meets_opens_the_exit_too(monkeypatch):
    monkeypatch.setitem(
        GOALS, GoalKind.LANTERNS, replace(GOALS[GoalKind.LANTERNS], is_met=lambda _, tally: tally.burns > 0)
    )
    play = Play(drawn("#X9mS*  M    #", tuning=replace(DESCENT, blaze_sparks=1)), "12R 1R* 60R")
    assert (play.happened(ExitOpened), play.happened(Enraged)) == ([ExitOpened(0)], [Enraged()])


def test_an_exit_that_is_open_from_the_start_enrages_nobody():
    plays = [Play(drawn(picture, tuning=DESCENT), "12R") for picture in ("S  X M", "SK X M")]
    assert [is_enraged(play.level, play.state.tally) for play in plays] == [False, True]
    assert [bool(play.happened(Enraged)) for play in plays] == [False, True]
