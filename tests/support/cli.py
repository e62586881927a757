"""Runs the real command line in a process of its own."""

import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "game"]


def labyrun(*arguments, env=None, **options):
    """`env` adds to the environment; a value of None removes that variable."""
    merged = {name: value for name, value in {**os.environ, **(env or {})}.items() if value is not None}
    options = {"encoding": "utf-8", "timeout": 120, **options}
    return subprocess.run([*COMMAND, *map(str, arguments)], env=merged, capture_output=True, **options)
