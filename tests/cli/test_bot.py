"""`labyrun bot`, with real worker processes."""

import json
import multiprocessing
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from filelock import FileLock

from game import api
from game.bots.messages import Terms
from game.bots.processes import play_seeds
from game.cli.main import main
from game.formats.replay_file import read_replay
from tests.support.bot_files import EXAMPLES, bot_file, corridor
from tests.support.cli import COMMAND


@pytest.fixture
def bot(tmp_path, capfd):
    def run(source, *flags, where=None):
        where = where or ["--maze", corridor(tmp_path)]
        status = main([*map(str, ["bot", bot_file(tmp_path, source), "--jobs", 1, *where, *flags])])
        assert multiprocessing.active_children() == []
        return status, *capfd.readouterr()

    return run


def bots_lines(out):
    return [line for line in map(json.loads, out.splitlines()) if line["player"] == "bot"]


def test_the_table_has_the_bot_beside_the_three_computer_players(bot):
    status, out, err = bot(EXAMPLES[0], "--seeds", "1-3", "--jobs", 2)
    rows = [line.split()[:2] for line in out.splitlines()[3:7]]
    assert rows == [[name, "3/3"] for name in ("mine.py", "Gentle", "Steady", "Fierce")]
    assert (status, err) == (0, "")


def test_it_plays_the_level_that_was_asked_for_up_to_the_limit(bot, tmp_path):
    where = "--campaign", "rush", "--zone", "crypt", "--seeds", 4
    _, out, _ = bot(EXAMPLES[0], "--max-ticks", 100, "--json", "--record", tmp_path / "kept", where=where)
    lines = [json.loads(line) for line in out.splitlines()]
    assert [(line["outcome"], line["ticks"]) for line in lines] == [("unfinished", 100)] * 4
    replay = read_replay(tmp_path / "kept" / "mine-seed-4.replay")
    assert replay.level.maze == api.start("rush", seed=4, zone="crypt").run.level.maze
    assert (replay.ticks, replay.final_state().points) == (100, lines[0]["score"])


def test_playing_the_match_that_it_is_shown_wins_nothing(bot):
    source = """
        import gc
        from game import api

        def move(match):
            for each in [each for each in gc.get_objects() if isinstance(each, api.Match)]:
                each.step("right", ticks=200)
            assert match.outcome == "won"
    """
    status, out, _ = bot(source, "--seeds", 1)
    assert (status, out.splitlines()[3].split()[:3]) == (0, ["mine.py", "0/1", "0"])
    assert "It never moved on seed 1." in out


def test_each_seed_starts_afresh_and_prints_come_in_order(bot, tmp_path):
    bot_file(tmp_path, "calls = []", "helper.py")
    source = """
        from __future__ import annotations
        import dataclasses, io, random, sys
        from helper import calls
        sys.stdout = io.TextIOWrapper(sys.stdout.buffer, "utf-8", newline="")

        @dataclasses.dataclass
        class Memory:
            moves: int = 0

        memory = Memory()

        def move(match):
            memory.moves += 1
            calls.append(1)
            if memory.moves == 5:
                print(len(calls), random.randrange(1000), "é")
            return "right"

        if __name__ == "__main__":
            print("a script")
    """
    _, out, err = bot(source, "--seeds", "1,2,5", "--jobs", 2, "--json")
    assert err == "".join(
        f"--- seed {seed} ---\n5 {roll} é\n" for seed, roll in ((1, 137), (2, 978), (5, 637))
    )
    assert [(line["seed"], line["moves"]) for line in bots_lines(out)] == [(1, 5), (2, 5), (5, 5)]


def test_an_error_shows_only_the_bots_frames_and_keeps_the_replay(bot, tmp_path):
    source = """
        def move(match):
            if match.cell == (0, 2):
                try:
                    match.step("north")
                except ValueError:
                    return 1 / 0
            return "right"
    """
    status, out, err = bot(source)
    assert (status, out) == (1, "")
    assert err.startswith("mine.py failed on seed 1, at tick ")
    assert re.findall(r'File ".*?(\w+\.py)", line (\d)', err) == [("mine.py", "5"), ("mine.py", "7")]
    replay = read_replay(Path(re.search(r'labyrun replay "(.*)"', err)[1]))
    assert replay.ticks == int(re.search(r"tick (\d+)", err)[1]) > 0


