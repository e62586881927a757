"""The base of the menus that open on top of the editor. Each closes to open a dropped file."""

from game.ui.input.actions import Dropped, Input
from game.ui.navigation.transitions import Transition, closing
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene
from game.ui.workshop import file_actions
from game.ui.workshop.destinations import WithinWorkshop


class Dialog(MenuScene):
    width = 640
    opens_mazes = True

    def __init__(self, app: App, destination: WithinWorkshop) -> None:
        super().__init__(app)
        self.editor = destination.editor

    def handle(self, received: Input) -> Transition | None:
        if isinstance(received, Dropped):
            return closing(file_actions.open_path(self.editor, received.path))
        return super().handle(received)
