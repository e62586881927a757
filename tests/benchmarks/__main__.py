"""Measures the game against its targets, as ratios from one run: `python -m tests.benchmarks [NAME ...]`."""

import argparse
import compileall
import os
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

# Each runs in a process of its own, so that none inherits another's caches or memory.
BENCHMARKS = {
    **dict.fromkeys(("frames", "sizes", "wait", "launch", "deals"), "beside_release"),
    "charms": "charms",
    "memory": "scenes",
    "stills": "scenes",
    "waits": "waits",
    "corridor": "live",
    "idle": "live",
    "sound": "live",
    "records": "records",
    "search": "peers",
    "kruskal": "peers",
    "gym": "learning",
    "dealing": "scaling",
    "proving": "proving",
    "opening": "proving",
    "solve": "scaling",
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark called {unknown.pop()}")
    if len(names) > 1:
        return max(subprocess.call([sys.executable, "-m", "tests.benchmarks", name]) for name in names)
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1", LABYRUN_HOME=home)
        # Compiled modules are cached, as they are for an installed game.
        compileall.compile_dir(Path(__file__).parents[2] / "game", quiet=1)
        rows = getattr(import_module(f"tests.benchmarks.{BENCHMARKS[names[0]]}"), names[0])()
        return not all([row.report() for row in rows])  # noqa: C419 (every row is to be printed)


if __name__ == "__main__":
    raise SystemExit(main())
