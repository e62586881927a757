"""One value in one file, kept safe from crashes, damage, newer versions and other copies of the game."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from game.errors import InputError
from game.formats.document import NewerVersionError
from game.formats.files import patiently, write_atomically
from game.storage.disk import notices
from game.storage.disk.lock import WAIT_IN_PLAY_SECONDS, locked
from game.storage.folder import backup_of, keep_aside

Value = TypeVar("Value")
MAX_BYTES = 16 * 2**20


class PartlyReadError(InputError, Generic[Value]):
    """Some values in a file were bad. `salvage` keeps the others, and takes those from a good copy."""

    def __init__(self, notice: str, salvage: Callable[[Value], Value]) -> None:
        super().__init__(notice)
        self.salvage = salvage


class StoredFile(Generic[Value]):
    """Never raises: what goes wrong is passed to `tell`, and `value` is always usable.

    A value that dumps to no bytes has no file.
    """

    def __init__(
        self,
        path: Path,
        load: Callable[[bytes], Value],
        dump: Callable[[Value], bytes],
        default: Value,
        tell: notices.Tell,
    ) -> None:
        self._path, self._backup = path, backup_of(path)
        self._load, self._dump, self._default, self._tell = load, dump, default, tell
        self._unsaved: list[Callable[[Value], Value]] = []
        self._last_failure: notices.SaveFailure | None = None
        self._is_damaged = False
        self.value = default
        try:
            self.value = self._read()
        except NewerVersionError as error:
            tell(notices.cannot_save(path, error).notice)
        except OSError as error:
            tell(notices.cannot_read(path, error))
        self.save()  # repairs a damaged file

    @property
    def why_unsaved(self) -> notices.SaveFailure | None:
        return self._last_failure if self._unsaved else None

    def update(self, change: Callable[[Value], Value]) -> None:
        self._unsaved.append(change)
        self.save()
        if self._unsaved:
            self.value = change(self.value)

    def save(self, wait_seconds: float = WAIT_IN_PLAY_SECONDS) -> None:
        """Changes are made afresh to what the file holds now, so another copy's changes survive."""
        if not (self._unsaved or self._is_damaged):
            return
        try:
            with locked(self._path.parent, wait_seconds):
                value = found = self._read()
                for change in self._unsaved:
                    value = change(value)
                if self._is_damaged:
                    keep_aside(self._path)
                    self._is_damaged = False
                # Rewriting an unchanged file could only spread damage that still reads to its good copy.
                if value != found or not self._path.exists():
                    self._write(self._dump(value))
                self.value, self._unsaved = value, []
        except (NewerVersionError, OSError) as error:
            self._last_failure = notices.cannot_save(self._path, error)
            self._tell(self._last_failure.notice)

    def _write(self, data: bytes) -> None:
        if data:
            write_atomically(self._path, data, sweep=False)  # listing replays/ would slow each win
            with suppress(NewerVersionError, OSError):  # the value itself is saved
                self._last_good()  # raises if the copy is a newer release's
                write_atomically(self._backup, data, sweep=False)

    def _read(self) -> Value:
        self._is_damaged = False
        data = _content(self._path)
        if data is None:
            return self._last_good()[0]
        try:
            return self._load(data)
        except NewerVersionError:
            raise
        except PartlyReadError as error:
            value: Value = error.salvage(self._last_good()[0])
            self._tell(str(error))
        except InputError as error:
            value, found = self._last_good()
            self._tell(notices.damaged(self._path, has_good_copy=found, cause=str(error)))
        self._is_damaged = True
        return value

    def _last_good(self) -> tuple[Value, bool]:
        try:
            if (data := _content(self._backup)) is not None:
                return self._load(data), True
        except NewerVersionError:
            raise
        except PartlyReadError as error:
            return error.salvage(self._default), True
        except InputError:
            pass
        return self._default, False


def _content(path: Path) -> bytes | None:
    """An oversized file comes back cut off, and so reads as damaged."""
    try:
        with patiently(lambda: path.open("rb"), path) as file:
            return file.read(MAX_BYTES)
    except (FileNotFoundError, NotADirectoryError):
        return None
