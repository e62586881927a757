"""Where a route begins and ends: what the file states, and gaps in its outer wall."""

import json

import pytest

from game import api
from game.maze_files.hints import AmbiguousError
from game.maze_files.readers import read_playable
from game.maze_files.write.writers import WRITERS
from tests.support.maze_samples import TILES

GRID = [list(map(int, row)) for row in TILES]
SPACED = "\n".join(map(" ".join, TILES))
DRAWN = "\n".join(TILES).replace("1", "#").replace("0", ".")
GAPS = ["111111111", "100010001", "101010101", "101000100", "101111101", "000010001", "111111111"]


def ends(text, **hints):
    start, goals = api.read(text.encode(), **hints).ends()
    return start, *goals


@pytest.mark.parametrize("maze", [SPACED, DRAWN, f"maze = {GRID}", f"rows = {DRAWN.splitlines()}"])
@pytest.mark.parametrize(
    "words",
    [
        "start = (5, 3)\ngoal = (1, 7)",
        "START_POS = [5, 3]  # here\nEND_POS = [1, 7]",
        "start: tuple[int, int] = (5, 3)\nend: tuple[int, int] = (1, 7)",
        "# start = (1, 1)\nstart = (5, 3)\ngoal = (1, 7)",
        "int start[2] = {5, 3}, finish[2] = {1, 7};",
        "pair<int, int> src = make_pair(5, 3);\npair<int, int> dest = make_pair(1, 7);",
        "int[] start = new int[]{5, 3};\nint[] destination = new int[]{1, 7};",
        "Point source(5, 3), target(1, 7);",
        "sx, sy, ex, ey = 3, 5, 7, 1",
        "start_row = 5\nstart_col = 3\ngoal_row = 1\ngoal_col = 7",
        "start = Cell(col=3, row=5)\ngoal = Cell(col=7, row=1)",
        "start = (3, 5)\ngoal = (7, 1)",
        "print(bfs(maze, (5, 3), (1, 7)))",
        "Start position: (5, 3)\nGoal position: (1, 7)",
        "The entrance is at 5,3 and the exit is at 1,7.",
        "start,5,3\ngoal,1,7",
        "S 5 3\nG 1 7",
        "x1, y1 = 3, 5\nx2, y2 = 7, 1",
        "let mazeStart: (usize, usize) = (5, 3);\nlet mazeEnd: [usize; 2] = [1, 7];",
        'start = ["5", "3"]\nend = ["1", "7"]',
        "[start]\nrow = 5\ncol = 3\n[goal]\nrow = 1\ncol = 7",
        "The mouse starts at row 5, column 3 and the cheese is at row 1, column 7.",
        "start 6 4\ngoal 2 8",
        "start:\n  row: 5\n  col: 3\ngoal:\n  row: 1\n  col: 7",
    ],
)
def test_stated_ends_are_used(maze, words):
    for text in f"{maze}\n{words}", f"{words}\n\n{maze}":
        assert ends(text) == ((5, 3), (1, 7))
        assert ends(text, ends="corners") == ((1, 1), (5, 7))


@pytest.mark.parametrize("maze", [SPACED, DRAWN, "\n".join(TILES)])
@pytest.mark.parametrize(
    "layout", ["7 9\n5 3\n1 7\n{}", "9 7\n{}\n5 3\n1 7", "{}\n5 3 1 7", "1\n7 9 5 3 1 7\n{}"]
)
def test_lines_of_bare_numbers_give_the_ends(maze, layout):
    assert ends(layout.format(maze)) == ((5, 3), (1, 7))


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("maze", [GRID, TILES, DRAWN, DRAWN.splitlines(), [list(row) for row in TILES]])
def test_json_may_have_several_goals_and_a_long_path(maze, indent):
    fields = {
        "path": [[3, 5]] * 17_000,
        "start": [5, 3],
        "maze": maze,
        "goals": [[1, 7], [5, 5]],
        "moves": [[0, 1], [1, 0]],
    }
    assert ends(json.dumps(fields, indent=indent)) == ((5, 3), (1, 7), (5, 5))


@pytest.mark.parametrize("goal", ["(rows - 2, cols - 2)", "(len(maze)-2, len(maze[0])-2)", "(-2, -2)"])
def test_an_end_may_count_from_the_far_side(goal):
    assert ends(f"maze = {GRID}\nstart = (3, 3)\ngoal = {goal}") == ((3, 3), (5, 7))


def test_a_benchmark_map_may_state_its_ends():
    grid = WRITERS["movingai"].write(api.MazeFile(api.Maze.from_blocks(TILES))).decode()
    assert ends(f"{grid}start 5 3\ngoal 1 7") == ((5, 3), (1, 7))


def test_one_stated_end_goes_with_a_mark_or_the_usual_other():
    assert ends(f"{DRAWN}\ngoal 1 7") == ((1, 1), (1, 7))
    assert ends(DRAWN.replace("#.#.#.#.#", "#.#S#.#.#") + "\ngoal 1 7") == ((2, 3), (1, 7))


