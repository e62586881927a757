"""The high scores of each difficulty."""

from pygame import FRect

from game.rules.level import Difficulty
from game.storage.records import TABLE_LENGTH, HighScore
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas
from game.ui.draw.text import score_text
from game.ui.navigation.destinations import Initials, Scores
from game.ui.navigation.transitions import BACK, swap
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene
from game.ui.widgets.menu import Entry, cycled

_LINE_HEIGHT = 38


class ScoresScene(MenuScene):
    name = "scores"
    title = "High scores"
    width = 640
    header_height = TABLE_LENGTH * _LINE_HEIGHT + 16

    def __init__(self, app: App, scores: Scores) -> None:
        super().__init__(app)
        self._difficulty, self._run = scores.difficulty, scores.run

    def entries(self) -> list[Entry]:
        entries = [Entry("Difficulty", adjust=self._cycle, value=self._difficulty.value.title())]
        going, records = self.app.profile.progress.value, self.app.profile.records.value
        if going and any(line.run == going.run for line in records.table(self._difficulty)):
            sign = swap(Initials(going, Scores(self._difficulty, going.run)))
            entries.append(Entry("Sign my campaign's score", lambda: sign))
        return [*entries, Entry("Back", lambda: BACK)]

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        table = self.app.profile.records.value.table(self._difficulty)
        for rank in range(TABLE_LENGTH):
            row = FRect(box.left, box.top + rank * _LINE_HEIGHT, box.width, _LINE_HEIGHT - 3)
            is_mine = rank < len(table) and table[rank].run == self._run
            canvas.panel(row, theme.RAISED if is_mine else theme.NIGHT, theme.GOLD if is_mine else None, 8)
            canvas.digits(str(rank + 1), (row.left + 40, row.centery), theme.SMALL, theme.FAINT, RIGHT)
            if rank < len(table):
                _draw_line(canvas, row, table[rank])
            elif rank == 0:
                canvas.text("Win a level to open this table.", row.center, theme.SMALL, theme.QUIET, CENTRE)

    def _cycle(self, by: int) -> None:
        self._difficulty = cycled(list(Difficulty), self._difficulty, by)


def _draw_line(canvas: Canvas, row: FRect, line: HighScore) -> None:
    canvas.text(line.initials, (row.left + 66, row.centery), bold=True)
    canvas.text(f"Level {line.origin.number}", (row.left + 170, row.centery), theme.SMALL, theme.QUIET)
    if line.assisted:
        canvas.text("assisted", (row.left + 290, row.centery), theme.SMALL, theme.MINT)
    canvas.digits(score_text(line.score), (row.right - 18, row.centery), theme.BODY, theme.GOLD, RIGHT)
