"""`api.start` on a maze that is not a campaign's."""

from dataclasses import replace

import pytest

from game import api
from game.cli.main import main
from game.formats.level_file import dump_level
from game.rules.tuning import Tuning
from tests.support.drawn import drawn

MAZE = api.generate(6, 5, seed=1, braid=1)
MARKED = api.MazeFile(MAZE, start=(4, 0), goals=((0, 5),))


def test_a_maze_is_played_from_corner_to_corner_against_a_minotaur():
    seen = api.start(MAZE).observe()
    assert (seen["tiles"], seen["player"], seen["goals"]) == (MAZE.tiles(), [0, 0], [[4, 5]])
    assert [hunter["kind"] for hunter in seen["hunters"]] == ["minotaur"]


def test_a_maze_file_is_the_same_level_as_an_object_a_path_or_a_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    api.write(MARKED, "mine", format="drawing")
    seen = api.start(MARKED).observe()
    assert (seen["player"], seen["exit"]) == ([4, 0], [0, 5])
    assert api.start("mine").observe() == api.start(tmp_path / "mine").observe() == seen


def test_a_level_file_is_played_whole_with_its_own_lives(tmp_path):
    level = replace(drawn("Smm 2X", has_corridors=True, tuning=Tuning(rekindle_ticks=45)), lives=5)
    (path := tmp_path / "mine.level").write_bytes(dump_level(level))
    match = api.start(str(path))
    assert (match.observe()["lives"], api.start(path, lives=2).observe()["lives"]) == (5, 2)
    assert "lit" in match.step("right", ticks=60)
    assert match.outcome == "won"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: api.start("missing.txt"), "missing.txt"),
        (lambda: api.start("descent"), "needs a seed"),
        (lambda: api.start(MAZE, level=2), "takes no level"),
        (lambda: api.start([[0, 1]]), "a path, a Maze or a MazeFile"),
        (lambda: api.start(api.read(b"0 1 0")), "no path leads"),
        (lambda: api.start(api.MazeFile(MAZE, (0, 0), ((1, 1), (9, 9)))), "off the map"),
    ],
)
def test_what_cannot_be_played_names_the_cause(call, cause):
    with pytest.raises(api.InputError, match=cause):
        call()


def test_a_printed_line_is_the_level_that_it_prints(tmp_path, capsys):
    assert main(["level", "1", "--campaign", "descent", "--seed", "7"]) == 0
    (path := tmp_path / "line.json").write_text(capsys.readouterr().out)
    assert api.start(path).observe() == api.start("descent", seed=7).observe()
