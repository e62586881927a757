from dataclasses import replace

import networkx
import pytest

from game.campaigns.calm import calmed
from game.maze.grid import RIGHT
from game.maze.search import indices_in
from game.rules import events
from game.rules.level import GoalKind
from game.rules.limits import check_level
from game.rules.state import Outcome
from game.rules.tuning import WARNING_TICKS, Tuning
from tests.support.drawn import Play, drawn, graph_of

TUNING = Tuning(breach_ticks=10, water_step_ticks=20, blaze_sparks=1, rekindle_ticks=5, safe_ticks=0)
SLUICE = """
    ###########
    #    S *# #
    # ##### # #
    #        X#
    ###########
"""


def sluice(**fields):
    return check_level(
        drawn(SLUICE, thin=True, **{"goal": GoalKind.FLOOD, "breach": (0, 0), "tuning": TUNING} | fields)
    )


def cells(play, bits):
    return {divmod(index, play.level.maze.width) for index in indices_in(bits)}


def test_water_spreads_one_step_of_a_breadth_first_search_at_a_time():
    play = Play(sluice(), "1R").until(events.Breached)
    for steps in range(5):
        within = networkx.single_source_shortest_path_length(graph_of(play.level.maze), (0, 0), steps)
        assert cells(play, play.state.world.water.wet) == set(within)
        play.until(events.WaterRose)


@pytest.mark.parametrize("step_ticks", [1, 7, 35, 36, 100])
def test_however_fast_it_runs_a_cell_is_shallow_for_the_warning_before_it_is_deep(step_ticks):
    tuning = replace(TUNING, water_step_ticks=step_ticks, shallow_ticks=WARNING_TICKS)
    play = Play(sluice(tuning=replace(tuning, breach_ticks=20)), "12R")
    while (0, 3) not in cells(play, play.state.world.water.wet):
        play.then("1.")
    wet_at = play.state.tick
    play.until(events.Caught)
    assert play.state.tick - wet_at >= WARNING_TICKS
    assert play.happened(events.Caught) == [events.Caught(0, None)]


def test_the_exit_is_open_from_the_start():
    assert Play(sluice(), "12R 12D 12R").state.outcome is Outcome.WON


def test_a_blaze_lasts_in_deep_water_and_not_a_tick_longer():
    play = Play(sluice(), "12R 1.*").until(events.Caught)
    assert play.events[-2:] == [events.BlazeEnded(0), events.Caught(0, None)]


def test_it_drains_after_a_catch_and_comes_again():
    play = Play(sluice(), "1R", lives=3).until(events.Rekindled)
    assert (play.state.world.water.wet, play.at) == (0, (0, 2))
    assert len(play.until(events.Breached).happened(events.Breached)) == 2


def test_a_burnt_hedge_lets_it_through():
    def wets_the_far_corner(commands):
        play = Play(sluice(hedges=(((0, 3), RIGHT),)), commands).then("80.")
        return (0, 4) in cells(play, play.state.world.water.wet)

    assert (wets_the_far_corner("12R 1.*"), wets_the_far_corner("12R 1.")) == (True, False)


def test_calm_mode_stays_dry():
    assert Play(check_level(calmed(sluice())), "1R 900.").state.outcome is Outcome.UNFINISHED
