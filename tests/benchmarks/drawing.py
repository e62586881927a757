"""The cost of a frame: the rules, the sound cues and all the drawing, without the flip."""

import gc
import timeit
from dataclasses import replace
from statistics import median

from game.campaigns.catalogue import deal
from game.maze.grid import LEFT, RIGHT
from game.rules.level import HunterKind, HunterStart, Level, Origin
from game.rules.limits import check_level
from game.rules.replay import Replay
from game.rules.state import Command
from game.ui.shell.app import App
from game.ui.timedemo import frame_costs
from game.work import finish
from tests.benchmarks.measure import Row, percentile
from tests.support.mazes import one_long_corridor

FULL_HD = (1920, 1080)
SEED = 7


def measured(app, replay, size):
    """Frame costs, and the median opaque full-screen blit, sampled in bursts all through the same replay."""
    app.window.resize(size)
    screen, costs, blits = app.window.surface, [], []
    picture = screen.copy()
    for number, cost in enumerate(frame_costs(app, replay, size)):
        costs.append(cost)
        if number % 200 == 0:
            blits += timeit.repeat(lambda: screen.blit(picture, (0, 0)), number=1, repeat=30)
    return costs, median(blits)


def frames():
    app, medians = App(), {}
    gc.freeze()
    for number, size in [*((number, FULL_HD) for number in (6, 12, 18, 24, 30, 99)), (30, (3840, 2160))]:
        costs, blit = measured(app, finish(deal(Origin(number, SEED))).proof_replay(), size)
        usual, rare = medians.setdefault((number, size), median(costs)), percentile(costs, 99)
        limits = ({"at_most": 6}, {"at_most": 12}) if size == FULL_HD and number <= 30 else ({}, {})
        what = f"Level {number} at {size[0]}x{size[1]}"
        yield Row(
            f"{what}, median ({usual * 1000:.2f} ms; blit {blit * 1000:.2f} ms)",
            usual / blit,
            "blits",
            **limits[0],
        )
        yield Row(f"{what}, 99th percentile ({rare * 1000:.2f} ms)", rare / blit, "blits", **limits[1])
    yield Row(
        "Level 99 against level 30, median", medians[99, FULL_HD] / medians[30, FULL_HD], "times", at_most=1.5
    )


def corridor():
    """As many hunters as the limits allow, at the far end of the longest corridor that can be played."""
    maze, first, last = one_long_corridor()
    hunters = HunterStart(HunterKind.MINOTAUR, last), HunterStart(HunterKind.FLANKER, (last[0], last[1] - 3))
    level = Level(maze, first, (last[0], last[1] - 1))
    commands = (Command((RIGHT,)),) * 600 + (Command((LEFT,)),) * 60
    app = App()
    for count in (1, 2):
        costs = list(
            frame_costs(
                app, Replay.solo(check_level(replace(level, hunters=hunters[:count])), commands), FULL_HD
            )
        )[61:]
        what = f"25,000 cells in one corridor, {count} hunting"
        yield Row(what, len(costs) / sum(costs), "ticks a second", at_least=60)
