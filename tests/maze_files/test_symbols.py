"""The roles of a grid's symbols, and the ways of typing a tile."""

import json
from contextlib import suppress

import pytest

from game import api
from game.maze_files.hints import AmbiguousError
from game.maze_files.write.writers import WRITERS
from tests.support.maze_samples import TILES, build


def typed(wall, floor, start=None, goal=None, between=""):
    grid = [[wall if tile == "1" else floor for tile in row] for row in TILES]
    grid[5][3], grid[1][7] = start or floor, goal or floor
    return "\n".join(between.join(row) for row in grid)


def read(text, **hints):
    return api.read(text.encode(), **hints)


@pytest.mark.parametrize(
    "text",
    [
        typed("W", "P", "S", "E"),
        typed("B", ".", "S", "G"),
        typed("#", "E", "S", "G"),
        typed("W", "F", "S", "G", ","),
        typed("#", " ", "o", "x"),
        typed("|", " ", "S", "G"),
        typed("╬", " ", "S", "G"),
        typed("#", " ", "S", "X"),
        typed("#", "0", "2", "3", " "),
        typed("X", "", "S", "G", ","),
        typed("1", "", "S", "G", ";"),
        typed("-1", "0", "S", "G", " "),
        typed("255", "0", "2", "3", ","),
        typed("wall", "path", "start", "goal", ","),
        typed("#", ".", "S", "G", "  "),
        typed('"#"', '"."', '"S"', '"G"', ","),
        typed("##", "  ", "S ", " G"),
        typed("██", "..", "SS", "GG"),
        typed("###", "   ", " S ", " G "),
        typed("[]", "  ", "S ", "G "),
        typed("🧱", "  ", "🐭", "🧀"),
        typed("⬛\ufe0f", "⬜\ufe0f", "🟢", "🔴"),
        typed("＃", "\u3000", "S", "G"),  # noqa: RUF001
        typed("\x1b[34m#\x1b[0m", " ", "S", "G"),
        "# 3 = start, 2 = exit\n" + typed("1", "0", "3", "2", " "),
        "grid:\n" + "".join(f"  - [{row}]\n" for row in typed("1", "0", "S", "G", ", ").split("\n")),
        ",0,1,2,3,4,5,6,7,8\n"
        + "".join(f"{at},{row}\n" for at, row in enumerate(typed("1", "0", "S", "G", ",").split("\n"))),
        "Maze\n----\n" + typed("#", "-", "S", "G"),
        "```\n" + typed("#", " ", "S", "G") + "\n```",
        "const maze = `\n" + typed("#", " ", "S", "G") + "\n`;",
        "String[] maze = {\n"
        + "".join(f'  "{row}", // row\n' for row in typed("#", " ", "S", "G").split("\n"))
        + "};",
        "".join(f'maze.append("{row}")\n' for row in typed("#", " ", "S", "G").split("\n")),
        "".join(f"maze.append({list(row)})\n" for row in typed("#", " ", "O", "X").split("\n")),
        "m = [" + ",\n".join(f'list("{row}")' for row in typed("#", " ", "S", "G").split("\n")) + "]",
        "char m[7][9] = {{" + typed("'#'", "' '", "'S'", "'G'", ", ").replace("\n", "},\n{") + "}};",
        "m = [[" + typed("1", "0", "'S'", "'G'", ", ").replace("\n", "],\n[") + "]]",
        "m = [[" + typed("W", "_", "S", "G", ", ").replace("\n", "],\n[") + "]]",
        json.dumps([list(row) for row in typed("🧱", "⬜", "🐭", "🧀").split("\n")]),
        json.dumps({"legend": ["#", "."], "name": "One", "maze": typed("█", " ", "S", "G").split("\n")}),
    ],
)
def test_a_maze_reads_the_same_in_any_symbols(text):
    found = read(text)
    assert (found.maze.tiles(), {found.start, *found.goals}) == (TILES, {(5, 3), (1, 7)})


def test_the_roles_are_reported():
    assert read(typed("TT", "..", "M.", "F.")).assumed == (
        "T is wall",
        "M is the start",
        "F is the goal",
        "2 characters a tile",
    )


@pytest.mark.parametrize(("wall", "floor"), [("true", "false"), ("false", "true"), ("True", "False")])
def test_the_outer_wall_shows_which_boolean_is_the_wall(wall, floor):
    assert read("[[" + typed(wall, floor, between=", ").replace("\n", "], [") + "]]").maze.tiles() == TILES


