"""Every example in docs/bots.md runs, and the command line's page names all that there is."""

import argparse
import doctest
import re
from pathlib import Path

import numpy as np
import pytest

from game import api
from game.cli.main import SUBCOMMANDS, _subcommand
from tests.support.bot_files import EXAMPLES, MANUAL
from tests.support.drawn import drawn

PROJECT = Path(__file__).parents[2]
COMMAND_LINE = (PROJECT / "docs" / "command-line.md").read_text(encoding="utf-8")
FIVE_LINES, LOOKING_AHEAD, HUNT, WHOLE_RUN = EXAMPLES


def played(example, match, moves=400):
    exec(example, names := {})
    for _ in range(moves):
        if match.outcome == "unfinished":
            match.play(names["move"](match.clone()))
    return match.outcome


def test_looking_ahead_wins_where_the_five_line_bot_is_caught():
    match = api.start("descent", level=2, seed=3)
    assert (played(FIVE_LINES, match.clone()), played(LOOKING_AHEAD, match)) == ("caught", "won")


def test_the_sample_observation_is_real():
    sample = re.search(r"```pycon\n(.*?)```", MANUAL, flags=re.DOTALL)[1]
    results = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(sample, {"api": api}, "", None, 0)
    )
    assert (results.attempted, results.failed) == (4, 0)


def test_the_hunt_and_the_whole_run_play(capsys):
    exec(HUNT + FIVE_LINES + WHOLE_RUN, names := {})
    assert names["hunt"].observe()["tick"] == 600
    assert names["run"].observe()["score"] > 0
    assert len(capsys.readouterr().out.splitlines()) == 2


def test_every_key_of_rush_and_of_a_hunt_is_named():
    keys = {*api.start("rush", seed=1).observe(), *api.start_hunt(seed=1).observe()}
    assert {key for key in keys if f"`{key}`" not in MANUAL + COMMAND_LINE} == set()


def test_every_command_flag_and_move_of_a_boss_is_named():
    for name in SUBCOMMANDS:
        _subcommand(name).add_arguments(parser := argparse.ArgumentParser())
        assert re.search(rf"labyrun \[?{name}\b", COMMAND_LINE)
        assert {*re.findall(r"--[\w-]+", parser.format_help())} <= {*re.findall(r"--[\w-]+", COMMAND_LINE)}
    source = "".join(
        file.read_text(encoding="utf-8") for file in (PROJECT / "game/rules/bosses").glob("*.py")
    )
    moves = re.findall(r'BossMoved\("(\w+)"', source)
    assert moves
    assert [move for move in moves if f"`boss_{move}`" not in COMMAND_LINE] == []


@pytest.fixture
def match():
    match = api.Match(drawn("S    X"), lives=1)
    match.step_cell("right")
    return match


def test_a_route_may_pass_the_flame_or_begin_beside_it(match):
    routes = [(0, 0), (0, 1), (0, 2)], [[0, 0]], np.array([[0, 1], [0, 2]]), [(0, 1)], [], None
    assert [match.way_along(route) for route in routes] == ["right", "left", "right", None, None, None]
    with pytest.raises(api.InputError, match=r"\(0, 3\), is not beside the flame's, \(0, 1\)"):
        match.way_along([(0, 3)])


def test_solve_takes_an_observations_lists(match):
    seen = match.observe()
    assert api.solve(match.maze, start=seen["player"], goals=seen["goals"]) == [(0, n) for n in range(1, 6)]


def test_marks_add_up_and_a_clones_are_its_own(match):
    match.mark({(0, 0): 3, (0, 1): (0, 0), (0, 2): 0.256})
    match.clone().mark([(0, 4)])
    match.mark([[0, 3]], "green")
    assert [*match.marks.values()] == [("blue", "3"), ("blue", ""), ("blue", "0.26"), ("green", "")]
    for cells, colour, cause in ((0, 1), "blue", "a cell is two"), ([], "gold", "choose from blue"):
        with pytest.raises(api.InputError, match=cause):
            match.mark(cells, colour)


@pytest.mark.parametrize("move", ["north", "", 3, True, (0, 1), ["up", "left"], ("up", "fly"), {"up": 1}])
def test_nonsense_is_not_a_move(match, move):
    with pytest.raises(api.InputError, match="is not a move"):
        match.play(move)


def test_a_move_presses_its_buttons():
    match = api.start("descent", level=9, seed=1, prove=False)
    events = match.play(["dash", np.str_(match.legal_moves()[0]), "blaze"])
    assert {"dash_refused", "blaze_refused"} <= {*events}


def test_threats_are_the_hunters_that_can_catch_and_calm_has_none():
    maze = api.generate(9, 5, seed=1, braid=0.5)
    hunted, calm = api.start(maze), api.start(maze, calm=True)
    for _ in range(30):
        if not hunted.threats:
            hunted.step_cell(hunted.legal_moves()[0])
    assert hunted.threats == [tuple(map(round, hunted.observe()["enemies"][0]))]
    assert (played(FIVE_LINES, calm), calm.threats, calm.observe()["enemies"]) == ("won", [], [])
    assert calm.score == calm.observe()["score"] > 0
    assert api.start("descent", seed=1, level=2, prove=False, calm=True).observe()["enemies"] == []
