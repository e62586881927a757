import io
import itertools
import sys
import time
from contextlib import closing

import pytest

from game.cli.console import ProgressLine
from game.maze_files.readers import read_maze
from tests.support.cli import labyrun
from tests.support.maze_samples import build


def as_matrix(maze):
    return "".join(" ".join(row) + "\n" for row in maze.tiles())


def test_the_default_is_a_kruskal_matrix_from_a_reported_seed():
    result = labyrun("generate", "7x4")
    assert result.stdout == as_matrix(build(7, 4, "kruskal", int(result.stderr.removeprefix("seed "))))


@pytest.mark.parametrize(("typed", "name"), [("Depth-First", "dfs"), ("recursive_division", "division")])
def test_algorithms_go_by_their_usual_names(typed, name):
    result = labyrun("generate", "7x4", "--seed", 0, "--algorithm", typed, "--braid", 0.5)
    assert (result.stdout, result.stderr) == (as_matrix(build(7, 4, name, 0, 0.5)), "")


@pytest.mark.parametrize(
    ("name", "flags", "found_as"),
    [("a.png", [], "png"), ("a.maze", [], "drawing"), ("a.txt", ["--format", "chars"], "chars")],
)
def test_the_extension_picks_the_format_unless_the_flag_does(tmp_path, name, flags, found_as):
    assert labyrun("generate", "7x4", "--seed", 1, "-o", tmp_path / name, *flags).stdout == ""
    found = read_maze(tmp_path / name)
    assert (found.format, found.maze.tiles()) == (found_as, build(7, 4).tiles())


def test_an_svg_says_how_to_make_it_again():
    assert "7×4, Kruskal, seed 9" in labyrun("generate", "7x4", "--seed", 9, "--format", "svg").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["2001x5"], "1 to 2000 cells"),
        (["big"], "WIDTHxHEIGHT"),
        (["5x5", "--braid", "2"], "from 0 to 1"),
        (["5x5", "--algorithm", "magic"], "wilson"),
    ],
)
def test_a_refusal_leaves_an_existing_file_alone(tmp_path, arguments, message):
    path = tmp_path / "maze.txt"
    path.write_text("precious")
    result = labyrun("generate", *arguments, "-o", path)
    assert (result.returncode, path.read_text()) == (2, "precious")
    assert message in result.stderr


@pytest.mark.parametrize("is_terminal", [True, False])
def test_long_work_shows_progress_on_a_terminal_only(monkeypatch, is_terminal):
    screen = io.StringIO()
    screen.isatty = lambda: is_terminal
    monkeypatch.setattr(sys, "stderr", screen)
    monkeypatch.setattr(time, "monotonic", itertools.count().__next__)
    steps = iter(range(120_000))
    with closing(ProgressLine()) as progress:
        progress.run(steps, "Working", 200_000)
    shown = [line.strip() for line in screen.getvalue().split("\r")]
    assert shown == (
        ["", "Working... 0%", "Working... 25%", "Working... 50%", "", ""] if is_terminal else [""]
    )
    assert next(steps, None) is None
