"""The window: opening it, fullscreen, vsync, and the surface to draw on."""

import os
from contextlib import suppress

import pygame

from game.errors import InputError
from game.storage.settings import Settings
from game.ui.draw import sprites
from game.ui.shell.gpu_detection import has_graphics_card
from game.ui.shell.placement import SMALLEST_SIZE, Placement
from game.ui.shell.screens import SDL_ERRORS, CardScreen, PlainScreen

_UNSEEN_DRIVERS = ("offscreen", "dummy")
_DRIVERS_THAT_COPY = ("x11", "windows")  # the others can show nothing without the graphics card
_ACCELERATION = "SDL_FRAMEBUFFER_ACCELERATION"
_LEAST_REFRESH_HZ = 60
_GROWTH_TO_MEASURE = 1.5
_ICON_PIXELS = 128


class Window:
    def __init__(self, settings: Settings) -> None:
        # SDL's own switch: 0 keeps off the graphics card, and 1 tries one that was not found.
        asked = os.environ.get(_ACCELERATION)
        _start_video()
        is_seen = pygame.display.get_driver() not in _UNSEEN_DRIVERS
        self._has_card = is_seen and (asked != "0" if asked else has_graphics_card())
        if pygame.display.get_driver() in _DRIVERS_THAT_COPY:
            # Or SDL would send even a plain picture through OpenGL, which takes 60 ms with no card.
            os.environ[_ACCELERATION] = "0"
        self._wants_vsync = settings.vsync
        self._measured_pixels = 0  # of the largest picture that the card has proved quick with
        self.is_fullscreen = False
        self._placement = Placement(settings)
        self._open()
        self.set_fullscreen(settings.fullscreen)
        self.refresh_hz = _refresh_hz(self._placement.display)
        pygame.key.stop_text_input()

    @property
    def surface(self) -> pygame.Surface:
        return self._screen.surface

    @property
    def size(self) -> tuple[int, int]:
        """In the desktop's points, which on a high-density display are larger than pixels."""
        return self._window.size

    @property
    def has_vsync(self) -> bool:
        return self._screen.has_vsync

    @property
    def desktop_size(self) -> tuple[int, int]:
        sizes = pygame.display.get_desktop_sizes()
        return sizes[min(self._placement.display, len(sizes) - 1)]  # it may just have been unplugged

    def note(self, event: pygame.Event) -> None:
        self._placement.note(event)
        if event.type == pygame.WINDOWDISPLAYCHANGED:
            self._placement.display = event.display_index
            self.refresh_hz = _refresh_hz(event.display_index)

    def settle(self, seconds: float) -> dict[str, int]:
        """The settings to store, if the window has just come to rest somewhere new."""
        return self._placement.settle(self._window, self.is_fullscreen, seconds)

    def set_vsync(self, wanted: bool) -> None:
        if wanted != self._wants_vsync:
            self._wants_vsync = wanted
            if self.has_vsync != (wanted and self._has_card):
                self._reopen()

    def resize(self, size: tuple[int, int]) -> None:
        if self._placement.is_maximised:
            self._window.restore()
        self._window.size = size

    def restore(self) -> None:
        self._window.restore()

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
        if isinstance(self._screen, CardScreen):
            with suppress(*SDL_ERRORS):
                if self._is_quick(self._screen):
                    return self._screen.show()
            self._has_card = False
            self._reopen()
        return self._screen.show()

    def close(self) -> None:
        del self._screen  # a renderer must go before its window
        self._window.destroy()

    def _open(self) -> None:
        self._window, self._screen = self._new_window_and_screen()
        self._window.set_icon(sprites.sprite("icon", _ICON_PIXELS))
        self._placement.apply_to(self._window)

    def _new_window_and_screen(self) -> tuple[pygame.Window, PlainScreen | CardScreen]:
        try:
            if self._wants_vsync and self._has_card:
                window = self._new_window()
                with suppress(*SDL_ERRORS):
                    return window, CardScreen(window)
                window.destroy()
                self._has_card = False
            window = self._new_window()
            return window, PlainScreen(window)
        except pygame.error as error:
            raise InputError(f"cannot open a window: {error}") from error

    def _new_window(self) -> pygame.Window:
        box = self._placement.box
        window = pygame.Window("Labyrun", box.size, box.topleft, resizable=True, allow_high_dpi=True)
        window.minimum_size = SMALLEST_SIZE
        return window

    def _reopen(self) -> None:
        """SDL cannot change how a window is shown, so a new one takes its place."""
        picture, was_fullscreen = self.surface.copy(), self.is_fullscreen
        if not was_fullscreen:
            self._placement.measure(self._window)
        self.set_fullscreen(False)
        self.close()
        self._open()
        self.set_fullscreen(was_fullscreen)
        self.surface.blit(picture)

    def _is_quick(self, screen: CardScreen) -> bool:
        """Measured at first, and again whenever the picture has grown by much."""
        pixels = screen.surface.width * screen.surface.height
        if pixels <= self._measured_pixels * _GROWTH_TO_MEASURE:
            return True
        self._measured_pixels = pixels
        return screen.is_quick()


def _refresh_hz(display: int) -> int:
    try:
        return max(_LEAST_REFRESH_HZ, pygame.display.get_desktop_refresh_rates()[display])
    except (pygame.error, TypeError, IndexError):
        return _LEAST_REFRESH_HZ


def _start_video() -> None:
    # On a Steam Deck, SDL would run xdg-open at each change of scene to hide Steam's keyboard.
    os.environ.setdefault("SDL_ENABLE_SCREEN_KEYBOARD", "0")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")  # the loop holds it off during play
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows stretches the picture
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or whoever types Chinese sees no characters to pick from
    advice = "Run the game on a desktop; `level`, `solve`, `generate` and `replay --check` need none."
    try:
        pygame.display.init()
    except pygame.error as error:
        raise InputError(f"no display to open a window on ({error}). {advice}") from error
    # With no display SDL quietly picks a driver that shows nothing.
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise InputError(f"no display to open a window on. {advice}")
    pygame.font.init()
