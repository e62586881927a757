"""The ways that a thing leaves the game: as a new file, whose place is then told, or as a copied line."""

from collections.abc import Callable

from game.errors import InputError
from game.formats.files import printable
from game.language import _
from game.storage.my_levels.files import save_for_friend
from game.ui.navigation.destinations import Ask
from game.ui.navigation.transitions import BACK, Transition, push
from game.ui.scenes.sharing.wait import refusal
from game.ui.shell.app import App
from game.ui.sound.effects import Effect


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
