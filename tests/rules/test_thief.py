from dataclasses import replace

from game.rules import events
from game.rules.goals import targets
from game.rules.level import GoalKind
from game.rules.limits import check_level
from game.rules.state import Activity, Outcome
from game.rules.tuning import Tuning
from tests.support.drawn import Play, drawn

TUNING = Tuning(blaze_sparks=2, wake_ticks=1)


def den(row, tuning=TUNING):
    wall = "#" * len(row)
    return check_level(drawn(f"{wall}\n{row}\n{wall}", speed=70, goal=GoalKind.THIEF, tuning=tuning))


def test_it_tags_along_but_keeps_its_distance():
    play = Play(den("#XS**               T#"), "12R 600.")
    assert 6 < play.hunter()[1] - play.at[1] < 9
    assert play.then("60R").hunter()[1] > 13


def test_a_blaze_does_not_slow_it():
    play = Play(den("#XS**  T             #"), "24R 1.*")
    before = play.hunter()[1]
    assert round(play.then("12R").hunter()[1] - before, 3) == 0.7


def test_without_a_blaze_it_slips_past_and_does_no_harm():
    play = Play(den("#XS**  T #"), "120R")
    assert (play.at, play.hunter()[1] < 8, play.state.outcome) == ((1, 8), True, Outcome.UNFINISHED)
    assert not play.happened(events.NearMiss)


def test_cornered_and_burnt_it_gives_up_the_key_for_good():
    play = Play(den("#XS**  T #"))
    assert targets(play.level, play.state) == [(1, 3), (1, 4)]
    assert targets(play.level, play.then("24R").state) == [(1, 8)]
    play.then("1R*").until(events.Burned, "1R").then("400.")
    assert (play.state.tally.keys, play.state.hunters[0].activity) == (1, Activity.GONE)
    assert play.then("120L").state.outcome is Outcome.WON


def test_the_exit_stays_shut_while_it_has_the_key():
    assert Play(den("#XS**  T #"), "24L").state.outcome is Outcome.UNFINISHED


def test_sparks_come_back_after_a_blaze_that_missed():
    play = Play(den("#X*S**       T#"), "24R 1.*").until(events.BlazeEnded)
    assert play.happened(events.SparksReturned) == [events.SparksReturned(((1, 4), (1, 5)))]


def test_delivered_moths_charge_the_meter():
    play = Play(den("#X*Smm5      T#", replace(TUNING, blaze_sparks=9, moth_sparks=3)), "36R")
    assert play.player.blaze.sparks == 6


def test_burns_stop_paying_so_that_returning_sparks_cannot_be_farmed():
    play = Play(den("#XS** MA  T#", replace(TUNING, paid_burns=1)), "24R 1R* 120R")
    assert [event.points for event in play.happened(events.Burned)] == [1000, 0, 4000]
