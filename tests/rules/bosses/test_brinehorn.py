from dataclasses import replace
from itertools import count

import pytest

from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.curve import plan_for
from game.campaigns.descent.deal import next_candidate
from game.errors import InputError
from game.maze.grid import DOWN, LEFT, RIGHT, UP
from game.maze.search import rings
from game.rules import events
from game.rules.bosses.brinehorn import Brinehorn, Fight
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind, HunterStart, Power
from game.rules.limits import check_level
from game.rules.loot import Loot
from game.rules.state import Activity, Outcome
from game.work import finish
from tests.support.drawn import Play, drawn

TUNING = replace(plan_for(DESCENT.origin(6, 1)).tuning, wake_ticks=1)
# The flame stands in the bull's lane, at the mouth of a side way.
HALL = """
    ###############
    #B     S      #
    # ##### ##### #
    # ##### ##### #
    #X            #
    ###############
"""
LANE = [(1, col) for col in range(1, 14)]


def hall(picture=HALL, **fields):
    fields = {"goal": GoalKind.BOSS, "tuning": TUNING, "boss_phases": (Power.NONE,) * 3} | fields
    return check_level(drawn(picture, boss=Brinehorn(), **fields))


def dodged(level=None, wounds=0, burns=0):
    """The flame has stepped into the side way, and the bull has just crashed."""
    play = Play(level or hall(), "1.", lives=3)
    play.state = play.state._replace(tally=play.state.tally._replace(wounds=wounds), fight=Fight(burns))
    return play.then("12D").until(events.BossCrashed)


def burn(play):
    return play.then("12U 48R 1R*").until(events.Burned, "1R")


def test_its_charge_leaves_sparks_that_fill_the_meter_on_the_way_to_it():
    play = dodged()
    assert play.state.lying(Loot.SPARK) == LANE
    assert play.then("12U 36R").player.can_blaze
    assert play.level.boss.button(play.level, play.state, play.player) is None
    assert play.level.boss.button(play.level, play.then("12R").state, play.player) == "blaze"


def test_the_sparks_go_out_when_it_gets_up():
    play = dodged().until(events.BossRecovered).then("1.")
    assert play.state.lying(Loot.SPARK) == []


def test_a_short_charge_still_strikes_enough_for_a_meter():
    play = dodged(hall("#####\n#B S#\n### #\n### #\n#X  #\n#####"))
    assert len(play.state.lying(Loot.SPARK)) >= TUNING.blaze_sparks


def test_a_first_burn_makes_it_bolt_harmless_and_a_second_wounds_it():
    first = burn(dodged())
    assert (first.state.tally.wounds, first.state.fight.burns) == (0, 1)
    assert not first.then("60.").happened(events.Caught)
    assert len(first.happened(events.Burned)) == 1
    second = burn(dodged(burns=1))
    assert (second.state.tally.wounds, second.state.fight.burns) == (1, 0)


def test_a_blaze_does_nothing_to_it_until_it_is_stunned():
    play = Play(hall(), "1.")
    play.state = play.state._replace(
        players=(play.player._replace(blaze=play.player.blaze._replace(sparks=4)),)
    )
    assert not play.then("6L 1L* 70L").happened(events.Burned)


def test_from_the_second_phase_a_wave_rolls_down_every_lane_from_the_crash():
    assert not dodged().state.world.hazards
    waves = dodged(wounds=1).state.world.hazards
    assert [set(wave.cells) for wave in waves[:4]] == [
        {(1, 12), (2, 13)},
        {(1, 11), (3, 13)},
        {(1, 10), (4, 13)},
        {(1, 9)},
    ]
    assert [wave.hurts_from for wave in waves] == sorted({wave.hurts_from for wave in waves})


def test_the_wave_catches_a_flame_that_steps_straight_back_and_not_one_that_waits():
    assert dodged(wounds=1).then("12U 100.").happened(events.Caught)
    waited = burn(dodged(wounds=1).then("100."))
    assert not waited.happened(events.Caught)


def test_in_the_third_phase_it_charges_twice_before_it_is_stunned():
    play = dodged(wounds=2)
    assert (play.state.hunters[0].activity, play.state.world.hazards) == (Activity.PAWING, ())
    play.until(events.BossCrashed)
    assert (play.state.hunters[0].activity, bool(play.state.world.hazards)) == (Activity.STUNNED, True)


def test_the_last_burn_ends_the_level():
    play = dodged()
    play.state = play.state._replace(
        tally=play.state.tally._replace(wounds=2), fight=play.state.fight._replace(burns=2)
    )
    assert (burn(play).state.outcome, len(play.happened(events.BossFell))) == (Outcome.WON, 1)


def test_the_train_at_any_burn_counts_for_the_star():
    play = dodged()
    play.state = play.state._replace(
        players=(play.player._replace(train=play.player.train._replace(moths=5)),)
    )
    assert burn(play).state.tally.longest_train == 5


def test_its_crash_dazes_the_pack():
    level = hall()
    play = dodged(replace(level, hunters=(*level.hunters, HunterStart(HunterKind.AMBUSHER, (4, 1), 1))))
    assert play.then("200.").state.hunters[1].activity is Activity.DAZED


@pytest.mark.parametrize("sparks", [0, 21])
def test_a_meter_that_a_charge_could_not_fill_is_refused(sparks):
    with pytest.raises(InputError, match=r"from 1 to 20 sparks .blaze_sparks"):
        hall(tuning=replace(TUNING, blaze_sparks=sparks))


def arena(number, seed):
    origin = DESCENT.origin(number, seed)
    return finish(next_candidate(plan_for(origin), origin, count())).maze


def test_its_arena_varies_with_the_seed():
    assert len({arena(6, seed) for seed in range(10)}) >= 7


@pytest.mark.parametrize(("number", "seeds"), [(6, 20), (36, 3), (66, 3)])
def test_its_arena_has_no_dead_end_and_a_way_out_of_every_lane_within_three_steps(number, seeds):
    for maze in (arena(number, seed) for seed in range(seeds)):
        ways = {cell: set(maze.ways_out(cell)) for cell in maze.open_cells()}
        turnings = [cell for cell in ways if ways[cell] not in ({UP, DOWN}, {LEFT, RIGHT})]
        assert min(map(len, ways.values())) == 2
        assert len(list(rings(maze, turnings))) - 1 <= 3
