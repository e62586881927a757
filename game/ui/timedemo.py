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


def frame_costs(app: App, replay: Replay, size: tuple[int, int]) -> Iterator[float]:
    """Seconds to update and draw each frame, without the flip, once the level has opened."""
    app.window.resize(size)
    scene = WatchScene(app, Watch(replay, "Timedemo"))
    scene.draw(Canvas(app.window.surface))
    scene.view.preload.advance(math.inf)
    while not scene.playback.is_finished:
        started, tick = time.perf_counter(), scene.playback.run.state.tick
        scene.update(1 / TICKS_PER_SECOND)
        app.speaker.update(1 / TICKS_PER_SECOND)
        scene.draw(Canvas(app.window.surface))
        if scene.playback.run.state.tick > tick:  # and not a frame of hit-stop
            yield time.perf_counter() - started
