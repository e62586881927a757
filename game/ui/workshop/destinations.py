"""Where the workshop's scenes send each other. The way in from outside is `Workshop`, in `navigation`."""

from collections.abc import Callable
from pathlib import Path

from game.message import Message
from game.ui.navigation.transitions import Destination, Transition
from game.ui.workshop.model.editor_state import EditorState
from game.ui.workshop.model.things import Thing
from game.ui.workshop.view.watchers import Watcher


class WithinWorkshop(Destination, Message):
    editor: EditorState


class WorkshopMenu(WithinWorkshop): ...


class NewMaze(WithinWorkshop): ...


class Remix(WithinWorkshop): ...


class Details(WithinWorkshop): ...


class SpeedsAndRules(WithinWorkshop): ...


class ChooseCharms(WithinWorkshop): ...


class Medals(WithinWorkshop): ...


class AdjustThing(WithinWorkshop):
    thing: Thing


class ExportMaze(WithinWorkshop): ...


class ChooseAlgorithm(WithinWorkshop): ...


class WatchAlgorithm(WithinWorkshop):
    start: Callable[[], Watcher]  # called again each time the player restarts the algorithm


class Browse(WithinWorkshop):
    """Pick a file to open or, if `after_folder` is given, the folder to save in."""

    folder: Path
    after_folder: Callable[[], Transition | None] | None = None
