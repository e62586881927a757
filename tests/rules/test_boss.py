from dataclasses import replace

import pytest

from game.campaigns.calm import calmed
from game.maze.grid import RIGHT
from game.rules import events
from game.rules.goals import targets
from game.rules.level import GoalKind, Power
from game.rules.limits import check_level
from game.rules.loot import Loot
from game.rules.state import Activity, Outcome
from game.rules.tuning import WARNING_TICKS, Tuning
from game.rules.twists.light import flame_light
from tests.support.drawn import Play, drawn

TUNING = Tuning(blaze_sparks=1, wake_ticks=1)
# The flame stands in the boss's lane, with a niche below it. The lane ends at a wall after column 6.
HALL = """
    #################
    #B         S  # #
    # ######### ### #
    # #########*### #
    # ############# #
    #              X#
    #################
"""


def arena(*phases, picture=HALL, **fields):
    fields = {"goal": GoalKind.BOSS, "tuning": TUNING, "boss_phases": phases or (Power.NONE,) * 3} | fields
    return check_level(drawn(picture, thin=True, **fields))


def dodged(level):
    """The flame has stepped into the niche and taken its spark, and the boss has just crashed."""
    return Play(level, "12D").until(events.BossCrashed)


def test_it_paws_for_longer_than_the_warning_with_its_whole_lane_known_and_then_runs_the_flame_down():
    play = Play(arena(), "1R").until(events.BossPawed)
    pawed, spot = play.state.tick, play.hunter()
    assert play.state.hunters[0].lane == tuple((0, col) for col in range(7))
    play.until(events.BossCharged)
    assert (play.state.tick - pawed > WARNING_TICKS, play.hunter()) == (True, spot)
    assert play.until(events.Caught).state.outcome is Outcome.CAUGHT


def test_it_sees_neither_through_a_wall_nor_further_than_its_sight():
    walled = arena(picture=HALL.replace("#B   ", "#B  #"))
    shortsighted = arena(tuning=replace(TUNING, boss_sight_cells=3))
    assert not any(Play(level, "1R 20.").happened(events.BossPawed) for level in (walled, shortsighted))


def test_a_charge_breaks_the_wall_that_it_hits_and_stuns_it():
    play = dodged(arena())
    assert (play.hunter(), play.state.hunters[0].activity) == ((0, 6), Activity.STUNNED)
    assert play.state.world.maze.can_go((0, 6), RIGHT)
    assert play.happened(events.WallsChanged) == [events.WallsChanged(((0, 6), (0, 7)))]
    assert targets(play.level, play.state) == [(0, 6)]


def test_the_outer_wall_holds():
    play = dodged(arena(picture=HALL.replace("S  # #", "S    #")))
    assert (play.hunter(), play.state.world.walls) == ((0, 7), play.level.maze)


def test_stunned_it_is_harmless_until_it_recovers():
    play = dodged(arena()).then("12U 12R 30.")
    assert (play.at, play.happened(events.Caught)) == ((0, 6), [])
    assert play.until(events.BossRecovered).happened(events.Caught)


def test_a_blaze_wounds_it_only_while_it_is_stunned():
    play = Play(arena(), "12D 12U 1.*").until(events.BossCrashed)
    assert (play.happened(events.Burned), play.happened(events.Caught)) == ([], [])
    play.until(events.BossWounded, "1R")
    boss = play.state.hunters[0]
    assert (play.state.tally.wounds, boss.activity, boss.speed_units) == (1, Activity.BURNT, 53)
    assert [event.points for event in play.happened(events.Burned)] == [TUNING.wound_points]


def test_its_last_wound_takes_its_pack_with_it_and_opens_the_exit():
    play = dodged(arena(Power.NONE, picture=HALL.replace("#      ", "#  O   ")))
    play.then("12U 1.*").until(events.BossFell, "1R").then("1.")
    assert [hunter.activity for hunter in play.state.hunters] == [Activity.GONE] * 2
    assert play.happened(events.ExitOpened)
    assert play.then("24R 24D").state.outcome is Outcome.WON


def test_sparks_come_back_so_that_a_wasted_blaze_never_loses_the_level():
    play = Play(arena(tuning=replace(TUNING, blaze_sparks=3, wake_ticks=999)), "24D")
    assert play.happened(events.BlazeReady)
    assert play.state.loot == {(1, 5): Loot.SPARK}


@pytest.mark.parametrize(("power", "stops_at"), [(Power.NONE, 6), (Power.TRAMPLE, 7)])
def test_only_a_trampler_runs_on_through_a_hedge(power, stops_at):
    play = dodged(arena(power, hedges=(((0, 6), RIGHT),)))
    assert (play.hunter(), play.state.world.hedges) == ((0, stops_at), frozenset())


@pytest.mark.parametrize(("power", "cracked"), [(Power.NONE, []), (Power.QUAKE, [(2, 6)])])
def test_a_quake_cracks_the_slabs_nearby(power, cracked):
    play = dodged(arena(power, cracks=((2, 0), (2, 6))))
    assert [event.cell for event in play.happened(events.FloorCracked)] == cracked


def test_a_rebound_is_a_second_charge_with_its_own_warning_and_then_the_stun():
    play = dodged(arena(Power.REBOUND))
    assert (play.state.hunters[0].activity, len(play.happened(events.BossPawed))) == (Activity.PAWING, 2)
    play.until(events.BossCrashed)
    assert (play.hunter(), play.state.hunters[0].activity) == ((0, 0), Activity.STUNNED)


def test_a_snuff_takes_the_light_for_a_while():
    play = dodged(arena(Power.SNUFF, light_cells=6))
    snuffed = flame_light(play.level, play.state).reach_units
    assert (snuffed, flame_light(play.level, play.then("150.").state).reach_units) == (2400, 7200)


def test_a_charge_never_runs_past_the_lane_that_was_shown():
    level = arena(hedges=(((0, 6), RIGHT),), tuning=replace(TUNING, paw_ticks=90))
    play = Play(level, "12D 12U 1.* 12R 12L 12D")
    assert play.happened(events.HedgeBurnt)
    assert play.until(events.BossCrashed).hunter() == (0, 6)


def test_frost_holds_a_charge():
    level = arena()
    play = Play(replace(level, loot={**level.loot, level.start: Loot.FROST}), "1R 9. 1.! 170.")
    assert play.state.hunters[0].activity is Activity.PAWING


def test_calm_mode_has_no_boss_and_can_be_won():
    play = Play(check_level(calmed(arena())), "60L 24D 84R")
    assert (play.state.hunters, play.state.outcome) == ((), Outcome.WON)
