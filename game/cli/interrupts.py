"""Ctrl-C, and the closing of the terminal, end the game as closing its window does: with everything saved."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import pygame

# SDL itself does this for SIGTERM. Windows has no SIGHUP.
_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGHUP") if hasattr(signal, name)]
_CTRL_C_EVENT = 0  # it comes as SIGINT; the others are Ctrl-Break, closing, logging off and shutting down
_WINDOWS_GRACE_SECONDS = 5


@contextmanager
def quitting_on_interrupts() -> Iterator[Callable[[], None]]:
    """After a Ctrl-C the block ends in KeyboardInterrupt. A second does not wait, in case of a hang.

    Gives what to call if the player is asked and chooses to stay, so that the next Ctrl-C is a first again.
    """
    received: list[int] = []

    def on_signal(number: int, _frame: object) -> None:
        if number == signal.SIGINT and number in received:
            raise KeyboardInterrupt
        received.append(number)
        _ask_to_quit()

    with ExitStack() as undo:
        for number in _SIGNALS:
            if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                undo.callback(signal.signal, number, signal.signal(number, on_signal))
        if sys.platform == "win32":
            import ctypes

            handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(_on_console_event)
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
            undo.callback(ctypes.windll.kernel32.SetConsoleCtrlHandler, handler, False)
        yield received.clear
    if signal.SIGINT in received:
        raise KeyboardInterrupt


def _on_console_event(event: int) -> bool:
    """Windows calls it on a thread of its own, and ends the process as soon as it returns from a close."""
    if event == _CTRL_C_EVENT:
        return False
    _ask_to_quit()
    time.sleep(_WINDOWS_GRACE_SECONDS)
    return True


def _ask_to_quit() -> None:
    pygame.event.post(pygame.Event(pygame.QUIT))