@pytest.mark.parametrize(
    ("text", "wall", "tiles"),
    [("YNYY\nYYNY\nNYYY", "N", ["0100", "0010", "1000"]), (typed("0", "1", between=" "), 0, TILES)],
)
def test_a_wall_in_doubt_is_asked_for(text, wall, tiles):
    with pytest.raises(AmbiguousError, match=f"--wall {wall}"):
        api.solve(read(text))
    assert read(text, wall=wall).maze.tiles() == tiles


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (typed("1", "0", "2", between=" "), "line 6: '2' is not 0 or 1"),
        (typed("1", "0", "l", "O", " "), "is not 0 or 1"),
        ("######\n#S...#\n#~~~.#\n#G...#\n######", "line 3: '~' could be wall or floor"),
        ("0 1 2 0\n3 0 2 1\n0 3 0 2\n1 1 0 0", "is not 0 or 1"),
        (typed("X", "O").replace("XXXXXXXXX", "xxxxxxxxx", 1), "line 1: 'x' could be wall or floor"),
        (typed("##", "  ", "SG"), "two marks share a tile"),
        ('a = ["####", "#..#", "####"]\nb = ["####", "#.##", "####"]', "line 2: a second maze"),
        ('[["#","#","#"],["#","..","#"],["#",".","#"],["#","#","#"]]', "line 1"),
        ('{"walls": [[0, 1], [1, 1], [2, 3], [4, 0]], "width": 5}', "line 1"),
        ("Dear diary,\nnothing happened today.\nNothing at all.", "found no maze"),
    ],
)
def test_symbols_with_no_plain_role_are_refused(text, message):
    with pytest.raises(api.InputError, match=message):
        read(text)


@pytest.mark.parametrize("pair", ["pb", "ox", "PW", "-=", "qw", "fw", "WP", "XO", "#-", "Qp"])
def test_a_maze_with_no_whole_outer_wall_is_read_the_right_way_round_or_asked_about(pair):
    for seed in range(8):
        tiles = build(4 + seed % 3, 4, seed=seed, braid=seed % 2 / 2).tiles()
        pierced = [row if at % 2 == 0 else f"0{row[1:-1]}0" for at, row in enumerate(tiles)]
        for rows in pierced, [row[1:-1] for row in tiles[1:-1]]:
            text = "\n".join(rows).replace("1", pair[0]).replace("0", pair[1])
            assert read(text, wall=pair[0]).maze.tiles() == rows
            with suppress(AmbiguousError):
                assert read(text).maze.tiles() == rows


def test_rows_of_floor_alone_are_not_skipped_as_text():
    found = read("ooooooo\nooooooo\no####oo\nooooooo", wall="#")
    assert found.maze.tiles() == ["0000000", "0000000", "0111100", "0000000"]


def test_marks_do_not_hide_that_zero_is_the_wall():
    with pytest.raises(AmbiguousError, match="--wall 0"):
        read(typed("0", "1", "2", "3", " "))


def test_underscores_show_the_posts_that_no_bar_does():
    maze = read(" _ _ _ _\n|   |  _|\n|  _    |\n|_ _|_ _|").maze
    assert (maze.width, maze.height) == (4, 3)


def test_a_finish_needs_no_start():
    assert read(typed("#", " ", goal="F")).ends() == ((1, 1), ((1, 7),))


def test_a_wall_symbol_must_be_in_the_maze():
    with pytest.raises(api.InputError, match="no 'Q' to be its wall"):
        read(typed("#", "."), wall="Q")


def test_a_map_that_is_larger_both_ways_keeps_its_tiles():
    rows = [row for row in typed("11", "00").split("\n") for _ in range(2)]
    assert read("\n".join(rows)).maze.tiles() == rows


def test_wide_tiles_can_be_kept_and_our_own_files_keep_them():
    wide = typed("11", "00").split("\n")
    assert read(typed("##", ".."), tile_pixels=1).maze.tiles() == wide
    assert api.read(WRITERS["chars"].write(api.MazeFile(api.Maze.from_blocks(wide)))).maze.tiles() == wide


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("     \n # # \n ### \n     \n", ["00000", "01010", "01110", "00000"]),
        ("###\n   \n###", ["111", "000", "111"]),
        ("  #####\n  # # #\n       \n  #####", ["11111", "10101", "00000", "11111"]),
        ("#####\n#   #\n### #\n\n#####", ["11111", "10001", "11101", "00000", "11111"]),
    ],
)
def test_a_corridor_may_be_a_row_of_spaces_alone(text, tiles):
    assert read(text).maze.tiles() == tiles


@pytest.mark.parametrize(
    "text",
    [
        "┌───┬───┐\n│   │   │\n│ ╷ ╵ ╷ │\n│ │   │ │\n│ └─┬─┘ │\n│   │   │\n└───┴───┘",
        "Maze\n════\n\n╔═══╦═══╗\n║   ║   ║\n║ ║ ║ ║ ║\n║ ║   ║ ║\n║ ╚═╦═╝ ║\n║   ║   ║\n╚═══╩═══╝",
        "┌─┬─┐\n│╷╵╷│\n│└┬┘│\n└─┴─┘",
        " _______\n|   |   |\n| |___| |\n|___|___|",
        json.dumps(
            ["+-+-+-+-+", "|   |   |", "+ + + + +", "| |   | |", "+ +-+-+ +", "|   |   |", "+-+-+-+-+"]
        ),
    ],
)
def test_line_art_is_a_drawing_of_thin_walls(text):
    assert read(text).maze == api.Maze.from_walls(TILES)


def test_a_lone_digit_is_a_mark_if_a_remark_says_so():
    found = read("// 9 is the goal\n" + typed("1", "0", None, "9", ","))
    assert (found.goals, "9 is the goal" in found.assumed) == (((1, 7),), True)
