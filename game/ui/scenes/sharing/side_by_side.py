"""The base of the pages that have a menu on the left, and a level beside it."""

from pygame import FRect

from game.formats.sharing.pack_file import PackLevel
from game.language import _
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.scenes.sharing.level_panel import LevelPanel
from game.ui.shell.scene import MenuScene

PANEL_WIDTH, GAP = 340, 20
_NOTE_HEIGHT = 76


class SideBySideScene(MenuScene):
    _panel: LevelPanel | None = None

    def level_shown(self) -> PackLevel | None:
        return None

    def on_top(self) -> None:
        self._panel = None  # its record may have changed

    def draw(self, canvas: Canvas) -> None:
        room, entries = self.draw_frame(canvas, _(self.title)), self.entries()
        left = FRect(room.topleft, (room.width - PANEL_WIDTH - GAP, room.height))
        self.draw_header(canvas, FRect(left.topleft, (left.width, self.header_height)))
        rows = FRect(left.left, left.top + self.header_height, left.width, left.height - self.header_height)
        self.menu.draw(canvas, FRect(rows.topleft, (rows.width, rows.height - _NOTE_HEIGHT)), entries)
        note_at = left.centerx, left.bottom - _NOTE_HEIGHT + 22
        canvas.paragraph(self.menu.current(entries).note, note_at, left.width, 16, align=CENTRE)
        self.draw_side(canvas, FRect(left.right + GAP, room.top, PANEL_WIDTH, room.height))

    def draw_side(self, canvas: Canvas, box: FRect) -> None:
        if not (chosen := self.level_shown()):
            canvas.panel(box, theme.NIGHT)
            canvas.sprite("lantern", box.move(0, -60).center, 96)
            words = _("Drop a level, a pack, a challenge or a replay on this window to open it.")
            canvas.paragraph(words, box.move(0, 20).center, box.width - 60, 16, theme.FAINT, CENTRE)
            return
        if not self._panel or self._panel.chosen is not chosen:
            self._panel = LevelPanel(self.app, chosen)
        self._panel.draw(canvas, box)
