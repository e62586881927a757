"""A menu that lies on top of the workshop."""

from game.ui.app import App
from game.ui.input.actions import Dropped, Input
from game.ui.scene import MenuScene
from game.ui.transitions import Transition, closing
from game.ui.workshop import filing
from game.ui.workshop.bench import Bench


class Dialog(MenuScene):
    width = 640

    def __init__(self, app: App, bench: Bench) -> None:
        super().__init__(app)
        self.bench = bench

    def handle(self, received: Input) -> Transition | None:
        if isinstance(received, Dropped):
            return closing(filing.open_path(self.bench, received.path))
        return super().handle(received)
