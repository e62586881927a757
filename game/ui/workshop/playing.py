"""The ways to play a draft: as it is, as a Rush, and in a party."""

from game.campaigns.campaign import Deal
from game.campaigns.rush.drawn import drawn_arena
from game.errors import InputError
from game.rules.limits import check_level
from game.sessions.single_level import CustomSession
from game.ui.navigation.destinations import Play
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
    try:
        arena = check_level(drawn_arena(editor.draft.level))
    except InputError as error:
        editor.refuse(str(error))
        return None
    return push(Play(CustomSession(app.profile, Deal(arena, None))))
