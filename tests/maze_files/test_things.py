"""Symbols beyond wall, floor and ends: what is floor, what is asked about, and what the flags settle."""

import random
from contextlib import suppress

import networkx
import pytest
from PIL import ImageDraw

from game import api
from game.maze_files.hints import AmbiguousError
from game.maze_files.maze_file import Thing
from tests.maze_files.further_styles import objects, postless, route_of, routed, sided, things, tiled
from tests.maze_files.picture_styles import painted, saved
from tests.maze_files.random_mazes import Puzzle, puzzle

CHASE = "%%%%%%%\n%o...G%\n%.% %.%\n%P...G%\n%%%%%%%"


def read(text, **hints):
    return api.read(text.encode(), **hints)


def test_pellets_and_ghosts_are_floor_and_no_exits():
    found = read(CHASE)
    assert (found.start, found.goals, found.assumed) == (
        (3, 1),
        (),
        ("% is wall", "'.', 'G', 'o' count as floor"),
    )
    assert [found.things[cell] for cell in ((1, 1), (1, 2), (1, 5))] == [
        Thing.PRIZE,
        Thing.PELLET,
        Thing.HUNTER,
    ]
    assert len(found.things) == 11


@pytest.mark.parametrize(
    ("text", "goals"),
    [
        ("%%%%%%\n%P G.%\n%%%%%%", [(1, 4)]),
        ("######\n#P..G#\n######", [(1, 4)]),
        ("%%%%%%\n%. P.%\n%%%%%%", [(1, 1), (1, 4)]),
        ("1111111\n1PGC0E1\n1111111", [(1, 5)]),
        ("#########\n#S E E G#\n#########", [(1, 7)]),
    ],
)
def test_which_of_several_symbols_is_the_goal(text, goals):
    assert list(read(text).goals) == goals


def test_a_start_on_the_last_open_cell_heads_for_the_first():
    assert read("#####\n#..S#\n#####").ends() == ((1, 3), ((1, 1),))


@pytest.mark.parametrize(
    "text",
    [
        "#######\n#S....#\n#XXXX.#\n#G....#\n#######",
        "1111111\n1S00001\n1222201\n1G00001\n1111111",
        "=======\n|S....|\n|====.|\n|G....|\n=======",
        "🧱🧱🧱🧱🧱🧱🧱\n🧱🐭⬜⬜⬜⬜🧱\n🧱🌲🌳🌲🌳⬜🧱\n🧱🧀⬜⬜⬜⬜🧱\n🧱🧱🧱🧱🧱🧱🧱",
    ],
)
def test_what_could_be_a_second_wall_is_asked_about_and_either_answer_is_taken(text):
    with pytest.raises(AmbiguousError, match="--wall") as refusal:
        read(text)
    as_floor, as_wall = (read(text, **hints).maze for hints in refusal.value.choices.values())
    assert as_wall.tiles() == ["1111111", "1000001", "1111101", "1000001", "1111111"]
    assert as_floor.open_count() > as_wall.open_count()


@pytest.mark.parametrize("seed", range(100))
def test_a_wall_a_start_and_a_goal_settle_any_grid(seed):
    dice = random.Random(seed)
    wall, *others = dice.sample("#%*X@=~+-|_.oOSGPEABCTWkqz0123456789", dice.randint(2, 9))
    width, height = dice.randint(4, 12), dice.randint(4, 9)
    rows = [[dice.choice([wall, *dice.choices(others, k=2)]) for _ in range(width)] for _ in range(height)]
    rows[0][0], rows[-1][-1], rows[1][1] = others[0], others[0], wall
    tiles = ["".join("01"[symbol == wall] for symbol in row) for row in rows]
    found = read("\n".join(map(dice.choice(["", "", " ", ","]).join, rows)), wall=wall)
    maze, steps = Puzzle(tiles, (0, 0), (height - 1, width - 1), "corners"), None
    with suppress(networkx.NetworkXNoPath):
        steps = maze.steps
    route = api.solve(found, start=maze.start, goals=[maze.goal])
    assert (found.maze.tiles(), route and len(route) - 1) == (tiles, steps)


def test_a_title_as_long_as_the_rows_is_no_row_when_the_wall_is_given():
    assert read("Maze\n░░█░\n░█░░\n░░░█\n4 12", wall="█").maze.tiles() == ["0010", "0100", "0001"]


