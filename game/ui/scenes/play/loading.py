"""Shown over whichever scene asked for a level, until that level has been generated and proven."""

from typing import Any

from pygame import FRect

from game.jobs import Job
from game.language import _
from game.maze.grid import RIGHT
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.input.actions import Action, Input
from game.ui.level.actors.poses import Mood, actor
from game.ui.navigation.destinations import Loading
from game.ui.navigation.transitions import BACK, Transition, closing
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene
from game.ui.widgets.menu import ROW_HEIGHT, Entry
from game.ui.widgets.prompts import Prompt


class LoadingScene(MenuScene):
    name = "loading"

    def __init__(self, app: App, loading: Loading) -> None:
        super().__init__(app)
        self._job, self._then = loading.job, loading.then
        self._job.is_awaited = True

    def handle(self, received: Input) -> Transition | None:
        if self.wants_back(received):
            return BACK
        return self.menu.handle(received, self.entries()) if self._job.can_skip else None

    def entries(self) -> list[Entry]:
        return [Entry(_("Skip the proof and play"), self._job.skip)] if self._job.can_skip else []

    def job(self) -> Job[Any]:
        return self._job

    def is_animating(self) -> bool:
        return True

    def on_closed(self) -> None:
        self._job.is_awaited = False

    def update(self, seconds: float) -> Transition | None:
        super().update(seconds)
        return closing(self._then) if self._job.is_done else None

    def draw(self, canvas: Canvas) -> None:
        entries = self.entries()
        box = canvas.centred(460, 240 + ROW_HEIGHT * len(entries))
        x, y = box.centerx, box.top + 96
        canvas.panel(box, radius=22)
        canvas.glow((x + 60, y), 90, theme.dimmed(theme.EMBER, 0.35))
        for name, offset in (("minotaur", -60), ("flame", 60)):
            canvas.put(actor(name, canvas.pixels(76), RIGHT, True, Mood.CALM, self.seconds), (x + offset, y))
        canvas.text(_("Proving that there is a way out"), (x, y + 90), theme.BODY, theme.QUIET, CENTRE)
        if entries:
            self.menu.draw(canvas, FRect(box.left + 28, y + 124, box.width - 56, ROW_HEIGHT), entries)
        self.draw_prompts(canvas)

    def prompts(self) -> list[Prompt]:
        return [*[(Action.CONFIRM, _("skip"))] * self._job.can_skip, (Action.BACK, _("cancel"))]
