import pytest

from game.maze.grid import DOWN, RIGHT
from game.rules import events
from game.rules.limits import check_level
from game.rules.state import Activity
from game.rules.tuning import Tuning
from game.rules.twists.light import flame_light
from game.rules.world import Turnstile
from tests.support.drawn import Play, drawn

TUNING = Tuning(blaze_sparks=1, wake_ticks=1)


def level(picture, speed=1, **fields):
    return check_level(drawn(picture, thin=True, speed=speed, **{"tuning": TUNING} | fields))


def route(play):
    """The dotted route of the latest tick."""
    searched = play.happened(events.Searched)[-1]
    return searched.found.route(searched.heading)


GARDEN = """
    #########
    #S *#M  #
    # ##### #
    #X      #
    #########
"""
HEDGE = (0, 1), RIGHT


def test_a_hedge_is_a_wall_until_a_blaze_brushes_it():
    play = Play(level(GARDEN, hedges=(HEDGE,)), "30R")
    assert (play.at, play.state.world.hedges) == ((0, 1), {HEDGE})
    play.then("1.*")
    assert (play.happened(events.HedgeBurnt), play.state.world.hedges) == (
        [events.HedgeBurnt(0, HEDGE)],
        set(),
    )
    assert play.then("12R").at == (0, 2)


def test_a_blaze_leaves_other_walls_alone():
    assert Play(level(GARDEN), "12R 1.* 30R").at == (0, 1)


def test_a_hunters_search_runs_through_a_hedge_on_the_tick_that_it_burns():
    play = Play(level(GARDEN, hedges=(HEDGE,)), "12R 1.*")
    assert play.happened(events.Searched)[-1].found.maze.can_go(*HEDGE)
    assert route(play.until(events.BlazeEnded)) == ((0, 2), (0, 1))


VAULT = """
    #############
    #M   S      #
    # ######### #
    #X          #
    #############
"""


def test_a_slab_falls_behind_the_flame_and_the_route_goes_round_at_once_until_it_rises():
    play = Play(level(VAULT, cracks=((0, 3),)), "36R")
    assert (0, 3) in route(play)
    assert (1, 3) in route(play.until(events.FloorFell))
    assert play.then("60L").at == (0, 4)
    assert (0, 3) in route(play.until(events.FloorRose))
    assert play.state.world.maze == play.level.maze


def test_a_slab_never_falls_under_a_flame():
    play = Play(level(VAULT, cracks=((0, 3),)), "12R 200.")
    assert not play.happened(events.FloorFell)
    assert play.until(events.FloorFell, "1R").at == (0, 4)


def test_a_hunter_on_the_slab_falls_in_for_no_points_and_comes_back():
    play = Play(level(VAULT, speed=80, cracks=((0, 3),)), "36R").until(events.HunterFell)
    assert (play.state.hunters[0].activity, play.state.points) == (Activity.BURNT, 0)
    assert play.until(events.Returned).state.hunters[0].is_present


WORKS = """
    #########
    #M S    #
    # #   # #
    #       #
    # ##### #
    #X      #
    #########
"""


def test_the_flame_pushes_a_turnstile_round_without_slowing_and_it_shuts_another_way():
    play = Play(level(WORKS, turnstiles=(Turnstile((0, 1), True),)), "12R")
    (turned,) = play.happened(events.Turned)
    assert (play.at, turned.turnstile) == ((0, 2), Turnstile((0, 1), False))
    maze = play.state.world.maze
    assert (maze.can_go((0, 1), RIGHT), maze.can_go((0, 1), DOWN), maze.can_go((0, 2), DOWN)) == (
        True,
        False,
        False,
    )


def test_a_hunter_must_go_round_and_its_route_answers_on_the_tick_of_the_push():
    play = Play(level(WORKS, turnstiles=(Turnstile((0, 1), False),)), "12R")
    assert route(play) == ((0, 0), (0, 1), (0, 2))
    assert route(play.then("1D"))[:5] == ((0, 0), (1, 0), (2, 0), (2, 1), (2, 2))


@pytest.mark.parametrize(
    ("upright", "commands", "clockwise"),
    [(True, "1R", True), (True, "12D 1R", False), (False, "1D", False), (False, "12R 1D", True)],
)
def test_it_turns_the_way_it_is_pushed(upright, commands, clockwise):
    play = Play(level(WORKS, turnstiles=(Turnstile((0, 1), upright),)), commands)
    assert [event.is_clockwise for event in play.happened(events.Turned)] == [clockwise]


def test_each_moth_lights_further_until_it_is_delivered():
    play = Play(drawn("########\n#XSmm2 #\n########", light_cells=4, tuning=Tuning(moth_light_units=300)))
    assert [flame_light(play.level, play.then("12R").state).reach_units for _ in range(3)] == [
        5100,
        5400,
        4800,
    ]
