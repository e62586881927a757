"""Where the workshop's scenes send each other. The way in from outside is `Workshop`, in `navigation`."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from game.ui.navigation.transitions import Destination, Transition
from game.ui.workshop.model.editor_state import EditorState
from game.ui.workshop.view.watchers import Watcher


@dataclass(frozen=True)
class WorkshopMenu(Destination):
    editor: EditorState


@dataclass(frozen=True)
class NewMaze(Destination):
    editor: EditorState


@dataclass(frozen=True)
class ExportMaze(Destination):
    editor: EditorState


@dataclass(frozen=True)
class ChooseAlgorithm(Destination):
    editor: EditorState


@dataclass(frozen=True)
class WatchAlgorithm(Destination):
    editor: EditorState
    start: Callable[[], Watcher]  # called again each time the player restarts the algorithm


@dataclass(frozen=True)
class Browse(Destination):
    """Pick a file to open or, if `after_folder` is given, the folder to save in."""

    editor: EditorState
    folder: Path
    after_folder: Callable[[], Transition | None] | None = None
