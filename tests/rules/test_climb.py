"""The climb's rules, and the level as Descent deals it."""

import json
from dataclasses import replace
from functools import cache

import pytest

from game import api
from game.campaigns.calm import calmed
from game.campaigns.catalogue import CLIMB
from game.campaigns.party.levels import coop_level
from game.computer.player import ComputerPlayer
from game.errors import InputError
from game.formats.level_file import dump_level, load_level
from game.formats.replay_file import load_replay
from game.rules import events
from game.rules.goal_phases.climb import LONGEST_TRAIN, TRAILING_ROWS, WIDEST_SPREAD_ROWS, dark_row
from game.rules.level import Difficulty, GoalKind
from game.rules.limits import check_level
from game.rules.replay import Run
from game.rules.space import TICKS_PER_SECOND, nearest_cell
from game.rules.state import Outcome
from game.rules.tuning import WARNING_TICKS, Tuning
from game.work import finish
from tests.bots.descent_players import Careful, play
from tests.support.cli import labyrun
from tests.support.drawn import Play, drawn

SHAFT = "\n".join(["X", *" " * 20, *"m" * 10, "S", *" " * 12]).replace("\n", "#\n") + "#"
TUNING = Tuning(rekindle_ticks=45, safe_ticks=60, water_step_ticks=30)
LEVEL = check_level(drawn(SHAFT, goal=GoalKind.CLIMB, tuning=TUNING))


@cache
def dealt(seed=7, difficulty=Difficulty.NORMAL):
    return finish(CLIMB.deal(CLIMB.origin(1, seed, difficulty)))


def rows_ahead(play):
    return round(dark_row(LEVEL.maze, play.state.world.water) - play.at[0])


def test_the_dark_waits_for_the_first_move_and_then_never_falls_far_behind():
    play = Play(LEVEL, "600.")
    assert not play.state.world.water.wet
    assert [rows_ahead(play.then("60U")) for _ in range(5)] == [TRAILING_ROWS] * 5
    assert rows_ahead(play.then("60.")) == TRAILING_ROWS - 2


@pytest.mark.parametrize("step_ticks", [1, 30])
def test_a_flame_that_stands_is_warned_before_it_is_caught(step_ticks):
    play, warned = Play(replace(LEVEL, tuning=replace(TUNING, water_step_ticks=step_ticks)), "12U"), 0
    for _ in range(300):
        if not play.then("1.").happened(events.Caught):
            warned += play.state.world.water.wet >> LEVEL.maze.index((30, 0)) & 1
    assert play.happened(events.Caught)
    assert warned >= WARNING_TICKS


def test_a_catch_costs_a_moment_and_neither_a_life_nor_the_height():
    play = Play(LEVEL, "180U", lives=1)
    for _ in range(3):
        play.until(events.Rekindled)
        assert (play.at, rows_ahead(play), play.is_over) == ((16, 0), TRAILING_ROWS, False)
    assert play.then("200U").state.outcome is Outcome.WON


def test_moths_beyond_a_short_train_join_the_swarm_and_all_are_counted():
    play = Play(LEVEL, "130U")
    assert (play.player.train.moths, play.state.tally.moths, play.state.points) == (LONGEST_TRAIN, 4, 400)
    assert play.then("300U").state.tally.moths == 10


def test_in_calm_mode_no_dark_rises():
    play = Play(check_level(calmed(LEVEL)), "12U 900.")
    assert (play.level.goal, play.state.world.water.wet, play.state.lives.lost) == (GoalKind.CLIMB, 0, 0)


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_partner_who_stands_still_is_brought_along(is_calm):
    play = Play(replace(LEVEL, is_calm=is_calm), "1U", "1.")
    for _ in range(400):
        first, second = (nearest_cell(each.runner.at)[0] for each in play.then("1U", "1.").state.players)
        assert second - first <= WIDEST_SPREAD_ROWS
    assert play.state.outcome is Outcome.WON


def test_a_caught_partner_comes_back_beside_the_leader_untouched():
    play = Play(LEVEL, "60U", "24D").then("100.", "100.")
    assert [event.seat for event in play.happened(events.Caught)] == [1]
    play.then("45.", "45.")
    assert [nearest_cell(each.runner.at) for each in play.state.players if not each.is_out] == [(26, 0)] * 2


@pytest.mark.parametrize(("seed", "difficulty"), [(7, Difficulty.NORMAL), (1, Difficulty.HARD)])
def test_it_is_proven_in_30_to_45_seconds_and_comes_back_from_its_file(seed, difficulty):
    deal = dealt(seed, difficulty)
    last = deal.proof_replay().final_state()
    assert (last.outcome, last.lives.lost) == (Outcome.WON, 0)
    assert 30 <= last.clock / TICKS_PER_SECOND <= 45
    assert load_level(dump_level(deal.level)) == deal.level


def test_computer_players_make_it_in_coop():
    level = check_level(coop_level(dealt().level, 4))
    run, computers = Run(level, seats=4), [ComputerPlayer(level, seat) for seat in range(4)]
    while not run.is_over and run.state.tick < 60 * TICKS_PER_SECOND:
        run.advance(*(each.command(run.state) for each in computers))
    assert run.state.outcome is Outcome.WON


def test_a_script_plays_it_by_name():
    match = api.start("descent", level="climb", seed=7, lives=1)
    assert (match.observe()["goal"], match.observe()["lives"]) == ("climb", None)
    assert play(match, Careful(7)).won
    with pytest.raises(InputError, match="Classic has no level named 'climb'"):
        api.start("classic", level="climb", seed=7)


def test_the_command_line_deals_it_by_name(tmp_path):
    done = labyrun("level", "Climb", "--campaign", "descent", "--seed", 7, "--proof", tmp_path / "up.replay")
    assert json.loads(done.stdout)["goal"] == "climb"
    assert load_replay((tmp_path / "up.replay").read_bytes()).level == dealt().level
    for refused in (labyrun("level", "climb"), labyrun("play", "--level", "climb")):
        assert refused.returncode
        assert "Classic has no level named 'climb'" in refused.stderr
