"""What paces a chase: the hunters' breath, the wait after a catch, and thieves that tire."""

from dataclasses import replace

from game.rules import events
from game.rules.hunters.thief import WEARY_SPEED_UNITS
from game.rules.level import GoalKind, HunterStart
from game.rules.state import Activity
from game.rules.tuning import Tuning
from tests.support.drawn import Play, drawn

BREATHING = Tuning(wake_ticks=1, press_ticks=120, breath_ticks=60)
WAITING = Tuning(wake_ticks=1, rekindle_ticks=30, waits_after_catch=1)
TIRING = Tuning(wake_ticks=1, blaze_sparks=9, thief_tire_ticks=4)


def test_hunters_press_then_fall_back_towards_their_posts_and_press_again():
    play = Play(drawn("#XKS" + " " * 30 + "M#", tuning=BREATHING), "12R").until(events.FellBack)
    nearest = play.hunter()[1]
    assert play.state.clock == 120
    assert (play.until(events.Pressed).state.clock, round(play.hunter()[1] - nearest, 1)) == (180, 2.4)
    assert play.then("90.").hunter()[1] < nearest


def test_there_is_no_breath_on_the_run_to_the_exit():
    play = Play(drawn("#XSK" + " " * 30 + "M#", tuning=replace(BREATHING, enrage_units=5)), "12R 200.")
    assert not play.happened(events.FellBack)


def test_after_a_catch_the_hunters_stand_off_and_nothing_moves_until_the_flame_does():
    play = Play(drawn("#XK S   M" + " " * 20 + "#", tuning=WAITING), "12R", lives=3).until(events.Rekindled)
    before = play.state
    assert play.hunter()[1] - play.at[1] >= 10
    after = play.then("300. 30U").state
    assert (after.clock, after.hunters, after.players) == (before.clock, before.hunters, before.players)
    assert (play.then("12L").state.clock, play.at) == (before.clock + 12, (0, 3))
    assert play.state.hunters[0].activity is Activity.FLEEING


def test_a_flame_that_comes_back_behind_a_pit_does_not_wait_for_a_move_that_it_cannot_make():
    level = drawn("#S      M" + " " * 20 + "KX#", tuning=WAITING, cracks=((0, 2),))
    play = Play(level, lives=3).until(events.Rekindled, "1R")
    assert not play.state.world.flame_maze.ways_out(level.start)
    assert play.until(events.FloorRose, "1R").then("12R").at[1] > 1


def test_a_thief_tires_as_it_runs_and_not_as_it_rests():
    level = drawn("#X*S         T" + " " * 90 + "#", speed=85, goal=GoalKind.THIEF, tuning=TIRING)
    play = Play(level, "12R 200.")
    assert play.state.hunters[0].speed_units == 85
    assert play.then("290R").state.hunters[0].speed_units == WEARY_SPEED_UNITS


def test_thieves_keep_to_their_own_lairs():
    level = drawn("#T" + " " * 15 + "X*S" + " " * 15 + "#", goal=GoalKind.THIEF, tuning=TIRING)
    level = replace(level, hunters=(*level.hunters, HunterStart(level.hunters[0].kind, (0, 34))))
    play = Play(level, "12R 600.")
    assert (play.hunter(0), play.hunter(1)) == ((0, 1), (0, 34))
