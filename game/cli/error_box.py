"""Says why the game has ended when there is no console to say it on."""

import sys
from contextlib import suppress

from game.storage.crash_log import write_crash_log
from game.storage.folder import data_folder

_TITLE = "Labyrun"
_ERROR_ICON_IN_FRONT = 0x10010


def show_error(message: str, error: Exception) -> None:
    log = write_crash_log(data_folder(), error)
    if str(log) not in message:  # as it is after a crash in the loop
        message += f"\n\nThe log is {log}" if log else "\n\nNo log could be written."
    _show_box(message)


def _show_box(text: str) -> None:
    if sys.platform == "win32":  # without pygame, which may be what failed
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _ERROR_ICON_IN_FRONT)
    else:
        with suppress(Exception):  # with no pygame or no display, the log is all that there can be
            import pygame

            pygame.display.message_box(_TITLE, text, "error")
