"""The two ways to show a finished picture: the desktop's own copy, or the graphics card with vsync.

Either way the game draws on a plain surface of 32 bits a pixel. In a very large window that surface is
smaller, and is enlarged as it is shown.
"""

import math
import time
from collections.abc import Callable

import pygame
from pygame import Surface, transform
from pygame._sdl2 import sdl2, video

from game.ui.draw.sprites import opaque

SDL_ERRORS = (pygame.error, sdl2.error)
# The card is worth using if it takes a picture in a quarter of a frame, or about as quickly as the desktop,
# which copies it a few times.
_AFFORDABLE_SECONDS = 0.004
_AFFORDABLE_COPIES = 4
_TRIALS = 3
_SMOOTH = 1  # SDL's linear filter
_MOST_PIXELS = 2560 * 1440
# With no card the picture is halved, which is too coarse until a window is this many times too wide.
_WORTH_ENLARGING = 1.3


class PlainScreen:
    """It enlarges by a whole number, which keeps text crisp. Smoothing would take longer than a frame."""

    has_vsync = False

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._stand_in = Surface((0, 0), 0, window.get_surface())

    @property
    def surface(self) -> Surface:
        shown = self._window.get_surface()
        size = _divided(shown.size, math.ceil(_oversize(shown.size) / _WORTH_ENLARGING))
        if size == shown.size and shown.get_bitsize() == 32:  # remote desktops may have 16 bits a pixel
            return shown
        if self._stand_in.size != size:
            self._stand_in = Surface(size, 0, shown) if shown.get_bitsize() == 32 else Surface(size, 0, 32)
        return self._stand_in

    def show(self) -> None:
        picture, shown = self.surface, self._window.get_surface()
        if shown.get_bitsize() != 32:
            shown.blit(transform.scale(picture, shown.size))
        elif picture is not shown:
            transform.scale(picture, shown.size, shown)
        self._window.flip()


class CardScreen:
    has_vsync = True

    def __init__(self, window: pygame.Window) -> None:
        """Raises one of SDL_ERRORS if no driver will have it."""
        self._renderer = video.Renderer(window, accelerated=1, vsync=True)
        set_convert_format()
        self._resize((1, 1))

    @property
    def surface(self) -> Surface:
        """The viewport is in pixels, and follows the window."""
        shown = self._renderer.get_viewport().size
        if min(shown) > 0 and (size := _divided(shown, _oversize(shown))) != self._surface.size:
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
            self._texture = video.Texture(
                self._renderer, picture.size, depth=32, streaming=True, scale_quality=_SMOOTH
            )
        self._with_alpha.blit(picture)
        self._texture.update(self._with_alpha)
        self._texture.draw()


def _oversize(size: tuple[int, int]) -> float:
    """How many times too wide and too tall a window is to be drawn in full. At least 1."""
    return max(1.0, math.sqrt(size[0] * size[1] / _MOST_PIXELS))


def _divided(size: tuple[int, int], by: float) -> tuple[int, int]:
    return round(size[0] / by), round(size[1] / by)


def _least_seconds(action: Callable[[], object]) -> float:
    def seconds() -> float:
        started = time.perf_counter()
        action()
        return time.perf_counter() - started

    return min(seconds() for _ in range(_TRIALS))


def set_convert_format() -> None:
    """`Surface.convert_alpha` raises until some window has had a surface, and one with a renderer cannot."""
    try:
        Surface((1, 1)).convert_alpha()
    except pygame.error:
        unseen = pygame.Window(size=(1, 1), hidden=True)
        unseen.get_surface()
        unseen.destroy()
