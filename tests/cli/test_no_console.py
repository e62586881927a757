"""Started from an icon, the game has no standard streams."""

import subprocess
import sys

import pygame
import pytest

from game.cli import error_box, window
from game.cli.main import main
from game.ui.scenes.main_menu.scene import MainMenuScene
from tests.support.cli import COMMAND


@pytest.fixture
def without_console(monkeypatch):
    """Runs the command, and returns its status and the texts of its message boxes."""

    def run(*arguments):
        boxes = []
        with monkeypatch.context() as patch:
            patch.setattr(error_box, "_show_box", boxes.append)
            patch.setattr("game.cli.console._attach_to_terminal", lambda: False)
            patch.setattr("gc.freeze", lambda: None)
            for name in ("stdin", "stdout", "stderr"):
                patch.setattr(sys, name, None)
            try:
                return main([str(each) for each in arguments]), boxes
            finally:
                sys.stdout.close()
                sys.stderr.close()

    return run


def only_log(home):
    (log,) = (home / "logs").glob("*.log")
    return log


def test_every_command_does_its_work(without_console, tmp_path):
    maze, proof = tmp_path / "maze.txt", tmp_path / "proof.replay"
    for arguments in (
        ("generate", "5x5"),
        ("generate", "5x5", "-o", maze),
        ("solve", maze),
        ("level", 1, "--proof", proof),
        ("replay", proof, "--trace"),
    ):
        assert without_console(*arguments) == (0, [])


def test_quitting_is_quiet(without_console, monkeypatch):
    monkeypatch.setattr(MainMenuScene, "on_top", lambda _: pygame.event.post(pygame.Event(pygame.QUIT)))
    assert without_console() == (0, [])


def test_a_refusal_is_shown_in_a_box(without_console, home):
    assert without_console("solve", "-") == (2, [f"standard input is closed\n\nThe log is {only_log(home)}"])


@pytest.mark.parametrize(("owner", "name", "status"), [(window, "run", 1), (MainMenuScene, "draw", 2)])
def test_a_fatal_error_is_shown_in_a_box_that_names_the_log(
    without_console, monkeypatch, home, owner, name, status
):
    monkeypatch.setattr(owner, name, lambda *_: 1 / 0)
    monkeypatch.setattr(MainMenuScene, "draw_backdrop", lambda *_: 1 / 0)
    ended, (box,) = without_console()
    (log,) = (log for log in (home / "logs").glob("*.log") if box.endswith(str(log)))
    assert ended == status
    assert "ZeroDivisionError" in box
    assert "1 / 0" in log.read_text()


def test_the_null_device_is_not_taken_for_a_terminal():
    command = [*COMMAND, "generate", "5x5", "--seed", "1", "--format", "png"]
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("arguments", [["--help"], ["generate", "99x99", "--seed", "1", "--format", "png"]])
def test_a_closed_pipe_is_quiet_for_help_and_for_bytes(arguments):
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
