"""A folder browser, to open a file or to choose where saves go."""

import os
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from string import ascii_uppercase

from pygame import FRect

from game.formats.files import printable, reason_for
from game.language import _, ngettext
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.navigation.transitions import BACK, Transition, closing
from game.ui.shell.app import App
from game.ui.widgets.menu import Entry, Menu
from game.ui.workshop import file_actions
from game.ui.workshop.destinations import Browse
from game.ui.workshop.dialog import Dialog

_PATH_CHARACTERS = 76


class BrowseScene(Dialog):
    name = "workshop-browse"
    width = 720
    header_height = 58

    def __init__(self, app: App, browse: Browse) -> None:
        super().__init__(app, browse)
        self._after_folder = browse.after_folder
        self.title = _("Choose a folder") if browse.after_folder else _("Open")
        self._enter(browse.folder)

    def entries(self) -> list[Entry]:
        return self._entries

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        path = printable(self.folder)
        path = path if len(path) <= _PATH_CHARACTERS else "…" + path[-_PATH_CHARACTERS:]
        canvas.text(path, (box.centerx, box.top + 6), theme.TINY, theme.INK, CENTRE, max_width=box.width)
        canvas.text(
            self._remark, (box.centerx, box.top + 30), theme.TINY, theme.QUIET, CENTRE, max_width=box.width
        )

    def _enter(self, folder: Path) -> None:
        """Builds the entries once, because listing a folder on every frame would be too slow."""
        self.folder, self.menu = folder, Menu(self.app.speaker)
        folders, files = self._list(folder)
        actions = []
        if self._after_folder:
            actions, files = [Entry(_("Use this folder"), self._choose_folder)], []
        if folder.parent != folder:
            actions.append(
                Entry(_("Up a folder"), partial(self._enter, folder.parent), value=folder.parent.name)
            )
        if folder != self.editor.default_folder:
            actions.append(Entry(_("My mazes"), partial(self._enter, self.editor.default_folder)))
        else:
            home = Path(os.path.expanduser("~")).absolute()  # noqa: PTH111 (Path.home raises if there is none)
            actions.append(Entry(_("Home folder"), partial(self._enter, home)))
        if len(drives()) > 1:
            actions.append(Entry(_("Change drive"), self._list_drives, value=folder.drive))
        self._entries = [
            *actions,
            *(Entry(printable(name), partial(self._open, folder / name)) for name in files),
            *(
                Entry(printable(name), partial(self._enter, folder / name), value=_("folder ›"))
                for name in folders
            ),
            Entry(_("Back"), lambda: BACK),
        ]
        self.menu.chosen = len(actions) if files else 0

    def _list_drives(self) -> None:
        self.menu, self._remark = Menu(self.app.speaker), _("Choose a drive")
        self._entries = [
            *(Entry(str(drive), partial(self._enter, drive), value=_("drive ›")) for drive in drives()),
            Entry(_("Back"), partial(self._enter, self.folder)),
        ]

    def _list(self, folder: Path) -> tuple[list[str], list[str]]:
        folders: list[str] = []
        files: list[str] = []
        try:
            with os.scandir(folder) as found:
                for entry in found:
                    with suppress(OSError):
                        if not entry.name.startswith(".") and (entry.is_dir() or entry.is_file()):
                            (folders if entry.is_dir() else files).append(entry.name)
        except FileNotFoundError:
            self._remark = _("Nothing has been saved here yet.")
        except OSError as error:
            self._remark = _("This folder cannot be read: {reason}.").format(reason=reason_for(error))
        else:
            self._remark = ngettext("{count:,} file", "{count:,} files", len(files)).format(count=len(files))
        return sorted(folders, key=str.casefold), sorted(files, key=str.casefold)

    def _open(self, path: Path) -> Transition:
        return closing(file_actions.open_path(self.editor, path))

    def _choose_folder(self) -> Transition:
        self.editor.folder = self.folder
        return closing(self._after_folder() if self._after_folder else None)


def drives() -> list[Path]:
    """Those of Windows. None is touched, since a sleeping disk or a lost share takes seconds to answer."""
    present = 0
    if sys.platform == "win32":
        import ctypes

        present = ctypes.windll.kernel32.GetLogicalDrives()
    return [Path(f"{letter}:\\") for bit, letter in enumerate(ascii_uppercase) if present >> bit & 1]
