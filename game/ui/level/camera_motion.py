"""How the camera moves in play: it looks ahead of the flame, and shakes at a blow."""

import math

from game.maze.grid import DELTA
from game.rules import events
from game.rules.state import Runner
from game.ui.level.camera import Camera, Spot, between

_LOOK_AHEAD_CELLS = 3.6
_LOOK_AHEAD_PER_SECOND = 1.8
_SHAKE_SECONDS: dict[type, float] = {
    events.Caught: 0.35,
    events.WallsChanged: 0.175,
    events.Burned: 0.2,
    events.BossCharged: 0.15,
    events.BossCrashed: 0.45,
    events.Breached: 0.3,
    events.Enraged: 0.25,
    events.Scattered: 0.12,
}


class CameraMotion:
    def __init__(self) -> None:
        self._seconds = self._shake_until = 0.0
        self._lead: Spot = (0, 0)

    def react(self, event: events.Event) -> None:
        if seconds := _SHAKE_SECONDS.get(type(event)):
            self._shake_until = max(self._shake_until, self._seconds + seconds)

    def cut_to(self, camera: Camera, flame: Spot) -> None:
        self._lead, camera.focus = (0, 0), flame
        camera.follow(flame, 0)

    def update(self, camera: Camera, runner: Runner, flame: Spot, seconds: float, lively: bool) -> None:
        self._seconds += seconds
        if runner.moving and lively:
            down, right = (step * _LOOK_AHEAD_CELLS for step in DELTA[runner.heading])
            self._lead = between(self._lead, (down, right), min(1.0, seconds * _LOOK_AHEAD_PER_SECOND))
        force = max(0.0, self._shake_until - self._seconds) * camera.cell / 2 * lively
        camera.shake = (
            round(force * math.sin(self._seconds * 70)),
            round(force * math.cos(self._seconds * 55)),
        )
        camera.follow((flame[0] + self._lead[0], flame[1] + self._lead[1]), seconds)
