"""Opening one of our SQLite files, with every failure sorted into damaged, newer, or out of reach."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath

from game.errors import InputError
from game.formats.document import NewerVersionError
from game.formats.files import draft_path, patiently, remove, write_atomically
from game.storage.lock import WAIT_IN_PLAY_SECONDS
from game.storage.schema import Steps

_MAGIC = b"SQLite format 3\0"
_APPLICATION_ID = b"Laby"
_HEADER_BYTES = 100
_VERSION_AT, _APPLICATION_ID_AT = slice(60, 64), slice(68, 72)
_NOT_THE_FILES_FAULT = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOLFS,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


class DamagedError(Exception):
    """The file is not a whole database of ours, or holds a value that we never write."""


@contextmanager
def opened(path: Path, steps: Steps) -> Iterator[sqlite3.Connection]:
    """Raises DamagedError, NewerVersionError or OSError, also for what goes wrong inside the block."""
    check_header(path, steps)
    address = f"{address_of(path.absolute())}?mode=rw"  # never creates a file
    with sorted_errors(), closing(_connect(address)) as connection:
        connection.execute("SELECT count(*) FROM sqlite_master")  # rolls back a write that was killed
        if path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]:
            raise DamagedError("cut off")
        yield connection


@contextmanager
def sorted_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, InputError, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_THE_FILES_FAULT:
            raise OSError(errno.EIO, str(error)) from error
        raise DamagedError(str(error)) from error


def in_memory(steps: Steps, source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """A database of the newest version: empty, or a copy."""
    connection = _connect(":memory:")
    if source:
        source.execute("BEGIN")
        source.execute("SELECT count(*) FROM sqlite_master")  # `backup` would wait for a lock for ever
        source.backup(connection)
    upgrade(connection, steps)
    return connection


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def upgrade(connection: sqlite3.Connection, steps: Steps) -> None:
    found = version_of(connection)
    for version in sorted(version for version in steps if version > found):
        for statement in steps[version]:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version}")


def check_header(path: Path, steps: Steps) -> None:
    """Without SQLite, which may write to a file just by opening it, and takes an empty one for a database."""
    with patiently(lambda: path.open("rb"), path) as file:
        header = file.read(_HEADER_BYTES)
    if not header.startswith(_MAGIC) or header[_APPLICATION_ID_AT] != _APPLICATION_ID:
        raise DamagedError("not a Labyrun database")
    version = int.from_bytes(header[_VERSION_AT])
    if version > max(steps):
        raise NewerVersionError(f"this database is of version {version}, from a newer Labyrun")
    if version not in steps:
        raise DamagedError(f"there is no database version {version}")


def check_whole(connection: sqlite3.Connection) -> None:
    """Reads every page."""
    if (verdict := connection.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise DamagedError(verdict)


def create(path: Path, steps: Steps) -> None:
    """The file appears with all of its tables, or not at all."""
    draft = draft_path(path)
    remove(draft)
    try:
        with sorted_errors(), closing(_connect(address_of(draft.absolute()))) as connection:
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("PRAGMA synchronous = OFF")
            connection.execute(f"PRAGMA application_id = {int.from_bytes(_APPLICATION_ID)}")
            upgrade(connection, steps)
        data = patiently(draft.read_bytes, draft)
    finally:
        remove(draft)
    _install(path, data)


def copy_if_whole(source: Path, target: Path, steps: Steps) -> None:
    """Only under the folder's lock, which keeps the source still."""
    with opened(source, steps) as connection:
        check_whole(connection)
    _install(target, patiently(source.read_bytes, source))


def address_of(path: PurePath) -> str:
    """SQLite refuses an address with a host, so the server of a Windows share goes into its path."""
    address = path.as_uri()
    return address if address.startswith("file:///") else address.replace("file://", "file:////", 1)


def _install(path: Path, data: bytes) -> None:
    # SQLite would play the journal of the file that was here before back into the new one.
    remove(Path(f"{os.path.realpath(path)}-journal"))
    write_atomically(path, data)


def _connect(address: str) -> sqlite3.Connection:
    # The collector closes one that was kept, in whichever thread it runs.
    connection = sqlite3.connect(
        address, timeout=WAIT_IN_PLAY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.row_factory = sqlite3.Row
    return connection
