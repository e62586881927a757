"""Bots' files, and a level that is over in a few moves."""

import re
from pathlib import Path
from textwrap import dedent

from game.formats.level_file import dump_level
from tests.support.drawn import drawn

MANUAL = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", MANUAL, flags=re.DOTALL)


def bot_file(folder, source, name="mine.py"):
    (folder / name).write_text(dedent(source), encoding="utf-8")
    return folder / name


def corridor(folder):
    """Five moves to the right win it."""
    (folder / "corridor.level").write_bytes(dump_level(drawn("S    X")))
    return folder / "corridor.level"
