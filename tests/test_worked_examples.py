"""Follows the worked examples in the manual, on a copy of the game."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).parents[1]
EDIT = re.compile(r"In `(game/\S+)`, above `([^`]+)`:\n\n```\w+\n(.*?)```", re.DOTALL)


def follow(page, folder):
    """Returns how many edits the page asks for."""
    for name in ("game", "tests"):
        shutil.copytree(PROJECT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(PROJECT / "pyproject.toml", folder)
    edits = EDIT.findall((PROJECT / "docs" / page).read_text(encoding="utf-8"))
    for name, anchor, added in edits:
        source = (folder / name).read_text(encoding="utf-8")
        assert source.count(anchor) == 1
        (folder / name).write_text(source.replace(anchor, added + anchor), encoding="utf-8")
    return len(edits)


def test_a_new_charm_takes_a_function_and_a_row_and_combines_with_the_others(tmp_path):
    assert follow("charms.md", tmp_path) == 3
    script = """
from game.campaigns.descent.run.setup import OPEN_CHARMS
from game.formats.replay_file import dump_replay, load_replay
from tests.support.charmed import Charmed

play = Charmed("MSm    m1", "90R", startle=4, daredevil=10)
assert load_replay(dump_replay(play.replay())).final_state() == play.state
print(play.fired, play.paid, "startle" in OPEN_CHARMS)
"""
    result = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert result.stdout == "['startle', 'daredevil', 'daredevil'] [1300] True\n", result.stderr


def test_a_new_hunter_takes_rows_in_the_rules_and_the_looks_and_changes_no_released_level(tmp_path):
    assert follow("architecture.md", tmp_path) == 4
    shutil.copy(PROJECT / "tests" / "support" / "stalker_checks.py", tmp_path / "tests" / "test_stalker.py")
    released = "tests/released/test_classic.py::test_the_level_and_its_proof_are_as_released"
    checks = ["tests/test_stalker.py", "tests/ui/level/test_looks.py::test_no_hunter_or_loot_lacks_its_looks"]
    checks += [f"{released}[normal-{number}]" for number in ("13", "25", "50")]
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST")}
    result = subprocess.run(
        [sys.executable, "-m", "pytest", *checks], cwd=tmp_path, env=env, capture_output=True, text=True
    )
    assert (result.returncode, "9 passed" in result.stdout) == (0, True), result.stdout
