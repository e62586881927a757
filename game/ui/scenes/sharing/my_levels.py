"""My levels: the packs and levels that the player has made or kept."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.errors import InputError
from game.formats.files import printable
from game.formats.sharing.pack_file import Pack, PackLevel
from game.jobs import Job
from game.language import N_, _
from game.rules.limits import MAX_NAME_CHARACTERS
from game.sessions.my_levels.packs import trials
from game.sessions.my_levels.receiving import read_file
from game.sessions.sharing import name_of_level
from game.storage.my_levels.files import changed_at, kept_files
from game.ui.input.actions import Input
from game.ui.input.clipboard import asks_to_paste
from game.ui.navigation.sharing import EditPack, LevelPage, MyLevels, Open, PackPage
from game.ui.navigation.transitions import BACK, Transition
from game.ui.scenes.menu_entries import link, open_pasted
from game.ui.scenes.sharing.level_panel import Record, progress_text
from game.ui.scenes.sharing.side_by_side import SideBySideScene
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE
from game.ui.widgets.menu import Entry
from game.work import Work


class _Row(NamedTuple):
    entry: Entry
    shown: PackLevel | None = None


class MyLevelsScene(SideBySideScene):
    """Its files are read in spare time, so that many of them do not hold the window."""

    name = "my-levels"
    tune = MENU_TUNE

    def __init__(self, app: App, page: MyLevels) -> None:
        super().__init__(app)
        self._pick, self._taken = page.pick, page.taken
        self.title = N_("Add a level") if page.pick else N_("My levels")
        self._rows: list[_Row] = []
        self._read: dict[tuple[Path, int], Pack | PackLevel | None] = {}  # by file and time of change

    def on_top(self) -> None:
        super().on_top()
        self._listing = Job(self._list())

    def on_closed(self) -> None:
        del self._listing

    def job(self) -> Job[Any]:
        return self._listing

    def is_animating(self) -> bool:
        return not self._listing.is_done

    def entries(self) -> list[Entry]:
        return [row.entry for row in self._rows] + self._actions()

    def handle(self, received: Input) -> Transition | None:
        return (
            open_pasted(self.app) if asks_to_paste(received) and not self._pick else super().handle(received)
        )

    def level_shown(self) -> PackLevel | None:
        return self._rows[self.menu.chosen].shown if self.menu.chosen < len(self._rows) else None

    def _actions(self) -> list[Entry]:
        if self._pick:
            note = "" if self._rows else _("Levels that you save in the workshop appear here.")
            return [Entry(_("Back"), lambda: BACK, note=note)]
        pasting = _("A level or a challenge that came as a line of text")
        return [
            Entry(_("Paste from a friend"), lambda: open_pasted(self.app), note=pasting),
            link(_("Make a pack"), EditPack(), note=_("Put your levels in order, in one file")),
            Entry(_("Back"), lambda: BACK),
        ]

    def _list(self) -> Work[None]:
        """The first list grows as it is read. A later one takes its place whole, so the cursor stays put."""
        rows = [] if self._rows else self._rows
        if not self._pick:
            rows.append((yield from self._pack_row(trials(), None)))
        for path in kept_files(self.app.profile.folder):
            if (key := (path, changed_at(path))) not in self._read:
                self._read[key] = yield from _levels_in(path)
            found = self._read[key]
            if isinstance(found, PackLevel):
                rows += [] if found.level in self._taken else [self._level_row(found, path)]
            elif found and not self._pick:
                rows.append((yield from self._pack_row(found, path)))
            elif not self._pick:
                rows.append(_Row(link(printable(path.name), Open(path), _("cannot be read"))))
            yield
        self._rows = rows

    def _level_row(self, found: PackLevel, path: Path) -> _Row:
        name, figure = name_of_level(found.level), Record(self.app, found.level).figure
        if self._pick:
            return _Row(Entry(name, partial(self._pick, found), value=figure), found)
        return _Row(link(name, LevelPage(found, path), figure), found)

    def _pack_row(self, pack: Pack, path: Path | None) -> Work[_Row]:
        """It shows the first level that is still to win."""
        unwon = []
        for each in pack.levels:
            unwon += [] if Record(self.app, each.level).bests else [each]
            yield
        progress = progress_text(len(pack.levels) - len(unwon), len(pack.levels))
        page = PackPage(pack, path) if path else PackPage()
        return _Row(link(pack.title or _("Untitled pack"), page, progress), (unwon or pack.levels)[0])


def _levels_in(path: Path) -> Work[Pack | PackLevel | None]:
    """A level with no title goes by its file's name."""
    try:
        found = yield from read_file(path)
    except InputError:
        return None
    if isinstance(found, PackLevel) and not (found.level.title or found.level.origin):
        return replace(found, level=replace(found.level, title=printable(path.stem)[:MAX_NAME_CHARACTERS]))
    return found if isinstance(found, Pack | PackLevel) else None
