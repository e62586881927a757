"""Asterion's own rules. `test_every_boss.py` has what holds for all five."""

from dataclasses import replace

import pytest

from game.campaigns.party.levels import coop_level
from game.errors import InputError
from game.rules import events
from game.rules.bosses.asterion import Asterion, beams_needed
from game.rules.level import GoalKind, Power
from game.rules.limits import check_level
from game.rules.loot import LyingLoot
from game.rules.player.trains import worth
from game.rules.space import CELL_UNITS
from game.rules.state import Activity, Train
from game.rules.tuning import Tuning
from game.rules.twists.light import flame_light
from tests.support.bosses import boss_deal, phase_start, played_on
from tests.support.drawn import Play, drawn

HALL = """
    Smmmmmmm 2 2 2 2 2     X
    ######## ############## 
    A       B               
"""  # noqa: W291
TUNING = Tuning(wake_ticks=1, dash_moths=2, rekindle_ticks=30, near_miss_points=0, waits_after_catch=1)


def fight(speed=1, wounds=0, moths=0, picture=HALL, **fields):
    fields = {"goal": GoalKind.BOSS, "boss_phases": (Power.NONE,) * 3, "tuning": TUNING} | fields
    play = Play(check_level(drawn(picture, speed=speed, boss=Asterion(60, 200), **fields)), lives=None)
    player = play.player._replace(train=Train(moths, play.player.train.trail))
    play.state = play.state._replace(players=(player,), tally=play.state.tally._replace(wounds=wounds))
    return play


def moves(play, name):
    return [event.cells for event in play.happened(events.BossMoved) if event.move == name]


def test_a_lantern_takes_only_what_it_needs_and_the_parts_pay_as_the_whole_train():
    play = fight().then("132R")
    assert (play.player.train.moths, play.state.tally.needs) == (3, (0, 0, 2, 2, 2))
    assert play.state.points == worth(play.player.stats, 7) - worth(play.player.stats, 3)
    assert play.state.tally.longest_train == 7


def test_a_train_that_is_too_short_is_refused_and_kept():
    play = fight().then("180R")
    assert (play.player.train.moths, play.state.tally.needs[3]) == (1, 2)
    assert [event.cell for event in play.happened(events.LanternRefused)] == [(0, 15)]


@pytest.mark.parametrize(("wounds", "lanterns"), [(0, 3), (1, 4), (2, 5)])
def test_each_wound_takes_one_more_lantern(wounds, lanterns):
    play = fight(wounds=wounds, moths=3, is_calm=True)
    play.until(events.BossFell if wounds == 2 else events.BossWounded, "1R")
    assert len(play.happened(events.LanternLit)) == lanterns == len(moves(play, "pierced")[0])


def test_each_partner_asks_for_one_more_lantern():
    parties = [coop_level(boss_deal("asterion").level, seats) for seats in (2, 4)]
    assert [[beams_needed(level, wounds) for wounds in range(3)] for level in parties] == [[4, 5, 6], [6] * 3]


def test_the_lanterns_that_dealt_a_wound_go_out_and_count_no_further():
    play = fight(moths=9).then("204R")
    assert (play.state.tally.wounds, len(play.happened(events.LanternLit))) == (1, 3)
    assert play.then("12R 40.").state.tally.needs == (2,) * 5


def test_it_snuffs_the_oldest_lantern_after_a_wind_up_that_grows_as_it_tires():
    play, waits = fight(speed=10).then("144R"), []
    for _ in range(2):
        began = play.until(events.BossMoved).state.clock
        waits.append(play.until(events.LanternWentOut).state.clock - began)
    assert moves(play, "snuffed") == [((0, 9),), ((0, 11),)]
    assert (waits, play.state.tally.needs) == ([61, 91], (2,) * 5)


def test_a_dash_through_it_saves_the_lantern_for_now_and_never_wounds():
    play = fight(speed=10, moths=5).then("144R")
    assert play.until(events.BossMoved).state.fight.reaching_for == (0, 9)
    play.state = play.state._replace(players=(play.player._replace(dash_ticks_left=30),))
    play.then("24L 60.")
    assert (play.state.hunters[1].activity, play.state.fight.reaching_for) == (Activity.DAZED, None)
    assert (play.state.tally.needs[0], play.state.tally.wounds, play.state.lives.lost) == (0, 0, 0)


def test_relighting_stops_paying():
    play, paid = fight(moths=40).then("96R"), []
    for _ in range(9):
        paid.append(play.until(events.Delivered, "1R").happened(events.Delivered)[-1].points)
        play.then("12L")
        tally, state = play.state.tally._replace(needs=(2,) * 5), play.state
        play.state = state._replace(tally=tally, fight=state.fight._replace(burning=()))
        play.then("12L")
    assert [points > 0 for points in paid] == [True] * 6 + [False] * 3


def test_from_the_second_phase_its_gaze_sweeps_the_corridor_towards_the_flame():
    assert not moves(fight().then("12R 300."), "gazed")
    play = fight(wounds=1).then("3R")
    assert moves(play, "gazed") == [tuple((0, col) for col in range(7, -1, -1))]
    starts = [hazard.hurts_from for hazard in play.state.world.hazards]
    assert starts == sorted(set(starts))
    assert play.then("70.").state.lives.lost == 1


def test_its_pack_joins_at_the_second_wound_and_the_light_shrinks_with_each():
    level, starts = boss_deal("asterion").level, [phase_start("asterion", wounds) for wounds in range(3)]
    packs = [{hunter.activity for hunter in state.hunters[1:]} for state in starts]
    assert packs == [{Activity.GONE}, {Activity.GONE}, {Activity.BURNT}]
    bare = [state._replace(players=(state.players[0]._replace(train=Train()),)) for state in starts]
    assert [flame_light(level, state).reach_units / CELL_UNITS for state in bare] == [5, 4, 2]


def test_with_no_moths_the_proof_wounds_nobody():
    deal, start = boss_deal("asterion"), phase_start("asterion", 0)
    commands, start = iter(deal.proof[1:]), start._replace(loot=LyingLoot({}))
    ticks = played_on(replace(deal.level, is_calm=True), start, len(deal.proof) - 1, lambda _: next(commands))
    assert not any(state.tally.wounds or state.fight.burning for state, _ in ticks)


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [("2 2 2 2 2", "2 2 2 2  ", "5 lanterns"), ("2 2 2 2 2", "2 2 2 2 9", "9 moths")],
)
def test_a_fight_that_could_not_be_won_is_refused(before, after, words):
    with pytest.raises(InputError, match=words):
        fight(picture=HALL.replace(before, after))
