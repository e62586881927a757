"""Opening one of our SQLite files, with every failure sorted into damaged, newer, or out of reach."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath

from game.errors import InputError
from game.formats.document import NewerVersionError
from game.formats.files import draft_path, patiently, remove, write_atomically
from game.storage.disk.lock import WAIT_IN_PLAY_SECONDS
from game.storage.rows import read_note, write_note
from game.storage.schema import Steps

# Places in SQLite's header: https://sqlite.org/fileformat.html
_MAGIC = b"SQLite format 3\0"
_APPLICATION_ID = b"Laby"
_HEADER_BYTES = 100
_JOURNAL_KIND_AT, _VERSION_AT, _APPLICATION_ID_AT = slice(18, 20), slice(60, 64), slice(68, 72)
_JOURNAL_KINDS = (b"\1\1", b"\2\2")  # with any other, SQLite takes the file for read-only
_HIGHEST_VERSION = 255

# The header has no checksum, so the version is stored a second time, in this note. Version 2 had none.
_VERSION_NOTE, _VERSION_WITHOUT_NOTE = "version", "2"

_NOT_THE_FILES_FAULT = {
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_PERM: errno.EACCES,
    sqlite3.SQLITE_READONLY: errno.EROFS,
    sqlite3.SQLITE_BUSY: errno.EBUSY,
    sqlite3.SQLITE_LOCKED: errno.EBUSY,
    sqlite3.SQLITE_CANTOPEN: errno.EIO,
    sqlite3.SQLITE_IOERR: errno.EIO,
    sqlite3.SQLITE_NOLFS: errno.EIO,
    sqlite3.SQLITE_PROTOCOL: errno.EIO,
}


class DamagedError(Exception):
    """The file is not a whole database of ours, or holds a value that we never write."""


@contextmanager
def opened(path: Path, steps: Steps, has_locks: bool = True) -> Iterator[sqlite3.Connection]:
    """Raises DamagedError, NewerVersionError or OSError, also for what goes wrong inside the block.

    Never creates the file. Without `has_locks`, the caller must hold the folder's lock.
    """
    _check_header(path, steps)
    address = f"{address_of(path.absolute())}?mode=rw&nolock={int(not has_locks)}"
    with sorted_errors(), closing(_connect(address)) as connection:
        connection.execute("BEGIN")  # so that the checks see the file at one moment
        if version_of(connection) != _noted_version(connection):  # this rolls back a write that was killed
            raise DamagedError("its two version numbers differ")
        if path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]:
            raise DamagedError("cut off")
        connection.execute("COMMIT")
        yield connection


@contextmanager
def sorted_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, InputError, UnicodeDecodeError) as error:
        if code := _NOT_THE_FILES_FAULT.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            raise OSError(code, str(error)) from error
        raise DamagedError(str(error)) from error


def in_memory(steps: Steps, source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """A database of the newest version: empty, or a copy."""
    connection = _connect(":memory:")
    try:
        if source:
            source.execute("BEGIN")
            source.execute("SELECT count(*) FROM sqlite_master")  # `backup` would wait for a lock for ever
            source.backup(connection)
        else:
            connection.execute(f"PRAGMA application_id = {int.from_bytes(_APPLICATION_ID)}")
        upgrade(connection, steps)
    except BaseException:
        connection.close()
        raise
    return connection


def write(source: sqlite3.Connection, path: Path) -> None:
    """The file appears whole, or stays as it was."""
    draft = draft_path(path)
    remove(draft)
    try:
        with sorted_errors(), closing(_connect(f"{address_of(draft.absolute())}?nolock=1")) as target:
            target.execute("PRAGMA journal_mode = OFF")
            target.execute("PRAGMA synchronous = OFF")
            source.backup(target)
        data = patiently(draft.read_bytes, draft)
    finally:
        remove(draft)
    # SQLite would play the journal of the file that was here before back into the new one.
    remove(Path(f"{os.path.realpath(path)}-journal"))
    write_atomically(path, data)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def upgrade(connection: sqlite3.Connection, steps: Steps) -> None:
    found = version_of(connection)
    for version in sorted(version for version in steps if version > found):
        for statement in steps[version]:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version}")
        write_note(connection, _VERSION_NOTE, str(version))


def check_pages(connection: sqlite3.Connection) -> None:
    if (verdict := connection.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise DamagedError(verdict)


def check_tables(connection: sqlite3.Connection, steps: Steps) -> None:
    query = "SELECT sql FROM sqlite_master"
    with closing(in_memory(steps)) as empty:
        if not set(empty.execute(query)) <= set(connection.execute(query)):
            raise DamagedError("a table is not as we made it")


def address_of(path: PurePath) -> str:
    """SQLite refuses an address with a host, so the server of a Windows share goes into its path."""
    address = path.as_uri()
    return address if address.startswith("file:///") else address.replace("file://", "file:////", 1)


def _check_header(path: Path, steps: Steps) -> None:
    """Without SQLite, which may write to a file just by opening it, and takes an empty one for a database."""
    with patiently(lambda: path.open("rb"), path) as file:
        header = file.read(_HEADER_BYTES)
    if not header.startswith(_MAGIC) or header[_APPLICATION_ID_AT] != _APPLICATION_ID:
        raise DamagedError("not a Labyrun database")
    version = int.from_bytes(header[_VERSION_AT])
    if max(steps) < version <= _HIGHEST_VERSION and not _is_flipped(path, version):
        raise NewerVersionError(f"this database is of version {version}, from a newer Labyrun")
    if version not in steps or header[_JOURNAL_KIND_AT] not in _JOURNAL_KINDS:
        raise DamagedError("its header is garbled")


def _is_flipped(path: Path, version: int) -> bool:
    """Whether the header's version is one bit away from the note's. In any doubt, the file is a newer one."""
    address = f"{address_of(path.absolute())}?mode=ro&immutable=1"  # touches neither the file nor its journal
    with suppress(DamagedError), sorted_errors(), closing(_connect(address)) as connection:
        return (version ^ _noted_version(connection)).bit_count() == 1
    return False


def _noted_version(connection: sqlite3.Connection) -> int:
    note = read_note(connection, _VERSION_NOTE) or _VERSION_WITHOUT_NOTE
    if not note.isdecimal():
        raise DamagedError("its version is not a number")
    return int(note)


def _connect(address: str) -> sqlite3.Connection:
    connection = sqlite3.connect(address, timeout=WAIT_IN_PLAY_SECONDS, isolation_level=None, uri=True)
    connection.row_factory = sqlite3.Row
    return connection
