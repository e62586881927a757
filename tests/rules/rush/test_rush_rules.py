"""A Rush's deliveries, pace and clock."""

import pytest

from game.rules import events
from game.rules.goals import targets
from game.rules.loot import Loot
from game.rules.rush.laying import with_layout
from game.rules.rush.pace import cell_ticks
from game.rules.space import centre, moved, nearest_cell
from game.rules.state import Activity, Outcome, Train
from tests.support.arenas import ZONES, arena, put
from tests.support.drawn import Play


def deliver(play, moths, half=0):
    return put(play, play.level.lanterns[half].cell, moths).then("1.")


def at_pace(play, pace):
    play.state = play.state._replace(rush=play.state.rush._replace(pace=pace))
    return play


@pytest.mark.parametrize("zone", ZONES)
@pytest.mark.parametrize("lantern", [0, 1])
def test_a_delivery_gives_the_other_half_its_next_layout_and_leaves_this_one_alone(zone, lantern):
    level = arena(zone, calm=True)
    play, other = Play(level), level.halves[1 - lantern]
    for layout in other.layouts[:2]:
        world, wanted = deliver(play, 3, lantern).then("90.").state.world, with_layout(level, other, layout)
        assert world.walls == wanted.maze != level.maze
        assert play.state.loot == wanted.loot
        assert play.state.rush.asleep == set(wanted.sleepers)
        assert (world.hedges, world.cracks) == (set(wanted.hedges), set(wanted.cracks))
        assert set(world.turnstiles) == set(wanted.turnstiles)
    assert play.happened(events.Regrown) == [events.Regrown(1 - lantern)] * 2


def test_both_sweeps_follow_the_layouts_order_and_take_over_a_second():
    level = arena("thicket", calm=True)
    play, half = deliver(Play(level), 1).then("60."), level.halves[1]
    assert not play.happened(events.Regrown)
    swept = [cell for event in play.then("30.").happened(events.Swept) for cell in event.cells]
    assert swept == [half.placed(cell) for cell in half.layouts[0].order] * 2


def test_a_delivery_during_a_renewal_does_not_start_it_again():
    play = deliver(deliver(Play(arena(calm=True)), 1).then("20."), 1).then("200.")
    assert len(play.happened(events.Delivered)) == 2
    assert len(play.happened(events.RenewalBegan)) == 1


def test_a_turnstile_waits_for_a_train_that_lies_across_its_place():
    level = arena("foundry", calm=True)
    play, half = Play(level, "", ""), level.halves[1]
    turnstile = half.placed_turnstile(half.layouts[0].turnstiles[0])
    cell, way = turnstile.arms[0]
    first, second = put(play, cell, seat=1).state.players
    train = Train(1, (moved(centre(cell), way, 600),))
    play.state = play.state._replace(players=(first, second._replace(train=train)))
    put(play, level.lanterns[0].cell, 1).then("120.", "120.")
    assert play.happened(events.Regrown)
    assert turnstile not in play.state.world.turnstiles
    assert turnstile in put(play, level.start, seat=1).then("3.", "3.").state.world.turnstiles


def test_a_corridor_is_not_filled_in_until_the_flame_has_left_it():
    level = arena(calm=True)
    half, play = level.halves[1], Play(level, "", "")
    renewed = with_layout(level, half, half.layouts[0]).maze
    doomed = next(cell for cell in level.maze.open_cells() if not renewed.is_open(cell))
    put(put(play, doomed, seat=1), level.lanterns[0].cell, 1).then("120.", "120.")
    assert play.happened(events.Regrown)
    assert len(play.state.world.walls.ways_out(doomed)) == 2
    assert put(play, level.start, seat=1).then("3.", "3.").state.world.walls == renewed


