"""Draws a replay, one frame for each tick, as fast as it can, and times each frame."""

import math
import time
from collections.abc import Callable, Iterator

from game.rules.replay import Replay
from game.rules.space import TICKS_PER_SECOND
from game.ui.draw.canvas import Canvas, Panes
from game.ui.navigation.destinations import Watch
from game.ui.scenes.play.watch import WatchScene
from game.ui.shell.app import App
from game.ui.warm_ups import WarmUps


def frame_costs(app: App, replay: Replay, size: tuple[int, int]) -> Iterator[float]:
    """Seconds to update and draw each frame, without the flip."""
    return costs_of(warmed_scene(app, replay, size), time.perf_counter)


def warmed_scene(app: App, replay: Replay, size: tuple[int, int]) -> WatchScene:
    """With all done that the game does in spare time before a level."""
    app.window.resize(size)
    watch, warm_ups = Watch(replay, "Timedemo"), WarmUps(app)
    while not (job := warm_ups.job_for(watch) or warm_ups.chores).is_done:
        job.advance(math.inf)
    app.window.surface.fill(0)  # as a menu would have; the first write to a new window's memory is slow
    return WatchScene(app, watch)


def costs_of(scene: WatchScene, clock: Callable[[], float]) -> Iterator[float]:
    panes: Panes = {}
    while not scene.playback.is_finished:
        started, tick = clock(), scene.playback.run.state.tick
        scene.update(1 / TICKS_PER_SECOND)
        scene.app.speaker.update(1 / TICKS_PER_SECOND)
        scene.draw(Canvas(scene.app.window.surface, panes=panes))
        if scene.playback.run.state.tick > tick:  # and not a frame of hit-stop
            yield clock() - started
