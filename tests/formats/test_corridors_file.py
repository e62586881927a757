"""Version 3 of a level file: corridors, the queen, the beacon and the vigil, and their tuning."""

import json

import pytest

from game import api
from game.campaigns.custom import prove_if_possible
from game.errors import InputError
from game.formats.level_file import dump_level, load_level
from game.maze_files.readers import read_playable
from game.rules.state import Outcome
from game.work import finish
from tests.support.cli import labyrun

GARDEN = {
    "format": "labyrun-level",
    "version": 3,
    "walls": "corridors",
    "tiles": ["0000000", "0111110", "0000000"],
    "start": [0, 0],
    "exit": [2, 0],
    "loot": {"moth": [[0, 1], [0, 2], [0, 3]]},
    "lanterns": [{"cell": [0, 5], "needs": 3}],
    "hedges": [{"cell": [0, 3], "side": "down"}, {"cell": [2, 3], "side": "up"}],
    "tuning": {"dash_moths": 2, "press_ticks": 720, "dawn_ticks": 200, "waits_after_catch": 1},
}
GOALS = {
    "lanterns": {},
    "beacon": {"goal": "beacon"},
    "vigil": {"goal": "vigil"},
    "queen": {"goal": "queen", "queen": [2, 6], "lanterns": []},
}


def changed(**values):
    return json.dumps(GARDEN | values).encode()


@pytest.mark.parametrize("goal", GOALS)
def test_each_goal_opens_as_play_opens_it_is_proven_and_is_written_whole(goal, tmp_path):
    (tmp_path / "garden.level").write_bytes(changed(**GOALS[goal]))
    level = read_playable(tmp_path / "garden.level")
    assert (level.goal.value, level.has_corridors, level.stats.dash_moths) == (goal, True, 2)
    assert load_level(dump_level(level)) == level
    assert finish(prove_if_possible(level)).proof_replay().final_state().outcome is Outcome.WON


def test_a_calm_level_stays_calm():
    assert load_level(dump_level(load_level(changed(calm=True)))).is_calm


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"version": 4}, "newer Labyrun"),
        ({"walls": "corridor"}, "thin, blocks or corridors"),
        ({"walls": "blocks"}, "need a maze with thin walls, or of corridors"),
        ({"start": [1, 1]}, "the start at .* is in a wall"),
        ({"hedges": GARDEN["hedges"][:1]}, "on both of its sides"),
        ({"hedges": [{"cell": [0, 0], "side": "up"}]}, "not one solid cell between two corridors"),
        ({"turnstiles": [{"cell": [0, 0]}]}, "no room to turn"),
        ({"goal": "queen"}, "has a queen if its goal"),
        ({"queen": [2, 6]}, "has a queen if its goal"),
        (GOALS["queen"] | {"queen": [1, 3]}, "the queen at .* is in a wall"),
        (GOALS["queen"] | {"queen": [3, 0]}, "the queen at .* is off the map"),
        (GOALS["queen"] | {"queen": "here"}, r"the queen must be \[row, col\]"),
        ({"goal": "vigil", "lanterns": []}, "needs at least one lantern"),
        ({"goal": "beacon", "lanterns": []}, "needs at least one lantern"),
        ({"goal": "beacon", "lanterns": [{"cell": [0, 5], "needs": 4}]}, "more moths than the level has"),
        ({"tuning": {"dash_moths": 501}}, "dash_moths must be from 0 to 500"),
        ({"tuning": {"dash_ticks": 0}}, "dash_ticks must be from 1"),
        ({"tuning": {"gutter_ticks": 0}}, "gutter_ticks must be from 1"),
        ({"tuning": {"breath_ticks": 0}}, "breath_ticks must be from 1"),
        ({"tuning": {"queen_speed_units": 201}}, "queen_speed_units must be from 20 to 200"),
        ({"tuning": {"waits_after_catch": 2}}, "waits_after_catch must be from 0 to 1"),
        ({"tuning": {"dash_moth": 2}}, 'did you mean "dash_moths"'),
        ({"calm": "yes"}, '"calm" must be'),
        ({"boss": {"name": "nobody"}}, "a boss's name must be one of"),
    ],
)
def test_what_is_impossible_is_refused_with_its_cause(values, cause):
    with pytest.raises(InputError, match=cause):
        load_level(changed(**values))


def test_a_printed_level_reads_as_the_corridors_that_it_is():
    line = labyrun("level", 2, "--campaign", "descent", "--seed", 7).stdout
    printed, found = json.loads(line), api.read(line.encode())
    assert found.maze.tiles() == [row[1::2] for row in printed["tiles"][1::2]]
    route = api.solve(found)
    assert [list(route[0]), list(route[-1])] == [printed["start"], printed["exit"]]
