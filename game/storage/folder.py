"""Where the player's data lives, and which files there are the game's own."""

import os
import re
import sys
from itertools import count
from pathlib import Path

from game.errors import InputError
from game.formats.files import is_same_file, patiently, printable, sweep_drafts

SETTINGS = "settings.json"
DATABASE = "saves.db"
V1_PROGRESS = "progress.json"
V1_RECORDS = "records.json"
LOCK = ".lock"
REPLAYS = "replays"
DEALS = "deals"
MAZES = "mazes"
LOGS = "logs"

_GHOST_NAME = re.compile(r".+-[0-9a-f]{16}(-assisted)?\.replay(\.bak)?", re.IGNORECASE)


def data_folder() -> Path:
    """By default the folder that SDL calls the preference path, found without loading pygame."""
    if named := os.environ.get("LABYRUN_HOME"):
        return Path(os.path.expanduser(named))  # noqa: PTH111 (Path's own raises on an unknown user)
    home = Path(os.path.expanduser("~"))  # noqa: PTH111
    if sys.platform == "win32":
        folder = Path(os.environ.get("APPDATA") or home / "AppData" / "Roaming") / "labyrun"
    elif sys.platform == "darwin":
        folder = home / "Library" / "Application Support" / "labyrun"
    else:
        folder = Path(os.environ.get("XDG_DATA_HOME") or home / ".local" / "share") / "labyrun"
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
    for place in (folder, folder / REPLAYS, folder / MAZES, folder / LOGS):
        sweep_drafts(place, most_entries=most_entries)


def check_not_player_data(output: Path | None) -> None:
    """For a file that a command is asked to write. A new file beside the player's data is allowed."""
    if output and _is_player_data(output, data_folder()):
        raise InputError(f"cannot write {printable(output)}: the game keeps your own data in that file")


def _is_player_data(output: Path, folder: Path) -> bool:
    saved = [folder / name for name in (SETTINGS, DATABASE, V1_PROGRESS, V1_RECORDS)]
    saved += [backup_of(path) for path in saved]
    journals = [path.with_name(f"{path.name}-journal") for path in saved]
    kept = files_like(folder, "*.damaged-*") + files_like(folder / MAZES, "*.level")
    if any(is_same_file(output, path) for path in (*saved, *journals, *kept, folder / LOCK)):
        return True
    target = Path(os.path.realpath(output))
    return bool(_GHOST_NAME.fullmatch(target.name)) and is_same_file(target.parent, folder / REPLAYS)


def _exists_or_can_be_made(folder: Path) -> bool:
    nearest = next((path for path in (folder, *folder.parents) if os.path.lexists(path)), folder)
    return nearest == folder or (os.path.isdir(nearest) and os.access(nearest, os.W_OK))  # noqa: PTH112
