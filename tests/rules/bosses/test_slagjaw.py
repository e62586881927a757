"""Slagjaw's furnace and turnstiles."""

from dataclasses import replace

import pytest

from game.errors import InputError
from game.maze.grid import DOWN, LEFT, RIGHT, UP, beside
from game.rules import events
from game.rules.bosses.slagjaw import SLAG_TICKS, Fight, is_hot
from game.rules.bosses.slagjaw_turnstiles import ring_and_spurs
from game.rules.limits import check_level
from game.rules.loot import Loot, LyingLoot
from game.rules.space import centre, nearest_cell
from game.rules.state import Activity, Command, boss_in
from game.rules.tuning import WARNING_TICKS
from tests.support.bosses import boss_deal, phase_start, played_on, standing_on

NAME = "slagjaw"


@pytest.fixture
def level():
    return boss_deal(NAME).level


def along(cell, cells):
    return cell[0], cell[1] + cells


def scene(flame, boss, wounds=0, fight=Fight(), moths=0, activity=Activity.HUNTING):  # noqa: B008
    """With no pack, and no moths to pick up."""
    state = standing_on(phase_start(NAME, wounds), flame)
    hunter = boss_in(state)._replace(at=centre(boss), activity=activity, lane=(), until=10**6)
    player = state.players[0]._replace(train=state.players[0].train._replace(moths=moths))
    return state._replace(players=(player,), hunters=(hunter,), fight=fight, loot=LyingLoot({}))


def alone(level, flame, **changes):
    """Slagjaw lies stalled, far off."""
    return scene(flame, level.hunters[0].cell, activity=Activity.STUNNED, **changes)


def baited(level, wounds=0, side=1, is_lit=True, set_places=slice(None)):
    """The flame is two cells to one side of a trap, and Slagjaw is four to the other."""
    trap = level.boss.traps(wounds)[0]
    fight = Fight(hot_until=10**6 * is_lit, set_cells=frozenset(cell for cell, _ in trap[set_places]))
    return scene(along(trap[0].cell, 2 * side), along(trap[0].cell, -4 * side), wounds, fight)


def until_crash(level, state):
    for after, happened in played_on(level, state, 400):
        if any(isinstance(each, (events.BossCrashed, events.Caught)) for each in happened):
            return after
    raise AssertionError("it never charged")


def after(level, state, ticks, *held, **buttons):
    return list(played_on(level, state, ticks, lambda _: Command(held, **buttons)))[-1][0]


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("wounds", range(3))
def test_a_charge_banked_into_the_hot_furnace_wounds_it_and_spends_the_furnace(level, wounds, side):
    state = until_crash(level, baited(level, wounds, side))
    assert (state.tally.wounds, state.lives.lost, state.fight) == (wounds + 1, 0, Fight())
    assert nearest_cell(boss_in(state).at) == level.boss.furnace


def test_the_lane_shows_every_bend_before_it_moves_and_is_the_way_that_it_goes(level):
    states = [state for state, _ in played_on(level, baited(level, 2), 400)]
    lane = boss_in(states[0]).lane
    assert {cell for cell, _ in level.boss.traps(2)[0]} < set(lane)
    visited = dict.fromkeys(nearest_cell(boss_in(state).at) for state in states)
    assert tuple(visited) == (*lane, level.boss.furnace)


def test_a_cold_furnace_only_stalls_it_and_the_turnstile_is_knocked_back(level):
    state = until_crash(level, baited(level, is_lit=False))
    assert (state.tally.wounds, state.lives.lost, state.fight.set_cells) == (0, 0, frozenset())
    assert boss_in(state).activity is Activity.STUNNED


def test_a_turnstile_that_is_not_set_lets_the_charge_through(level):
    assert until_crash(level, baited(level, set_places=slice(0))).lives.lost == 1


def test_one_turnstile_is_not_enough_in_the_last_phase(level):
    state = until_crash(level, baited(level, 2, set_places=slice(1)))
    assert (state.tally.wounds, state.lives.lost) == (2, 0)


def test_each_run_through_a_turnstile_turns_it_once(level):
    cell = level.boss.turnstiles(0)[0].cell
    there = after(level, alone(level, along(cell, -1)), 24, RIGHT)
    assert there.fight.set_cells == {cell}
    assert not after(level, there, 24, LEFT).fight.set_cells


def test_setting_one_during_the_wind_up_bends_the_lane_with_a_full_warning_and_locks_it(level):
    cell = level.boss.turnstiles(0)[0].cell
    state = after(level, scene(along(cell, -1), along(cell, -6)), level.tuning.paw_ticks - 10)
    assert not level.boss.is_bound_for_furnace(boss_in(state).lane)
    state = after(level, state, 6, RIGHT)
    assert level.boss.is_bound_for_furnace(boss_in(state).lane)
    assert boss_in(state).until >= state.clock + WARNING_TICKS - 1
    state = after(level, after(level, state, 18, RIGHT), 12, LEFT)
    assert (nearest_cell(state.players[0].runner.at), state.fight.set_cells) == (cell, {cell})


