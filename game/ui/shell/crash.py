"""After an unexpected error: save, write a log with the replay so far, and say where it is."""

import platform
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

import pygame

from game import __version__
from game.errors import InputError
from game.formats.files import write_atomically
from game.formats.replay_file import dump_replay
from game.ui.navigation.destinations import Ask, Page
from game.ui.navigation.transitions import BACK, QUIT, push, swap_all
from game.ui.shell.app import App
from game.ui.shell.scene_stack import SceneStack


def recover(app: App, stack: SceneStack, error: Exception, *, again: bool) -> None:
    """Go back to the menu. With `again`, a second error came soon after the last, so end the game instead."""
    replay = b""
    for scene in stack.scenes:
        with suppress(Exception):  # a scene that fails here must not stop the others from saving
            if rescued := scene.rescue():
                replay = dump_replay(rescued)
    app.profile.save()
    message = f"Labyrun hit an unexpected error ({type(error).__name__}). {_write_log(app, error, replay)}"
    if again:
        raise InputError(message) from error
    print(f"labyrun: {message}", file=sys.stderr)
    stack.apply(swap_all(Page.MENU))
    answers = (("Back to the menu", lambda: BACK), ("Quit", lambda: QUIT))
    stack.apply(push(Ask("Sorry!", message, answers)))


def _write_log(app: App, error: Exception, replay: bytes) -> str:
    versions = f"Labyrun {__version__}, pygame-ce {pygame.version.ver}, Python {platform.python_version()}"
    report = f"{versions}, {platform.platform()}\n\n{''.join(traceback.format_exception(error))}"
    stem = time.strftime("labyrun-crash-%Y%m%d-%H%M%S")
    for folder in (app.profile.folder / "logs", Path(tempfile.gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            if replay:
                write_atomically(folder / f"{stem}.replay", replay)
            with (folder / f"{stem}.log").open("ab") as log:
                log.write(
                    report.encode(errors="replace") + (b"\nThe replay so far:\n" + replay if replay else b"")
                )
            return f"Your progress is as last saved, and the log is {folder / stem}.log"
    return f"No log could be written: {error}"
