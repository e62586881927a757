"""The layout that the editor and the algorithm viewer share: a top bar, the board, and a panel below it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect, Rect

from game.language import _
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.widgets.prompts import BAND_HEIGHT
from game.ui.workshop.model.checks import Answer, Checks, Finding
from game.ui.workshop.view import buttons
from game.ui.workshop.view.buttons import Button, Buttons
from game.ui.workshop.view.editor_camera import EditorCamera

MARGIN = 10
TOP_BAR_HEIGHT = buttons.HEIGHT + 2 * MARGIN
PALETTE_TOP = TOP_BAR_HEIGHT + 8
_PANEL_HEIGHT = 66
_SIGNS = {
    Answer.YES: ("tool_yes", theme.MINT),
    Answer.NO: ("tool_no", theme.DANGER),
    Answer.UNKNOWN: ("tool_unknown", theme.GOLD),
    Answer.WAIT: ("tool_wait", theme.QUIET),
}


@dataclass(frozen=True)
class Layout:
    viewport: Rect  # in pixels
    panel: FRect


def lay_out(canvas: Canvas, left: float) -> Layout:
    panel = FRect(
        left, canvas.height - BAND_HEIGHT - _PANEL_HEIGHT, canvas.width - left - MARGIN, _PANEL_HEIGHT
    )
    viewport = canvas.to_pixels(FRect(left, TOP_BAR_HEIGHT, panel.width, panel.top - TOP_BAR_HEIGHT - 4))
    viewport.size = max(1, viewport.width), max(1, viewport.height)
    return Layout(viewport, panel)


def draw_top_bar(
    canvas: Canvas, bar: Buttons, back: Button, heading: tuple[str, str], others: Sequence[Button]
) -> None:
    left = canvas.width - MARGIN - buttons.row_width(len(others))
    bar.draw(canvas, (MARGIN, MARGIN), [back])
    bar.draw(canvas, (left, MARGIN), others)
    x = MARGIN + buttons.WIDTH + 14
    room = max(1, left - x - 8)
    canvas.text(heading[0], (x, MARGIN + 17), theme.BODY, bold=True, max_width=room)
    canvas.text(heading[1], (x, MARGIN + 46), theme.TINY, theme.QUIET, max_width=room)


def zoom_buttons(camera: EditorCamera) -> list[Button]:
    wheel = _("The mouse wheel zooms too, and the middle button pans.")
    return [
        # Translators: zoom so that the whole maze shows.
        Button(_("Fit"), "tool_fit", camera.fit, _("Show the whole maze."), camera.can_zoom_out),
        Button(_("Zoom out"), "tool_zoom_out", lambda: camera.zoom(-1), wheel, camera.can_zoom_out),
        Button(_("Zoom in"), "tool_zoom_in", lambda: camera.zoom(1), wheel, camera.can_zoom_in),
    ]


def draw_status(canvas: Canvas, panel: FRect, checks: Checks, name: str, hint: str) -> None:
    """`name` and `hint` describe the button under the mouse, or else the chosen tool."""
    canvas.panel(panel, outline=None)
    line = FRect(panel.left + 16, panel.top + 10, panel.width - 32, 24)
    if not checks.missing:  # which takes the whole line
        width = min(line.width / 2, canvas.text_width(checks.verdict.words, theme.SMALL, bold=True) + 30)
        _draw_finding(canvas, checks.verdict, FRect(line.right - width, line.top, width, line.height))
        line.width -= width + 16
    _draw_finding(canvas, checks.reach, line)
    width = canvas.text(name, (panel.left + 16, panel.top + 49), theme.TINY, bold=True)
    hint_at = panel.left + 26 + width, panel.top + 49
    canvas.text(hint, hint_at, theme.TINY, theme.QUIET, max_width=panel.right - 12 - hint_at[0])


def _draw_finding(canvas: Canvas, finding: Finding, box: FRect) -> None:
    (sign, colour), at = _SIGNS[finding.answer], (box.left + 26, box.centery)
    canvas.sprite(sign, (box.left + 9, box.centery), 18, colour=colour)
    canvas.text(finding.words, at, theme.SMALL, colour, bold=True, max_width=box.width - 26)
