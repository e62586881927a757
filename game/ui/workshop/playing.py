"""The ways to play a draft: as it is, as a Rush, in a party, and at a friend's."""

from dataclasses import replace

from game.campaigns.campaign import Deal
from game.campaigns.rush.drawn import drawn_arena
from game.errors import InputError
from game.formats.level_file import dump_level
from game.formats.sharing.text_line import to_line
from game.language import _
from game.rules.level import Level
from game.rules.limits import check_level
from game.sessions.single_level import CustomSession
from game.ui.navigation.destinations import Lobby, Play
from game.ui.navigation.transitions import Transition, push
from game.ui.shell.app import App
from game.ui.workshop.model.editor_state import HEAD_START_SECONDS, EditorState


def play(app: App, editor: EditorState) -> Transition | None:
    if editor.checks.missing:
        editor.refuse(editor.checks.missing)
        return None
    session = CustomSession(app.profile, editor.checks.deal(), unproven=editor.draft.level)
    session.job.advance(HEAD_START_SECONDS)
    return push(Play(session))


def play_as_rush(app: App, editor: EditorState) -> Transition | None:
    arena = _as_arena(editor)
    return push(Play(CustomSession(app.profile, Deal(arena, None)))) if arena else None


def play_in_party(editor: EditorState) -> Transition | None:
    arena = _as_arena(editor)
    return push(Lobby(arena=arena)) if arena else None


def copy_as_text(app: App, editor: EditorState) -> None:
    if editor.checks.missing:
        editor.refuse(editor.checks.missing)
    elif line := to_line(dump_level(editor.draft.level)):
        app.copy_text(line)
    else:
        editor.refuse(_("this level is too large for a line of text; save it, and send the file"))


def _as_arena(editor: EditorState) -> Level | None:
    level = editor.draft.level
    try:
        return check_level(replace(drawn_arena(level), title=level.title, author=level.author))
    except InputError as error:
        editor.refuse(str(error))
        return None
