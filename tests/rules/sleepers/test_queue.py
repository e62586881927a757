"""Waking sleepers, what their queue does, and burning it."""

from dataclasses import replace

import pytest

from game.campaigns.calm import calmed
from game.maze.dice import Dice
from game.maze.grid import OPPOSITE
from game.rules import events
from game.rules.charms.catalogue import build_named, with_charms
from game.rules.level import GoalKind
from game.rules.sleepers.phase import WAKING_TICKS
from game.rules.sleepers.trail import queue_points
from game.rules.space import CELL_UNITS, locate
from game.rules.state import Blaze, Command
from game.rules.tuning import Tuning
from tests.support.arenas import arena
from tests.support.drawn import Play, drawn, in_cells

TUNING = Tuning(rush_ticks=9000, rekindle_ticks=30, blaze_sparks=1, dash_moths=2, sleeper_points=100)
HALL = "SX" + "." * 70 + "1m"
RING = """
    SX....
    .####.
    .####1
    m.....
    """


def level_of(picture=HALL, sleepers=range(2, 7), **tuning):
    """The sleepers lie along the top row."""
    fields = {"goal": GoalKind.RUSH, "has_corridors": True, "tuning": replace(TUNING, **tuning)}
    return drawn(picture, sleepers=tuple((0, col) for col in sleepers), **fields)


def changed(play, **fields):
    play.state = play.state._replace(players=(play.player._replace(**fields),))
    return play


def charged(play):
    return changed(play, blaze=Blaze(sparks=1))


def with_train(play, moths):
    return changed(play, train=play.player.train._replace(moths=moths))


def columns(play):
    return [in_cells(point)[1] for point in queue_points(play.state.rush.queue)]


def blaze(play):
    play.events += charged(play).advance(Command(blaze=True))
    return play


@pytest.mark.parametrize("moths", [0, 8])
def test_each_sleeper_passed_falls_in_behind_the_train(moths):
    play = with_train(Play(level_of()), moths).then("300R")
    assert [event.count for event in play.happened(events.SleeperWoke)] == [1, 2, 3, 4, 5]
    assert not play.state.rush.asleep
    head = 25 - moths / 2 - 4
    assert columns(play) == pytest.approx([head - 0.75 * place for place in range(4, -1, -1)], abs=0.1)


def test_in_the_last_minute_they_close_up_but_never_catch_a_flame_that_runs_on():
    play = Play(level_of(rush_ticks=3600), "500R")
    assert play.at[1] - columns(play)[-1] == pytest.approx(2.5)
    assert not play.happened(events.Caught)


def test_a_full_queue_leaves_the_rest_asleep():
    play = Play(level_of(longest_queue=3), "120R")
    assert (len(columns(play)), play.state.rush.asleep) == (3, {(0, 5), (0, 6)})


def test_one_that_has_just_woken_cannot_catch_for_a_second():
    play = Play(level_of(sleepers=[2]), "24R").until(events.Caught)
    assert play.state.clock == 18 + WAKING_TICKS


@pytest.mark.parametrize(("mistake", "least_ticks"), [("1L", 20), ("1.", 60)])
def test_turning_back_or_standing_is_a_catch_that_ends_the_queue(mistake, least_ticks):
    play = Play(level_of(), "200R").until(events.Caught, mistake)
    assert play.state.clock > 200 + least_ticks
    assert [len(event.sleepers) for event in play.happened(events.QueueLost)] == [5]
    assert not play.then("200.").state.rush.queue.trail


def test_a_flame_can_run_into_the_tail_of_its_own_queue():
    level = level_of(RING, range(1, 6))
    level = replace(level, sleepers=tuple(cell for cell in level.maze.open_cells() if cell != level.start))
    assert with_train(Play(level), 8).then("60R 36D 60L 36U 60R").happened(events.Caught)


def test_a_dash_carries_the_flame_back_through_the_whole_queue():
    play = with_train(Play(level_of(sleepers=range(2, 32)), "480R"), 2).then("10L")
    play.events += play.advance(Command(play.player.runner.held, action=True))
    hindmost = columns(play)[0]
    play.then("300L")
    assert play.at[1] < hindmost
    assert (len(play.happened(events.QueueDazed)), play.happened(events.Caught)) == (1, [])


