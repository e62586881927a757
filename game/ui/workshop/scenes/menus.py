"""The workshop's simple menus: its main one, the formats to export, and the algorithms to watch."""

from collections.abc import Callable
from functools import partial

from game.formats.files import printable
from game.language import N_, _
from game.maze.solve import SEARCHES
from game.maze_files.write.writers import WRITERS
from game.ui.input.actions import Action, Context, Input, action_of
from game.ui.navigation.transitions import BACK, Transition, push, swap
from game.ui.widgets.menu import Entry
from game.ui.workshop import file_actions, playing
from game.ui.workshop.destinations import Browse, ChooseAlgorithm, Details, ExportMaze, WatchAlgorithm
from game.ui.workshop.dialog import Dialog
from game.ui.workshop.file_actions import Next, close_then
from game.ui.workshop.view.watchers import SearchWatcher, Watcher, watch_building

_SEARCH_NOTES = {
    "bfs": N_("Spreads from the start, a step at a time, as the Minotaur’s own search does."),
    "bidirectional": N_("Spreads from the start and from the exit, until the two meet."),
    "astar": N_("Tries first the cells that seem nearest to the exit."),
}


def _command(label: str, then: Next, note: str, value: str = "") -> Entry:
    return Entry(label, close_then(then), value=value, note=note)


class WorkshopMenuScene(Dialog):
    name = "workshop-menu"
    title = N_("Workshop")
    context = Context.WORKSHOP  # so that the control which opens it closes it

    def handle(self, received: Input) -> Transition | None:
        return BACK if action_of(received) is Action.WORKSHOP_MENU else super().handle(received)

    def entries(self) -> list[Entry]:
        editor, draft = self.editor, self.editor.draft
        new, browse = partial(file_actions.new_maze, editor), partial(file_actions.browse, editor)
        export, watch = partial(push, ExportMaze(editor)), partial(push, ChooseAlgorithm(editor))
        choose_folder = partial(push, Browse(editor, editor.folder, file_actions.stay))
        folder = _("Into {path}").format(path=printable(editor.folder)[-110:])
        file = _("To {path}").format(path=printable(draft.path)[-110:]) if draft.path else folder
        fair = _("One Minotaur, in place of the other chasers, where a winning run is proven.")
        rush, copy = (partial(way, self.app, editor) for way in (playing.play_as_rush, playing.copy_as_text))
        return [
            _command(
                _("Details"),
                partial(push, Details(editor)),
                _("Title, zone, lives, charms, medals and speeds."),
            ),
            _command(_("New maze"), new, _("Generate one, or begin with an empty grid.")),
            _command(_("Remix"), partial(file_actions.remix, editor), _("Begin from a level or an arena.")),
            # Translators: a verb: open a file.
            _command(_("Open"), browse, _("A level or any maze file. Or drop one on the window.")),
            _command(_("Save"), partial(file_actions.save, editor), file),
            _command(_("Save as"), partial(file_actions.save_as, editor), folder),
            _command(_("Play as a Rush"), rush, _("Any level with a lantern can be an arena.")),
            _command(
                _("Play in a party"), partial(playing.play_in_party, editor), _("A cup, in this arena.")
            ),
            _command(_("Copy as text"), copy, _("One line, which a friend can paste into the game.")),
            _command(_("Export"), export, _("As text, a picture or a page to print.")),
            _command(_("Folder"), choose_folder, _("Where new files go."), editor.folder.name),
            _command(_("Watch an algorithm"), watch, _("See it built or solved, step by step.")),
            _command(_("Place a fair Minotaur"), editor.place_minotaur, fair),
            _command(_("Back"), file_actions.stay, _("To the draft.")),
        ]


class ExportScene(Dialog):
    name = "workshop-export"
    title = N_("Export")

    def entries(self) -> list[Entry]:
        note = _("An export holds the maze alone. Save keeps keys, items and hunters too.")
        export = partial(file_actions.export, self.editor)
        formats = [
            _command(_(writer.title), partial(export, writer), note, writer.extensions[0])
            for writer in WRITERS.values()
        ]
        return [*formats, Entry(_("Back"), lambda: BACK)]


class ChooseAlgorithmScene(Dialog):
    name = "workshop-algorithms"
    # Translators: a verb: watch an algorithm at work.
    title = N_("Watch")

    def entries(self) -> list[Entry]:
        draft = self.editor.draft
        entries = [
            self._watch_entry(
                _(method.title), partial(SearchWatcher, draft.level, method), _(_SEARCH_NOTES.get(name, ""))
            )
            for name, method in SEARCHES.items()
        ]
        if draft.spec and not draft.spec.has_corridors:
            note = _("{maze}. Your edits are kept.").format(maze=draft.spec.title)
            entries.insert(
                0, self._watch_entry(_("How it was built"), partial(watch_building, draft.spec), note)
            )
        return [*entries, Entry(_("Back"), lambda: BACK)]

    def _watch_entry(self, label: str, start: Callable[[], Watcher], note: str) -> Entry:
        return Entry(label, lambda: swap(WatchAlgorithm(self.editor, start)), note=note)
