import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game import api

MANUAL = Path(__file__).parents[1] / "docs" / "api.md"


def test_the_examples_in_the_manual_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = MANUAL.read_text(encoding="utf-8").replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "api.md", None, 0))
    assert results.attempted > 10
    assert results.failed == 0


def test_the_manual_names_everything_public():
    manual = MANUAL.read_text(encoding="utf-8")
    assert [name for name in api.__all__ if not re.search(rf"`{name}[`(]", manual)] == []


def test_text_mazes_never_load_pygame():
    script = "import sys; from game import api; api.solve(api.read(b'0 0')); print('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"


@pytest.mark.parametrize(
    "call",
    [
        lambda: api.generate(3, 3, seed=1, algorithm="magic"),
        lambda: api.generate(3, 3, seed=1.5),
        lambda: api.read("missing.txt"),
        lambda: api.read(b"0 0", wall=2),
        lambda: api.read(b"0 0", ends="middle"),
        lambda: api.read(b"0 0", order="y,x"),
        lambda: api.read(b"0 0", count_from=2),
        lambda: api.solve(api.read(b"0 0"), search="magic"),
        lambda: api.write(api.generate(3, 3, seed=1), "maze.txt", format="magic"),
        lambda: api.write(api.MazeFile(api.generate(3, 3, seed=1), start=(3, 0)), "maze.png"),
    ],
)
def test_bad_input_raises_input_error(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(api.InputError):
        call()
