"""Draws a replay, one frame for each tick, as fast as it can, and times each frame."""

import math
import time
from collections.abc import Iterator

from game.rules.replay import Replay
from game.rules.space import TICKS_PER_SECOND
from game.ui.draw.canvas import Canvas
from game.ui.navigation.destinations import Watch
from game.ui.scenes.play.watch import WatchScene
from game.ui.shell.app import App
from game.ui.warm_ups import WarmUps


def frame_costs(app: App, replay: Replay, size: tuple[int, int]) -> Iterator[float]:
    """Seconds to update and draw each frame, without the flip. As in the game, a warm-up comes first."""
    app.window.resize(size)
    watch, warm_ups = Watch(replay, "Timedemo"), WarmUps(app)
    while job := warm_ups.job_for(watch):
        job.advance(math.inf)
    scene = WatchScene(app, watch)
    while not scene.playback.is_finished:
        started, tick = time.perf_counter(), scene.playback.run.state.tick
        scene.update(1 / TICKS_PER_SECOND)
        app.speaker.update(1 / TICKS_PER_SECOND)
        scene.draw(Canvas(app.window.surface))
        if scene.playback.run.state.tick > tick:  # and not a frame of hit-stop
            yield time.perf_counter() - started
