"""Draws an environment's match as the game does: into an array, or live in a window."""

import numpy as np
import pygame
from numpy.typing import NDArray

from game.matches.match import Match
from game.rules.events import Event
from game.rules.space import TICKS_PER_SECOND
from game.storage.settings import Settings
from game.ui.draw.canvas import Canvas
from game.ui.level.hud.fields import Standing
from game.ui.level.view import LevelView
from game.ui.shell.screens import set_convert_format
from game.ui.shell.window import Window

_PICTURE_SIZE = 800, 608  # video encoders want multiples of 16


class Renderer:
    """It has the default settings, so that a picture does not depend on what a player has chosen."""

    def __init__(self, has_window: bool) -> None:
        self._settings, self._clock = Settings(), pygame.Clock()
        self._window = Window(self._settings) if has_window else None
        pygame.display.init()  # with no display, SDL picks a driver that needs none
        pygame.font.init()
        set_convert_format()
        self._surface = pygame.Surface(_PICTURE_SIZE, depth=32)

    def follow(self, match: Match) -> None:
        self._view = LevelView(match.run, self._settings, self._canvas())
        self._view.update(0, 1)
        match.on_tick = self._react
        self._show()

    def picture(self) -> NDArray[np.uint8]:
        """Rows of pixels, each red, green and blue."""
        self._draw()
        pixels = bytearray(pygame.image.tobytes(self._surface, "RGB"))
        return np.ndarray((self._surface.height, self._surface.width, 3), np.uint8, pixels)

    def close(self) -> None:
        if self._window:
            self._window.close()
            self._window = None

    def _react(self, happened: list[Event]) -> None:
        self._view.react(happened)
        self._view.update(self._view.burns.after_hit_stop(1 / TICKS_PER_SECOND), 1)
        self._show()

    def _show(self) -> None:
        """At the game's own speed. Once the window has been closed, the program goes on unseen."""
        if self._window and any(event.type == pygame.WINDOWCLOSE for event in pygame.event.get()):
            self.close()
        if self._window:
            self._draw()
            self._window.flip()
            self._clock.tick(TICKS_PER_SECOND)

    def _draw(self) -> None:
        state = self._view.run.state
        self._view.draw(self._canvas(), 1, Standing(lives=state.lives.left))

    def _canvas(self) -> Canvas:
        return Canvas(self._window.surface if self._window else self._surface)
