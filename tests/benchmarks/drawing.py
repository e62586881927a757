"""The cost of a frame: the rules, the sound cues and all the drawing, without the flip.

Frames and blits are timed in this thread's CPU time, so that another process taking its turn does not count.
"""

import timeit
from dataclasses import replace
from statistics import median
from time import thread_time

from game.maze.grid import LEFT, RIGHT
from game.rules.hunter_kind import HunterKind
from game.rules.level import HunterStart, Level, Origin
from game.rules.limits import check_level
from game.rules.replay import Replay
from game.rules.state import Command
from game.ui.shell.app import App
from game.ui.timedemo import costs_of, frame_costs, warmed_scene
from tests.benchmarks.measure import Row, percentile
from tests.benchmarks.proofs import proof_of
from tests.support.mazes import one_long_corridor

FULL_HD = (1920, 1080)
SEED = 7


def measured(app, replay, size):
    """Frame costs, and the median opaque full-screen blit, sampled in bursts all through the same replay."""
    scene, costs, blits = warmed_scene(app, replay, size), [], []
    screen = app.window.surface
    picture = screen.copy()
    for number, cost in enumerate(costs_of(scene, thread_time)):
        costs.append(cost)
        if number % 200 == 0:
            blits += timeit.repeat(
                lambda: screen.blit(picture, (0, 0)), timer=thread_time, number=1, repeat=30
            )
    return costs, median(blits)


def usual_frame(app):
    """The median of Classic's level 27, which the worst frames are measured in."""
    return median(measured(app, proof_of(Origin(27, SEED)), FULL_HD)[0])


def frames():
    app, medians, worst = App(), {}, 0
    levels = [(6, SEED), (12, SEED), (18, SEED), (24, SEED), (29, 1729), (30, SEED), (99, SEED)]
    for number, seed in levels:
        costs, blit = measured(app, proof_of(Origin(number, seed)), FULL_HD)
        usual, rare, worst = median(costs), percentile(costs, 99), max(worst, *costs)
        medians[number] = usual
        limits = ({"at_most": 6}, {"at_most": 12}) if number <= 30 else ({}, {})
        what = f"Level {number}, seed {seed}"
        yield Row(
            f"{what}, median ({usual * 1000:.2f} ms; blit {blit * 1000:.2f} ms)",
            usual / blit,
            "blits",
            **limits[0],
        )
        yield Row(f"{what}, 99th percentile ({rare * 1000:.2f} ms)", rare / blit, "blits", **limits[1])
    yield Row("Level 99 against level 30, median", medians[99] / medians[30], "times", at_most=1.5)
    yield Row(
        f"Worst of all those frames ({worst * 1000:.1f} ms)", worst / usual_frame(app), "medians", at_most=8
    )
    costs, _ = measured(app, proof_of(Origin(30, SEED)), (3840, 2160))
    yield Row("Level 30 at 3840x2160, median", median(costs) * 1000, "ms")
    yield Row("Level 30 at 3840x2160, 99th percentile", percentile(costs, 99) * 1000, "ms")


def stalls():
    """The control for `hitches`: as many frames, each only six blits, so a slow one is the machine's."""
    app = App()
    usual, screen = usual_frame(app), app.window.surface
    picture = screen.copy()
    costs = timeit.repeat(lambda: screen.blit(picture, (0, 0)), number=6, repeat=110_000)
    yield Row("Median frame of Classic's level 27", usual * 1000, "ms")
    yield Row(
        f"Worst of {len(costs)} like frames ({max(costs) * 1000:.1f} ms)", max(costs) / usual, "medians"
    )
    yield Row("Over 8 medians", sum(cost > 8 * usual for cost in costs), "frames")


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
