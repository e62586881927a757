"""Keeps two copies of the game from changing the same files at once."""

import errno
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from game.language import _
from game.storage.folder import LOCK, SOFT_LOCK

WAIT_IN_PLAY_SECONDS = 0.5  # a save that cannot have the lock by then is tried again later
LONGEST_WAIT_SECONDS = 3.0  # on starting and quitting, when nobody is steering
_POLL_SECONDS = 0.001
_NO_LOCKS = {errno.ENOSYS, errno.ENOLCK, errno.ENOTSUP, errno.EOPNOTSUPP}


@contextmanager
def locked(folder: Path, wait_seconds: float) -> Iterator[bool]:
    """Yields whether the file system has locks. Some network drives have none, and there a file marks it.

    Raises OSError if the folder cannot be written. A process that is killed leaves the lock free.
    """
    from filelock import FileLock, SoftFileLock, Timeout  # takes 11 ms, and most launches save nothing

    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as held:
        try:
            try:
                lock = FileLock(folder / LOCK, fallback_to_soft=False)
                held.enter_context(lock.acquire(wait_seconds, _POLL_SECONDS))
                has_locks = True
            except OSError as error:
                if error.errno not in _NO_LOCKS:
                    raise
                held.enter_context(SoftFileLock(folder / SOFT_LOCK).acquire(wait_seconds, _POLL_SECONDS))
                has_locks = False
        except Timeout:
            raise OSError(errno.EBUSY, _("Another copy of the game is using it")) from None
        yield has_locks