def test_a_dead_end_dazes_the_queue_so_that_there_is_a_way_back():
    play = Play(level_of("SX" + "." * 20 + "1m", range(2, 12)), "290R 230L")
    assert play.happened(events.QueueDazed)
    assert not play.happened(events.Caught)


def test_a_queue_that_gains_nobody_for_eight_seconds_loses_one_a_second():
    play = Play(level_of(), "66R")
    assert [len(columns(play.then(f"{ticks}R"))) for ticks in (479, 1, 60, 180)] == [5, 4, 3, 0]


def test_calm_mode_keeps_them_and_they_catch_nobody():
    play = Play(calmed(level_of()), "200R 150L")
    assert (len(columns(play)), play.happened(events.Caught)) == (5, [])


def test_a_blaze_turns_the_flame_round_and_burns_them_all_for_rising_pay_whatever_is_held():
    play = Play(level_of(sleepers=range(2, 32), blaze_ticks=60), "480R")
    hindmost = columns(play)[0]
    blaze(play).until(events.QueueBurned, "1R")
    burns = play.happened(events.SleeperBurned)
    assert [(burn.count, burn.points) for burn in burns] == [(n, 100 * n) for n in range(1, 31)]
    assert play.happened(events.QueueBurned) == [events.QueueBurned(0, 30, 46_500)]
    assert (play.state.points, play.state.rush.most_burnt) == (46_500, 30)
    assert play.at[1] in (int(hindmost) - 1, int(hindmost))
    assert play.player.blaze.ticks_left >= 120
    assert play.at[1] + 1 == play.then("12R").at[1]


def test_the_burning_passes_a_lantern_by_and_builds_the_pace():
    level = level_of("SX......1" + "." * 20 + "m", top_pace=50, sleepers_per_pace=2)
    play = blaze(with_train(Play(level, "120R"), 3)).until(events.QueueBurned)
    assert (play.player.train.moths, play.state.rush.pace) == (3, 2)


def test_a_blaze_burns_those_asleep_as_it_passes_and_each_blaze_counts_from_one():
    play = blaze(Play(level_of(sleepers=[2, 3, 40]), "1R")).then("400R")
    blaze(play).then("100R")
    assert [burn.count for burn in play.happened(events.SleeperBurned)] == [1, 2, 1]
    assert not play.happened(events.SleeperWoke)


def test_charms_that_answer_a_hunters_burn_ignore_sleepers():
    level = with_charms(level_of(), [build_named(["chrysalis", "stoker", "pyre", "trophy"])])
    play = blaze(with_train(Play(level, "120R"), 3)).until(events.QueueBurned)
    assert (play.state.points, play.player.train.moths, play.happened(events.CharmFired)) == (1500, 3, [])


@pytest.mark.parametrize("charm", ["reflex", "bodyguard"])
def test_a_charm_that_stops_a_catch_gets_the_flame_clear_of_the_queue(charm):
    level = with_charms(level_of(sleepers=range(2, 22)), [build_named([charm])])
    play = with_train(charged(Play(level, "300R")), 5).then("280L")
    assert play.happened(events.CharmFired)
    assert not play.happened(events.Caught)


@pytest.mark.parametrize(("zone", "luck"), [("thicket", 1), ("crypt", 4), ("foundry", 3)])
def test_the_queue_keeps_its_order_and_stays_in_corridors_through_renewals_and_blazes(zone, luck):
    level, dice = replace(arena(zone, calm=True, blaze_sparks=8), is_calm=True), Dice(luck)
    play = Play(level)
    for _ in range(2000):
        runner, queue, walls = play.player.runner, play.state.rush.queue, play.state.world.walls
        cell, away, _ = locate(runner.at)
        ways = [way for way in walls.ways_out(cell) if way is not OPPOSITE[runner.heading]]
        held = () if away else (dice.pick(ways),)
        play.events += play.advance(Command(held, dice.below(200) == 0, blaze=dice.below(400) == 0))
        assert list(queue.along) == sorted(queue.along)
        assert all(map(walls.is_open, (cell, *queue.trail)))
        assert (
            not queue.along or 0 <= queue.along[0] <= queue.along[-1] <= (len(queue.trail) - 1) * CELL_UNITS
        )
        assert len(queue.trail) < 80
    assert play.happened(events.QueueBurned)
    assert play.happened(events.Regrown)
