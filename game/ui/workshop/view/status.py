"""The panel below the editor's board: what the checks found, and a hint."""

from pygame import FRect

from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.workshop.model.checks import Answer, Checks, Finding

_VERDICT_WIDTH = 300
_SIGNS = {
    Answer.YES: ("tool_yes", theme.MINT),
    Answer.NO: ("tool_no", theme.DANGER),
    Answer.UNKNOWN: ("tool_unknown", theme.GOLD),
    Answer.WAIT: ("tool_wait", theme.QUIET),
}


def draw_status(canvas: Canvas, panel: FRect, checks: Checks, name: str, hint: str) -> None:
    """`name` and `hint` describe the button under the mouse, or else the chosen tool."""
    canvas.panel(panel, outline=None)
    _draw_finding(canvas, checks.reach, panel.left + 16, panel.top + 22)
    _draw_finding(canvas, checks.verdict, panel.right - _VERDICT_WIDTH, panel.top + 22)
    width = canvas.text(name, (panel.left + 16, panel.top + 49), theme.TINY, bold=True)
    hint_at = panel.left + 26 + width, panel.top + 49
    canvas.text(hint, hint_at, theme.TINY, theme.QUIET, max_width=panel.right - 12 - hint_at[0])


def _draw_finding(canvas: Canvas, finding: Finding, x: float, y: float) -> None:
    sign, colour = _SIGNS[finding.answer]
    canvas.sprite(sign, (x + 9, y), 18, colour=colour)
    canvas.text(finding.words, (x + 26, y), theme.SMALL, colour, bold=True)
