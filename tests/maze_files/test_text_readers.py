import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import InputError
from game.formats.level_file import dump_level
from game.maze.grid import Maze
from game.maze_files.readers import read_maze
from game.rules.level import Level
from tests.support.maze_samples import SAMPLES, TILES

BLOCKS, THIN = Maze.from_blocks(TILES), Maze.from_walls(TILES)
EXPECTED = {
    "commas.csv": ("matrix", BLOCKS, None, ()),
    "packed.txt": ("matrix", BLOCKS, None, ()),
    "pasted.txt": ("matrix", BLOCKS, None, ()),
    "characters.txt": ("chars", BLOCKS, (5, 3), ((5, 5),)),
    "dots.lay": ("chars", BLOCKS, (5, 3), ((5, 5),)),
    "grid.map": ("movingai", BLOCKS, None, ()),
    "posts.txt": ("drawing", THIN, None, ()),
    "micromouse.txt": ("drawing", THIN, (2, 0), ((0, 2), (0, 3))),
}
SAVED_AS = {
    "is": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "no final newline": lambda text: text.rstrip().encode(),
    "title": lambda text: f"Maze 1\n======\n\n{text}\nThe end.\n".encode(),
    "fenced": lambda text: f"```\n{text}```\n".encode(),
    "in a message": lambda text: f"Hi all,\n\nTry this one:\n\n```text\n{text}```\n\nHave fun!\n".encode(),
    "in tildes": lambda text: f"## My maze\n\n~~~~\n{text}~~~~\n".encode(),
    "double-spaced": lambda text: text.replace("\n", "\n\n").encode(),
    "indented": lambda text: "".join(f"    {line}  \n" for line in text.splitlines()).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
}


def read(text, **options):
    return read_maze(text.encode(), **options)


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_reads_the_same_however_it_was_saved(name, saved_as):
    found = read_maze(SAVED_AS[saved_as]((SAMPLES / name).read_text()))
    assert (found.format, found.maze, found.start, found.goals) == EXPECTED[name]


@pytest.mark.parametrize(
    "text",
    [
        "1;0;1;\n0;0;1;\n",
        "1\t0\t1\n0\t0\t1",
        "1,  0, 1,\n0, 0,  1,",
        " 1  0  1\n 0  0  1",
        '"1","0","1"\n"0","0","1"',
        "sep=;\na;b;c\n1;0;1\n;;\n0;0;1",
        "0,1,2\n1,0,1\n0,0,1",
        ",1,0,1\n,0,0,1",
        "2 3\n101\n001",
        "3x2\n101\n001",
        "2026-01-31\n1 0 1\n0 0 1",
        "Start (1,1), goal [0, 1]\n1 0 1\n0 0 1",
        "# rows\n1 0 1  # top\n0 0 1",
        "1.000e+00 0.000e+00 1.000e+00\n0.0 0.0 1.0",
        "| 1 | 0 | 1 |\n|---|---|---|\n| 0 | 0 | 1 |",
        "1E+00,0E+00,1E+00\n\uff10,\uff10,\uff11",
        "[[1,0,1],[0,0,1]]",
        "grid = [[1, 0, 1], [0, 0, 1]]\nprint(solve(grid), len(grid[0]))",
        "[1, 0, 1]\n[0, 0, 1]",
        "[[1 0 1]\n [0 0 1]]",
        "maze = np.array([[1, 0,\n 1], [0, 0, 1]], dtype=np.uint8)\nstart = (0, 1)",
        "moves = [(0, 1), (-1, 0)]\nmaze = ((1, 0, 1), (0, 0, 1))",
        "int[][] maze = new int[][] {\n new int[] {1, 0, 1},\n new int[] {0, 0, 1} };",
        "static int m[10][11] = { /* row 0 */ {1,0,1}, /* row 1 */ {0,0,1}, };",
        "int m[] = {1,0,1,\n0,0,1};",
        "let m: Vec<Vec<u8>> = vec![vec![1, 0, 1], vec![0, 0, 1]];",
        "maze = ['101', '001']",
        "maze = [['1', '0', '1'], ['0', '0', '1']]",
        "M = [1 0 1; 0 0 1];",
    ],
)
def test_matrices_as_people_have_them(text):
    assert read(text).maze.tiles() == ["101", "001"]


@pytest.mark.parametrize("side", [10, 11])
@pytest.mark.parametrize("separator", ["", " "])
def test_a_size_line_made_of_ones_and_zeros_is_no_row(side, separator):
    rows = (separator.join("0" * side) + "\n") * side
    for heading in f"{side} {side}", str(side):
        assert read(f"{heading}\n{rows}").maze.tiles() == ["0" * side] * side


def test_a_row_that_looks_like_a_size_is_a_row():
    assert read("1 1\n0 0").maze.tiles() == ["11", "00"]


def test_the_wall_value_can_be_zero_and_marks_stay_open():
    found = read("S 1 0\n0 1 G", wall=0)
    assert (found.maze.tiles(), found.start, found.goals) == (["001", "100"], (0, 0), ((1, 2),))
    assert "0 is wall" in found.assumed


@pytest.mark.parametrize(
    "text",
    [
        "████\ns  █\n█ e\n████",
        "####\nA  #\n# b\n####",
        "%%%%\np  %\n% .\n%%%%",
        "####\nS..#\n#.G.\n####",
        "XXXX\nP..X\nX.E.\nXXXX",
        "# # # #\nS . . #\n# . G .\n# # # #",
        "4 4\n####\nS  #\n# G\n####",
    ],
)
def test_character_maps_as_people_have_them(text):
    found = read(text)
    assert found.maze.tiles() == ["1111", "0001", "1000", "1111"]
    assert (found.start, found.goals) == ((1, 0), ((2, 2),))


