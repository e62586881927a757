"""Whole runs through `api.start_run`, and builds through `api.start` and the command line."""

import json

import pytest

from game import api
from game.rules.charms.catalogue import CHARMS
from tests.bots.descent_players import Careful, play
from tests.support.cli import labyrun


def win_level(run):
    match = run.match
    score = play(match, Careful(1), 3600).score
    assert match.outcome == "won"
    return score


def test_a_run_carries_its_score_lives_and_picks_from_level_to_level():
    run = api.start_run(seed=3)
    assert (run.offers, run.fork, run.match is run.match) == ([], None, True)
    score = win_level(run)
    assert run.fork.keys() == {"hazard", "prize"}
    with pytest.raises(api.InputError, match=r"call go\(\) first"):
        _ = run.match
    run.go(perilous=False)
    match = run.match
    score += win_level(run)
    with pytest.raises(api.InputError, match=r"call pick\(\) first"):
        run.go(perilous=True)
    run.pick(chosen := run.offers[1])
    lives = match.observe()["lives"]
    assert run.observe() == {"level": 3, "lives": lives, "score": score, "charms": ["homing", chosen]}
    assert run.match.observe()["charms"] == ["homing", chosen]


def test_the_last_life_ends_it():
    run = api.start_run(seed=3, depth=8, flame="sun", prove=False)
    match = run.match
    while match.outcome == "unfinished":
        match.step("right" if match.observe()["tick"] // 12 % 2 else "left")
        match.step("up")
    assert (run.outcome, run.observe()["lives"], run.offers) == ("caught", 0, [])
    with pytest.raises(api.InputError, match="the run is over"):
        _ = run.match


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (lambda: api.start_run(seed=1, depth=9), "from 0 to 8"),
        (lambda: api.start_run(seed=1, flame="lamp"), "choose from"),
        (lambda: api.start("classic", seed=1, charms=["bell"]), "no charms"),
        (lambda: api.start("rush", seed=1, charms=["foxglove"]), "does not work in Rush"),
        (lambda: api.start("descent", seed=1, charms=["bel"]), "did you mean bell"),
    ],
)
def test_bad_input_names_its_cause(start, cause):
    with pytest.raises(api.InputError, match=cause):
        start()


def test_the_command_line_lists_every_charm():
    lines = [json.loads(line) for line in labyrun("charms").stdout.splitlines()]
    assert [(line["name"], line["family"], line["text"]) for line in lines] == [
        (charm.name, charm.family.value, charm.line) for charm in CHARMS.values()
    ]


def test_a_level_is_printed_and_proven_with_its_build_and_its_curse(tmp_path):
    proof = tmp_path / "proof.replay"
    arguments = "level", "3", "--campaign", "descent", "--seed", "1"
    bare = json.loads(labyrun(*arguments).stdout)
    cursed = json.loads(labyrun(*arguments, "--charms", "Foxglove, pearls", "--proof", proof).stdout)
    assert (cursed["charms"], len(cursed["enemies"])) == (["foxglove", "pearls"], len(bare["enemies"]) + 1)
    trace = labyrun("replay", proof, "--trace").stdout
    assert ('"charm_fired"' in trace, '"escaped"' in trace) == (True, True)
