"""Rush, played live by the computer in close-up beside the main menu."""

from dataclasses import replace

import pygame
from pygame import Surface

from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.rules.level import Level
from game.rules.replay import Run
from game.rules.space import TICKS_PER_SECOND
from game.storage.settings import Settings
from game.ui.draw.cache import cached
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import Colour
from game.ui.level.camera import Camera
from game.ui.level.view import LevelView, Place
from game.ui.shell.pacing import TickClock

_SHADE_WIDTH = 80
_SHOW_TICKS = 60 * TICKS_PER_SECOND  # then another arena has its turn


class Showcase:
    def __init__(self, level: Level, settings: Settings, canvas: Canvas, place: Place, carve: bool) -> None:
        self.run, self._clock = Run(level), TickClock()
        self._bot = ComputerPlayer(level, strength=Strength.FIERCE)
        self._view = LevelView(self.run, settings, canvas, carve=carve, showcase_in=place)

    @property
    def is_over(self) -> bool:
        return self.run.state.clock >= _SHOW_TICKS

    @property
    def camera(self) -> Camera:
        return self._view.camera

    def update(self, seconds: float, settings: Settings) -> None:
        view = self._view
        view.apply(replace(settings, route_hint=False, enemy_routes=True))
        seconds = view.burns.after_hit_stop(seconds)
        for _ in range(self._clock.ticks_for(seconds)):
            if not (view.terrain.is_carving or self.run.is_over or settings.reduced_motion):
                view.react(self.run.advance(self._bot.command(self.run.state)))
        view.update(seconds, self._clock.blend)

    def draw(self, canvas: Canvas) -> None:
        view = self._view
        view.draw(canvas, self._clock.blend, None)
        shade = _shade(view.theme.void, canvas.pixels(_SHADE_WIDTH), canvas.surface.height)
        canvas.surface.blit(shade, view.camera.viewport)


@cached
def _shade(colour: Colour, width: int, height: int) -> Surface:
    """Fades the maze out towards the menu."""
    ramp = Surface((2, 1), pygame.SRCALPHA)
    ramp.set_at((0, 0), colour)
    ramp.set_at((1, 0), (*colour, 0))
    return pygame.transform.scale(pygame.transform.smoothscale(ramp, (max(2, width), 1)), (width, height))