def test_a_drawing_may_have_doors_and_leave_out_posts():
    found = read("+  +-----+\n|        |\n+--+--+  +\n|\n+--------+")
    assert found.maze.tiles() == ["1111111", "1000001", "1111101", "1000001", "1111111"]
    assert found.ends() == ((0, 0), ((1, 2),))


def test_a_level_gives_its_maze_start_and_exit():
    printed = {"level": 1, "tiles": TILES, "start": [2, 1], "exit": [2, 2], "keys": [[0, 1]]}
    for data in dump_level(Level(THIN, (2, 1), (2, 2))), json.dumps(printed).encode():
        found = read_maze(data)
        assert (found.format, found.maze, found.start, found.goals) == ("level", THIN, (2, 1), ((2, 2),))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("Dear diary", "found no maze"),
        ("1 0 1\n0 1\n1 1 1", "line 2: this row has 2 values, but line 1 has 3"),
        ("1 l 1\n0 0 1\n1 1 1", "line 1: 'l' is not 0 or 1"),
        ("1 0 1\n0 0 1\n1 2 1", "line 3: '2' is not 0 or 1"),
        ("#DIV/0!,0,1\n1,0,1", "line 1: '#DIV/0!' is not 0 or 1"),
        ("1,0,1\n####,0,1", "line 2: '####' is not 0 or 1"),
        ("ends ((1,1), (0,1))\n101\n001", "line 2: .* outside the matrix"),
        ("1,0,1\n1,,1", "line 2: a value is missing"),
        ("1,0,1\n,1,0,1", "line 2: .* same column"),
        ("1,0;0,0\n0,0;1,0", "line 1: '1,0' is not 0 or 1"),
        ("3 3\n1 0 1\n0 0 1", "line 1: .* nor the size of the 2 rows"),
        ("101\nnext\n001", "line 2"),
        ("111\n101\n111\n\n111\n101\n111", "line 5: a second maze"),
        ("a = [[1,0],[0,1]]\nb = [[0,0],[0,1]]", "line 2: a second matrix"),
        ("a = [[1,0],\n[0,1],", "line 1: .* never closed"),
        ("a = [[1,0],\n0,0,\n[0,1]]", "line 3: .* outside the brackets"),
        ("a = [[1,0],\n[0,1]] ,\n[0,0]]", "line 3: .* outside the matrix"),
        ("int m[2][3] = {1,0,1,0,0,1};", "line 1"),
        ("1 0 \x1b[2J 1 1\n1 0 1 1 1", r"line 1: '\\x1b\[2J'"),
        ("#####\n#S S#\n#####", "line 2: 'S' is a second start"),
        ("#####\n#SEG#\n#####", "line 2: both 'E' and 'G'"),
        ("#####\n#S?.#\n#=.~#\n#####", "line 3: '=' could be the start or the goal"),
        ("#####\n#S..#\nTwo\n#..G#\n#.  #\n#####", "line 3: 'Two' is a word"),
        ("#####\n#\tG#\n#####", r"line 2: '\\t'"),
        ("#####\n#S  G#\n#####", "line 2: this row has 6 tiles"),
        ("#####\n#SG#\n#####", "line 2: this row has 4 tiles"),
        ("#...#\n#..\n#...#", "line 2: this row has 3 tiles"),
        ("S #\n#  \n\n #G\n#", "line 3: this blank line"),
        ("+--+--+\n|     |\n+--+- +", "line 3: between two posts"),
        ("+--+--+\n|   | |\n+--+--+", "line 2: a | does not line up"),
        ("+--+--+\n|     |\n+--+  +\n|     |", "line 4: .* bottom wall"),
        ("+--+--+\n|     |\n|     |\n+--+--+", "line 3: .* take turns"),
        ("type octile\nheight 2\nwidth 2\nmap\n..", "line 5: the map ends after 1 rows"),
        ("type octile\nheight 1\nwidth 2\nmap\n.?", "line 5: '\\?'"),
        ("<svg></svg>", "neither its size nor a viewBox"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text).ends()


@pytest.mark.parametrize(
    "make",
    [
        lambda tiles: "0 " * tiles,
        lambda tiles: "0\n" * tiles,
        lambda tiles: "#" * tiles,
        lambda tiles: "+-" * (tiles // 2) + "+\n|\n" + "+-" * (tiles // 2) + "+",
        lambda tiles: f"type octile\nheight 1\nwidth {tiles}\nmap\n" + "." * tiles,
    ],
)
def test_the_limit_is_4001_tiles(make):
    tiles = read(make(4001)).maze.tiles()
    assert max(len(tiles), len(tiles[0])) == 4001
    for too_many in 4002, 500_000:
        with pytest.raises(InputError, match="limit is 4001x4001"):
            read(make(too_many))


def assert_read_or_refused(data):
    with contextlib.suppress(InputError):
        found = read_maze(data)
        assert all(map(found.maze.is_open, [*found.goals, *filter(None, [found.start])]))


PIECES = [*"01 \n\n\t,;[]{}()\"'#%.+-|oSGPx²٣=/*", "+--+", "1 0 1\n", "type octile\n", "height 1\n", "map\n"]


@settings(max_examples=600)
@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join).map(str.encode))
def test_no_input_gives_a_traceback(data):
    assert_read_or_refused(data)


@settings(max_examples=600)
@given(
    st.sampled_from(list(EXPECTED)),
    st.lists(st.tuples(st.integers(0, 250), st.integers(0, 9), st.sampled_from(["", *PIECES])), max_size=3),
)
def test_no_damage_to_a_sample_gives_a_traceback(name, edits):
    text = (SAMPLES / name).read_text()
    for at, length, piece in edits:
        text = text[: at % len(text)] + piece + text[at % len(text) + length :]
    assert_read_or_refused(text.encode())
