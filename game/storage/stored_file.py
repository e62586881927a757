"""One value in one file, kept safe from crashes, damage, newer versions and other copies of the game."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from game.errors import InputError
from game.formats.document import NewerVersionError
from game.formats.files import patiently, write_atomically
from game.storage import notices
from game.storage.folder import backup_of, keep_aside
from game.storage.lock import WAIT_IN_PLAY_SECONDS, locked

Value = TypeVar("Value")
MAX_BYTES = 16 * 2**20


class PartlyReadError(InputError, Generic[Value]):
    """Some values in a file were bad. `salvaged` holds all the others."""

    def __init__(self, problem: str, salvaged: Value) -> None:
        super().__init__(problem)
        self.salvaged = salvaged


class StoredFile(Generic[Value]):
    """Never raises: what goes wrong is passed to `tell`, and `value` is always usable.

    A value that dumps to no bytes has no file. Making a change twice must be the same as making it once.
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
        self._damaged: bytes | None = None
        self.value = default
        try:
            self.value = self._read()
        except NewerVersionError:
            tell(notices.newer(path))
        except OSError as error:
            tell(notices.unreadable(path, error))
        if self._damaged is not None:
            self.save()

    @property
    def is_saved(self) -> bool:
        return not self._unsaved and self._damaged is None

    def update(self, change: Callable[[Value], Value]) -> None:
        self.value = change(self.value)
        self._unsaved.append(change)
        self.save()

    def save(self, wait_seconds: float = WAIT_IN_PLAY_SECONDS) -> None:
        """Changes are made afresh to what the file holds now, so another copy's changes survive."""
        if self.is_saved:
            return
        try:
            with locked(self._path.parent, wait_seconds):
                value = self._read()
                for change in self._unsaved:
                    value = change(value)
                if self._damaged is not None:
                    keep_aside(self._path)
                    self._damaged = None
                if data := self._dump(value):
                    for path in (self._path, self._backup):
                        write_atomically(path, data, sweep=False)  # listing replays/ would slow each win
                self.value, self._unsaved = value, []
        except NewerVersionError:
            self._tell(notices.newer(self._path))
        except OSError as error:
            self._tell(notices.unsaved(self._path, error))

    def _read(self) -> Value:
        self._damaged = None
        data = _content(self._path)
        if data is None:
            return self._last_good()[0]
        try:
            return self._load(data)
        except NewerVersionError:
            raise
        except PartlyReadError as error:
            value: Value = error.salvaged
            self._tell(f"{self._path.name}: {error}")
        except InputError as error:
            value, found = self._last_good()
            self._tell(notices.damaged(self._path, has_good_copy=found, cause=str(error)))
        self._damaged = data
        return value

    def _last_good(self) -> tuple[Value, bool]:
        try:
            if (data := _content(self._backup)) is not None:
                return self._load(data), True
        except NewerVersionError:
            raise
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
