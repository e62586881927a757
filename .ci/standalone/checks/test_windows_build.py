"""The Windows archive under Wine, with no Python on its path. `.ci/windows` builds it and starts Wine."""

import json
import os
import pty
import select
import shutil
import zipfile
from subprocess import PIPE

import pefile
import pytest
from standalone import wine
from standalone.checks.playing import (
    COUNT_SAVED_GAMES,
    MAZE,
    PATIENCE_SECONDS,
    Game,
    begin_a_campaign,
    focus_window,
    output_of,
    started,
    until,
    xdotool,
)
from standalone.project import ROOT, VERSION, archive_of

WINDOWED = 2  # the subsystem of a program that opens no console
PNG_ENDING = b"IEND\xaeB`\x82"
FROM_A_PROMPT = "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:]))"
# As Explorer starts a program: with no standard handles. It passes on the program's status.
FROM_AN_ICON = "import subprocess as s, sys; sys.exit(s.call(sys.argv[1:], creationflags=s.DETACHED_PROCESS))"


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    place = tmp_path_factory.mktemp("my games é")
    with zipfile.ZipFile(archive_of("windows")) as archive:
        archive.extractall(place)
    return place / "labyrun/Labyrun.exe"


@pytest.fixture
def env():
    return {name: value for name, value in wine.environment().items() if name != "WINEPATH"}


@pytest.fixture(autouse=True)
def saves():
    folder = next(wine.PREFIX.glob("drive_c/users/*/AppData/Roaming")) / "labyrun"
    shutil.rmtree(folder, ignore_errors=True)
    return folder


def from_an_icon(program, *arguments):
    command = "wine", wine.PYTHON, "-c", FROM_AN_ICON, wine.windows_path(program), *arguments
    return started(*command, env=wine.environment(), stdout=PIPE)


def close_window(env):
    """With no /f this asks, as the window's close button does."""
    output_of("wine", "taskkill", "/im", "Labyrun.exe", env=env)


def test_it_has_our_icon_and_version_and_no_console(program):
    image = pefile.PE(program)
    assert image.OPTIONAL_HEADER.Subsystem == WINDOWED
    strings = image.FileInfo[0][0].StringTable[0].entries
    assert (strings[b"ProductName"], strings[b"ProductVersion"]) == (b"Labyrun", VERSION.encode())
    assert (wine.WORK / "freeze/labyrun.ico").read_bytes()[-2000:] in program.read_bytes()
    assert "\nMicrosoft Visual C++" in (program.parent / "licences/README.txt").read_text()


def test_its_command_line_works_through_a_pipe_and_into_a_file(program, env, tmp_path):
    def run(*arguments):
        return output_of("wine", *arguments, env=env, cwd=tmp_path)

    assert run(program, "--version") == f"labyrun {VERSION}\n"
    run("cmd", "/c", wine.windows_path(program), "generate", "9x9", "--format", "png", ">maze.png")
    until(lambda: (tmp_path / "maze.png").read_bytes().endswith(PNG_ENDING))  # cmd does not wait for it
    assert json.loads(run(program, "solve", "maze.png", "--json"))["steps"] >= 16
    run(program, "level", 1, "--campaign", "descent", "--seed", 7, "--proof", "proof")
    assert json.loads(run(program, "replay", "proof", "--timedemo", "--size", "320x240"))["frames"] > 100


def test_it_prints_on_the_terminal_that_it_was_started_from(program):
    screen, terminal = pty.openpty()
    command = "wine", wine.PYTHON, "-c", FROM_A_PROMPT, wine.windows_path(program), "--version"
    with started(*command, env=wine.environment(), stdin=terminal, stdout=terminal, stderr=terminal):
        shown = b""
        while VERSION.encode() not in shown:
            assert select.select([screen], [], [], PATIENCE_SECONDS)[0], shown
            shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)


def test_it_wins_a_maze_and_quits(program, env, tmp_path):
    (tmp_path / "maze.txt").write_text(MAZE)
    arguments = "play", "--maze", "maze.txt", "--record", "run.replay", "--verbose"
    with started("wine", program, *arguments, env=env, cwd=tmp_path) as process:
        game = Game(process)
        game.take_keyboard()
        game.win_the_maze()
        close_window(env)
        assert process.wait(PATIENCE_SECONDS) == 0
    checked = output_of("wine", program, "replay", "run.replay", "--check", env=env, cwd=tmp_path)
    assert json.loads(checked)["outcome"] == "won"


def test_from_an_icon_it_plays_and_quits_and_the_installed_game_has_its_saves(program, env, saves):
    with from_an_icon(program) as process:
        begin_a_campaign(saves)
        close_window(env)
        assert process.wait(PATIENCE_SECONDS) == 0
    assert not list(saves.rglob("*.log"))
    assert output_of("wine", wine.PYTHON, "-c", COUNT_SAVED_GAMES, env=wine.environment(), cwd=ROOT) == "1\n"


def test_from_an_icon_a_fatal_error_waits_in_a_message_box(program, saves):
    with from_an_icon(program, "replay", "missing.replay") as process:
        focus_window()
        assert "cannot read missing.replay" in next(saves.glob("logs/*.log")).read_text()
        assert process.poll() is None
        until(lambda: process.poll() is not None or xdotool("key", "Return"))
        assert process.returncode == 2