def test_it_never_charges_along_a_spur_or_a_short_side_of_the_ring(level):
    row, col = level.boss.furnace
    for flame, boss in (
        ((row - 3, col), (row + 3, col)),
        ((row, col - 3), (row, col + 3)),
        ((row - 2, col + 3), (row + 2, col + 3)),
    ):
        assert boss_in(after(level, scene(flame, boss), 5)).activity is Activity.HUNTING


def test_it_keeps_out_of_the_fire_and_walks_round_the_furnace(level):
    furnace, hot = level.boss.furnace, Fight(hot_until=10**6)
    for flame in furnace, along(furnace, 2):
        states = played_on(level, scene(flame, along(furnace, -2), fight=hot), 200)
        assert all(nearest_cell(boss_in(state).at) != furnace for state, _ in states)


def test_the_furnace_adds_up_trains_gives_the_moths_back_and_goes_cold(level):
    rules = level.boss
    state = after(level, alone(level, rules.furnace, moths=rules.feed_moths - 1), 1)
    assert (state.fight.fuel, len(state.lying(Loot.MOTH))) == (rules.feed_moths - 1,) * 2
    state = after(level, alone(level, rules.furnace, moths=1, fight=state.fight), 1)
    assert is_hot(state.fight, after(level, state, rules.heat_ticks - 1).clock)
    assert not is_hot(state.fight, state.clock + rules.heat_ticks)


def test_the_hot_furnace_leaves_a_train_alone(level):
    state = alone(level, level.boss.furnace, moths=4, fight=Fight(hot_until=10**6))
    assert after(level, state, 5).players[0].train.moths == 4


def test_the_fire_waits_for_a_charge_that_is_aimed_at_it(level):
    state = baited(level)
    state = state._replace(fight=state.fight._replace(hot_until=state.clock + 5))
    assert until_crash(level, state).tally.wounds == 1


def test_feeding_it_again_and_again_stops_paying(level):
    fight, paid = Fight(), []
    for _ in range(5):
        before = alone(level, level.boss.furnace, moths=level.boss.feed_moths, fight=fight)
        state = after(level, before, 1)
        fight = state.fight._replace(hot_until=0)
        paid.append(state.points > before.points)
    assert paid == [True, True, True, False, False]


def test_with_no_moths_the_best_trap_does_not_wound_it(level):
    state = baited(level, is_lit=False)
    state = state._replace(lives=state.lives._replace(left=None))
    through = standing_on(state, level.boss.furnace)
    assert not is_hot(after(level, through, 1).fight, state.clock + 1)
    assert after(level, state, 1200).tally.wounds == 0


@pytest.mark.parametrize("wounds", [0, 1])
def test_from_the_second_phase_slag_burns_along_its_lane(level, wounds):
    start = baited(level, wounds, is_lit=False)
    lane, state = boss_in(after(level, start, 1)).lane, until_crash(level, start)
    assert [cell for each in state.world.hazards for cell in each.cells] == list(lane[:-1]) * wounds
    assert all(each.until - each.hurts_from == SLAG_TICKS for each in state.world.hazards)


def test_a_dash_slips_past_it_and_a_blaze_does_nothing(level):
    row, col = level.boss.furnace
    state = scene((row - 1, col + 3), (row, col + 3), moths=2)
    dashed = after(level, state, 18, DOWN, action=True)
    assert (dashed.lives.lost, boss_in(dashed).activity) == (0, Activity.HUNTING)
    player = state.players[0]._replace(blaze=state.players[0].blaze._replace(ticks_left=60))
    stalled = boss_in(state)._replace(activity=Activity.STUNNED)
    blazed = after(level, state._replace(players=(player,), hunters=(stalled,)), 12, DOWN)
    assert (blazed.tally.burns, blazed.tally.wounds, boss_in(blazed)) == (0, 0, stalled)


def test_only_the_avenues_lead_to_the_ring(level):
    works, (row, _) = set(ring_and_spurs(level.boss.furnace)), level.boss.furnace
    ways_in = {near for cell in works for near in level.maze.neighbours(cell)} - works
    assert sorted(cell[0] - row for cell in ways_in) == [-3, -3, 3, 3]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda boss: {"furnace": beside(boss.furnace, UP)}, "an open ring and four spurs"),
        (lambda boss: {"corner": boss.furnace}, "corner must be one of"),
        (lambda boss: {"feed_moths": 499}, "needs 499 moths"),
        (lambda boss: {"heat_ticks": 10}, "heat_ticks must be at least"),
    ],
)
def test_a_fight_that_could_not_be_won_is_refused(level, change, words):
    with pytest.raises(InputError, match=words):
        check_level(replace(level, boss=replace(level.boss, **change(level.boss))))
