"""How long levels take to deal, and how solving grows with a maze."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from game.campaigns.catalogue import CLASSIC, DESCENT
from game.work import finish
from tests.benchmarks.measure import Row, percentile
from tests.support.cli import COMMAND, labyrun


def seconds_to_deal(number, seed, campaign=CLASSIC):
    started = time.perf_counter()
    finish(campaign.deal(campaign.origin(number, seed)))
    return time.perf_counter() - started


def dealing():
    levels = [(number, seed) for number in range(1, 31) for seed in range(3000, 3020)]
    turns = [[seconds_to_deal(*level, campaign) for campaign in (CLASSIC, DESCENT)] for level in levels]
    classic, descent = zip(*turns, strict=True)
    usual = percentile(classic, 95)
    yield Row("Dealing Classic's levels 1-30, 20 seeds, 95th percentile", usual, "s", at_most=0.5)
    yield Row("Dealing Classic's levels 1-30, slowest", max(classic), "s")
    what = f"Dealing Descent's, 95th percentile ({percentile(descent, 95):.2f} s), against Classic's"
    yield Row(what, percentile(descent, 95) / usual, "times", at_most=5)
    yield Row("Dealing Descent's, slowest", max(descent), "s")
    yield Row(
        "Dealing level 99, slowest of 20 seeds",
        max(seconds_to_deal(99, seed) for seed in range(20)),
        "s",
        at_most=5,
    )


def cost_to_solve(path):
    """Seconds, and peak megabytes (on Linux), of the whole command."""
    started = time.perf_counter()
    process = subprocess.Popen([*COMMAND, "solve", path], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def solve():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "maze.txt"
        for algorithm in ("dfs", "kruskal"):
            costs = []
            for cells in (474, 1500):  # 949 tiles a side is a tenth of the area of 3001
                labyrun(
                    "generate",
                    f"{cells}x{cells}",
                    "--seed",
                    1,
                    "--algorithm",
                    algorithm,
                    "-o",
                    path,
                    check=True,
                )
                costs.append(cost_to_solve(path))
            (small_seconds, small_memory), (seconds, memory) = costs
            what = f"Solving 3001x3001 tiles, {algorithm}"
            yield Row(
                f"{what}, time ({seconds:.1f} s)", seconds / small_seconds, "times a tenth's", at_most=13
            )
            yield Row(f"{what}, memory", memory / small_memory, "times a tenth's", at_most=13)
            yield Row(f"{what}, peak memory", memory, "MB", at_most=1000)
