"""The ways that a thing leaves the game: as a new file, whose place is then told, or as a copied line."""

from collections.abc import Callable

from game.errors import InputError
from game.formats.files import printable
from game.formats.sharing.parts import one_line
from game.language import _
from game.rules.limits import MAX_NAME_CHARACTERS
from game.storage.my_levels.files import save_for_friend
from game.ui.navigation.destinations import Ask, AskText
from game.ui.navigation.transitions import BACK, Transition, push
from game.ui.scenes.sharing.wait import refusal
from game.ui.shell.app import App
from game.ui.sound.effects import Effect

_ON_SCREEN = "abcdefghijklmnopqrstuvwxyz0123456789 .,!?'-"


def send_file(app: App, extension: str, content: Callable[[], bytes]) -> Transition:
    try:
        path = save_for_friend(app.profile.folder, extension, content())
    except InputError as error:
        return refusal(app, _("Not saved"), error)

    def copy() -> Transition:
        app.copy_text(str(path), _("Copied"))
        return BACK

    app.speaker.play(Effect.RECORD)
    detail = _("{name} is in the folder {folder}").format(name=path.name, folder=printable(path.parent))
    return push(Ask(_("Ready to send"), detail, ((_("OK"), lambda: BACK), (_("Copy its path"), copy))))


def ask_line(
    title: str, text: str, take: Callable[[str], None], most: int = MAX_NAME_CHARACTERS
) -> Transition:
    """`take` may raise InputError to refuse it."""

    def accept(typed: str) -> Transition:
        take(one_line({"text": typed}, "text", most))
        return BACK

    return push(AskText(title, _ON_SCREEN, accept, text, any_character=True, max_length=most))


def player_name(app: App) -> str:
    """The settings file may have been edited to hold anything."""
    return one_line({"name": app.settings.player_name[:MAX_NAME_CHARACTERS]}, "name", MAX_NAME_CHARACTERS)
