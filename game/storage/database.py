"""The database, kept safe from crashes, damage, newer versions and other copies of the game.

Each change is made twice: to the file at once, and to its last good copy soon after. So a save costs the same
however much is stored. While the file cannot be written, changes queue up, and a copy in memory answers.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from game.formats.document import NewerVersionError
from game.storage import notices, schema, sqlite_file
from game.storage.backlog import Backlog
from game.storage.folder import backup_of, keep_aside
from game.storage.kept_open import KeptOpen
from game.storage.lock import WAIT_IN_PLAY_SECONDS, locked
from game.storage.rows import read_note, write_note
from game.storage.sqlite_file import DamagedError, in_memory, opened, sorted_errors
from game.work import Work

Answer = TypeVar("Answer")
Statements = Callable[[Connection], object]

_CHECKED_WHOLE_UP_TO_BYTES = 2**19  # at launch; damage to a larger file is found when it is met
_REVISION = "revision"  # the same in both files while the last good copy is up to date


class _Commit(NamedTuple):
    former_revision: str
    revision: str
    changes: Sequence[Statements]


class Database:
    """Never raises for the file's sake: what goes wrong is passed to `tell`, and reading always works.

    A change runs more than once, on different files, so it may depend on nothing but its connection.
    """

    def __init__(
        self,
        path: Path,
        tell: notices.Tell,
        steps: schema.Steps = schema.STEPS,
        backlog: Backlog | None = None,
    ) -> None:
        self._path, self._backup = path, backup_of(path)
        self._tell, self._steps, self._backlog = tell, steps, backlog or Backlog()
        self._backup_lacks: _Commit | None = None
        self._file, self._backup_file = KeptOpen(path, steps), KeptOpen(self._backup, steps)
        self._unsaved: list[Statements] = []
        self._stand_in: Connection | None = None
        self._held_by_stand_in = 0  # of the unsaved changes
        self._is_batching = self._is_put_off = False
        with suppress(OSError):
            if path.stat().st_size <= _CHECKED_WHOLE_UP_TO_BYTES:
                self.read(sqlite_file.check_whole)

    def read(self, query: Callable[[Connection], Answer]) -> Answer:
        self._save_if_put_off()
        with suppress(DamagedError, NewerVersionError, OSError):
            if self._stand_in:
                with sorted_errors():
                    return query(self._stand_in)
            if not (os.path.lexists(self._path) or os.path.lexists(self._backup)):
                with closing(in_memory(self._steps)) as empty:
                    return query(empty)
            with self._file.opened() as connection:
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
    def batch(self, wait_seconds: float = WAIT_IN_PLAY_SECONDS, *, put_off: bool = False) -> Iterator[None]:
        """The changes in the block are saved at its end, all or none. Reads in it do not see them.

        With `put_off` they wait for the backlog's next step, or for the next read or save if that is sooner.
        """
        self._save_if_put_off()
        self._is_batching = True
        try:
            yield
        finally:
            self._is_batching = False
        if put_off and self._unsaved:
            self._is_put_off = True
            self._backlog.add(self._save_next(), first=True)
        else:
            self.save(wait_seconds)

    def save(self, wait_seconds: float = WAIT_IN_PLAY_SECONDS) -> None:
        self._is_put_off = False
        if not self._unsaved:
            return
        try:
            with locked(self._path.parent, wait_seconds):
                self._catch_backup_up()  # first, as a repair starts from it
                self._write_or_repair()
        except NewerVersionError:
            self._tell(notices.newer(self._path))
            self._update_stand_in(sources=())
        except OSError as error:
            self._tell(notices.unsaved(self._path, error))
            self._update_stand_in(sources=(self._path, self._backup))
        else:
            self._unsaved = []
            self._drop_stand_in()
            self._backlog.add(self._back_up())

    def close(self) -> None:
        self._file.close()
        self._backup_file.close()
        self._drop_stand_in()

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in, self._held_by_stand_in = None, 0

    def _save_next(self) -> Work[None]:
        self._save_if_put_off()
        yield

    def _save_if_put_off(self) -> None:
        if self._is_put_off:
            self.save()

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
        with self._file.opened() as connection:
            commit = _Commit(read_note(connection, _REVISION), os.urandom(8).hex(), tuple(self._unsaved))
            self._commit(connection, commit)
        with self._backup_faults_told():
            if self._backup_revision() == commit.former_revision:
                self._backup_lacks = commit
            else:  # now, while the changes can still be made again if the file proves damaged
                sqlite_file.copy_if_whole(self._path, self._backup, self._steps)

    def _back_up(self) -> Work[None]:
        yield
        if self._backup_lacks:
            with suppress(OSError), locked(self._path.parent, WAIT_IN_PLAY_SECONDS):
                self._catch_backup_up()

    def _catch_backup_up(self) -> None:
        """Only under the lock. Another copy of the game may have done it meanwhile."""
        commit, self._backup_lacks = self._backup_lacks, None
        with self._backup_faults_told():
            if not commit:
                return
            is_next = False
            try:
                with self._backup_file.opened() as connection:
                    if is_next := read_note(connection, _REVISION) == commit.former_revision:
                        self._commit(connection, commit)
            except (DamagedError, FileNotFoundError):
                if is_next:
                    with suppress(DamagedError):
                        sqlite_file.copy_if_whole(self._path, self._backup, self._steps)

    def _backup_revision(self) -> str | None:
        with suppress(DamagedError, FileNotFoundError), self._backup_file.opened() as connection:
            return read_note(connection, _REVISION)
        return None

    @contextmanager
    def _backup_faults_told(self) -> Iterator[None]:
        """The change itself is safe, and the next save catches the copy up."""
        try:
            yield
        except NewerVersionError:
            self._tell(notices.newer(self._backup))
        except OSError as error:
            self._tell(notices.unsaved(self._backup, error))

    def _commit(self, connection: Connection, commit: _Commit) -> None:
        """A connection that closes before COMMIT rolls everything back."""
        connection.execute("BEGIN EXCLUSIVE")
        sqlite_file.upgrade(connection, self._steps)
        _apply(commit.changes, connection)
        write_note(connection, _REVISION, commit.revision)
        connection.execute("COMMIT")

    def _update_stand_in(self, sources: Sequence[Path]) -> None:
        if self._stand_in:
            with suppress(DamagedError), sorted_errors():
                _apply(self._unsaved[self._held_by_stand_in :], self._stand_in)
                self._held_by_stand_in = len(self._unsaved)
                return
            self._drop_stand_in()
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
