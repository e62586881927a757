"""A small file of each kind that people bring, with its answer."""

import json
from pathlib import Path

import pytest

from game import api
from game.maze_files.readers import read_playable
from game.rules.level import Level

FILES = Path(__file__).parent / "ordinary"
ANSWERS = json.loads((FILES / "answers.json").read_text())


@pytest.mark.parametrize("name", ANSWERS)
def test_a_file_is_solved_with_no_flags(name):
    assert len(api.solve(api.read(FILES / name))) - 1 == ANSWERS[name]["steps"]


def test_letters_that_custom_gets_the_wrong_way_round_are_asked_about():
    path = FILES / "letters-p-wall-b-floor.txt"
    with pytest.raises(api.InputError, match="--wall p"):
        api.read(path)
    assert len(api.solve(api.read(path, wall="p"))) - 1 == 12


@pytest.mark.parametrize("name", ["thin-walls-137.png", "own-svg-rasterised.png"])
def test_resized_thin_walls_give_a_perfect_maze_of_20_by_12(name):
    maze = api.Maze.from_walls(api.read(FILES / name).maze.tiles())
    assert (maze.width, maze.height) == (20, 12)
    assert sum(len(maze.neighbours(cell)) for cell in maze.open_cells()) == 2 * (20 * 12 - 1)


@pytest.mark.parametrize("comment", ["// mine\n", "# mine {1}\n\n", "/* two\nlines */ "])
def test_a_level_may_open_with_a_comment(tmp_path, comment):
    path = tmp_path / "mine.level"
    path.write_text(comment + (FILES / "comment-first.level").read_text())
    assert len(api.solve(api.read(path))) - 1 == 12
    level = read_playable(path)
    assert isinstance(level, Level)
    assert len(level.hunters) == 4


@pytest.mark.parametrize("read", [api.read, read_playable])
@pytest.mark.parametrize(
    ("name", "named"),
    [
        ("typo-enemy.level", '"enemy"'),
        ("format-missing.level", '"format"'),
        ("clear-units.level", "clear_units"),
    ],
)
def test_a_faulty_level_is_refused_and_never_read_as_a_bare_maze(read, name, named):
    with pytest.raises(api.InputError, match=f"{name}: .*{named}"):
        read(FILES / name)
