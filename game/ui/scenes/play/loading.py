"""Shown while the player waits for a level to be generated and proven."""

from typing import Any

from game.jobs import Job
from game.maze.grid import RIGHT
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.input.actions import Action, Input
from game.ui.level.actors import Mood, actor
from game.ui.navigation.destinations import Loading
from game.ui.navigation.transitions import BACK, Transition, swap
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.prompts import draw_prompts


class LoadingScene(Scene):
    name = "loading"
    is_overlay = False

    def __init__(self, app: App, loading: Loading) -> None:
        super().__init__(app)
        self._play = loading.then
        self._seconds = 0.0
        self.job().is_awaited = True

    def handle(self, received: Input) -> Transition | None:
        return BACK if self.wants_back(received) else None

    def job(self) -> Job[Any]:
        return self._play.session.job

    def update(self, seconds: float) -> Transition | None:
        self._seconds += seconds
        return swap(self._play) if self.job().is_done else None

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.width / 2, canvas.height / 2 - 20
        canvas.surface.fill(theme.NIGHT)
        canvas.glow((x + 60, y), 110, theme.dimmed(theme.EMBER, 0.35))
        for name, offset in (("minotaur", -60), ("flame", 60)):
            canvas.put(actor(name, canvas.pixels(76), RIGHT, True, Mood.CALM, self._seconds), (x + offset, y))
        canvas.text("Proving that there is a way out", (x, y + 90), theme.BODY, theme.QUIET, CENTRE)
        draw_prompts(canvas, self.app.controls, [(Action.BACK, "cancel")])
