"""A level's title, author, lives and medals, and the rules that its file plays by."""

import json
from copy import copy
from dataclasses import replace
from pathlib import Path

import pytest

from game.campaigns.custom import prove_if_possible
from game.campaigns.rush.arenas import ARENAS, rush_origin
from game.campaigns.rush.deal import deal_arena
from game.errors import InputError
from game.formats.level_file import dump_level, fingerprint, load_level
from game.formats.replay_file import dump_replay, load_replay
from game.formats.resaving import resave_level
from game.maze.grid import DOWN, RIGHT
from game.rules.level import GoalKind
from game.rules.replay import Replay, Run
from game.rules.state import Blaze, Command, Outcome
from game.rules.tuning import Tuning
from game.sessions.single_level import CustomSession
from game.storage.profile import Profile
from game.work import finish

RING = {
    "format": "labyrun-level",
    "version": 3,
    "walls": "corridors",
    "tiles": ["0000000", "0111110", "0000000"],
    "start": [0, 0],
    "exit": [1, 6],
    "loot": {"moth": [[0, 1], [0, 2]]},
    "lanterns": [{"cell": [0, 5], "needs": 2}],
    "enemies": [{"kind": "minotaur", "cell": [2, 4]}],
}
RELEASED = sorted((Path(__file__).parents[1] / "released").glob("v[12]/*.level"))


def file(**values):
    return json.dumps(RING | values).encode()


def test_a_file_with_no_tuning_plays_by_descents_rules():
    tuning = load_level(file()).tuning
    assert (tuning.dash_moths, tuning.blaze_sparks, tuning.press_ticks) == (2, 16, 720)
    assert json.loads(dump_level(load_level(file())))["tuning"] == {}
    assert load_level(file(tuning={"dash_moths": 0})).tuning == replace(tuning, dash_moths=0)


@pytest.mark.parametrize("values", [{"version": 1}, {"version": 2}, {"rules": " Classic"}])
def test_an_older_file_or_one_that_says_so_has_nothing_switched_on(values):
    level = load_level(file(**values))
    assert level.tuning == Tuning()
    assert load_level(dump_level(level)) == level
    assert load_replay(dump_replay(Replay.solo(level, (Command(),)))).level == level


@pytest.mark.parametrize(("lives", "values"), [(3, {}), (1, {"lives": 1}), (5, {"lives": 5})])
def test_a_drawn_level_takes_as_many_catches_as_it_has_lives(home, lives, values):
    session = CustomSession(Profile(home), prove_if_possible(load_level(file(**values))))
    session.job.advance(10)
    run = session.start_attempt()
    while not run.is_over:
        session.settle(run.advance(Command((DOWN,))))
        assert run.state.tick < 5000
    assert (run.state.outcome, run.state.lives.lost) == (Outcome.CAUGHT, lives)


def test_details_read_back_and_only_lives_change_the_fingerprint():
    level = load_level(file(Title=" Zoë’s\u00a0 ring\n", author="迷路", medal_ticks=[60, 90, 90]))
    assert (level.title, level.author, level.medal_ticks) == ("Zoë’s ring", "迷路", (60, 90, 90))
    assert load_level(dump_level(replace(level, lives=9))) == replace(level, lives=9)
    assert fingerprint(level) == fingerprint(load_level(file())) != fingerprint(replace(level, lives=9))


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"title": "x" * 41}, "at most 40 characters"),
        ({"author": "a\0"}, "control character"),
        ({"author": "\ud800"}, "control character"),
        ({"title": 5}, "must be text"),
        ({"lives": 0}, "lives must be from 1 to 9"),
        ({"lives": 10}, "lives must be from 1 to 9"),
        ({"medal_ticks": [1, 2]}, "three times"),
        ({"medal_ticks": [3, 2, 4]}, "the quickest first"),
        ({"medal_ticks": [0, 2, 4]}, "must be from 1"),
        ({"medal_ticks": ["1", 2, 4]}, "a whole number"),
        ({"rules": "rush"}, "descent or classic"),
    ],
)
def test_details_past_their_limits_are_refused(values, cause):
    with pytest.raises(InputError, match=cause):
        load_level(file(**values))


def test_an_older_files_long_title_is_still_a_note_and_outlives_a_save():
    data = file(version=2, title="long " * 20)
    saved = resave_level(data, edited := replace(load_level(data), light_cells=3))
    assert (load_level(saved), edited.title, b"long " * 20 in saved) == (edited, "", True)


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_a_released_file_that_is_saved_again_plays_as_it_did(path):
    level = load_level(path.read_bytes())
    saved = load_level(resave_level(path.read_bytes(), replace(level, title="Mine")))
    assert (saved.title, fingerprint(saved)) == ("Mine", fingerprint(level))


def test_tuning_that_a_file_spells_out_follows_a_change_of_goal():
    data = file(tuning={"dawn_ticks": Tuning.dawn_ticks})
    vigil = replace(load_level(data), goal=GoalKind.VIGIL).by_descents_rules()
    assert load_level(resave_level(data, vigil)) == vigil


def test_the_manuals_level_has_a_dash_and_is_won_in_time_for_gold():
    manual = (Path(__file__).parents[2] / "docs" / "level-files.md").read_text(encoding="utf-8")
    level = load_level(manual.split("```json")[1].split("```")[0].encode())
    won = finish(prove_if_possible(level)).proof_replay().final_state()
    assert (level.title, level.stats.dash_moths, won.outcome) == ("Two Wells", 2, Outcome.WON)
    assert won.clock <= level.medal_ticks[0]


@pytest.mark.parametrize("light_cells", [0, 6])
def test_an_arena_with_no_tuning_plays_as_rush_does(light_cells):
    arena = load_level(file(goal="rush", light_cells=light_cells))
    assert (arena.tuning.rush_ticks, arena.tuning.fever_ticks) == (180 * 60, 30 * 60)
    short = load_level(file(goal="rush", light_cells=light_cells, tuning={"rush_ticks": 600}))
    dealt = (finish(deal_arena(rush_origin(ARENAS[-1 if light_cells else 0], 7)))).tuning
    assert short.tuning == replace(dealt, rush_ticks=600)


def test_charms_that_are_written_by_hand_pay_for_twelve_burns_as_in_a_run():
    enemy = {"kind": "minotaur", "cell": [0, 1]}
    run = Run(load_level(file(charms=["tinder"], enemies=[enemy])))

    def pay_after(burns):
        blazing = run.state.players[0]._replace(blaze=Blaze(ticks_left=99))
        twin = copy(run)
        twin.state = run.state._replace(players=(blazing,), tally=run.state.tally._replace(burns=burns))
        while twin.state.tally.burns == burns:
            twin.advance(Command((RIGHT,)))
        return twin.state.tally.burn_points

    assert (pay_after(11), pay_after(12)) == (1000, 0)
