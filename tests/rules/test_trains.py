"""Moths, the train, and how a hunter breaks it."""

from dataclasses import replace

from game.rules.events import Scattered
from game.rules.loot import Loot
from game.rules.player.trains import first_in_danger, moth_points
from game.rules.state import Outcome
from game.rules.tuning import Tuning
from tests.support.drawn import Play, drawn, in_cells

CROSSING = drawn("""
    ##########M#######
    ########## #######
    ########## #######
    ########## #######
    #Smmmmmm       9X#
    ##################
""")


def train(play):
    return [in_cells(point) for point in moth_points(play.player)]


def resting(play):
    return sorted(cell for cell, loot in play.state.loot.items() if loot is Loot.MOTH)


def test_a_touched_moth_joins_the_train_two_to_a_cell():
    play = Play(drawn("#Smmm   9X#"), "60R")
    assert (train(play), resting(play), play.state.points) == ([(0, 5.5), (0, 5), (0, 4.5)], [], 0)


def test_the_train_follows_the_flames_own_trail_round_a_corner():
    level = drawn("""
        #Smmmm #
        ###### #
        #X9    #
    """)
    assert train(Play(level, "60R 12D")) == [(0.5, 6), (0, 6), (0, 5.5), (0, 5)]


def test_the_train_waits_where_it_is_when_the_flame_stops():
    play = Play(drawn("#Smmm   9X#"), "60R")
    assert train(play) == train(play.then("100."))


def test_moths_never_block_the_way_back():
    assert Play(drawn("#Smmm   9X#"), "60R 60L").at == (0, 1)


def test_a_hunter_breaks_the_train_where_it_meets_it_and_those_behind_can_be_gathered_again():
    play = Play(CROSSING, "132R")
    while not play.happened(Scattered):
        play.then("1.")
    (scattered,) = play.happened(Scattered)
    assert [in_cells(point) for point, _ in scattered.flights] == [(4, 10), (4, 9.5), (4, 9)]
    assert (play.player.train.moths, play.state.outcome) == (3, Outcome.UNFINISHED)
    assert resting(play) == sorted(cell for _, cell in scattered.flights)
    assert len(resting(play)) == 3
    assert all(abs(row - 4) + abs(col - 10) <= 3 for row, col in resting(play))


def test_the_warning_names_the_first_moth_in_danger_before_it_is_lost():
    play, warnings = Play(CROSSING, "60R"), []
    while not play.happened(Scattered):
        warnings.append(first_in_danger(play.state))
        play.then("1R" if play.at[1] < 12 else "1.")
    assert warnings[0] is None
    assert None not in warnings[-36:], "at least 0.6 s of warning"


def test_no_moth_is_touched_through_a_wall():
    level = drawn(
        """
        #############
        #S m m m 9 X#
        #############
        #M          #
        #############
        """,
        thin=True,
    )
    play = Play(level, "36R 400.")
    assert (play.player.train.moths, first_in_danger(play.state)) == (3, None)


def test_a_hunter_that_has_not_set_off_breaks_nothing():
    level = replace(drawn("#Smmm  M 9X#"), tuning=Tuning(wake_ticks=500))
    assert Play(level, "60R 60L").happened(Scattered) == []
