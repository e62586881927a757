"""What a renewal costs a frame of Rush."""

from statistics import median
from time import thread_time

from game.campaigns.rush.arenas import ARENAS, rush_origin
from game.campaigns.rush.deal import deal_arena
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.rules.replay import Run
from game.rules.space import TICKS_PER_SECOND
from game.ui.shell.app import App
from game.ui.timedemo import costs_of, warmed_scene
from game.work import finish
from tests.benchmarks.drawing import FULL_HD
from tests.benchmarks.measure import Row, percentile

_SEED = 1729


def _played(level, seats=1):
    run = Run(level, seats=seats)
    bots = [ComputerPlayer(level, seat, Strength.FIERCE) for seat in range(seats)]
    while not run.is_over:
        run.advance(*(bot.command(run.state) for bot in bots))
    return run.replay()


def renewals():
    """Whole runs in the first arena and in the dark one."""
    app = App()
    for arena in (ARENAS[0], ARENAS[-1]):
        scene = warmed_scene(app, _played(finish(deal_arena(rush_origin(arena, _SEED)))), FULL_HD)
        run, quiet, renewing = scene.playback.run, [], []
        for cost in costs_of(scene, thread_time):
            (renewing if any(each.beats_left for each in run.state.rush.renewals) else quiet).append(cost)
        count = sum(each.number for each in run.state.rush.renewals)
        yield Row(f"{arena.zone}: median frame between renewals", median(quiet) * 1000, "ms")
        yield Row(f"{arena.zone}: median frame of {count} renewals", median(renewing) * 1000, "ms")
        yield Row(f"{arena.zone}: their 99th percentile", percentile(renewing, 99) * 1000, "ms")
        for what, costs in (("their worst frame", renewing), ("the worst of the rest", quiet[1:])):
            yield Row(f"{arena.zone}: {what}", max(costs) * 1000, "ms", round(1000 / TICKS_PER_SECOND, 1))
