"""Where the window is: its display, position and size, which are kept from one launch to the next."""

import pygame
from pygame import Rect

from game.storage.settings import Settings

SMALLEST_SIZE = (320, 240)
_DESKTOP_SHARE = 0.8
_SETTLE_SECONDS = 0.5
_CHANGES = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWDISPLAYCHANGED)


class Placement:
    def __init__(self, settings: Settings) -> None:
        """As stored, if that is still on a display. Otherwise in the middle of one."""
        has_display = 0 < settings.window_display <= pygame.display.get_num_displays()
        self.display = settings.window_display - 1 if has_display else 0
        desktop = _desktop(self.display)
        stored = Rect((settings.window_x, settings.window_y), _fitting_size(settings, desktop))
        is_in_reach = has_display and desktop.collidepoint(stored.midtop)  # where its title bar is
        self.box = stored if is_in_reach else stored.move_to(center=desktop.center)  # when not maximised
        self.is_chosen = is_in_reach
        self.is_maximised = settings.maximised
        self._maximised_size: tuple[int, int] | None = None
        self._has_just_maximised = False
        self._settles_in_seconds: float | None = _SETTLE_SECONDS
        self._last_settled: dict[str, int] | None = None

    def apply_to(self, window: pygame.Window) -> None:
        if self.is_chosen:
            window.position = self.box.topleft  # X11 opened it a title bar's height too low
        if self.is_maximised:
            window.maximize()
            self._has_just_maximised = True

    def note(self, event: pygame.Event) -> None:
        if event.type in _CHANGES:
            self._settles_in_seconds = _SETTLE_SECONDS
            self._has_just_maximised |= event.type == pygame.WINDOWMAXIMIZED

    def settle(self, window: pygame.Window, is_fullscreen: bool, seconds: float) -> dict[str, int]:
        """The settings to store, once the player has moved or resized the window and it has come to rest."""
        if self._settles_in_seconds is None:
            return {}
        self._settles_in_seconds -= seconds
        if self._settles_in_seconds > 0:
            return {}
        self._settles_in_seconds = None
        if not is_fullscreen:
            self.measure(window)
        settled = {
            "window_display": self.display + 1,
            "window_x": self.box.x,
            "window_y": self.box.y,
            "window_width": self.box.width,
            "window_height": self.box.height,
            "maximised": self.is_maximised,
        }
        # Where the window first comes to rest is the desktop's doing, and must not replace a choice.
        before, self._last_settled = self._last_settled, settled
        return {} if before in (None, settled) else settled

    def measure(self, window: pygame.Window) -> None:
        """SDL does not reliably say when a window is no longer maximised, so that is told by its size."""
        if self._has_just_maximised and window.size != self.box.size:
            self._maximised_size = window.size
        self.is_maximised, self._has_just_maximised = window.size == self._maximised_size, False
        if not self.is_maximised:
            self.box, self.is_chosen = Rect(window.position, window.size), True


def _desktop(display: int) -> Rect:
    """pygame tells a display's size but not its place, which shows in where it centres a window."""
    sizes = pygame.display.get_desktop_sizes()
    desktop = Rect((0, 0), sizes[display])
    if len(sizes) > 1:
        centred = pygame.WINDOWPOS_CENTERED | display
        unseen = pygame.Window(size=(2, 2), position=(centred, centred), hidden=True)
        desktop.center = Rect(unseen.position, unseen.size).center
        unseen.destroy()
    return desktop


def _fitting_size(settings: Settings, desktop: Rect) -> tuple[int, int]:
    if settings.window_width and settings.window_height:
        width, height = min(settings.window_width, desktop.width), min(settings.window_height, desktop.height)
    else:
        height = round(desktop.height * _DESKTOP_SHARE)
        width = min(round(desktop.width * 0.9), height * 16 // 9)
    return max(SMALLEST_SIZE[0], width), max(SMALLEST_SIZE[1], height)
