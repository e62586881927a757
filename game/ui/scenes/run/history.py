"""The runs that have ended, the latest first, each with its build."""

from pygame import FRect

from game.language import _
from game.rules.charm import MAX_CHARMS
from game.sessions.run.sharing import run_kind
from game.storage.runs.history import PastRun
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.draw.text import score_text
from game.ui.input.actions import Input
from game.ui.level.looks.flames import FLAME_LOOKS
from game.ui.navigation.runs import RunSummary
from game.ui.navigation.transitions import BACK, Transition, push
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE, Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.box_grid import BoxGrid
from game.ui.widgets.charms import draw_build
from game.ui.widgets.dates import day_text

_ROWS_SHOWN, _GAP = 8, 8


class PastRunsScene(Scene):
    name = "past-runs"
    tune = MENU_TUNE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.runs = app.profile.past_runs.all()
        self.grid = BoxGrid(app.speaker, [1] * len(self.runs))

    def handle(self, received: Input) -> Transition | None:
        if self.wants_back(received):
            return BACK
        if self.runs and self.grid.handle(received):
            self.app.speaker.play(Effect.MENU_CONFIRM)
            return push(RunSummary(self.runs[self.grid.chosen[0]]))
        return None

    def draw(self, canvas: Canvas) -> None:
        room = self.draw_frame(canvas, _("Past runs"))
        if not self.runs:
            words = _("A run of Descent is listed here once it is won or lost.")
            canvas.paragraph(words, room.center, room.width, theme.BODY, align=CENTRE)
            return
        place = f"{self.grid.chosen[0] + 1} / {len(self.runs)}"
        canvas.digits(place, (room.right - 6, room.top - 44), theme.SMALL, theme.QUIET, RIGHT)
        pitch = (room.height + _GAP) / _ROWS_SHOWN
        for line, row in enumerate(self.grid.rows_shown(_ROWS_SHOWN)):
            box = FRect(room.left, room.top + line * pitch, room.width, pitch - _GAP)
            self.grid.draw_box(canvas, (row, 0), box)
            _draw_run(canvas, box, self.runs[row])


def _draw_run(canvas: Canvas, box: FRect, run: PastRun) -> None:
    left, y = box.left + 68, box.centery
    canvas.sprite(FLAME_LOOKS[run.draft.setup.flame].sprite, (box.left + 34, y), 46)
    reached = _("Won") if run.is_won else _("Level {number}").format(number=run.origin.number)
    canvas.text(reached, (left, y - 11), colour=theme.GOLD if run.is_won else theme.INK, bold=True)
    facts = [day_text(run.day), *run_kind(run.origin, run.draft.setup), *[_("assisted")] * run.assisted]
    canvas.text(" · ".join(facts), (left, y + 15), theme.TINY, theme.QUIET, max_width=300)
    draw_build(canvas, run.draft.build(), (box.left + 376, y), 42, LEFT, MAX_CHARMS)
    canvas.digits(score_text(run.score), (box.right - 16, y), theme.BODY, theme.GOLD, RIGHT)
