"""The tools at the left: a column of groups, and beside it the tools of the one that is open."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.language import _
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.workshop.tools import GROUPS, VIEW, Group, Tool, group_of
from game.ui.workshop.view import buttons
from game.ui.workshop.view.buttons import Button, Buttons
from game.ui.workshop.view.layout import MARGIN, PALETTE_TOP

_TRAY_LEFT = MARGIN + buttons.WIDTH + 6
_TRAY_PADDING, _TOOL_WIDTH = 5, 96
WIDTH = _TRAY_LEFT + _TOOL_WIDTH + 2 * _TRAY_PADDING + MARGIN


def draw_palette(
    canvas: Canvas,
    drawn: Buttons,
    chosen: Tool,
    open_group: Callable[[Group], None],
    click_tool: Callable[[Tool], None],
    zoom_buttons: Sequence[Button],
) -> None:
    group = group_of(chosen)
    tabs = [
        Button(
            _(each.name),
            each.sprite,
            partial(open_group, each),
            _names(each),
            is_tab=True,
            is_chosen=each is group,
        )
        for each in GROUPS
    ]
    tools = [
        Button(_(tool.name), tool.sprite, partial(click_tool, tool), _(tool.hint), is_chosen=tool is chosen)
        for tool in group.tools
    ]
    tools += zoom_buttons if group is VIEW else ()
    first_row = max(0, GROUPS.index(group) + 1 - len(tools))  # so that the tray meets its tab
    pitch = buttons.HEIGHT + buttons.GAP
    tray = FRect(
        _TRAY_LEFT + _TRAY_PADDING,
        PALETTE_TOP + first_row * pitch,
        _TOOL_WIDTH,
        len(tools) * pitch - buttons.GAP,
    )
    tab = FRect(MARGIN, PALETTE_TOP + GROUPS.index(group) * pitch, buttons.WIDTH + 30, buttons.HEIGHT)
    for box in tab, tray.inflate(2 * _TRAY_PADDING, 2 * _TRAY_PADDING):
        canvas.panel(box, theme.PANEL, None)
    drawn.draw(canvas, (MARGIN, PALETTE_TOP), tabs, 1)
    drawn.draw(canvas, tray.topleft, tools, 1, _TOOL_WIDTH)


def _names(group: Group) -> str:
    return " · ".join(_(tool.name) for tool in group.tools)
