"""The window: opening it at a size that fits, fullscreen, and the surface to draw on."""

import os

import pygame

from game.errors import InputError
from game.storage.settings import Settings
from game.ui.draw import sprites

SMALLEST_SIZE = (320, 240)
_DESKTOP_SHARE = 0.8
_UNSEEN_DRIVERS = ("offscreen", "dummy")
_FALLBACK_REFRESH_HZ = 60
_ICON_PIXELS = 128


class Window:
    def __init__(self, settings: Settings) -> None:
        _start_video()
        try:
            self._window = pygame.Window(
                "Labyrun", _fitting_size(settings), resizable=True, allow_high_dpi=True
            )
            self._window.minimum_size = SMALLEST_SIZE
            self._window.get_surface()
        except pygame.error as error:
            raise InputError(f"cannot open a window: {error}") from error
        self._window.set_icon(sprites.sprite("icon", _ICON_PIXELS))
        self.is_fullscreen = False
        self.set_fullscreen(settings.fullscreen)
        pygame.key.stop_text_input()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        """In the desktop's points, which on a high-density display are larger than pixels."""
        return self._window.size

    @property
    def refresh_hz(self) -> int:
        """The fastest display's, since pygame does not say which one the window is on."""
        try:
            return max(_FALLBACK_REFRESH_HZ, *pygame.display.get_desktop_refresh_rates())
        except (pygame.error, TypeError):
            return _FALLBACK_REFRESH_HZ

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.is_fullscreen:
            return
        try:
            if fullscreen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        except pygame.error:
            return  # the desktop refused, and the window is as it was
        self.is_fullscreen = fullscreen

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def desktop_size() -> tuple[int, int]:
    return pygame.display.get_desktop_sizes()[0]


def _start_video() -> None:
    os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")  # A is the bottom button on every pad
    advice = "Run the game on a desktop; `level`, `solve`, `generate` and `replay --check` need none."
    try:
        pygame.display.init()
    except pygame.error as error:
        raise InputError(f"no display to open a window on ({error}). {advice}") from error
    # With no display SDL quietly picks a driver that shows nothing.
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise InputError(f"no display to open a window on. {advice}")
    pygame.font.init()


def _fitting_size(settings: Settings) -> tuple[int, int]:
    desktop_width, desktop_height = desktop_size()
    if settings.window_width and settings.window_height:
        width, height = min(settings.window_width, desktop_width), min(settings.window_height, desktop_height)
    else:
        height = round(desktop_height * _DESKTOP_SHARE)
        width = min(round(desktop_width * 0.9), height * 16 // 9)
    return max(SMALLEST_SIZE[0], width), max(SMALLEST_SIZE[1], height)
