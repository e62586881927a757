from dataclasses import replace

from game.maze.grid import RIGHT
from game.maze.search import breadth_first
from game.rules.events import Searched, Woke
from game.rules.start import initial_state
from game.rules.state import IDLE, Command, Outcome
from game.rules.step import step
from tests.support.drawn import Play, drawn

HALL = drawn("""
    ############
    #XS       M#
    ############
""")


def route(play, hunter):
    searched = [event for event in play.happened(Searched) if event.hunter == hunter][-1]
    return searched.found.route(searched.heading)


def test_hunters_sleep_until_a_second_after_the_first_move():
    play = Play(HALL, "300. 1R 59.")
    assert play.hunter() == (1, 10)
    assert play.then("24.").hunter() == (1, 9)
    assert play.happened(Woke) == [Woke(0)]


def test_the_minotaur_catches_a_player_who_stands_still():
    assert Play(HALL, "1R 300.").state.outcome is Outcome.CAUGHT


def test_nobody_is_caught_through_a_wall():
    level = drawn(
        """
        #########
        #S  #M#X#
        #########
        """,
        thin=True,
    )
    assert Play(level, "300R").state.outcome is Outcome.UNFINISHED


def test_the_search_runs_afresh_on_every_tick():
    questions = []

    def search(maze, target, seeker, *rest):
        questions.append((target, seeker))
        return breadth_first(maze, target, seeker, *rest)

    state, _ = step(HALL, initial_state(HALL), [Command((RIGHT,))])
    for _ in range(59):
        state, _ = step(HALL, state, [IDLE])
    for tick in range(1, 61):
        state, _ = step(HALL, state, [IDLE], search)
        assert len(questions) == tick
    assert (questions[0], questions[-1]) == (((1, 3), (1, 10)), ((1, 3), (1, 8)))


def test_a_hunter_keeps_its_heading_when_two_routes_tie():
    level = drawn("""
        ########
        #M     #
        ### ## #
        ### ## #
        ###   S#
        ######X#
    """)
    play = Play(level, "1U 1D 58. 96.")
    assert play.hunter() == (1, 5)  # DOWN at (1, 3) is as short, and comes first in the search's order


def test_a_hunter_with_no_route_prowls():
    level = drawn("""
        ##########
        #XS #M   #
        ##########
    """)
    play = Play(level, "1R 59.")
    assert {round(play.then("6.").hunter()[1]) for _ in range(60)} == {5, 6, 7, 8}


def test_a_hunter_sealed_in_one_cell_waits():
    assert Play(drawn("#XS #M#"), "200R").hunter() == (0, 5)


def test_the_ambusher_searches_for_the_cells_ahead():
    level = drawn("""
        ######################
        #S                   #
        #X################## #
        ####################A#
    """)
    assert route(Play(level, "72R"), 0)[-1] == (1, 12)


def test_the_ambusher_pounces_on_a_player_who_waits():
    assert Play(drawn("#XS             A#"), "1R 600.").state.outcome is Outcome.CAUGHT


def test_the_sentry_hears_by_corridor_not_through_walls():
    level = drawn("""
        ########
        #S     #
        #X#### #
        ##O    #
        ########
    """)
    play = Play(level, "12R 200. 48R 12D 200.")
    assert (play.at, play.hunter(), play.happened(Woke)) == ((2, 6), (3, 2), [])
    assert play.then("12D 30.").happened(Woke) == [Woke(0)]
    assert play.hunter() == (3, 2)  # a moment's warning
    assert play.then("60.").hunter()[1] > 2


def test_a_sleeping_sentry_cannot_be_walked_through():
    assert Play(drawn("#S O X#"), "60R").state.outcome is Outcome.CAUGHT


RING = drawn("""
    ###############
    #S           ##
    # ######### M##
    # ######### ###
    #X         F###
    ###############
""")


def test_the_flanker_comes_from_the_other_side():
    play = Play(RING, "60R 1.")
    minotaur, flanker = route(play, 0), route(play, 1)
    assert set(minotaur) & set(flanker) == {(1, 6)}
    assert len(flanker) > breadth_first(RING.maze, (1, 6), (4, 11)).distance + 1


def test_a_flanker_with_no_other_side_chases():
    assert route(Play(drawn("#XS      M  F#"), "1R 61."), 1)[-1] == (0, 3)


def test_hunters_do_not_melt_into_a_stack():
    level = drawn("#XS" + " " * 30 + "MAF#")
    level = replace(level, hunters=tuple(replace(hunter, cell=(0, 33)) for hunter in level.hunters))
    play = Play(level, "1R 300.")
    columns = [play.hunter(index)[1] for index in range(3)]
    assert columns[0] < 25
    assert 0.8 < columns[1] - columns[0] < 1.2
    assert 0.8 < columns[2] - columns[1] < 1.2
