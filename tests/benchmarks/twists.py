"""What the flood, the twists and a train's light add to a frame. Levels with and without take turns."""

from dataclasses import replace
from statistics import median
from time import thread_time

from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.maze.grid import DOWN, RIGHT
from game.rules.level import GoalKind, Level
from game.rules.replay import Replay
from game.rules.state import IDLE, Command, Train
from game.rules.tuning import Tuning
from game.rules.world import Turnstile, is_breakable
from game.ui.shell.app import App
from game.ui.timedemo import costs_of, warmed_scene
from tests.benchmarks.drawing import FULL_HD
from tests.benchmarks.measure import Row, percentile

_TICKS = 2400
_MIDDLE = (11, 19)


def _plain():
    """As large as Descent's last level. The flame stands in the middle, and nothing can put it out."""
    maze = Builder(39, 22, ALGORITHMS["kruskal"], Dice(7), 0.8).finished()
    tuning = Tuning(water_step_ticks=30, moth_light_units=300)
    return Level(maze, _MIDDLE, (0, 0), tuning=tuning, theme="abyss", goal=GoalKind.KEYS)


def _twisted(level):
    maze, cells = level.maze, [cell for cell in level.maze.open_cells() if cell[0] < 20 and cell[1] < 37]
    hubs = [Turnstile(cell, True) for cell in cells]
    return replace(
        level,
        hedges=tuple(
            (cell, way) for cell in cells[::29] for way in (RIGHT, DOWN) if is_breakable(maze, (cell, way))
        ),
        cracks=tuple(cells[5::37]),
        turnstiles=tuple(hub for hub in hubs if maze.can_go(*hub.arms[0]))[::31],
    )


def _costs(app, level, moths_at=lambda tick: 0):
    commands = (Command((level.maze.ways_out(_MIDDLE)[0],)),) + (IDLE,) * _TICKS
    scene = warmed_scene(app, Replay.solo(level, commands), FULL_HD)
    run = scene.playback.run
    for cost in costs_of(scene, thread_time):
        yield cost
        player = run.state.players[0]
        player = player._replace(train=Train(moths_at(run.state.tick), (player.runner.at,) * 200))
        run.state = run.state._replace(players=(player,), lives=run.state.lives._replace(safe_until=10**6))


def twists():
    app, plain = App(), _plain()
    dark = replace(plain, light_cells=4)
    flooded = replace(plain, breach=(11, 17))
    for what, without, level, moths_at, counted, limit in (
        ("A flood, while it spreads", plain, flooded, lambda tick: 0, slice(300, 1000), 0.5),
        ("A flood over the whole screen", plain, flooded, lambda tick: 0, slice(2000, None), 0.5),
        ("Hedges, slabs and turnstiles", plain, _twisted(plain), lambda tick: 0, slice(60, 600), 0.5),
        ("The widest light", dark, dark, lambda tick: 20, slice(200, 600), float("inf")),
        (
            "A light that keeps changing",
            dark,
            dark,
            lambda tick: tick // 30 % 2 * 20,
            slice(60, 600),
            float("inf"),
        ),
    ):
        turns = zip(
            range(counted.stop or _TICKS), _costs(app, without), _costs(app, level, moths_at), strict=False
        )
        _, before, after = zip(*list(turns)[counted], strict=True)
        usual, rare = median(after) - median(before), percentile(after, 99) - percentile(before, 99)
        yield Row(
            f"{what}, added to a median of {median(before) * 1000:.2f}", usual * 1000, "ms", at_most=limit
        )
        yield Row(f"{what}, added at the 99th percentile", rare * 1000, "ms")
