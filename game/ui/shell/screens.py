"""The two ways to show a finished picture: the desktop's own copy, or the graphics card with vsync.

Either way the game draws on a plain surface of 32 bits a pixel.
"""

import time
from collections.abc import Callable

import pygame
from pygame import Surface
from pygame._sdl2 import sdl2, video

from game.ui.draw.sprites import opaque

SDL_ERRORS = (pygame.error, sdl2.error)
# The card is worth using if it takes a picture in a quarter of a frame, or about as quickly as the desktop,
# which copies it a few times.
_AFFORDABLE_SECONDS = 0.004
_AFFORDABLE_COPIES = 4
_TRIALS = 3


class PlainScreen:
    has_vsync = False

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        # Remote desktops may have 16 bits a pixel.
        self._stand_in = None if window.get_surface().get_bitsize() == 32 else Surface((0, 0), 0, 32)

    @property
    def surface(self) -> Surface:
        shown = self._window.get_surface()
        if self._stand_in is None:
            return shown
        if self._stand_in.size != shown.size:
            self._stand_in = opaque(shown)
        return self._stand_in

    def show(self) -> None:
        if self._stand_in is not None:
            self._window.get_surface().blit(self.surface)
        self._window.flip()


class CardScreen:
    has_vsync = True

    def __init__(self, window: pygame.Window) -> None:
        """Raises one of SDL_ERRORS if no driver will have it."""
        self._renderer = video.Renderer(window, accelerated=1, vsync=True)
        _set_convert_format()
        self._resize((1, 1))

    @property
    def surface(self) -> Surface:
        """The viewport is in pixels, and follows the window."""
        if (size := self._renderer.get_viewport().size) != self._surface.size and min(size) > 0:
            self._resize(size)
        return self._surface

    def is_quick(self) -> bool:
        """Reading a pixel back makes the card finish the work, but not wait for the display."""

        def send() -> None:
            self._send()
            self._renderer.to_surface(area=pygame.Rect(0, 0, 1, 1))

        picture, spare = self.surface, self.surface.copy()
        copy_seconds = _least_seconds(lambda: spare.blit(picture))
        return _least_seconds(send) <= max(_AFFORDABLE_SECONDS, _AFFORDABLE_COPIES * copy_seconds)

    def show(self) -> None:
        """Waits for the display's next refresh."""
        self._send()
        self._renderer.present()

    def _resize(self, size: tuple[int, int]) -> None:
        # Direct3D takes only pixels with alpha. If no surface were kept for them, each frame would make one.
        self._with_alpha = Surface(size, pygame.SRCALPHA, 32)
        self._surface = opaque(self._with_alpha)
        self._texture: video.Texture | None = None

    def _send(self) -> None:
        picture = self.surface
        if not self._texture:
            self._texture = video.Texture(self._renderer, picture.size, depth=32, streaming=True)
        self._with_alpha.blit(picture)
        self._texture.update(self._with_alpha)
        self._texture.draw()


def _least_seconds(action: Callable[[], object]) -> float:
    def seconds() -> float:
        started = time.perf_counter()
        action()
        return time.perf_counter() - started

    return min(seconds() for _ in range(_TRIALS))


def _set_convert_format() -> None:
    """`Surface.convert_alpha` raises until some window has had a surface, and one with a renderer cannot."""
    try:
        Surface((1, 1)).convert_alpha()
    except pygame.error:
        unseen = pygame.Window(size=(1, 1), hidden=True)
        unseen.get_surface()
        unseen.destroy()
