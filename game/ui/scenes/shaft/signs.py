"""The name that hangs from each zone's roof."""

from pygame import FRect

from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.scenes.shaft.stratum import BEDROCK
from game.ui.scenes.shaft.trail import ROW_HEIGHT, rows_between
from game.ui.scenes.shaft.view import ShaftView

_HEIGHT = 44


def draw_signs(canvas: Canvas, view: ShaftView, top: float) -> None:
    trail = view.trail
    for row in rows_between(top, top + canvas.height):
        zone = view.zone_of(row)
        name = zone.name if row < len(view.zones) else "The endless levels"
        colour = theme.mix(zone.edge, theme.INK, 0.3)
        box = FRect(0, 0, canvas.text_width(name, theme.LARGE, colour, bold=True) + 44, _HEIGHT)
        box.center = trail.left + trail.width / 2, row * ROW_HEIGHT + _HEIGHT / 2 - top
        canvas.panel(box, BEDROCK, theme.mix(zone.void, zone.edge, 0.5), 12)
        canvas.text(name, box.center, theme.LARGE, colour, CENTRE, bold=True)
