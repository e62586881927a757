"""A connection that is kept between uses. Opening one and compiling its statements is a third of a save."""

import sys
import weakref
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from game.storage import sqlite_file
from game.storage.schema import Steps

# Another copy of the game may have to replace the file, and Windows refuses that while it is open.
MAY_KEEP = sys.platform != "win32"


class _Stamp(NamedTuple):
    which_file: object
    last_change: object


class KeptOpen:
    """It holds no lock between uses, and is opened afresh if anything else has touched the file."""

    def __init__(self, path: Path, steps: Steps) -> None:
        self._path, self._steps = path, steps
        self._kept: tuple[Connection, _Stamp] | None = None
        self._closer = ExitStack()
        weakref.finalize(self, self._closer.close)

    @contextmanager
    def opened(self) -> Iterator[Connection]:
        """Raises what `sqlite_file.opened` does, and then rolls back what the block left unfinished."""
        kept, self._kept = self._kept, None
        try:
            before = _stamp(self._path)
            if kept and kept[1] == before:
                connection = kept[0]
                # A stamp misses a change that is made in the same instant.
                sqlite_file.check_header(self._path, self._steps)
            else:
                self.close()
                connection = self._closer.enter_context(sqlite_file.opened(self._path, self._steps))
            with sqlite_file.sorted_errors():
                yield connection
                connection.execute("PRAGMA shrink_memory")  # pages held in memory would hide later damage
            with suppress(OSError):
                if MAY_KEEP and (after := _stamp(self._path)).which_file == before.which_file:
                    self._kept = connection, after
        finally:
            if not self._kept:
                self.close()

    def close(self) -> None:
        self._kept = None
        self._closer.close()


def _stamp(path: Path) -> _Stamp:
    status = path.stat()
    return _Stamp((status.st_dev, status.st_ino), (status.st_size, status.st_mtime_ns, status.st_ctime_ns))
