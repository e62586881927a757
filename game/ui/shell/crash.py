"""After an unexpected error: save, write a log with the replay so far, and say where it is."""

import sys
from contextlib import suppress

from game.errors import InputError
from game.formats.replay_file import dump_replay
from game.language import _
from game.storage.crash_log import write_crash_log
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
    log = write_crash_log(app.profile.folder, error, replay)
    if log:
        words = _(
            "Labyrun hit an unexpected error ({kind}). Your progress is as last saved, and the log is {log}"
        )
    else:
        words = _("Labyrun hit an unexpected error ({kind}). No log could be written: {error}")
    message = words.format(kind=type(error).__name__, log=log, error=error)
    if again:
        raise InputError(message) from error
    print(f"labyrun: {message}", file=sys.stderr)
    stack.apply(swap_all(Page.MENU))
    answers = ((_("Back to the menu"), lambda: BACK), (_("Quit"), lambda: QUIT))
    stack.apply(push(Ask(_("Sorry!"), message, answers)))
