"""Shown over whichever scene asked for a level, until that level has been generated and proven."""

from typing import Any

from game.jobs import Job
from game.maze.grid import RIGHT
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.input.actions import Action, Input
from game.ui.level.actors.poses import Mood, actor
from game.ui.navigation.destinations import Loading
from game.ui.navigation.transitions import BACK, Transition, closing
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.prompts import draw_prompts


class LoadingScene(Scene):
    name = "loading"

    def __init__(self, app: App, loading: Loading) -> None:
        super().__init__(app)
        self._job, self._then = loading.job, loading.then
        self._seconds = 0.0
        self._job.is_awaited = True

    def handle(self, received: Input) -> Transition | None:
        return BACK if self.wants_back(received) else None

    def job(self) -> Job[Any]:
        return self._job

    def is_animating(self) -> bool:
        return True

    def on_closed(self) -> None:
        self._job.is_awaited = False

    def update(self, seconds: float) -> Transition | None:
        self._seconds += seconds
        return closing(self._then) if self._job.is_done else None

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.width / 2, canvas.height / 2 - 24
        canvas.panel(canvas.centred(460, 240), radius=22)
        canvas.glow((x + 60, y), 90, theme.dimmed(theme.EMBER, 0.35))
        for name, offset in (("minotaur", -60), ("flame", 60)):
            canvas.put(actor(name, canvas.pixels(76), RIGHT, True, Mood.CALM, self._seconds), (x + offset, y))
        canvas.text("Proving that there is a way out", (x, y + 90), theme.BODY, theme.QUIET, CENTRE)
        draw_prompts(canvas, self.app.controls, [(Action.BACK, "cancel")])
