"""What a program that searches needs: copies, legal moves, and a step of one cell."""

import copy
import pickle
import random
import sys
from dataclasses import replace

import pytest

from game import api
from game.formats.replay_file import read_replay
from game.rules.charms.catalogue import CHARMS, with_charms
from game.rules.tuning import Tuning
from tests.support.arenas import arena
from tests.support.drawn import drawn

COPIES = [api.Match.clone, copy.copy, copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))]


def wander(match, seed, moves):
    dice = random.Random(seed)
    for _ in range(moves):
        match.step_cell(dice.choice(match.legal_moves() or [None]), dash=dice.random() < 0.2, blaze=True)
    return match.observe()


def in_a_corridor(picture, **tuning):
    return api.Match(drawn(picture, has_corridors=True, speed=20, tuning=Tuning(**tuning)), lives=3)


@pytest.mark.parametrize("copied", COPIES)
@pytest.mark.parametrize("level", [9, 18])
def test_a_copy_shares_no_state_plays_the_same_and_saves_its_own_replay(copied, level, tmp_path):
    match = api.start("descent", level=level, seed=3, lives=99, charms=list(CHARMS)[:3], prove=False)
    before = wander(match, 1, 20)
    twin, other = copied(match), copied(match)
    assert twin.observe() == before
    ahead = wander(twin, 2, 20)
    assert match.observe() == before != ahead != wander(other, 3, 20)
    assert wander(match, 2, 20) == ahead
    other.save(tmp_path / "other")
    assert read_replay(tmp_path / "other").final_state().players == other.run.state.players


def test_a_pickle_keeps_a_charms_power():
    charm = replace(next(iter(CHARMS.values())), power=77)
    match = api.Match(with_charms(drawn("S X"), [(charm,)]), lives=1)
    assert pickle.loads(pickle.dumps(match)).run.level.charms == ((charm,),)


def test_a_long_match_can_be_pickled():
    match = in_a_corridor("S    X")
    for _ in range(sys.getrecursionlimit()):
        match.step("right")
        match.step("left")
    assert pickle.loads(pickle.dumps(match)).run.replay() == match.run.replay()


def test_a_copy_of_a_whole_run_has_its_own_match():
    run = api.start_run(seed=1, prove=False)
    run.match.step_cell("up")
    copy.copy(run).match.step_cell("up")
    assert run.match.observe()["tick"] == 12


def test_legal_moves_are_the_ways_out_of_a_centre_and_both_ways_between_two():
    match = in_a_corridor("S  \n # \n X ")
    assert match.legal_moves() == ["down", "right"]
    match.step("down")
    assert match.legal_moves() == ["up", "down"]
    for way in ("down", "down", "right"):
        match.step_cell(way)
    assert (match.outcome, match.legal_moves(), match.step_cell("up")) == ("won", [], [])


def test_a_step_of_a_cell_is_one_cell_during_a_dash_too():
    match = in_a_corridor("Smm       9X", dash_moths=2)
    seen = []
    for move in range(6):
        match.step_cell("right", dash=move == 2)
        seen.append((match.observe()["player"][1], match.observe()["tick"]))
    assert seen == [(1, 12), (2, 24), (3, 30), (4, 36), (5, 42), (6, 54)]


def test_a_step_of_a_cell_is_one_cell_at_every_pace():
    for pace, ticks in ((0, 12), (1, 11), (3, 9), (5, 7)):
        match = api.Match(arena(pace_per_gear=1, top_pace=5, pace_fade_ticks=0), lives=3)
        match.run.state = match.run.state._replace(rush=match.run.state.rush._replace(pace=pace))
        row, col = match.observe()["player"]
        match.step_cell(match.legal_moves()[0])
        seen = match.observe()
        assert (abs(seen["player"][0] - row) + abs(seen["player"][1] - col), seen["tick"]) == (1, ticks)


@pytest.mark.parametrize("way", [None, "up"])
def test_standing_still_lasts_as_long_as_a_cell(way):
    match = in_a_corridor("S  X")
    match.step_cell(way)
    assert (match.observe()["player"], match.observe()["tick"]) == ([0, 0], 12)


def test_a_step_that_ends_in_a_catch_plays_on_until_the_flame_is_back():
    match = in_a_corridor("S  M" + " " * 20 + "X", rekindle_ticks=45, waits_after_catch=1)
    steps = [match.step_cell("right") for _ in range(3)]
    assert {"caught", "rekindled"} <= set(steps[-1])
    assert (match.observe()["player"], match.observe()["waiting"]) == ([0, 0], True)


def test_several_ticks_are_single_ticks_with_the_button_on_the_first():
    at_once, singly = (in_a_corridor("Smmmm       9X", dash_moths=2) for _ in range(2))
    for match in (at_once, singly):
        match.step("right", ticks=48)
    happened = [name for tick in range(30) for name in singly.step("right", dash=not tick)]
    assert at_once.step("right", dash=True, ticks=30) == happened == at_once.observe()["events"] == ["dashed"]
    assert at_once.run.replay() == singly.run.replay()


@pytest.mark.parametrize("ticks", [0, -1, 1.0, "4", True])
def test_ticks_must_be_a_count(ticks):
    with pytest.raises(api.InputError, match="ticks must be"):
        in_a_corridor("S X").step(ticks=ticks)
