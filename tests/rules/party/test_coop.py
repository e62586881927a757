"""Co-op: embers, shared lives, and levels that stay winnable."""

from game.rules.events import Caught, EmberDrifted, FloorFell, Rekindled, Revived, Stole
from game.rules.level import GoalKind
from game.rules.state import Activity, Outcome
from tests.support.drawn import Play
from tests.support.seated import cells, seated, trains


def test_a_caught_flame_is_an_ember_until_a_partner_touches_it():
    level = seated("#X b     a M#", wake_ticks=1, speed=5, revive_units=1800)
    play = Play(level, "24R", "", lives=3).then("", "60.")
    assert [player.is_out for player in play.state.players] == [True, False]
    play.then("", "72R")
    assert play.happened(Revived) == [Revived(1, ember=0)]
    assert (play.state.players[0].is_out, play.state.lives.left) == (False, 3)


def test_a_revived_flame_is_safe_for_a_moment_and_its_partner_is_not():
    level = seated("#X b     a M#", wake_ticks=1, speed=5, revive_units=1800)
    play = Play(level, "24R", "", lives=3).then("", "60. 72R")
    assert play.state.safe_until(1) <= play.state.clock < play.state.safe_until(0)
    assert play.state.hunters[0].activity is Activity.HUNTING
    assert play.then("100.", "48L").happened(Caught) == [Caught(0, 0)]
    assert play.then("30.", "").happened(Caught) == [Caught(0, 0)] * 2


def test_all_embers_at_once_cost_one_life_and_all_come_back():
    play = Play(seated("#X  b a  M#", speed=1, revive_units=1), "36R", "56R", lives=3)
    assert (play.state.lives.left, play.happened(Revived)) == (2, [])
    play.then("30.", "30.")
    assert sorted(event.seat for event in play.happened(Rekindled)) == [0, 1]


def test_two_flames_that_stand_together_cannot_revive_each_other_for_ever():
    play = Play(seated("#Xba   M#"), "1R 600.", "5R")
    assert play.state.outcome is Outcome.CAUGHT


def test_water_carries_an_ember_to_dry_floor_where_it_can_be_revived():
    flood = {"goal": GoalKind.FLOOD, "breach": (0, 1)}
    level = seated("#a          b  X#", fields=flood, breach_ticks=1, water_step_ticks=60)
    play = Play(level, "", "12R 170.")
    assert play.happened(Caught) == [Caught(0, None)]
    assert play.happened(EmberDrifted)
    assert not play.state.world.water.wet >> cells(play)[0][1] & 1
    assert play.then("", "90L").happened(Revived) == [Revived(1, 0)]


def test_a_slab_never_falls_under_an_ember():
    level = seated("#X b   a M#", fields={"cracks": ((0, 8),)}, speed=1, wake_ticks=1)
    play = Play(level, "20R 100.", "")
    assert play.state.players[0].is_out
    assert cells(play)[0] in [(0, 8), (0, 9)]
    assert not play.happened(FloorFell)


def test_a_partner_with_every_moth_cannot_hold_the_level_up():
    play = Play(seated("#X2 a  mm  b#"), "", "48L 48R")
    assert trains(play) == [0, 2]
    play.then("80R", "").then("110L", "")
    assert play.happened(Stole)
    assert play.state.tally.moths > 0


def test_partners_take_nothing_from_each_other_while_a_moth_rests():
    play = Play(seated("#Xm2 a  mm  b#"), "", "48L 48R").then("80R", "")
    assert trains(play) == [0, 2]