def test_it_can_go_on_after_a_hang_a_crash_an_exit_and_nonsense(bot):
    source = """
        import os, random, sys, time
        roll = random.randrange(1000)

        def move(match):
            while roll == 137:
                time.sleep(0.01)
            if roll == 978:
                os._exit(0)
            if roll == 243:
                sys.exit()
            return "north" if roll == 241 else "right"
    """
    status, out, err = bot(source, "--seeds", "1-5", "--think", 0.5, "--keep-going", "--json")
    assert (status, [line["outcome"] for line in bots_lines(out)]) == (1, ["error"] * 4 + ["won"])
    causes = r'0.5 seconds.*mine.py", line \d, in move', "crashed", "SystemExit", "'north' is not a move"
    for cause, report in zip(causes, err.split("mine.py failed")[1:], strict=True):
        assert re.search(cause, report, flags=re.DOTALL)
    assert "worker.py" not in err


@pytest.mark.parametrize(
    ("source", "cause"), [("def move(match)", "SyntaxError"), ("def move(): pass", "def move(match):")]
)
def test_a_file_that_is_no_bot_is_reported_once(bot, source, cause):
    status, out, err = bot(source, "--keep-going")
    assert (status, out, err.count("mine.py did not start"), cause in err) == (1, "", 1, True)


def test_a_file_that_prints_for_ever_as_it_loads_is_stopped(tmp_path):
    path = bot_file(tmp_path, "while True: print('x' * 999)")
    terms = Terms(path, api.start(corridor(tmp_path)), 100, 0.1, load_seconds=0.3)
    (attempt,) = play_seeds(terms, [1], 1, lambda attempt: None)
    assert "line 1, in <module>" in attempt.error
    assert 200_000 < len(attempt.printed) < 202_000


def test_options_that_do_not_go_together_are_refused(bot):
    status, _, err = bot(EXAMPLES[0], where=["--campaign", "rush", "--level", 3])
    assert (status, err) == (2, "labyrun: Rush has no levels or difficulties; choose its arena with zone\n")


@pytest.mark.parametrize(
    "flag", ["--seeds=9-1", "--seeds=1-100001", "--seeds=x", "--think=nan", "--max-ticks=0", "--jobs=0"]
)
def test_bad_values_are_refused(flag, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["bot", "mine.py", flag])
    assert f"argument {flag.partition('=')[0]}" in capsys.readouterr().err


def test_a_standalone_build_says_what_it_can_do(bot, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    status, _, err = bot(EXAMPLES[0])
    assert (status, "needs Python" in err, "labyrun replay" in err) == (2, True, True)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups to signal")
@pytest.mark.parametrize("is_killed", [False, True])
def test_no_worker_outlives_ctrl_c_or_a_kill(tmp_path, is_killed):
    source = """
        import fcntl, time

        def move(match):
            fcntl.flock(held := open(__file__ + ".lock", "w"), fcntl.LOCK_EX)
            open(__file__ + ".thinking", "w").close()
            time.sleep(60)
    """
    command = [*COMMAND, "bot", bot_file(tmp_path, source), "--maze", corridor(tmp_path), "--seeds", "1"]
    with subprocess.Popen([*command, "--think", "60"], stderr=subprocess.PIPE, process_group=0) as process:
        while process.poll() is None and not (tmp_path / "mine.py.thinking").exists():
            time.sleep(0.02)
        if is_killed:
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)
        assert process.communicate(timeout=20)[1] == b""
    assert process.returncode == (-signal.SIGKILL if is_killed else 130)
    with FileLock(tmp_path / "mine.py.lock", timeout=10) as lock:  # which the worker held for life
        assert lock.is_locked
