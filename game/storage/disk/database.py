"""The database, kept safe from crashes, damage, newer versions and other copies of the game.

A change is saved at once. `back_up` renews the last good copy, which replaces a file that proves damaged.
While the file cannot be written, changes queue up, and a stand-in in memory answers.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.formats.document import Fields, NewerVersionError, field
from game.storage import schema
from game.storage.disk import notices, sqlite_file
from game.storage.disk.lock import WAIT_IN_PLAY_SECONDS, locked
from game.storage.disk.sqlite_file import DamagedError, in_memory, opened, sorted_errors
from game.storage.folder import backup_of, keep_aside
from game.storage.rows import select

Answer = TypeVar("Answer")
Query = Callable[[Connection], Answer]
Change = Callable[[Connection], object]

_CHECKED_AT_LAUNCH_UP_TO_BYTES = 2**19  # damage to a larger file is found when it is met
_COPIED_IN_PLAY_UP_TO_BYTES = 2**21  # checking a larger file would hold up the win


class Database:
    """Never raises for the file's sake: what goes wrong is passed to `tell`, and reading always works.

    A change may run again on a stand-in or a restored file, so it may depend on nothing but its connection.
    """

    def __init__(self, path: Path, tell: notices.Tell, steps: schema.Steps = schema.STEPS) -> None:
        self._path, self._backup, self._tell, self._steps = path, backup_of(path), tell, steps
        self._row_readers: dict[str, Callable[[Fields], object]] = {}
        self._batch: list[Change] | None = None
        self._unsaved: list[Change] = []
        self._not_backed_up: list[Change] = []
        self._stand_in: Connection | None = None
        self._empty: Connection | None = None  # answers reads until there is a file
        self._held_by_stand_in = 0  # of the unsaved changes
        self._last_failure: notices.SaveFailure | None = None
        self._has_locks = True
        self.check_rows("notes", lambda row: field(row, "value", str))
        if self._is_within(_CHECKED_AT_LAUNCH_UP_TO_BYTES):
            self.read(sqlite_file.check_pages)

    @property
    def why_unsaved(self) -> notices.SaveFailure | None:
        return self._last_failure if self._unsaved else None

    def check_rows(self, table: str, read_row: Callable[[Fields], object]) -> None:
        """A file with a row for which `read_row` raises InputError never replaces the last good copy."""
        self._row_readers[table] = read_row

    def read(self, query: Query[Answer]) -> Answer:
        with suppress(DamagedError, NewerVersionError, OSError):
            if self._stand_in:
                with sorted_errors():
                    return query(self._stand_in)
            if not (os.path.lexists(self._path) or os.path.lexists(self._backup)):
                self._empty = self._empty or in_memory(self._steps)
                return query(self._empty)
            if self._has_locks:
                with opened(self._path, self._steps) as connection:
                    if sqlite_file.version_of(connection) == max(self._steps):
                        return query(connection)
        # Saving is what repairs, upgrades or stands in for the file, so ask again as a part of a save.
        return self._save_and_ask(query, WAIT_IN_PLAY_SECONDS)

    def rows(
        self, read_row: Callable[[Fields], Answer], sql: str, values: Fields | None = None
    ) -> list[Answer]:
        """A row for which `read_row` raises InputError marks the file as damaged."""
        return self.read(lambda connection: list(map(read_row, select(connection, sql, values))))

    def execute(self, values: Fields, *statements: str) -> None:
        self.change(lambda connection: [connection.execute(sql, values) for sql in statements])

    def change(self, change: Change) -> None:
        if self._batch is None:
            self._unsaved.append(change)
            self.save()
        else:
            self._batch.append(change)

    @contextmanager
    def batch(self, wait_seconds: float = WAIT_IN_PLAY_SECONDS) -> Iterator[None]:
        """The changes in the block are saved at its end, all or none. Reads in it do not see them."""
        if self._batch is not None:
            yield  # the outer batch saves
            return
        self._batch = []
        try:
            yield
        finally:
            self._unsaved, self._batch = self._unsaved + self._batch, None
        self.save(wait_seconds)

    def save(self, wait_seconds: float = WAIT_IN_PLAY_SECONDS) -> None:
        if self._unsaved:
            self._save_and_ask(_nothing, wait_seconds)
            if not os.path.lexists(self._backup):
                self.back_up()
        else:
            self._drop_stand_in()  # it holds nothing of ours, and the file may be within reach again

    def back_up_in_play(self) -> None:
        if self._is_within(_COPIED_IN_PLAY_UP_TO_BYTES):
            self.back_up()

    def back_up(self) -> None:
        """Renew the last good copy, from a file that has been checked whole."""
        if self._unsaved or not self._not_backed_up:
            return
        # A failure goes untold: the changes themselves are saved, and the next call tries again.
        with (
            suppress(DamagedError, NewerVersionError, OSError),
            locked(self._path.parent, WAIT_IN_PLAY_SECONDS),
        ):
            with suppress(DamagedError, FileNotFoundError), self._opened(self._backup):
                pass  # opening raises if the copy is a newer release's
            try:
                self._renew_backup()
            except (DamagedError, FileNotFoundError):
                # This raises if the copy is damaged too. Then the file stays: most of it may be readable.
                self._rebuilt(self._backup, self._check_content)[0].close()
                self._repair(_nothing)
                self._renew_backup()

    def close(self) -> None:
        if self._empty:
            self._empty.close()
            self._empty = None
        self.back_up()
        self._drop_stand_in()

    def _save_and_ask(self, query: Query[Answer], wait_seconds: float) -> Answer:
        try:
            with locked(self._path.parent, wait_seconds) as self._has_locks:
                try:
                    answer = self._commit(query)
                except (DamagedError, FileNotFoundError):
                    answer = self._repair(query)
        except (NewerVersionError, OSError) as error:
            self._last_failure = notices.cannot_save(self._path, error)
            self._tell(self._last_failure.notice)
            return self._ask_stand_in(query)
        self._not_backed_up += self._unsaved
        self._unsaved = []
        self._drop_stand_in()
        return answer

    def _commit(self, query: Query[Answer]) -> Answer:
        with self._opened(self._path) as connection:  # closing before COMMIT rolls everything back
            connection.execute("BEGIN EXCLUSIVE")
            sqlite_file.upgrade(connection, self._steps)
            answer = _ask_after(self._unsaved, query, connection)
            connection.execute("COMMIT")
        return answer

    def _repair(self, query: Query[Answer]) -> Answer:
        """Make the file anew from the last good copy, or from nothing, with the changes made since."""
        try:
            source, answer = self._rebuilt(self._backup, query)
            damaged = [self._path]
        except (DamagedError, FileNotFoundError):
            source, answer = self._rebuilt(None, query)
            damaged = [self._path, self._backup]
        with closing(source):
            for path in filter(Path.exists, damaged):
                keep_aside(path)
                self._tell(notices.damaged(self._path, has_good_copy=self._backup not in damaged))
            sqlite_file.write(source, self._path)
        return answer

    def _ask_stand_in(self, query: Query[Answer]) -> Answer:
        if self._stand_in:
            with suppress(DamagedError), sorted_errors():
                answer = _ask_after(self._unsaved[self._held_by_stand_in :], query, self._stand_in)
                self._held_by_stand_in = len(self._unsaved)
                return answer
            self._drop_stand_in()
        self._stand_in, answer = self._new_stand_in(query)
        self._held_by_stand_in = len(self._unsaved)
        return answer

    def _new_stand_in(self, query: Query[Answer]) -> tuple[Connection, Answer]:
        with suppress(NewerVersionError):
            for path in (self._path, self._backup):
                with suppress(DamagedError, OSError):
                    return self._rebuilt(path, query)
        return self._rebuilt(None, query)

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = None

    def _rebuilt(self, path: Path | None, query: Query[Answer]) -> tuple[Connection, Answer]:
        """A copy in memory of the file, or an empty database, with the changes that it lacks."""
        lacks = self._unsaved if path == self._path else self._not_backed_up + self._unsaved
        if path is None:  # an error here is in our code and not in a file, so it is raised as it is
            empty = in_memory(self._steps)
            return empty, _ask_after(lacks, query, empty)
        with self._opened(path) as connection, ExitStack() as on_error:
            copy = on_error.enter_context(closing(in_memory(self._steps, connection)))
            sqlite_file.check_pages(copy)
            answer = _ask_after(lacks, query, copy)
            on_error.pop_all()
        return copy, answer

    def _renew_backup(self) -> None:
        copy, _ = self._rebuilt(self._path, self._check_content)
        with closing(copy):
            sqlite_file.write(copy, self._backup)
        self._not_backed_up = []

    def _check_content(self, connection: Connection) -> None:
        sqlite_file.check_tables(connection, self._steps)
        for table, read_row in self._row_readers.items():
            for row in select(connection, f"SELECT * FROM {table}"):
                read_row(row)

    def _opened(self, path: Path) -> AbstractContextManager[Connection]:
        return opened(path, self._steps, self._has_locks)

    def _is_within(self, size_bytes: int) -> bool:
        with suppress(OSError):
            return self._path.stat().st_size <= size_bytes
        return False


def _ask_after(changes: Sequence[Change], query: Query[Answer], connection: Connection) -> Answer:
    for change in changes:
        change(connection)
    return query(connection)


def _nothing(connection: Connection) -> None:
    """The query of a save that asks nothing."""
