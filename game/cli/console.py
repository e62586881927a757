"""The standard streams: finding some when there are none, and telling what they lead to."""

import errno
import os
import stat
import sys
from contextlib import suppress
from typing import TextIO

_PARENT_PROCESS = -1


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
