"""What a renewal costs a frame of Rush, and what four players cost beside one."""

from dataclasses import replace
from math import inf
from statistics import median
from time import thread_time

from game.campaigns.party.levels import scramble_level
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
_FULL_TRAIN = 20
_COMPARED_TICKS = 600


def _played(level, seats=1, ticks=inf, fills_trains=False, strength=Strength.FIERCE):
    run = Run(level, seats=seats)
    bots = [ComputerPlayer(level, seat, strength) for seat in range(seats)]
    while not run.is_over and run.state.tick < ticks:
        seen = (
            _with_trains(run.state, 0) if fills_trains else run.state
        )  # or they would never leave a lantern
        run.advance(*(bot.command(seen) for bot in bots))
        if fills_trains:
            run.state = _with_trains(run.state, _FULL_TRAIN)
    return run.replay()


def renewals():
    """A minute, countdown included, in the first arena and in the dark one. Gentle delivers most often."""
    app = App()
    for arena in (ARENAS[0], ARENAS[-1]):
        level = finish(deal_arena(rush_origin(arena, _SEED)))
        level = replace(level, tuning=replace(level.tuning, rush_ticks=60 * TICKS_PER_SECOND))
        scene = warmed_scene(app, _played(level, strength=Strength.GENTLE), FULL_HD)
        run, quiet, renewing = scene.playback.run, [], []
        for cost in costs_of(scene, thread_time):
            (renewing if any(each.beats_left for each in run.state.rush.renewals) else quiet).append(cost)
        count = sum(each.number for each in run.state.rush.renewals)
        yield Row(f"{arena.zone}: median frame between renewals", median(quiet) * 1000, "ms")
        yield Row(f"{arena.zone}: median frame of {count} renewals", median(renewing) * 1000, "ms")
        yield Row(f"{arena.zone}: their 99th percentile", percentile(renewing, 99) * 1000, "ms")
        for what, costs in (("their worst frame", renewing), ("the worst of the rest", quiet[1:])):
            yield Row(f"{arena.zone}: {what}", max(costs) * 1000, "ms", round(1000 / TICKS_PER_SECOND, 1))


def _with_trains(state, moths):
    players = (
        each._replace(train=each.train._replace(moths=moths * (not each.is_out))) for each in state.players
    )
    return state._replace(players=tuple(players))


def _with_full_trains(app, level):
    """Trains are filled after every tick. So none is cut, or delivered over and over at one pass."""
    level = replace(level, tuning=replace(level.tuning, scatter_units=0, reach_units=1))
    scene = warmed_scene(app, _played(level, 4, _COMPARED_TICKS, fills_trains=True), FULL_HD)
    for cost in costs_of(scene, thread_time):
        yield cost
        scene.playback.run.state = _with_trains(scene.playback.run.state, _FULL_TRAIN)


def party():
    """The two take turns, a frame each."""
    app = App()
    for arena in (ARENAS[0], ARENAS[-1]):
        level = finish(deal_arena(rush_origin(arena, _SEED)))
        solo = costs_of(warmed_scene(app, _played(level, 1, _COMPARED_TICKS), FULL_HD), thread_time)
        one, four = zip(
            *zip(solo, _with_full_trains(app, scramble_level(level, 4)), strict=False), strict=True
        )
        yield Row(f"{arena.zone}: median frame of a solo Rush", median(one) * 1000, "ms")
        yield Row(f"{arena.zone}: four trains of {_FULL_TRAIN}, median", median(four) / median(one), "×", 1.5)
        yield Row(f"{arena.zone}: the same, 99th percentile", percentile(four, 99) / percentile(one, 99), "×")
