"""Where the player's data lives, and which files there are the game's own."""

import os
import re
import shutil
import sys
from itertools import count
from pathlib import Path

import platformdirs

from game.errors import InputError
from game.formats.files import draft_path, is_same_file, patiently, printable, sweep_drafts
from game.language import _

SETTINGS = "settings.json"
DATABASE = "saves.db"
V1_PROGRESS = "progress.json"
V1_RECORDS = "records.json"
LOCK = ".lock"
SOFT_LOCK = ".soft-lock"
REPLAYS = "replays"
DEALS = "deals"
MAZES = "mazes"
PACKS = "packs"
SHARED = "shared"
LOGS = "logs"

_GHOST_NAME = re.compile(r".+-[0-9a-f]{16}(-assisted)?\.replay(\.bak)?", re.IGNORECASE)


def data_folder() -> Path:
    """By default the folder that SDL calls the preference path, found without loading pygame."""
    if named := os.environ.get("LABYRUN_HOME"):
        return Path(os.path.expanduser(named))  # noqa: PTH111 (Path's own raises on an unknown user)
    home = Path(os.path.expanduser("~"))  # noqa: PTH111
    # Saves stay where they have always been: platformdirs would ignore APPDATA, and follow XDG on macOS.
    if sys.platform == "win32" and (roaming := os.environ.get("APPDATA")):
        folder = Path(roaming) / "labyrun"
    elif sys.platform == "darwin":
        folder = home / "Library" / "Application Support" / "labyrun"
    else:
        folder = platformdirs.user_data_path("labyrun", appauthor=False, roaming=True)
        folder = _after_adopting_stray_saves(folder, home)
    return folder if _exists_or_can_be_made(folder) else home / ".labyrun"


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def files_like(folder: Path, pattern: str) -> list[Path]:
    """None, in a folder that cannot be listed."""
    try:
        return sorted(folder.glob(pattern))
    except OSError:
        return []


def keep_aside(path: Path) -> None:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    patiently(lambda: path.rename(aside), path)


def sweep(folder: Path, most_entries: int | None = None) -> None:
    """Remove the drafts of killed writes, wherever in the data folder the game writes."""
    for place in (folder, folder / REPLAYS, folder / MAZES, folder / PACKS, folder / SHARED, folder / LOGS):
        sweep_drafts(place, most_entries=most_entries)


def check_not_player_data(output: Path | None) -> None:
    """For a file that a command is asked to write. A new file beside the player's data is allowed."""
    if output and _is_player_data(output, data_folder()):
        raise InputError(
            _("cannot write {output}: the game keeps your own data in that file").format(
                output=printable(output)
            )
        )


def _is_player_data(output: Path, folder: Path) -> bool:
    saved = [folder / name for name in (SETTINGS, DATABASE, V1_PROGRESS, V1_RECORDS)]
    saved += [backup_of(path) for path in saved]
    journals = [path.with_name(f"{path.name}-journal") for path in saved]
    kept = files_like(folder, "*.damaged-*") + files_like(folder / MAZES, "*.level")
    kept += files_like(folder / PACKS, "*.pack")
    if any(
        is_same_file(output, path) for path in (*saved, *journals, *kept, folder / LOCK, folder / SOFT_LOCK)
    ):
        return True
    target = Path(os.path.realpath(output))
    return bool(_GHOST_NAME.fullmatch(target.name)) and is_same_file(target.parent, folder / REPLAYS)


def _after_adopting_stray_saves(folder: Path, home: Path) -> Path:
    """Release 1.0.0 followed a relative XDG_DATA_HOME from the working folder. Its saves are copied once.

    Returns the folder to use, which is the stray one for as long as the copy fails.
    """
    named = os.environ.get("XDG_DATA_HOME")
    if not named or Path(named).is_absolute() or os.path.lexists(folder):
        return folder
    places = (start / named / "labyrun" for start in (Path(), home))  # a desktop starts programs at home
    if stray := next(filter(os.path.isdir, places), None):
        draft = draft_path(folder)
        try:
            shutil.copytree(stray, draft)
            draft.rename(folder)
        except OSError:
            shutil.rmtree(draft, ignore_errors=True)
            return folder if os.path.lexists(folder) else stray.absolute()
    return folder


def _exists_or_can_be_made(folder: Path) -> bool:
    nearest = next((path for path in (folder, *folder.parents) if os.path.lexists(path)), folder)
    return nearest == folder or (os.path.isdir(nearest) and os.access(nearest, os.W_OK))  # noqa: PTH112
