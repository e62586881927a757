from game.rules import events
from game.rules.goals import is_exit_open, targets
from game.rules.level import GoalKind
from game.rules.limits import check_level
from game.rules.state import Activity, Outcome
from game.rules.tuning import Tuning
from tests.support.drawn import Play, drawn, in_cells


def court(row, speed=50, **tuning):
    tuning = Tuning(**{"wake_ticks": 1} | tuning)
    return check_level(drawn(row, speed=speed, goal=GoalKind.QUEEN, queen=(0, row.index("Q")), tuning=tuning))


def queen_at(play):
    return in_cells(play.state.queen.runner.at)


def test_she_rests_until_a_flame_comes_and_then_follows_slowly():
    play = Play(court("#X" + " " * 20 + "S   Q#"), "12R 60.")
    assert (queen_at(play), targets(play.level, play.state)) == ((0, 26), [(0, 26)])
    play.until(events.QueenWoke, "1R").then("120L")
    assert 2 < queen_at(play)[1] - play.at[1] < 5
    assert targets(play.level, play.state) == [(0, 1)]
    assert queen_at(play.then("120."))[1] - play.at[1] == 1


def test_she_waits_for_a_flame_that_is_too_far_ahead():
    play = Play(court("#X" + " " * 40 + "S Q#", queen_speed_units=40), "12R 300L")
    where = queen_at(play)
    assert queen_at(play.then("60.")) == where
    assert targets(play.level, play.state) == [tuple(map(round, where))]


def test_the_exit_opens_only_when_she_has_left_by_it():
    play = Play(court("#X      S Q#"), "12R 96L")
    assert (play.at, is_exit_open(play.level, play.state.tally)) == ((0, 1), False)
    assert play.until(events.QueenLeft).then("1.").state.outcome is Outcome.WON


def test_the_minotaur_goes_for_her_and_drives_her_back_at_no_cost_in_lives():
    play = Play(court("#X" + " " * 12 + "S Q" + " " * 9 + "M #"), "12R 24L")
    assert play.happened(events.Searched)[-1].found.route(8)[-1] == tuple(map(round, queen_at(play)))
    play.until(events.QueenStruck)
    assert (queen_at(play), play.state.queen.is_following) == ((0, 20), False)
    assert (play.state.hunters[0].activity, play.state.lives.lost) == (Activity.DAZED, 0)
    assert [event.hunter for event in play.happened(events.Dazed)] == [0]


def test_hunters_leave_her_alone_while_she_rests():
    play = Play(court("#XS" + " " * 12 + "Q  M#"), "12R 200.")
    assert play.hunter()[1] < 14
    assert not play.happened(events.QueenStruck)


def test_her_waking_dazes_the_hunters_near():
    play = Play(court("#X      S  Q   M#", speed=1)).until(events.QueenWoke, "1R")
    assert play.state.hunters[0].activity is Activity.DAZED
    assert [event.hunter for event in play.happened(events.Dazed)] == [0]
