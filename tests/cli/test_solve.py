import json
import subprocess
import sys

import pytest

from tests.support.cli import COMMAND, labyrun
from tests.support.maze_samples import SAMPLES

SIX = SAMPLES / "six-by-six.txt"
UTF8 = {"PYTHONIOENCODING": "utf-8"}


def test_the_classic_exercise():
    result = labyrun("solve", SIX, env=UTF8)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.splitlines() == [
        "(1,1) → (2,1) → (3,1) → (3,2) → (4,2) → (4,3) → (4,4)",
        "6 steps",
        "",
        *["######", "#S  ##", "#*#  #", "#** ##", "##**G#", "######"],
        "",
        "Format: 0/1 matrix, 6x6 tiles; 1 is wall",
        "Start: (1,1), the first open cell",
        "Goal: (4,4), the last open cell",
        "Search: bfs, 11 cells expanded",
    ]


def test_a_console_without_the_arrow_gets_ascii(tmp_path):
    (tmp_path / "maze").write_text("████\n█SE█\n████", encoding="utf-8")
    result = labyrun("solve", tmp_path / "maze", env={"PYTHONIOENCODING": "ascii"})
    assert (result.returncode, result.stdout.splitlines()[:2]) == (0, ["(1,1) -> (1,2)", "1 step"])


@pytest.mark.parametrize("search", ["bfs", "bidirectional", "astar"])
def test_the_nearest_goal_wins(search):
    result = labyrun("solve", SAMPLES / "micromouse.txt", "--json", "--search", search)
    path = [[2, 0], [1, 0], [0, 0], [0, 1], [1, 1], [1, 2], [0, 2]]
    printed = json.loads(result.stdout)
    assert printed == {"steps": 6, "path": path, "expanded": printed["expanded"]}
    assert f"Search: {search}, {printed['expanded']} cells expanded" in result.stderr
    assert "the nearest of (0,2) (0,3), as marked" in result.stderr


def test_flags_beat_marks_and_the_wall_can_be_zero():
    result = labyrun(
        "solve", "-", "--wall", 0, "--start", "1,1", "--goal", "0,0", "--json", input="1 1 S\n0 1 G"
    )
    assert json.loads(result.stdout)["path"] == [[1, 1], [0, 1], [0, 0]]


def test_gaps_are_the_ends_unless_the_corners_are_asked_for():
    maze = "#####\n#....\n....#\n#####"
    auto, corners = (
        labyrun("solve", "-", "--json", *flags, input=maze) for flags in ([], ["--ends", "corners"])
    )
    assert (json.loads(auto.stdout)["steps"], json.loads(corners.stdout)["steps"]) == (5, 3)
    assert "Start: (1,4), a gap in the outer wall" in auto.stderr


@pytest.mark.parametrize(
    ("flags", "path"),
    [
        (["--order", "row,col", "--count-from", "0"], [[1, 1], [1, 2]]),
        (["--order", "x,y", "--count-from", "1"], [[0, 0], [1, 0]]),
        (["--start", "2,2", "--goal", "2,1"], [[2, 2], [2, 1]]),
    ],
)
def test_flags_settle_ends_that_are_in_doubt(flags, path):
    maze = "0 0 0\n0 0 0\n0 0 0\nstart 1 1\ngoal 1 2"
    refused = labyrun("solve", "-", input=maze)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "--order x,y --count-from 1 for (0,0) to (1,0)" in refused.stderr
    assert json.loads(labyrun("solve", "-", "--json", *flags, input=maze).stdout)["path"] == path


@pytest.mark.skipif(sys.platform == "win32", reason="a name cannot hold a control character there")
@pytest.mark.parametrize(
    "content", [b"0 0\n0 0\nstart 9 9", b"GIF89a", b"<svg", b'{"format": "labyrun-level"}']
)
def test_a_message_spells_out_the_control_characters_of_a_name(tmp_path, content):
    path = tmp_path / "a\x1b[2J\n.txt"
    path.write_bytes(content)
    assert "a\\x1b[2J\\n.txt: " in labyrun("solve", path).stderr


def test_no_path_is_exit_1():
    plain, as_json = (labyrun("solve", "-", *flags, input="0 1\n1 0") for flags in ([], ["--json"]))
    assert (plain.returncode, plain.stdout.splitlines()[0]) == (1, "No path exists from (0,0) to (1,1).")
    assert (as_json.returncode, json.loads(as_json.stdout)) == (
        1,
        {"steps": None, "path": None, "expanded": 1},
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([SIX, "--start", "0,0"], "the start (0,0) is on a wall"),
        ([SIX, "--goal", "9,1"], "the goal (9,1) is off the map"),
        ([SIX, "--goal", "north"], "ROW,COL"),
        ([SIX, "-o", "route.jpg"], ".png or .svg"),
        (["missing.txt"], "cannot read missing.txt"),
        (["-"], "no open cell"),
    ],
)
def test_bad_input_is_exit_2_with_its_cause(arguments, message):
    result = labyrun("solve", *arguments, input="1 1\n1 1")
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(("name", "opening"), [("route.png", b"\x89PNG"), ("route.svg", b"<svg")])
def test_a_picture_needs_no_display_and_prints_no_banner(tmp_path, name, opening):
    bare = {"SDL_VIDEODRIVER": "none", "PYGAME_HIDE_SUPPORT_PROMPT": None}
    result = labyrun("solve", SIX, "--json", "-o", tmp_path / name, env=bare)
    assert json.loads(result.stdout)["steps"] == 6
    assert (tmp_path / name).read_bytes().startswith(opening)


def test_the_picture_never_replaces_the_maze(tmp_path):
    maze = tmp_path / "maze.png"
    labyrun("generate", "4x3", "-o", maze)
    before = maze.read_bytes()
    assert labyrun("solve", maze, "-o", maze).returncode == 2
    assert maze.read_bytes() == before


def test_the_picture_never_replaces_a_maze_that_comes_by_redirection(tmp_path):
    maze = tmp_path / "maze.png"
    labyrun("generate", "4x3", "-o", maze)
    before = maze.read_bytes()
    with maze.open("rb") as redirected:
        result = labyrun("solve", "-", "-o", maze, stdin=redirected)
    assert (result.returncode, maze.read_bytes()) == (2, before)
    assert "same file as the input" in result.stderr


def test_a_long_route_is_printed_whole_and_its_map_is_left_out():
    winding = "\n".join(["0" * 999, "1" * 998 + "0", "0" * 999, "0" + "1" * 998] * 6 + ["0" * 999])
    route, steps, _, advice, *_ = labyrun("solve", "-", input=winding, env=UTF8).stdout.splitlines()
    assert steps == f"{route.count(' → ')} steps" == "12998 steps"
    assert "too large" in advice
    assert "-o" in advice


def test_a_closed_pipe_ends_quietly(tmp_path):
    (tmp_path / "maze").write_text("\n".join(["0" * 4000] * 2))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "solve", tmp_path / "maze"], **pipes) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
