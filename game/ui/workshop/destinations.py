"""Where the workshop's scenes send each other. The way in from outside is `Workshop`, in `navigation`."""

from collections.abc import Callable
from pathlib import Path

from game.message import Message
from game.ui.navigation.transitions import Destination, Transition
from game.ui.workshop.model.editor_state import EditorState
from game.ui.workshop.view.watchers import Watcher


class WorkshopMenu(Destination, Message):
    editor: EditorState


class NewMaze(Destination, Message):
    editor: EditorState


class ExportMaze(Destination, Message):
    editor: EditorState


class ChooseAlgorithm(Destination, Message):
    editor: EditorState


class WatchAlgorithm(Destination, Message):
    editor: EditorState
    start: Callable[[], Watcher]  # called again each time the player restarts the algorithm


class Browse(Destination, Message):
    """Pick a file to open or, if `after_folder` is given, the folder to save in."""

    editor: EditorState
    folder: Path
    after_folder: Callable[[], Transition | None] | None = None
