"""The workshop's simple menus: its main one, the formats to export, and the algorithms to watch."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.formats.files import printable
from game.maze.solve import SEARCHES
from game.maze_files.write.writers import WRITERS
from game.rules.limits import MAX_LIGHT_CELLS
from game.ui.input.actions import Action, Context, Input, action_of
from game.ui.navigation.transitions import BACK, Transition, push, swap
from game.ui.shell.app import App
from game.ui.widgets.menu import Entry
from game.ui.workshop import file_actions
from game.ui.workshop.destinations import Browse, ChooseAlgorithm, ExportMaze, WatchAlgorithm, WorkshopMenu
from game.ui.workshop.dialog import Dialog
from game.ui.workshop.file_actions import Next, close_then
from game.ui.workshop.view.watchers import SearchWatcher, Watcher, watch_building

_SEARCH_NOTES = {
    "bfs": "Spreads from the start, a step at a time, as the Minotaur’s own search does.",
    "bidirectional": "Spreads from the start and from the exit, until the two meet.",
}


def _command(label: str, then: Next, note: str, value: str = "") -> Entry:
    return Entry(label, close_then(then), value=value, note=note)


class WorkshopMenuScene(Dialog):
    name = "workshop-menu"
    title = "Workshop"
    context = Context.WORKSHOP  # so that the control which opens it closes it

    def __init__(self, app: App, menu: WorkshopMenu) -> None:
        super().__init__(app, menu.editor)

    def handle(self, received: Input) -> Transition | None:
        return BACK if action_of(received) is Action.WORKSHOP_MENU else super().handle(received)

    def entries(self) -> list[Entry]:
        editor, draft = self.editor, self.editor.draft
        folder = f"Into {printable(editor.folder)[-110:]}"
        fair = "One Minotaur, in place of the other chasers, where a winning run is proven."
        return [
            _command(
                "New maze",
                partial(file_actions.new_maze, editor),
                "Generate one, or begin with an empty grid.",
            ),
            _command(
                "Open",
                partial(file_actions.browse, editor),
                "A level or any maze file. Or drop one on the window.",
            ),
            _command(
                "Save",
                partial(file_actions.save, editor),
                f"To {printable(draft.path)[-110:]}" if draft.path else folder,
            ),
            _command("Save as", partial(file_actions.save_as, editor), folder),
            _command("Export", lambda: push(ExportMaze(editor)), "As text, a picture or a page to print."),
            _command(
                "Folder",
                lambda: push(Browse(editor, editor.folder, file_actions.stay)),
                "Where new files go.",
                editor.folder.name,
            ),
            _command(
                "Watch an algorithm",
                lambda: push(ChooseAlgorithm(editor)),
                "See it built or solved, step by step.",
            ),
            _command("Place a fair Minotaur", editor.place_minotaur, fair),
            Entry(
                "Darkness",
                adjust=self._adjust_light,
                value=f"Light {draft.level.light_cells}" if draft.level.light_cells else "Off",
                note="How many cells the flame lights. The Darkness tool sets it too.",
            ),
            _command(
                "Redo",
                draft.redo,
                "Bring back what was last undone." if draft.can_redo else "Nothing has been undone.",
            ),
            _command("Back", file_actions.stay, "To the draft."),
        ]

    def _adjust_light(self, by: int) -> None:
        draft = self.editor.draft
        draft.change(replace(draft.level, light_cells=(draft.level.light_cells + by) % (MAX_LIGHT_CELLS + 1)))


class ExportScene(Dialog):
    name = "workshop-export"
    title = "Export"

    def __init__(self, app: App, export: ExportMaze) -> None:
        super().__init__(app, export.editor)

    def entries(self) -> list[Entry]:
        note = "An export holds the maze alone. Save keeps keys, items and hunters too."
        return [
            *(
                _command(
                    writer.title,
                    partial(file_actions.export, self.editor, writer),
                    note,
                    writer.extensions[0],
                )
                for writer in WRITERS.values()
            ),
            Entry("Back", lambda: BACK),
        ]


class ChooseAlgorithmScene(Dialog):
    name = "workshop-algorithms"
    title = "Watch"

    def __init__(self, app: App, choose: ChooseAlgorithm) -> None:
        super().__init__(app, choose.editor)

    def entries(self) -> list[Entry]:
        draft = self.editor.draft
        entries = [
            self._watch_entry(
                f"{method.title} search",
                partial(SearchWatcher, draft.level, method),
                _SEARCH_NOTES.get(name, ""),
            )
            for name, method in SEARCHES.items()
        ]
        if draft.spec:
            note = f"{draft.spec.title}. Your edits are kept."
            entries.insert(
                0, self._watch_entry("How it was built", partial(watch_building, draft.spec), note)
            )
        return [*entries, Entry("Back", lambda: BACK)]

    def _watch_entry(self, label: str, start: Callable[[], Watcher], note: str) -> Entry:
        return Entry(label, lambda: swap(WatchAlgorithm(self.editor, start)), note=note)
