"""A question with a few answers. Going back closes it and changes nothing."""

from typing import Any

from pygame import FRect

from game.jobs import Job
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, LINE_SPACING, Canvas
from game.ui.navigation.destinations import Ask
from game.ui.shell.app import App
from game.ui.shell.scene import FRAME_MARGIN, MenuScene
from game.ui.widgets.menu import Entry


class AskScene(MenuScene):
    name = "ask"
    width = 620

    def __init__(self, app: App, ask: Ask) -> None:
        super().__init__(app)
        self.title, self.detail, self._answers = ask.title, ask.detail, ask.answers
        self._job = ask.job

    def job(self) -> Job[Any] | None:
        return self._job

    def entries(self) -> list[Entry]:
        return [Entry(label, answer) for label, answer in self._answers]

    def draw(self, canvas: Canvas) -> None:
        lines = canvas.lines(self.detail, theme.SMALL, self.width - 2 * FRAME_MARGIN)
        self.header_height = min(len(lines), 10) * theme.SMALL * LINE_SPACING + 20
        super().draw(canvas)

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        canvas.paragraph(self.detail, (box.centerx, box.top + 10), box.width, align=CENTRE)
