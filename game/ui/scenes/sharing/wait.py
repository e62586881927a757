"""A progress bar over long work, which going back calls off."""

from typing import Any

from pygame import FRect

from game.errors import InputError
from game.jobs import Job
from game.language import _
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Action
from game.ui.navigation.destinations import Ask
from game.ui.navigation.sharing import Wait
from game.ui.navigation.transitions import BACK, Transition, closing, push
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene
from game.ui.sound.effects import Effect
from game.ui.widgets.menu import Entry
from game.ui.widgets.prompts import Prompt
from game.work import Work

_IGNORE_CONFIRM_SECONDS = 0.4  # a double press must not cancel what it began


class WaitScene(MenuScene):
    name = "wait"
    header_height = 76

    def __init__(self, app: App, wait: Wait) -> None:
        super().__init__(app)
        self.title, self.share = wait.title, 0.0
        self._work = self._followed(wait)
        self._job = Job(self._work)
        self._job.is_awaited = True

    def entries(self) -> list[Entry]:
        return [Entry(_("Cancel"), lambda: BACK if self.seconds > _IGNORE_CONFIRM_SECONDS else None)]

    def job(self) -> Job[Any]:
        return self._job

    def is_animating(self) -> bool:
        return True

    def on_closed(self) -> None:
        self._work.close()

    def update(self, seconds: float) -> Transition | None:
        super().update(seconds)
        return closing(self._job.result) if self._job.is_done else None

    def prompts(self) -> list[Prompt]:
        return [(Action.BACK, _("cancel"))]

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        bar = FRect(box.left + 20, box.top + 42, box.width - 40, 10)
        canvas.bar(bar, self.share, theme.EMBER)
        canvas.sprite("flame", (bar.left + bar.width * self.share, bar.top - 18), 36)

    def _followed(self, wait: Wait) -> Work[Transition | None]:
        try:
            while True:
                if isinstance(share := next(wait.work), float):
                    self.share = share
                yield
        except StopIteration as done:
            then: Transition | None = done.value
            return then
        except InputError as error:
            return refusal(self.app, wait.failure, error)


def refusal(app: App, title: str, error: InputError) -> Transition:
    app.speaker.play(Effect.MENU_DENY)
    return push(Ask(title, str(error), ((_("OK"), lambda: BACK),)))
