import json
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__
from tests.support.cli import COMMAND, labyrun

NO_DISPLAY = {
    "SDL_VIDEODRIVER": None,
    "DISPLAY": None,
    "WAYLAND_DISPLAY": None,
    "PYGAME_HIDE_SUPPORT_PROMPT": None,
}


def lines(result):
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture
def proof(tmp_path):
    path = tmp_path / "proof.replay"
    return path, lines(labyrun("level", 2, "--seed", 7, "--proof", path))[0]


def test_version_and_help():
    assert labyrun("--version").stdout == f"labyrun {__version__}\n"
    for command in ("play", "level", "replay", "generate", "solve"):
        assert f"usage: labyrun {command}" in labyrun(command, "--help").stdout


def test_level_prints_a_line_a_level_whatever_the_hash_seed():
    first, second = (labyrun("level", "1-3", "--seed", -7, env={"PYTHONHASHSEED": seed}) for seed in "12")
    assert first.stdout == second.stdout
    levels = lines(first)
    assert [(each["level"], each["seed"], each["width"]) for each in levels] == [
        (1, -7, 9),
        (2, -7, 10),
        (3, -7, 11),
    ]
    assert {"tiles", "start", "exit", "keys", "enemies", "proof_ticks"} <= levels[0].keys()
    assert (len(levels[0]["tiles"]), len(levels[0]["tiles"][0]), levels[0]["enemies"][0]["kind"]) == (
        13,
        19,
        "minotaur",
    )


def test_a_proof_checks_and_traces(proof):
    path, level = proof
    (checked,) = lines(labyrun("replay", path, "--check"))
    assert (checked["outcome"], checked["ticks"], checked["score"] > 1000) == (
        "won",
        level["proof_ticks"],
        True,
    )
    trace = lines(labyrun("replay", path, "--trace"))
    assert [line["tick"] for line in trace] == list(range(1, level["proof_ticks"] + 1))
    assert (trace[0]["enemies"], trace[-1]["player"]) == ([level["enemies"][0]["cell"]], level["exit"])
    assert all(key in [line["player"] for line in trace] for key in level["keys"])


@pytest.mark.parametrize(("then", "outcome"), [("5.", "unfinished"), ("9000.", "caught")])
def test_check_plays_the_commands_rather_than_trusting_the_file(proof, then, outcome):
    path, _ = proof
    replay = json.loads(path.read_text())
    path.write_text(json.dumps(replay | {"seats": [f"{replay['seats'][0].split()[0]} {then}"]}))
    assert lines(labyrun("replay", path, "--check"))[0]["outcome"] == outcome


def test_timedemo_draws_a_frame_a_tick_with_no_display(proof, home):
    path, level = proof
    (timed,) = lines(labyrun("replay", path, "--timedemo", "--size", "640x480", env=NO_DISPLAY))
    assert timed["frames"] == level["proof_ticks"]
    assert 0 < timed["median_ms"] <= timed["p99_ms"] <= timed["max_ms"]
    assert not home.exists()


def test_a_printed_level_can_be_solved():
    solved = labyrun("solve", "-", "--json", input=labyrun("level", 3, "--seed", 1).stdout)
    assert json.loads(solved.stdout)["steps"] > 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("level 0", "from 1 to 9999"),
        ("level 5-2", "backwards"),
        ("level 1 --seed 1.5", "whole number"),
        ("level 1-2 --proof out", "single level"),
        ("level 1 --proof missing/out", "cannot write"),
        ("level 1 --difficulty brutal", "invalid choice"),
        ("replay missing", "cannot read"),
        ("replay walled.txt --check", "no whole Labyrun level or replay"),
        ("play --maze walled.txt", "no path"),
        ("play --maze walled.txt --level 2", "not both"),
        ("play --maze huge.txt", "25,000 open cells"),
        ("play --record missing/out", "cannot record"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(arguments, cause, tmp_path):
    (tmp_path / "walled.txt").write_text("0 1 0\n0 1 0\n0 1 0\n")
    (tmp_path / "huge.txt").write_text(("0" * 200 + "\n") * 200)
    result = labyrun(*arguments.split(), cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so():
    result = labyrun(env=NO_DISPLAY)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.splitlines()[-1].startswith("labyrun: no display")


def test_with_pygame_in_place_of_pygame_ce_it_says_how_to_mend_that(tmp_path):
    (tmp_path / "pygame.py").write_text("__version__ = '2.6.1'")
    result = labyrun("play", env={"PYTHONPATH": str(tmp_path)})
    assert result.returncode == 2
    assert "pip install --force-reinstall pygame-ce" in result.stderr


def test_level_needs_no_pygame_at_all(tmp_path):
    (tmp_path / "pygame.py").write_text("raise SystemExit('imported')")
    assert lines(labyrun("level", 1, env={"PYTHONPATH": str(tmp_path)}))[0]["level"] == 1


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen(
        [*COMMAND, "level", "1-30"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_descent_proof_earns_three_stars_and_traces_trains_blazes_and_burns(tmp_path):
    path = tmp_path / "proof.replay"
    first, second = (
        labyrun(
            "level", 4, "--campaign", "descent", "--seed", 7, "--proof", path, env={"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert lines(first) == lines(second)
    (checked,) = lines(labyrun("replay", path, "--check"))
    trace = lines(labyrun("replay", path, "--trace"))
    assert (checked["outcome"], checked["stars"], checked["score"]) == ("won", 3, trace[-1]["score"])
    assert max(line["trains"][0] for line in trace) >= lines(first)[0]["star_train"]
    blazed, burned = (next(line for line in trace if name in line["events"]) for name in ("blazed", "burned"))
    assert (trace[blazed["tick"] - 2]["charge"], blazed["blazing"], None in burned["enemies"]) == (
        [1],
        [True],
        True,
    )


def test_a_trace_has_the_tiles_when_the_ways_change_and_only_then():
    trace = lines(labyrun("replay", Path(__file__).parents[1] / "released/v1/runs/thin-1.replay", "--trace"))
    changes = [bool({"walls_changed", "gate_moved", "door_moved"} & set(line["events"])) for line in trace]
    assert any(changes)
    assert ["tiles" in line for line in trace] == changes


@pytest.mark.parametrize("command", ["level 1 --proof", "generate 3x3 --seed 1 --format matrix -o"])
@pytest.mark.parametrize("name", ["settings.json", "saves.db"])
def test_no_output_may_replace_the_players_data(home, command, name):
    home.mkdir()
    result = labyrun(*command.split(), home / name)
    assert (result.returncode, result.stdout, list(home.iterdir())) == (2, "", [])
