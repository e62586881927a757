"""The log of an error that nobody expected."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import __version__
from game.formats.files import write_atomically
from game.storage.folder import LOGS


def write_crash_log(data_folder: Path, error: Exception, replay: bytes = b"") -> Path | None:
    """In the player's folder, or else the temporary one. None if neither can be written."""
    pygame_version = getattr(sys.modules.get("pygame"), "__version__", "not loaded")
    versions = f"Labyrun {__version__}, pygame-ce {pygame_version}, Python {platform.python_version()}"
    report = f"{versions}, {platform.platform()}\n\n{''.join(traceback.format_exception(error))}"
    stem = f"labyrun-crash-{datetime.now():%Y%m%d-%H%M%S-%f}"  # a second error may come within the second
    for folder in (data_folder / LOGS, Path(tempfile.gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            if replay:
                write_atomically(folder / f"{stem}.replay", replay)
            with (path := folder / f"{stem}.log").open("ab") as log:
                log.write(
                    report.encode(errors="replace") + (b"\nThe replay so far:\n" + replay if replay else b"")
                )
            return path
    return None
