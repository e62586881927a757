"""Where levels and packs are kept, and where a file for a friend goes. No title ever becomes a name."""

import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from game.errors import InputError
from game.formats import level_file
from game.formats.files import printable, reason_for, write_atomically
from game.formats.sharing import pack_file
from game.language import _
from game.storage.folder import MAZES, PACKS, SHARED, files_like


def kept_files(folder: Path) -> list[Path]:
    """The packs and then the levels in a player's folder, each with the latest first."""
    places = (PACKS, pack_file.EXTENSION), (MAZES, level_file.EXTENSION)
    found = (files_like(folder / place, f"*{extension}") for place, extension in places)
    return [path for paths in found for path in sorted(paths, key=changed_at, reverse=True)]


def changed_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def keep_level(folder: Path, data: bytes) -> Path:
    same = (path for path in files_like(folder / MAZES, f"*{level_file.EXTENSION}") if holds(path, data))
    return next(same, None) or _write_new(folder / MAZES, "level", level_file.EXTENSION, data)


def keep_pack(folder: Path, data: bytes, is_own_copy: bool = False) -> Path:
    """A pack that is kept already is not kept twice, unless the copy is about to be edited."""
    same = (path for path in files_like(folder / PACKS, f"*{pack_file.EXTENSION}") if holds(path, data))
    known = None if is_own_copy else next(same, None)
    return known or _write_new(folder / PACKS, "pack", pack_file.EXTENSION, data)


def save_for_friend(folder: Path, extension: str, data: bytes) -> Path:
    """Under Documents, since every system hides the data folder. LABYRUN_HOME keeps it with the data."""
    stem, documents = time.strftime("labyrun-%Y%m%d-%H%M%S"), platformdirs.user_documents_path()
    if not os.environ.get("LABYRUN_HOME") and os.path.isdir(documents):  # noqa: PTH112 (Path's may raise)
        with suppress(InputError):  # a system may guard that folder
            return _write_new(documents / "Labyrun", stem, extension, data)
    return _write_new(folder / SHARED, stem, extension, data)


def holds(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False


def _write_new(folder: Path, stem: str, extension: str, data: bytes) -> Path:
    """It replaces no file: a name that is taken gets a number."""
    names = (folder.absolute() / f"{stem}{f'-{n}' * (n > 1)}{extension}" for n in count(1))
    path = next(name for name in names if not os.path.lexists(name))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
    except OSError as error:
        cause = _("cannot write {path}: {reason}")
        raise InputError(cause.format(path=printable(path), reason=reason_for(error))) from error
    return path