def test_the_least_speed_rises_with_the_clock_for_everyone_and_multiplies_nothing():
    level = arena(rush_ticks=900, fever_ticks=300, wake_ticks=900)
    play, seen = put(Play(level), level.start), []
    for ticks in (298, 1, 299, 1):
        rush = play.then(f"{ticks}.").state.rush
        seen.append((cell_ticks(level.tuning, level.stats, rush.running_pace), rush.pace))
    assert seen == [(12, 0), (11, 0), (9, 0), (8, 0)]
    assert play.state.hunters[0].speed_units == level.hunters[0].speed_units * 3 // 2
    assert len(play.happened(events.FeverBegan)) == 1
    assert deliver(play, 3).state.points == 2 * 600


def test_long_trains_build_the_pace_which_multiplies_later_deliveries():
    play = Play(arena(calm=True))
    paces = [deliver(play, moths).state.rush.pace for moths in (6, 7, 8, 2, 500)]
    assert paces == [0, 7, 15, 15, play.level.tuning.top_pace]
    assert [event.points for event in play.happened(events.Delivered)][:4] == [2100, 2800, 3600, 2 * 300]


@pytest.mark.parametrize(("pace", "ticks"), [(0, 12), (27, 12), (28, 11), (56, 10), (103, 9)])
def test_the_flame_lands_on_each_centre_sooner_as_the_pace_rises(pace, ticks):
    level = arena(calm=True)
    play, (row, col) = at_pace(Play(level), pace), level.start
    assert cell_ticks(level.tuning, level.stats, pace) == ticks
    assert play.then(f"{ticks - 1}R").at[1] < col + 1
    assert play.then("1R").at == (row, col + 1)


def test_a_catch_costs_the_train_and_a_third_of_the_pace_and_never_ends_the_run():
    level = arena()
    play = deliver(Play(level, lives=1), 100)
    quick = play.state.hunters[0].speed_units
    put(play, nearest_cell(play.state.hunters[0].at), 5).then("80.")
    assert play.happened(events.Caught)
    assert play.at == level.lanterns[0].cell
    assert (play.player.train.moths, play.state.rush.pace, play.is_over) == (0, 100 * 67 // 100 - 2, False)
    assert level.hunters[0].speed_units < play.state.hunters[0].speed_units < quick


def test_the_pace_fades_by_one_in_six_seconds_and_never_below_nothing():
    play = at_pace(put(Play(arena(calm=True)), (0, 0)), 2)
    assert [play.then("360.").state.rush.pace for _ in range(3)] == [1, 0, 0]


def test_a_broken_train_costs_a_little_pace():
    level = arena()
    play = at_pace(put(Play(level), level.start), 20)
    hunter = play.state.hunters[0]._replace(activity=Activity.HUNTING, at=centre((6, 16)))
    player = play.player._replace(train=Train(5, (hunter.at,)))
    play.state = play.state._replace(players=(player,), hunters=(hunter,))
    assert play.then("1.").happened(events.PaceChanged) == [events.PaceChanged(18, has_risen=False)]


def test_a_train_counts_on_the_last_tick_after_a_countdown():
    play = put(Play(arena(calm=True, rush_ticks=700)), (0, 0)).then("698.")
    assert [event.seconds for event in play.happened(events.CountedDown)] == list(range(10, 0, -1))
    assert not play.is_over
    assert (deliver(play, 4).state.outcome, play.state.points) == (Outcome.FINISHED, 2 * 1000)  # in the fever


def test_the_clock_waits_three_seconds_for_a_first_move_and_no_longer():
    play = Play(arena(calm=True), "180.")
    assert play.state.clock == 0
    assert play.then("10.").state.clock == 10


def test_the_goals_are_moths_until_the_train_is_good_or_time_is_short():
    level, late = arena(calm=True), arena(calm=True, rush_ticks=100)
    lanterns = [lantern.cell for lantern in level.lanterns]
    short, good = (put(Play(level), level.start, moths).state for moths in (7, 8))
    assert targets(level, short) == short.lying(Loot.MOTH)
    assert targets(level, good) == targets(late, short) == lanterns
