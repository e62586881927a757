"""Rush through `game.api`, and its replay through the command line."""

import json

import pytest

from game import api
from game.cli.main import main
from game.matches.match import Match
from tests.bots.rush_players import Eight, play
from tests.support.arenas import arena


def test_a_rush_starts_with_three_minutes_two_lanterns_and_moths_for_goals():
    seen = api.start("rush", seed=7).observe()
    assert (seen["ticks_left"], seen["pace"], seen["multiplier"], seen["cell_ticks"]) == (10_800, 0, 1, 12)
    assert [lantern["cell"][1] < 12 for lantern in seen["lanterns"]] == [True, False]
    assert seen["goals"] == seen["moths"] != []
    assert api.start("rush", seed=7, zone="crypt").observe()["cracks"] != seen["cracks"]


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
