"""The database, kept safe from crashes, damage, newer versions and other copies of the game.

Each change is made twice: to the file, and then to its last good copy. So a save costs the same however much
is stored. While the file cannot be written, changes queue up, and a copy in memory answers for it.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.formats.document import NewerVersionError
from game.storage import notices, schema, sqlite_file
from game.storage.folder import backup_of, keep_aside
from game.storage.lock import WAIT_IN_PLAY_SECONDS, locked
from game.storage.rows import read_note, write_note
from game.storage.sqlite_file import DamagedError, in_memory, opened, sorted_errors

Answer = TypeVar("Answer")
Statements = Callable[[Connection], object]

_CHECKED_WHOLE_UP_TO_BYTES = 2**19  # at launch; damage to a larger file is found when it is met
_REVISION = "revision"  # the same in both files while the last good copy is up to date


class Database:
    """Never raises for the file's sake: what goes wrong is passed to `tell`, and reading always works.

    A change runs more than once, on different files, so it may depend on nothing but its connection.
    """

    def __init__(self, path: Path, tell: notices.Tell, steps: schema.Steps = schema.STEPS) -> None:
        self._path, self._backup = path, backup_of(path)
        self._tell, self._steps = tell, steps
        self._unsaved: list[Statements] = []
        self._stand_in: Connection | None = None
        self._held_by_stand_in = 0  # of the unsaved changes
        self._is_batching = False
        with suppress(OSError):
            if path.stat().st_size <= _CHECKED_WHOLE_UP_TO_BYTES:
                self.read(sqlite_file.check_whole)

    def read(self, query: Callable[[Connection], Answer]) -> Answer:
        with suppress(DamagedError, NewerVersionError, OSError):
            if self._stand_in:
                with sorted_errors():
                    return query(self._stand_in)
            if not (os.path.lexists(self._path) or os.path.lexists(self._backup)):
                with closing(in_memory(self._steps)) as empty:
                    return query(empty)
            with opened(self._path, self._steps) as connection:
                if sqlite_file.version_of(connection) == max(self._steps):
                    return query(connection)
        # Saving is what repairs, upgrades or stands in for the file, so ask again as a part of a save.
        answers: list[Answer] = []
        self._unsaved.append(lambda connection: answers.append(query(connection)))
        self.save()
        return answers[-1]

    def change(self, statements: Statements) -> None:
        self._unsaved.append(statements)
        if not self._is_batching:
            self.save()

    @contextmanager
    def batch(self, wait_seconds: float = WAIT_IN_PLAY_SECONDS) -> Iterator[None]:
        """The changes in the block are saved at its end, all or none. Reads in it do not see them."""
        self._is_batching = True
        try:
            yield
        finally:
            self._is_batching = False
        self.save(wait_seconds)

    def save(self, wait_seconds: float = WAIT_IN_PLAY_SECONDS) -> None:
        if not self._unsaved:
            return
        try:
            with locked(self._path.parent, wait_seconds):
                self._write_or_repair()
        except NewerVersionError:
            self._tell(notices.newer(self._path))
            self._update_stand_in(sources=())
        except OSError as error:
            self._tell(notices.unsaved(self._path, error))
            self._update_stand_in(sources=(self._path, self._backup))
        else:
            self._unsaved = []
            self.close()

    def close(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in, self._held_by_stand_in = None, 0

    def _write_or_repair(self) -> None:
        was_damaged = False
        if self._path.exists():
            with suppress(DamagedError):
                return self._write()
            with closing(in_memory(self._steps)) as empty:
                _apply(self._unsaved, empty)  # if this raises too, the fault is in our code, not the file
            keep_aside(self._path)
            was_damaged = True
        if self._backup.exists():
            with suppress(DamagedError):
                sqlite_file.copy_if_whole(self._backup, self._path, self._steps)
                self._write()
                if was_damaged:
                    self._tell(notices.damaged(self._path, has_good_copy=True))
                return None
            keep_aside(self._backup)
            was_damaged = True
        if was_damaged:
            self._tell(notices.damaged(self._path, has_good_copy=False))
        sqlite_file.create(self._path, self._steps)
        return self._write()

    def _write(self) -> None:
        revision = os.urandom(8).hex()
        with opened(self._path, self._steps) as connection:
            former_revision = read_note(connection, _REVISION)
            self._commit(connection, revision)
        try:
            self._update_backup(former_revision, revision)
        except NewerVersionError:
            self._tell(notices.newer(self._backup))
        except OSError as error:  # the change itself is safe, and the next save catches the copy up
            self._tell(notices.unsaved(self._backup, error))

    def _update_backup(self, former_revision: str, revision: str) -> None:
        with suppress(DamagedError, FileNotFoundError), opened(self._backup, self._steps) as connection:
            if read_note(connection, _REVISION) == former_revision:
                self._commit(connection, revision)
                return
        sqlite_file.copy_if_whole(self._path, self._backup, self._steps)

    def _commit(self, connection: Connection, revision: str) -> None:
        """A connection that closes before COMMIT rolls everything back."""
        connection.execute("BEGIN EXCLUSIVE")
        sqlite_file.upgrade(connection, self._steps)
        _apply(self._unsaved, connection)
        write_note(connection, _REVISION, revision)
        connection.execute("COMMIT")

    def _update_stand_in(self, sources: Sequence[Path]) -> None:
        if self._stand_in:
            with suppress(DamagedError), sorted_errors():
                _apply(self._unsaved[self._held_by_stand_in :], self._stand_in)
                self._held_by_stand_in = len(self._unsaved)
                return
            self.close()
        self._stand_in, self._held_by_stand_in = self._new_stand_in(sources), len(self._unsaved)

    def _new_stand_in(self, sources: Sequence[Path]) -> Connection:
        was_damaged, copy = False, None
        for source in sources:
            try:
                with opened(source, self._steps) as connection:
                    copy = _apply(self._unsaved, in_memory(self._steps, connection))
                break
            except DamagedError:
                was_damaged = True
            except NewerVersionError:
                self._tell(notices.newer(source))
                break
            except OSError:
                pass
        if was_damaged:
            self._tell(notices.damaged(self._path, has_good_copy=copy is not None))
        return copy or _apply(self._unsaved, in_memory(self._steps))


def _apply(changes: Sequence[Statements], connection: Connection) -> Connection:
    for statements in changes:
        statements(connection)
    return connection
