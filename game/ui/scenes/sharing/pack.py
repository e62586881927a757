"""A pack's levels as a grid, with the medals that the player has won."""

from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from game.formats.files import printable, reason_for, remove
from game.formats.sharing.pack_file import EXTENSION, dump_pack
from game.language import _, spoken
from game.rules.limits import MEDALS
from game.sessions.my_levels.packs import PackSession, trials
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Input
from game.ui.navigation.destinations import Ask, Play
from game.ui.navigation.sharing import EditPack, PackPage
from game.ui.navigation.transitions import BACK, Transition, closing, push, swap
from game.ui.scenes.sharing.level_panel import (
    LevelMap,
    LevelPanel,
    Record,
    by_line,
    draw_medal,
    progress_text,
)
from game.ui.scenes.sharing.sending import send_file
from game.ui.scenes.sharing.side_by_side import GAP, PANEL_WIDTH
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE, Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.box_grid import BoxGrid

_COLUMNS, _ROWS_SHOWN = 5, 5
_ROW_PITCH, _HEADER_HEIGHT = 100, 44


class PackScene(Scene):
    name = "pack"
    tune = MENU_TUNE

    def __init__(self, app: App, page: PackPage) -> None:
        super().__init__(app)
        self._page, self.pack, self._is_starting = page, page.pack or trials(), page.starts
        self._language = spoken()  # of the Trials' titles and hints
        self._maps: dict[int, LevelMap] = {}
        self.records: list[Record] = []
        count = len(self.pack.levels)
        lengths = [min(_COLUMNS, count - first) for first in range(0, count, _COLUMNS)]
        self.grid = BoxGrid(app.speaker, [*lengths, len(self._buttons())])

    def on_top(self) -> None:
        """The cursor goes on to the next level that is still to win, at first and after each new win."""
        won_before = self._won() if self.records else None
        if self._language != spoken():
            self.pack, self._language = self._page.pack or trials(), spoken()
        self.records = [Record(self.app, each.level) for each in self.pack.levels]
        if self._won() != won_before:
            now = self._place() or 0
            unwon = (place for place in range(now, len(self.records)) if not self.records[place].bests)
            self.grid.chosen = divmod(next(unwon, now), _COLUMNS)
        self._panel = LevelPanel(self.app, self.pack.levels[self._place() or 0])

    def update(self, seconds: float) -> Transition | None:
        is_starting, self._is_starting = self._is_starting, False
        place = self._place() if self._page.place is None else self._page.place
        return self._play(place or 0) if is_starting else None

    def handle(self, received: Input) -> Transition | None:
        if self.wants_back(received):
            return BACK
        is_confirmed, place = self.grid.handle(received), self._place()
        if place is not None and self._panel.chosen is not self.pack.levels[place]:
            self._panel = LevelPanel(self.app, self.pack.levels[place])
        if not is_confirmed:
            return None
        self.app.speaker.play(Effect.MENU_CONFIRM)
        return self._buttons()[self.grid.chosen[1]][1]() if place is None else self._play(place)

    def draw(self, canvas: Canvas) -> None:
        room = self.draw_frame(canvas, self.pack.title or _("Untitled pack"))
        left = FRect(room.topleft, (room.width - PANEL_WIDTH - GAP, room.height))
        self._draw_progress(canvas, FRect(left.topleft, (left.width, _HEADER_HEIGHT - 12)))
        shown, buttons = self.grid.rows_shown(_ROWS_SHOWN), self._buttons()
        for row in shown:
            top, length = (
                left.top + _HEADER_HEIGHT + (row - shown[0]) * _ROW_PITCH,
                self.grid.row_lengths[row],
            )
            for col in range(length):
                if row < len(self.grid.row_lengths) - 1:
                    pitch = (left.width + 8) / _COLUMNS
                    self._draw_tile(
                        canvas, row, col, FRect(left.left + col * pitch, top, pitch - 8, _ROW_PITCH - 8)
                    )
                else:
                    pitch = (left.width + 8) / length
                    box = FRect(left.left + col * pitch, left.bottom - 50, pitch - 8, 50)
                    self.grid.draw_button(canvas, (row, col), box, buttons[col][0])
        if len(shown) < (rows := len(self.grid.row_lengths)):
            pitch = (left.height - _HEADER_HEIGHT) / rows
            top = left.top + _HEADER_HEIGHT + pitch * shown[0]
            canvas.panel(FRect(left.right + 8, top, 5, pitch * len(shown)), theme.FAINT, None)
        self._panel.draw(canvas, FRect(left.right + GAP, room.top, PANEL_WIDTH, room.height))

    def _place(self) -> int | None:
        """Of the level under the cursor. None on a button."""
        row, col = self.grid.chosen
        return row * _COLUMNS + col if row < len(self.grid.row_lengths) - 1 else None

    def _won(self) -> int:
        return sum(bool(record.bests) for record in self.records)

    def _buttons(self) -> list[tuple[str, Callable[[], Transition]]]:
        pack, path, back = self.pack, self._page.path, (_("Back"), lambda: BACK)
        if not path:
            return [back]
        return [
            (_("Send"), lambda: send_file(self.app, EXTENSION, lambda: dump_pack(pack))),
            (_("Edit"), lambda: swap(EditPack(pack, path))),
            (_("Remove"), lambda: push(_question_before_removing(self.app, path))),
            back,
        ]

    def _play(self, place: int) -> Transition:
        session = PackSession(self.app.profile, self.pack.levels, place, self._page.calm)
        if self._page.on_begin:
            self._page.on_begin(session)
        return push(Play(session))

    def _draw_progress(self, canvas: Canvas, box: FRect) -> None:
        words = [progress_text(self._won(), len(self.records))]
        words += [by_line(self.pack.author)] if self.pack.author else []
        canvas.text("  ·  ".join(words), box.midleft, theme.SMALL, theme.QUIET, max_width=box.width - 210)
        for medal in range(MEDALS) if any(each.level.medal_ticks for each in self.pack.levels) else ():
            count, x = sum(record.medal == medal for record in self.records), box.right - 46 - 66 * medal
            draw_medal(canvas, medal, (x, box.centery), 30, count > 0)
            canvas.text(
                str(count),
                (x + 18, box.centery + 2),
                theme.SMALL,
                theme.INK if count else theme.FAINT,
                bold=True,
            )

    def _draw_tile(self, canvas: Canvas, row: int, col: int, box: FRect) -> None:
        place = row * _COLUMNS + col
        is_chosen, record = self.grid.draw_box(canvas, (row, col), box), self.records[place]
        if place not in self._maps:
            self._maps[place] = LevelMap(record.level, self.app.settings.high_contrast)
        self._maps[place].draw(canvas, FRect(box.left + 9, box.top + 10, box.width - 18, 44), has_icons=False)
        y = box.bottom - 19
        canvas.text(
            str(place + 1), (box.left + 11, y), colour=theme.INK if is_chosen else theme.QUIET, bold=True
        )
        if record.medal is not None:
            draw_medal(canvas, record.medal, (box.right - 21, y - 3), 36)
        elif record.bests:
            canvas.sprite("tool_yes", (box.right - 21, y), 26, colour=theme.MINT)


def _question_before_removing(app: App, path: Path) -> Ask:
    def delete() -> Transition:
        try:
            remove(path)
        except OSError as error:
            app.notices.add(f"{printable(path)}: {reason_for(error)}")
            return BACK
        return closing(BACK)

    detail = _("Its file is deleted, with the copies of the levels in it. Your times and medals are kept.")
    return Ask(_("Remove this pack?"), detail, ((_("Keep it"), lambda: BACK), (_("Remove it"), delete)))
