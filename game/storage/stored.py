"""One value in one file, kept safe from crashes, damage, newer versions and other copies of the game."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from game.errors import InputError
from game.formats.document import NewerVersionError
from game.formats.files import write_atomically
from game.storage.lock import locked

Value = TypeVar("Value")
MAX_BYTES = 16 * 2**20


class PartlyReadError(InputError, Generic[Value]):
    """Some values in a file were bad. `salvaged` holds all the others."""

    def __init__(self, problem: str, salvaged: Value) -> None:
        super().__init__(problem)
        self.salvaged = salvaged


class Stored(Generic[Value]):
    """Never raises: what goes wrong is passed to `tell`, and `value` is always usable.

    A value that dumps to no bytes has no file. Making a change twice must be the same as making it once.
    """

    def __init__(
        self,
        path: Path,
        load: Callable[[bytes], Value],
        dump: Callable[[Value], bytes],
        default: Value,
        tell: Callable[[str], None],
    ) -> None:
        self._path, self._backup = path, path.with_name(path.name + ".bak")
        self._load, self._dump, self._default, self._tell = load, dump, default, tell
        self._unsaved: list[Callable[[Value], Value]] = []
        self._damaged: bytes | None = None
        self.value = default
        try:
            self.value = self._read()
        except NewerVersionError:
            tell(f"{path.name} is from a newer Labyrun. It is left as it is, and not saved to.")
        except OSError as error:
            tell(f"Cannot read {path.name}: {error.strerror}. It is left as it is.")
        if self._damaged is not None:
            self.save()

    def update(self, change: Callable[[Value], Value]) -> None:
        self.value = change(self.value)
        self._unsaved.append(change)
        self.save()

    def save(self) -> None:
        """Changes are made afresh to what the file holds now, so another copy's changes survive."""
        if not self._unsaved and self._damaged is None:
            return
        try:
            with locked(self._path.parent):
                value = self._read()
                for change in self._unsaved:
                    value = change(value)
                self._keep_damaged_aside()
                if data := self._dump(value):
                    write_atomically(self._path, data)
                    write_atomically(self._backup, data)
                self.value, self._unsaved = value, []
                self._sweep_drafts()
        except NewerVersionError:
            self._tell(f"{self._path.name} is from a newer Labyrun. It is left as it is, and not saved to.")
        except OSError as error:
            self._tell(f"Cannot save in {self._path.parent}: {error.strerror}. You can play on.")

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
            outcome = "Its last good copy is in use" if found else "It starts afresh"
            self._tell(f"{self._path.name} was damaged ({error}), and has been kept aside. {outcome}.")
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

    def _keep_damaged_aside(self) -> None:
        if self._damaged is None:
            return
        names = (self._path.with_name(f"{self._path.name}.damaged-{number}") for number in count(1))
        self._path.rename(next(name for name in names if not name.exists()))
        self._damaged = None

    def _sweep_drafts(self) -> None:
        """A kill in mid-save leaves its draft behind. Under the lock, no draft can be in use."""
        for draft in self._path.parent.glob(f".{self._path.name}*.tmp"):
            with suppress(OSError):
                draft.unlink()


def _content(path: Path) -> bytes | None:
    """An oversized file comes back cut off, and so reads as damaged."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES)
    except (FileNotFoundError, NotADirectoryError):
        return None
