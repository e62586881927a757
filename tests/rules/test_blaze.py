import networkx

from game.rules.events import (
    Blazed,
    BlazeEnded,
    BlazeReady,
    BlazeRefused,
    Burned,
    NearMiss,
    Returned,
    Searched,
)
from game.rules.space import nearest_cell
from game.rules.state import Activity, Outcome
from game.rules.tuning import Tuning
from tests.support.drawn import Play, drawn, graph_of

TUNING = Tuning(blaze_sparks=3, spark_points=0, near_miss_points=0, near_miss_sparks=2, wake_ticks=1)


def hall(things):
    return drawn(f"#X{' ' * 20}S***{things}{' ' * 30}#", tuning=TUNING)


def steps_apart(play, index=0):
    ends = nearest_cell(play.player.runner.at), nearest_cell(play.state.hunters[index].at)
    return networkx.shortest_path_length(graph_of(play.level.maze), *ends)


def test_sparks_fill_the_meter_and_only_a_full_one_can_be_spent():
    play = Play(hall("**"), "24R 1.*")
    assert (play.player.blaze.sparks, play.happened(BlazeRefused)) == (2, [BlazeRefused(0)])
    assert (play.then("36R").player.blaze.sparks, play.happened(BlazeReady)) == (3, [BlazeReady(0)])
    assert (play.then("1.*").player.blaze.sparks, play.happened(Blazed)) == (0, [Blazed(0)])


def test_a_blaze_lasts_four_seconds_and_a_second_press_wastes_nothing():
    play = Play(hall("***"), "36R 1.* 36R* 203.*")
    assert (play.player.blaze.sparks, play.happened(BlazeEnded), len(play.happened(Blazed))) == (3, [], 1)
    assert play.then("1.").happened(BlazeEnded) == [BlazeEnded(0)]


def test_the_button_does_nothing_in_a_level_with_no_blaze():
    assert Play(drawn("#S   X#"), "24R*").events == []


def test_a_near_miss_charges_the_meter():
    play = Play(drawn("#X         *S  M#", tuning=TUNING), "12L")
    while not play.player.score.in_peril:
        play.then("1.")
    assert (len(play.then("60L").happened(NearMiss)), play.player.blaze.sparks) == (1, 3)


def test_hunters_flee_slowly_and_their_routes_lead_away():
    play = Play(hall("     M"), "36R")
    before = play.hunter()[1]
    assert play.then("1.* 39.").hunter()[1] - before == 1  # 30 units a tick, where it hunts at 50
    searched = play.happened(Searched)[-1]
    assert [col for _, col in searched.found.route(searched.heading)] == list(range(31, 40))
    assert play.then("240.").happened(Searched)[-1].found.route(searched.heading)[-1] == (0, 25)


def test_a_fleeing_hunter_breaks_no_train():
    level = drawn("#X9Smmmm*     M#", tuning=Tuning(blaze_sparks=1, flee_percent=0, wake_ticks=1))
    play = Play(level, "60R 1.*")
    tail, hunter = play.player.train.trail[12], play.state.hunters[0]
    play.state = play.state._replace(hunters=(hunter._replace(at=tail),))
    assert play.then("30.").player.train.moths == 4
    assert play.then("215.").player.train.moths < 4


def test_each_burn_in_a_blaze_pays_double():
    play = Play(hall("    MAF"), "36R 1R* 120R")
    assert [(event.points, event.count) for event in play.happened(Burned)] == [
        (1000, 1),
        (2000, 2),
        (4000, 3),
    ]
    assert (play.state.points, play.state.outcome) == (7000, Outcome.UNFINISHED)


def burnt():
    play = Play(hall("    M"), "36R 1R*")
    while not play.happened(Burned):
        play.then("1R")
    return play


def test_a_burnt_hunter_returns_after_five_seconds_at_its_mark():
    play = burnt()
    mark = play.hunter()
    assert (play.then("299.").state.hunters[0].activity, play.hunter()) == (Activity.BURNT, mark)
    assert (play.then("1.").happened(Returned), play.hunter()) == ([Returned(0)], mark)
    assert steps_apart(play) >= 10


def test_the_mark_keeps_ten_steps_from_a_player_who_runs_at_it():
    play = burnt()
    while not play.happened(Returned):
        assert steps_apart(play) >= 10
        play.then("1R" if play.hunter()[1] > play.at[1] else "1L")
    assert steps_apart(play) >= 10


def test_a_hunter_that_returns_stands_still_for_a_moment():
    play = burnt().then("300.")
    mark = play.hunter()
    assert play.then("20.").hunter() == mark != play.then("1.").hunter()


def test_the_doubling_starts_afresh_with_each_blaze():
    play = burnt().then("250.")
    play.state = play.state._replace(
        players=(play.player._replace(blaze=play.player.blaze._replace(sparks=3)),)
    )
    assert (play.player.blaze.burns, play.then("1.*").player.blaze.burns) == (1, 0)


def test_the_meter_never_overfills_and_blazing_out_of_peril_is_no_near_miss():
    def in_peril():
        play = Play(drawn("#X         ***S     M#", tuning=TUNING), "36L")
        while not play.player.score.in_peril:
            play.then("1.")
        return play

    assert in_peril().then("60L").player.blaze.sparks == 3
    assert in_peril().then("1.* 60L").happened(NearMiss) == []
    play = Play(drawn("#X         **S     M#", tuning=TUNING), "24L")
    while not play.player.score.in_peril:
        play.then("1.")
    assert play.then("60L").player.blaze.sparks == 3
