"""Keeps two copies of the game from changing the same files at once."""

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.formats.files import patiently
from game.storage.folder import LOCK

WAIT_IN_PLAY_SECONDS = 0.5  # a save that cannot have the lock by then is tried again later
LONGEST_WAIT_SECONDS = 3.0  # on starting and quitting, when nobody is steering

if sys.platform == "win32":
    import msvcrt

    def _try_lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    def _try_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def locked(folder: Path, wait_seconds: float) -> Iterator[None]:
    """Raises OSError if the folder cannot be written. The system frees the lock even after a kill."""
    folder.mkdir(parents=True, exist_ok=True)
    with patiently(lambda: (folder / LOCK).open("ab"), folder / LOCK) as file:
        deadline = time.monotonic() + wait_seconds
        while True:
            try:
                _try_lock(file.fileno())
                break
            except (BlockingIOError, PermissionError):
                if time.monotonic() > deadline:
                    raise OSError(errno.EBUSY, "another copy of the game is using it") from None
                time.sleep(0.001)
        yield