def test_a_program_without_ends_states_none():
    code = "def solve(maze, start, end):\n    for step in range(start, 10, 2):\n        print(step, end='')\n"
    assert ends(f"{code}dx, dy = 0, 1\nstart = time.time()\nmaze = {GRID}") == ((1, 1), (5, 7))


@pytest.mark.parametrize(
    ("text", "flags", "hints", "meant"),
    [
        (
            f"{SPACED}\nstart 1 3\ngoal 5 5",
            "--order row,col for .* --order x,y",
            {"order": "x,y"},
            ((3, 1), (5, 5)),
        ),
        ("0 0 0\n0 0 0\n0 0 0\nstart 1 1\ngoal 2 2", "--count-from 1", {"count_from": 1}, ((0, 0), (1, 1))),
        (
            "m = [[1,0,0],[1,1,1],[0,0,1]]\nsrc = (0, 0)\ndest = (2, 2)",
            "--wall 0",
            {"wall": 0},
            ((0, 0), (2, 2)),
        ),
        (
            f'{SPACED}\nstart = {{"x": 5, "y": 3}}\nend = {{"x": 1, "y": 7}}',
            "--order",
            {"order": "row,col"},
            ((5, 3), (1, 7)),
        ),
    ],
)
def test_a_doubt_names_the_flag_that_settles_it(text, flags, hints, meant):
    with pytest.raises(AmbiguousError, match=flags) as refusal:
        ends(text)
    assert hints in refusal.value.choices.values()
    assert ends(text, **hints) == meant


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("start = (0, 0)\ngoal = (1, 7)", r"start that the file states, \(0,0\), is on a wall"),
        ("start = (1, 1)\ngoal = (40, 7)", r"goal that the file states, \(40,7\), is off the map"),
        ("start = (1, 1)\nstart = (5, 3)", "more than one start"),
        ('"start": 12', "not a pair of numbers"),
        ("5 3\n1 7\n3 3\n5 5", "lines of numbers"),
    ],
)
def test_unusable_ends_matter_only_to_those_who_bring_none(words, message):
    found = api.read(f"{SPACED}\n{words}".encode())
    with pytest.raises(api.InputError, match=f"{message}.*--start and --goal"):
        api.solve(found)
    assert api.solve(found, start=(1, 1), goals=[(1, 2)]) == [(1, 1), (1, 2)]


def test_a_file_to_play_is_refused_by_name_until_its_doubt_is_settled(tmp_path):
    path = tmp_path / "maze.txt"
    path.write_text(f"{SPACED}\nstart 1 3\ngoal 5 5")
    with pytest.raises(AmbiguousError, match=r"maze\.txt: .*--order") as refusal:
        read_playable(path)
    assert [read_playable(path, **hints).start for hints in refusal.value.choices.values()] == [
        (1, 3),
        (3, 1),
    ]


def test_a_file_may_say_that_zero_is_the_wall():
    assert api.read(b"// 1 = open, 0 = blocked\n1 1 0\n0 1 1").maze.tiles() == ["001", "100"]


@pytest.mark.parametrize("name", ["matrix", "csv", "chars", "movingai", "png"])
def test_two_gaps_are_the_ends_in_every_format(name):
    data = WRITERS[name].write(api.MazeFile(api.Maze.from_blocks(GAPS)))
    assert api.read(data).ends() == ((3, 8), ((5, 0),))
    assert api.read(data, ends="corners").ends() == ((1, 1), ((5, 7),))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("#####\n#...S\n....#\n#####", ((1, 4), (2, 0))),
        ("#####\n#..S#\n....#\n#####", ((1, 3), (2, 0))),
        ("#####\n#G...\n#...#\n#####", ((1, 4), (1, 1))),
        ("#####\n#...E\nE...#\n#####", ((1, 4), (2, 0))),
        (".###.\n#...#\n.....\n#...#\n.###.", ((2, 0), (2, 4))),
        ("#####\n#....\n#...#\n#####", ((1, 1), (2, 3))),
        ("#####\n#....\n....#\n##.##", ((1, 1), (3, 2))),
        ("..#\n#.#\n#..", ((0, 0), (2, 2))),
        ("+--+--+\n|     S\n+  +--+\n|     |\n+ E+--+", ((0, 1), (1, 0))),
        ("+--+--+\n|     |\n+  +--+\n\n+--+--+", ((1, 0), (1, 1))),
    ],
)
def test_gaps_stand_in_only_for_missing_ends_of_a_wall_that_is_otherwise_whole(text, meant):
    assert ends(text) == meant


def test_a_drawing_keeps_the_ends_of_its_gaps_when_written_again():
    found = api.read(b"+--+  +\n|     |\n+  +--+\n      |\n+--+--+")
    assert api.read(WRITERS["drawing"].write(found)).ends() == found.ends() == ((0, 1), ((1, 0),))
