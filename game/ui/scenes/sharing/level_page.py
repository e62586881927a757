"""One level from a file: to play, to send or to keep."""

from game.campaigns.campaign import Deal
from game.errors import InputError
from game.formats.level_file import EXTENSION, dump_level
from game.formats.sharing.pack_file import PackLevel
from game.formats.sharing.text_line import to_line
from game.jobs import Job
from game.language import _
from game.sessions.my_levels.packs import PackSession
from game.sessions.sharing import name_of_level
from game.storage.folder import MAZES
from game.storage.my_levels.files import keep_level
from game.ui.navigation.destinations import Play, Watch, Workshop
from game.ui.navigation.sharing import LevelPage, Share
from game.ui.navigation.transitions import BACK, Transition, push, swap
from game.ui.scenes.menu_entries import link
from game.ui.scenes.sharing.sending import send_file
from game.ui.scenes.sharing.side_by_side import SideBySideScene
from game.ui.scenes.sharing.wait import refusal
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE
from game.ui.widgets.menu import Entry


class LevelPageScene(SideBySideScene):
    name = "level-page"
    tune = MENU_TUNE

    def __init__(self, app: App, page: LevelPage) -> None:
        super().__init__(app)
        self._chosen, self._path, self._may_edit = page.chosen, page.path, page.may_edit
        self.title, self._data = name_of_level(page.chosen.level), dump_level(page.chosen.level)
        self._line = to_line(self._data)

    def on_top(self) -> None:
        super().on_top()
        self._best_entries = best_run_entries(self.app, self._chosen)

    def level_shown(self) -> PackLevel:
        return self._chosen

    def entries(self) -> list[Entry]:
        app, line = self.app, self._line
        entries = [Entry(_("Play"), self._play), *self._best_entries]
        if line:
            note = _("A friend pastes it into My levels.")
            entries.append(Entry(_("Copy the level as text"), lambda: app.copy_text(line), note=note))
        entries.append(Entry(_("Save a copy to send"), lambda: send_file(app, EXTENSION, lambda: self._data)))
        if not self._path or self._path.absolute().parent != app.profile.folder.absolute() / MAZES:
            entries.append(Entry(_("Keep under My levels"), self._keep))
        if self._may_edit:
            entries.append(Entry(_("Open in the workshop"), self._edit))
        return [*entries, Entry(_("Back"), lambda: BACK)]

    def _play(self) -> Transition:
        return push(Play(PackSession(self.app.profile, [self._chosen])))

    def _keep(self) -> Transition | None:
        try:
            self._path = keep_level(self.app.profile.folder, self._data)
        except InputError as error:
            return refusal(self.app, _("Not saved"), error)
        self.app.notices.add(_("This level is kept under My levels."))
        self.menu.chosen = 0
        return None

    def _edit(self) -> Transition:
        """In this page's place, since an edit would leave the page out of date."""
        return swap(Workshop(self._path, None if self._path else Job.done(Deal(self._chosen.level, None))))


def best_run_entries(app: App, chosen: PackLevel) -> list[Entry]:
    for assisted in (False, True):
        if run := app.profile.level_bests.best_run(chosen.level, assisted):
            return [
                link(_("Watch my best run"), Watch(run, _("Your best run"))),
                link(_("Share my best run"), Share(run, assisted)),
            ]
    return []
