"""Follows the worked example in docs/architecture.md, on a copy of the game."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).parents[1]
EDIT = re.compile(r"In `(game/\S+)`, above `([^`]+)`:\n\n```python\n(.*?)```", re.DOTALL)


def test_a_new_hunter_takes_rows_in_the_rules_and_the_looks_and_changes_no_released_level(tmp_path):
    for name in ("game", "tests"):
        shutil.copytree(PROJECT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(PROJECT / "pyproject.toml", tmp_path)
    edits = EDIT.findall((PROJECT / "docs" / "architecture.md").read_text(encoding="utf-8"))
    assert len(edits) == 4
    for name, anchor, added in edits:
        source = (tmp_path / name).read_text(encoding="utf-8")
        assert source.count(anchor) == 1
        (tmp_path / name).write_text(source.replace(anchor, added + anchor), encoding="utf-8")
    shutil.copy(PROJECT / "tests" / "support" / "stalker_checks.py", tmp_path / "tests" / "test_stalker.py")
    released = "tests/released/test_classic.py::test_the_level_and_its_proof_are_as_released"
    checks = ["tests/test_stalker.py", "tests/ui/level/test_looks.py::test_no_hunter_or_loot_lacks_its_looks"]
    checks += [f"{released}[normal-{number}]" for number in ("13", "25", "50")]
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST")}
    result = subprocess.run(
        [sys.executable, "-m", "pytest", *checks], cwd=tmp_path, env=env, capture_output=True, text=True
    )
    assert (result.returncode, "9 passed" in result.stdout) == (0, True), result.stdout
