"""Rush through `game.api`, and its replay through the command line."""

import json
from dataclasses import replace

import pytest

from game import api
from game.cli.main import main
from game.matches.match import Match
from game.rules.loot import Loot
from tests.bots.rush_players import Eight, play
from tests.support.arenas import arena


def test_a_rush_starts_with_three_minutes_two_lanterns_and_moths_for_goals():
    seen = api.start("rush", seed=7).observe()
    assert (seen["ticks_left"], seen["pace"], seen["multiplier"], seen["cell_ticks"]) == (10_800, 0, 1, 12)
    assert [lantern["cell"][1] < 12 for lantern in seen["lanterns"]] == [True, False]
    assert seen["goals"] == seen["moths"] != []
    assert api.start("rush", seed=7, zone="crypt").observe()["cracks"] != seen["cracks"]


def test_sleepers_have_keys_of_their_own_and_burning_one_is_a_burn():
    level = arena(calm=True, blaze_sparks=1)
    row, col = level.start
    level = replace(level, sleepers=((row - 1, col), (row - 2, col)), loot={(row - 1, col): Loot.SPARK})
    match = Match(level, lives=3)
    assert match.observe()["sleepers"] == [[row - 2, col], [row - 1, col]]
    assert match.step("up", ticks=36).count("sleeper_woke") == 2
    seen = match.observe()
    assert (seen["sleepers"], seen["enemies"], seen["queue"]) == ([], [], [[row - 2, col], [row - 1, col]])
    assert seen["queue_harmless"] == [43, 31]
    happened = match.step_cell("up", blaze=True)
    assert (happened.count("burned"), "turned_round" in happened) == (2, True)
    seen = match.observe()
    assert (seen["player"], seen["queue"], seen["burning_queue"]) == ([row - 1, col], [], False)
    assert seen["tiles"][2 * row + 1][2 * col + 1] == "0"
    assert (len(seen["tiles"]), len(seen["tiles"][0])) == (2 * 13 + 1, 2 * 29 + 1)


@pytest.mark.parametrize(
    ("campaign", "options", "cause"),
    [
        ("rush", {"zone": "attic"}, "no zone 'attic'; choose from cistern"),
        ("rush", {"level": 2}, "choose its arena with zone"),
        ("descent", {"zone": "crypt"}, "only Rush takes a zone"),
    ],
)
def test_an_option_that_does_not_fit_is_refused(campaign, options, cause):
    with pytest.raises(api.InputError, match=cause):
        api.start(campaign, seed=1, **options)


def test_a_finished_rush_is_one_replay_that_checks_and_traces(tmp_path, capsys):
    match, path = Match(arena(rush_ticks=1200), lives=3), str(tmp_path / "rush.replay")
    score = play(match, Eight(1)).score
    match.save(path)
    assert main(["replay", path, "--check"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "outcome": "finished",
        "ticks": 1200,
        "score": score,
        "stars": 0,
    }
    main(["replay", path, "--trace"])
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert {"delivered", "regrown", "time_up"} <= {name for line in lines for name in line["events"]}
    assert [line["tiles"] for line in lines if "tiles" in line][-1] == match.observe()["tiles"]
