"""What `labyrun play` refuses before it opens a window, and which session it starts."""

import json
import os
import shutil

import pytest

from game.campaigns.catalogue import CAMPAIGNS, DESCENT
from game.campaigns.descent.run.setup import FLAME_CHARMS, Setup
from game.cli.main import main
from game.rules.level import Difficulty
from game.sessions.run.sharing import run_code, run_command
from game.sessions.sharing import share_text
from game.ui.shell.loop import Game
from tests.support.cli import labyrun
from tests.support.files import make_link
from tests.support.saves import RELEASED, TRIAL, copy_released

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdin")


@pytest.fixture
def maze(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copy(RELEASED / "v1/sample.level", tmp_path / "x.level")


@pytest.fixture(autouse=True)
def played(monkeypatch):
    """The levels that were opened. Each game ends as soon as its level is up."""
    levels = []

    def run(game):
        while game.stack.top.name != "level":
            game.frame(1 / 60)
        levels.append(game.stack.top.run.level)

    monkeypatch.setattr(Game, "run", run)
    return levels


@pytest.mark.parametrize("record", ["x.level", "./x.level", "sub/../x.level", "soft", "hard"])
def test_recording_over_the_maze_is_refused(maze, capsys, record):
    before = maze.read_bytes()
    maze.with_name("sub").mkdir()
    if record == "soft":
        make_link(maze.with_name("soft"), maze)
    maze.with_name("hard").hardlink_to(maze)
    assert main(["play", "--maze", "x.level", "--record", record]) == 2
    assert "same file as the input" in capsys.readouterr().err
    assert maze.read_bytes() == before


@posix_only
def test_recording_over_the_file_behind_standard_input_is_refused(maze):
    with maze.open() as file:
        done = labyrun("play", "--maze", "/dev/stdin", "--record", maze, stdin=file, timeout=20)
    assert (done.returncode, "same file as the input" in done.stderr) == (2, True)


@pytest.mark.parametrize("name", ["saves.db", "settings.json", "records.json.bak"])
def test_recording_over_the_players_data_is_refused(home, capsys, name):
    copy_released("v1/played", home)
    assert main(["play", "--record", str(home / name)]) == 2
    assert "your own data" in capsys.readouterr().err


def test_recording_beside_the_maze_works(maze):
    assert main(["play", "--maze", "x.level", "--record", "x.replay"]) == 0
    assert "labyrun-replay" in maze.with_name("x.replay").read_text()


def test_shared_text_plays_the_same_level_and_the_default_campaign_is_classic(played, monkeypatch):
    monkeypatch.setitem(CAMPAIGNS, TRIAL.key, TRIAL)
    origin = TRIAL.origin(3, -7, Difficulty.EASY)
    assert (main(share_text(origin).split()[1:]), main(["play"])) == (0, 0)
    assert (played[0].origin, played[1].origin.campaign) == (origin, "classic")


def test_another_edition_is_refused_rather_than_played_as_a_different_maze(capsys):
    assert main(["play", "--edition", "2"]) == 2
    assert "edition 1 of Classic, not 2" in capsys.readouterr().err


def test_descent_is_played_bare_or_with_a_build_or_as_a_shared_run(played):
    level = ["play", "--campaign", "descent", "--level", "3", "--seed", "7"]
    shared = run_command(DESCENT.origin(9, 7), Setup("wisp")).split()[1:]
    assert [main(words) for words in (level, [*level, "--charms", "Bell, pearls"], shared)] == [0, 0, 0]
    held = [[charm.name for charm in each.build_of(0)] for each in played]
    assert held == [[], ["bell", "pearls"], [FLAME_CHARMS["wisp"].name]]
    assert [each.origin.number for each in played] == [3, 3, 1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--charms bell", "--campaign descent"),
        ("--campaign descent --level climb --charms bell", "numbered levels"),
        (f"--campaign descent --level 4 --run {run_code(Setup())}", "starts at level 1"),
        ("--campaign descent --run nonsense!", "not a run's code"),
    ],
)
def test_charms_and_codes_that_cannot_be_played_are_refused(capsys, words, cause):
    assert main(["play", *words.split()]) == 2
    assert cause in capsys.readouterr().err


def test_a_printed_line_plays_whole_and_a_changed_one_as_its_maze(tmp_path, capsys, played):
    assert main(["level", "2", "--campaign", "descent", "--seed", "7", "--charms", "bell"]) == 0
    line, path = json.loads(capsys.readouterr().out), tmp_path / "line.json"
    for fields in (line, line | {"edition": 1}):
        path.write_text(json.dumps(fields))
        assert main(["play", "--maze", str(path), "--calm"]) == 0
    whole, bare = played
    assert (len(whole.moths), whole.build_of(0)[0].name) == (len(line["moths"]), "bell")
    assert (bare.maze, bare.moths) == (whole.maze, ())
