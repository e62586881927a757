"""`labyrun pack check`, `play --pack`, `open`, and `replay` of a challenge."""

import json
from dataclasses import replace

import pytest

from game.cli.main import main
from game.formats.sharing.challenge_file import dump_challenge
from game.formats.sharing.pack_file import PackLevel, dump_pack
from game.ui.shell.loop import Game
from tests.support.sharing import QUICK, challenge, deadly, pack


@pytest.fixture
def sent(tmp_path):
    (tmp_path / "a.pack").write_bytes(dump_pack(pack()))
    (tmp_path / "a.challenge").write_bytes(dump_challenge(challenge()))
    return tmp_path


@pytest.fixture
def opened(monkeypatch):
    """The scenes that a command has open after a few frames."""
    scenes = []

    def run(game):
        for _ in range(6):
            game.frame(1 / 60)
        scenes[:] = game.stack.scenes

    monkeypatch.setattr(Game, "run", run)
    monkeypatch.setattr("gc.freeze", lambda: None)
    return scenes


def checked(capsys, name):
    status = main(["pack", "check", str(name)])
    lines = map(json.loads, capsys.readouterr().out.splitlines())
    return status, [(line["title"], line["outcome"], line["ticks"]) for line in lines]


def test_check_plays_each_proof_and_finds_one_where_there_is_none(capsys, sent):
    assert checked(capsys, sent / "a.pack") == (0, [("First", "won", 48), ("Second", "won", 48)])


def test_check_fails_a_false_proof_and_a_level_that_cannot_be_won(capsys, sent):
    levels = PackLevel(deadly(), proof=QUICK), PackLevel(replace(deadly(), loot={}))
    (sent / "a.pack").write_bytes(dump_pack(replace(pack(), levels=levels)))
    status, lines = checked(capsys, sent / "a.pack")
    assert (status, [line[1] for line in lines]) == (1, ["caught", "unproven"])


def test_play_goes_straight_into_a_packs_level(opened, sent):
    assert main(["play", "--pack", str(sent / "a.pack"), "--level", "2"]) == 0
    assert opened[-1].run.level.title == "Second"
    assert main(["play", "--pack", "trials"]) == 0
    assert [scene.name for scene in opened] == ["pack", "level"]


def test_a_challenge_is_opened_by_its_name_alone_and_checked_as_a_replay(opened, sent, capsys):
    assert main([str(sent / "a.challenge")]) == 0
    assert opened[-1].rival.name == "Ann"
    assert main(["replay", str(sent / "a.challenge"), "--check"]) == 0
    assert json.loads(capsys.readouterr().out)["ticks"] == 72


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("pack check a.challenge", "is a challenge, and not a pack"),
        ("open missing", "cannot read missing"),
        ("play --pack a.pack --level 3", "levels 1 to 2"),
        ("play --pack a.pack --record a.pack", "same file"),
    ],
)
def test_bad_input_is_refused_with_its_cause(sent, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(sent)
    assert main(arguments.split()) == 2
    assert cause in capsys.readouterr().err
