"""A key or a button as a prompt shows it. Marks that no font has are drawn."""

from pygame import FRect, Surface

from game.language import _
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import CENTRE, Canvas, Position
from game.ui.draw.sprites import render_tile
from game.ui.input.actions import Device

_HEIGHT = 24
_MARKS = {
    "Cross": '<path d="M20 20L80 80M80 20L20 80"/>',
    "Circle": '<circle cx="50" cy="50" r="34"/>',
    "Square": '<rect x="20" y="20" width="60" height="60"/>',
    "Triangle": '<path d="M50 14L85 74H15z"/>',
    "Plus": '<path d="M50 16V84M16 50H84"/>',
    "Minus": '<path d="M16 50H84"/>',
}


def cap_width(canvas: Canvas, label: str) -> float:
    if _shape_of(label):
        return _HEIGHT
    return max(_HEIGHT, canvas.text_width(label, theme.TINY, bold=True) + 16)


def draw_cap(canvas: Canvas, label: str, left: Position, device: Device) -> float:
    """Buttons are round and keys are square. Returns the width."""
    box = FRect(left[0], left[1] - _HEIGHT / 2, cap_width(canvas, label), _HEIGHT)
    canvas.panel(box, theme.RAISED, theme.RULE, _HEIGHT / 2 if device is Device.PAD else 5)
    draw_mark(canvas, label, box.center, theme.TINY)
    return box.width


def draw_mark(canvas: Canvas, label: str, at: Position, size: float) -> None:
    if shape := _shape_of(label):
        canvas.put(_mark(shape, canvas.pixels(size)), at)
    else:
        canvas.text(label, at, size, theme.INK, CENTRE, bold=True)


def _shape_of(label: str) -> str | None:
    return next((shape for name, shape in _MARKS.items() if _(name) == label), None)


@cached
def _mark(shape: str, pixels: int) -> Surface:
    paint = f'fill="none" stroke="{theme.css(theme.INK)}" stroke-width="13" stroke-linecap="round"'
    return render_tile(f'<g {paint} stroke-linejoin="round">{shape}</g>', pixels)
