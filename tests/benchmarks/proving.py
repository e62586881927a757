"""How the provers' costs grow with the route, and how long the worst levels take to open.

A proving figure is a long route's cost for a step over a short one's, so 1 is growth in line with the route.
Mazes with loops miss that, because of searches that cover the maze: one for each key, and a hunter's
whenever its best way round a loop may have changed.
"""

import os
import subprocess
import tempfile
import time
import tracemalloc
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.campaigns.custom import PATIENCE
from game.formats.level_file import dump_level
from game.maze.search import distances
from game.prover.keys.planner import prove
from game.prover.stars.planner import prove_stars
from game.rules.hunter_kind import HunterKind
from game.rules.level import HunterStart
from game.rules.tuning import MAX_RUN_TICKS
from game.work import finish
from tests.benchmarks.measure import Row
from tests.support.big_levels import BARE, WORST, carved, chased, corridor, furnished
from tests.support.cli import COMMAND

PROVERS = {"keys": partial(prove, patience=PATIENCE), "stars": partial(prove_stars, most_ticks=MAX_RUN_TICKS)}


def followed(level):
    """With a Minotaur on the start, and the flame four steps on its way."""
    steps, index = distances(level.maze, level.exit), level.maze.index
    start = level.start
    for _ in range(4):
        start = min(level.maze.neighbours(start), key=lambda cell: steps[index(cell)])
    return replace(level, start=start, hunters=(HunterStart(HunterKind.MINOTAUR, level.start),))


# A usual size, then one with about ten times the route. There is a spark in every cell.
SIZES = {
    "a corridor": lambda: (furnished(corridor(30, 10)), furnished(corridor(100, 30))),
    "a corridor, chased": lambda: (chased(furnished(corridor(30, 10))), chased(furnished(corridor(100, 30)))),
    "a perfect maze, chased": lambda: [followed(furnished(carved(side, "dfs", 0))) for side in (30, 110)],
    "loops, ten times the keys": lambda: (furnished(carved(30), keys=2), furnished(carved(95), keys=20)),
    "loops, ten times the keys, chased": lambda: [
        followed(furnished(carved(side), keys=keys)) for side, keys in ((30, 2), (95, 20))
    ],
    "loops, 100 times the area, chased": lambda: [followed(furnished(carved(side))) for side in (15, 150)],
}


def cost_per_tick(prover, level):
    """Processor seconds and peak bytes, for each tick of the proof; and its ticks."""
    seconds = []
    for _ in range(3):
        started = time.process_time()
        ticks = len(finish(prover(level)))
        seconds.append(time.process_time() - started)
    tracemalloc.start()
    finish(prover(level))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds) / ticks, peak / ticks, ticks


def proving():
    for name, prover in PROVERS.items():
        for shape, levels in SIZES.items():
            usual, large = (cost_per_tick(prover, level) for level in levels())
            what = f"{name}, {shape}, {large[2] / usual[2]:.0f}x the route"
            yield Row(f"{what}: time a step", large[0] / usual[0], "times", at_most=1.3)
            yield Row(f"{what}: memory a step", large[1] / usual[1], "times", at_most=1.3)


def cost_to_open(path):
    """Seconds from launch until the level is shown; then, a second later, processor seconds and peak MB."""
    started = time.perf_counter()
    process = subprocess.Popen([*COMMAND, "play", "--maze", path, "--verbose"], stderr=subprocess.PIPE)
    log = []
    while not log or not log[-1].rstrip().endswith(b"scene level"):
        log.append(process.stderr.readline())
        assert log[-1], log
    seconds = time.perf_counter() - started
    time.sleep(1)
    process.terminate()
    usage = os.wait4(process.pid, 0)[2]
    return seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def opening():
    costs = {}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "maze"
        for name, build in (WORST | BARE).items():
            level = build()
            path.write_bytes(as_picture(level).encode() if name in BARE else dump_level(level))
            costs[name] = cost_to_open(path)
    for place, (what, unit, most) in enumerate(
        (("Slowest", "s", 10), ("Busiest", "s of processor", 10), ("Largest", "MB", 1000))
    ):
        name = max(costs, key=lambda name: costs[name][place])
        yield Row(f"{what} of {len(costs)} levels to open: {name}", costs[name][place], unit, at_most=most)


def as_picture(level):
    """A bare maze, in text."""
    rows = [list(row.replace("1", "#").replace("0", " ")) for row in level.maze.tiles()]
    for mark, cell in (("S", level.start), ("E", level.exit)):
        row, col = cell if level.maze.blocks else (2 * cell[0] + 1, 2 * cell[1] + 1)
        rows[row][col] = mark
    return "\n".join(map("".join, rows))