def test_a_way_out_through_the_right_wall_may_have_lost_its_spaces():
    rows = ["#######", "#S #  #", "## #", "#     #", "#######"]
    assert read("\n".join(rows)).ends() == ((1, 1), ((2, 6),))


def test_our_own_printed_solution_reads_back():
    found = read("+---+---+\n| S   * |\n+---+   +\n| G   * |\n+---+---+")
    assert (len(api.solve(found)) - 1, found.assumed) == (3, ("'*' counts as floor",))


def test_the_tips_of_a_route_in_a_picture_are_its_ends():
    maze = puzzle(random.Random(5), "inside", 9)
    picture = painted(maze, 2, 14)
    ImageDraw.Draw(picture).line([(8 * col + 1, 8 * row + 1) for row, col in route_of(maze)], "red", 3)
    found = api.read(saved(picture))
    assert found.marks == {maze.start, maze.goal}
    assert "the drawn route (red) counts as floor" in found.assumed


def test_colours_with_no_plain_role_are_floor_once_the_flags_say_so():
    maze = puzzle(random.Random(5), "corners", 9)
    data = saved(painted(maze, 8, 8, marks=("blue", "blue")))
    with pytest.raises(api.InputError, match=r"is coloured.*--wall, --start and --goal"):
        api.read(data)
    assert len(api.solve(api.read(data, wall=1), start=maze.start, goals=[maze.goal])) - 1 == maze.steps


TILED = '<map width="2" height="2" tilewidth="8" tileheight="8">{}</map>'
LAYER = '<layer name="a"><data encoding="csv">1,0,0,0</data></layer>'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("row,col,N,E,S,W\n0,0,1,0,0,1\n0,1,1,1,0,1\n1,0,0,0,1,1\n1,1,0,1,1,0", "cells disagree"),
        ("row,col,N,E,S,W\n0,0,1,0,0,1\n0,1,1,1,0,0\n1,0,0,0,1,1", "3 records of cells do not fill"),
        ("row,col,wall\n0,0,1.0\n0,1,0\n1,0,n/a\n1,1,1", "line 4: 'n/a' is not 0 or 1"),
        ("[" + '{"wall": true}, ' * 5 + '{"wall": false}]', "6 records of cells do not fill"),
        (TILED.format(LAYER * 2), "one layer"),
        (TILED.format(LAYER.replace("1,", "")), "damaged"),
        (TILED.format(LAYER)[:-20], "damaged"),
        ('<!DOCTYPE map [<!ENTITY a "1">]>' + TILED.format(LAYER.replace("1,", "&a;,")), "damaged"),
        (TILED.format(LAYER).replace('width="2"', 'width="9000"'), "limit is 4001"),
        ("+---+---+\n| X | X |\n+---+---+", "'X' could fill its cell"),
    ],
)
def test_a_refusal_names_the_true_cause(text, message):
    with pytest.raises(api.InputError, match=message):
        read(text)


@pytest.mark.parametrize("draw", [things, routed, postless, sided, objects, tiled])
def test_no_damage_gives_a_traceback(draw):
    dice = random.Random(1)
    for _ in range(12):
        data = draw(dice)[0]
        for _ in range(8):
            at = dice.randrange(len(data))
            piece = dice.choice([b"", *(bytes([byte]) for byte in b'01-|,"[]{}<\n\0 GP')])
            with suppress(api.InputError):
                found = api.read(data[:at] + piece + data[at + dice.choice([0, 1, 9, 9999]) :])
                assert all(map(found.maze.is_open, [*found.marks, *found.things]))


def test_a_spreadsheet_may_spell_the_flags_its_own_way():
    assert read("x;y;wall\n0;0;1,00\n1;0;FALSE\n0;1;0.0\n1;1;1.0E+00").maze.tiles() == ["10", "01"]


def test_a_list_of_enemies_beside_a_matrix_is_no_maze():
    enemies = ", ".join(f'{{"type": "bat", "x": {at}, "y": {at}}}' for at in range(5))
    assert read(f'{{"maze": [[1, 0, 1], [0, 0, 1]], "enemies": [{enemies}]}}').maze.tiles() == ["101", "001"]
