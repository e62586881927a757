"""The standard streams: finding some when there are none, telling what they lead to, and showing progress."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import TextIO

_PARENT_PROCESS = -1
_QUIET_SECONDS = 0.3  # quick work shows nothing
_STEPS_A_LOOK = 50_000
_LINE_WIDTH = 60


def open_missing_streams(*, wants_terminal: bool) -> bool:
    """A program that is started from an icon has none. Returns whether anyone can read standard error."""
    if sys.stdout and sys.stderr:
        return True
    has_terminal = wants_terminal and _attach_to_terminal()
    is_read = has_terminal or sys.stderr is not None
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            device = "CONOUT$" if has_terminal else os.devnull
            setattr(sys, name, open(device, "w", 1, "utf-8", "backslashreplace"))  # noqa: PTH123, SIM115
    return is_read


def is_terminal(stream: TextIO) -> bool:
    if sys.platform == "win32" and stream.isatty():  # there NUL claims to be one too
        import ctypes
        import msvcrt

        with suppress(OSError):  # an editor's own terminal has no handle, and is taken at its word
            handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
            return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return stream.isatty()


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of our output has gone. Windows calls that an invalid argument."""
    if sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename:
        return any(stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode) for stream in (sys.stdout, sys.stderr))
    return isinstance(error, BrokenPipeError)


def drop_output(*streams: TextIO) -> None:
    """Python flushes them again as it exits, and would complain a second time."""
    for stream in streams:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _attach_to_terminal() -> bool:
    """Windows gives a windowed program no console, but lends it the one that it was started from."""
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS))
    return False


class ProgressLine:
    """Shows on the terminal how long work is getting on. Pipes and files never see it."""

    def __init__(self) -> None:
        self._on_terminal = is_terminal(sys.stderr)
        self._quiet_until = time.monotonic() + _QUIET_SECONDS
        self._shown = False

    def say(self, text: str, *, at_once: bool = False) -> None:
        if self._on_terminal and (at_once or time.monotonic() > self._quiet_until):
            print(f"\r{text:{_LINE_WIDTH}}", end="", file=sys.stderr, flush=True)
            self._shown = True

    def run(self, steps: Iterator[object], label: str, most_steps: int) -> None:
        """Run `steps` dry. They may end before `most_steps`."""
        for looks, _ in enumerate(islice(steps, 0, None, _STEPS_A_LOOK)):
            self.say(f"{label}... {min(99, 100 * looks * _STEPS_A_LOOK // most_steps)}%")

    def close(self) -> None:
        if self._shown:
            print(f"\r{'':{_LINE_WIDTH}}\r", end="", file=sys.stderr, flush=True)
            self._shown = False
