"""The result that a player can paste to a friend, shown as it will be sent."""

from collections.abc import Sequence

from pygame import FRect

from game.language import _
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.shell.app import App
from game.ui.widgets.menu import Entry

_MARGIN = 14


def copy_result(app: App, lines: Sequence[str]) -> Entry:
    return Entry(_("Copy result"), lambda: copy_lines(app, lines))


def copy_lines(app: App, lines: Sequence[str]) -> None:
    app.copy_text("\n".join(lines), _("Copied: your result, to paste to a friend"))


def draw_share_card(canvas: Canvas, box: FRect, lines: Sequence[str]) -> None:
    canvas.panel(box, theme.NIGHT, theme.RULE, 12)
    y = box.top + 24
    for line, colour in zip(lines, (theme.INK, theme.INK, theme.QUIET), strict=True):
        for part in canvas.lines(line, theme.TINY, box.width - 2 * _MARGIN):
            if y < box.bottom - 10:
                canvas.text(part, (box.left + _MARGIN, y), theme.TINY, colour)
            y += 21
