"""The game as the README installs it, on the newest Python in conda-forge, with every warning an error."""

import json
import shutil
import subprocess

import pytest
from standalone import host
from standalone.checks.playing import (
    COUNT_SAVED_GAMES,
    MAZE,
    PATIENCE_SECONDS,
    Game,
    begin_a_campaign,
    output_of,
    started,
    until,
    xdotool,
)
from standalone.project import ROOT

NEWEST_KNOWN = "3.15"  # so that an older one cannot be taken unnoticed
IMPORT_ALL = """
import game, importlib, pkgutil
for module in pkgutil.walk_packages(game.__path__, "game."):
    if not module.name.startswith(("game.__main__", "game.gym")):  # the second needs an extra
        importlib.import_module(module.name)
"""


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """The folder that holds `python` and `labyrun`. It is made afresh, so that a new release is met."""
    prefix, source = tmp_path_factory.mktemp("newest") / "python", tmp_path_factory.mktemp("source")
    host.conda_python(prefix, f"python>={NEWEST_KNOWN}", "pip")
    for name in ("game", "assets"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    host.pip_install(prefix / "bin/python", source)  # uncompiled, so that the compiler's warnings count too
    with host.virtual_display():
        yield prefix / "bin"


@pytest.fixture(autouse=True)
def strict(player, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONWARNINGS", "error")
    yield
    assert not [log.read_text() for log in tmp_path.rglob("*.log")]  # the game outlives an error, and logs it


def test_every_module_loads(programs):
    done = subprocess.run([programs / "python", "-c", IMPORT_ALL], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_it_reaches_the_menu_plays_and_saves(programs, tmp_path):
    with started(programs / "labyrun", "--verbose") as process:
        game = Game(process)
        assert game.says("scene menu")
        begin_a_campaign(tmp_path / "data/labyrun")
        until(lambda: xdotool("key", "Return") or game.says("scene level", seconds=2))  # past the opening
        process.terminate()
        assert process.wait(PATIENCE_SECONDS) == 0
    assert output_of(programs / "python", "-c", COUNT_SAVED_GAMES) == "1\n"


def test_it_wins_a_maze_and_records_it(programs, tmp_path):
    (tmp_path / "maze.txt").write_text(MAZE)
    labyrun = programs / "labyrun"
    with started(labyrun, "play", "--maze", "maze.txt", "--record", "run.replay", "--verbose") as process:
        game = Game(process)
        game.take_keyboard()
        game.win_the_maze()
        process.terminate()
        assert process.wait(PATIENCE_SECONDS) == 0
    assert json.loads(output_of(labyrun, "replay", "run.replay", "--check"))["outcome"] == "won"


def test_its_command_line_deals_draws_and_solves(programs):
    def labyrun(*arguments):
        return output_of(programs / "labyrun", *arguments)

    labyrun("level", 1, "--campaign", "descent", "--seed", 7, "--proof", "proof")
    assert json.loads(labyrun("replay", "proof", "--timedemo", "--size", "320x240"))["frames"] > 100
    for name in ("maze.txt", "maze.svg", "maze.png"):
        labyrun("generate", "9x9", "-o", name)
        assert json.loads(labyrun("solve", name, "--json"))["steps"] >= 16
