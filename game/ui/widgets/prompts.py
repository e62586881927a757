"""The line of controls along the bottom of the window, named for the device last used, and its key caps."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.language import pgettext
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import CENTRE, LEFT, Canvas, Position
from game.ui.draw.sprites import render_tile
from game.ui.draw.theme import Colour
from game.ui.input.actions import Action, Device
from game.ui.input.controls import Controls

BAND_HEIGHT = 36
_SIZE = 16
_GAP = 26
_MARGIN = 12
_WIDEST_TITLE = 110  # unless the prompts leave more

Prompt = tuple[Action, str]
Labelled = tuple[tuple[str, str], ...]
"""Pairs of a control's label and what it does."""
_CAP_HEIGHT = 24
_MARKS = {  # drawn, because the font lacks them
    "Cross": '<path d="M20 20L80 80M80 20L20 80"/>',
    "Circle": '<circle cx="50" cy="50" r="34"/>',
    "Square": '<rect x="20" y="20" width="60" height="60"/>',
    "Triangle": '<path d="M50 14L85 74H15z"/>',
    "Plus": '<path d="M50 16V84M16 50H84"/>',
    "Minus": '<path d="M16 50H84"/>',
}


def draw_prompts(
    canvas: Canvas,
    controls: Controls,
    prompts: Sequence[Prompt],
    fill: Colour | None = None,
    message: str = "",
    title: str = "",
) -> None:
    """A `message` comes first, with as many of the prompts as fit beside it. A `title` is at the far left.

    Of a message in two lines, the first is a heading, and stands in bold before the second.
    """
    labelled = tuple((controls.label(action), words) for action, words in prompts)
    draw_labelled(canvas, labelled, controls.device, fill, message, title)


def draw_labelled(
    canvas: Canvas, labelled: Labelled, device: Device, fill: Colour | None, message: str, title: str = ""
) -> None:
    """For a scene that names its controls itself."""
    if fill:
        band = _band(canvas.surface.width, canvas.unit, fill, labelled, device, message, title)
        canvas.surface.blit(band, (0, canvas.surface.height - band.height))
    else:
        _draw_line(canvas, labelled, device, message, title)


@cached  # drawing it afresh would add about 4% to each frame of play
def _band(
    width: int, unit: float, fill: Colour, labelled: Labelled, device: Device, message: str, title: str
) -> Surface:
    band = Canvas(Surface((width, round(BAND_HEIGHT * unit))), unit)
    band.surface.fill(fill)
    _draw_line(band, labelled, device, message, title)
    return band.surface


def _draw_line(canvas: Canvas, labelled: Labelled, device: Device, message: str, title: str) -> None:
    y = canvas.height - BAND_HEIGHT / 2
    caps = [cap_width(canvas, label) for label, _ in labelled]
    widths = [canvas.text_width(words, _SIZE, theme.QUIET) if words else -_GAP - 4 for _, words in labelled]
    # The prompts are in the middle, so a title takes its room from both sides.
    title_width = min(_WIDEST_TITLE, canvas.text_width(title, _SIZE, bold=True)) + 2 * _MARGIN if title else 0
    room = canvas.width - 2 * max(_MARGIN, title_width)
    heading, _break, words = message.rpartition("\n")
    indent = canvas.text_width(heading, theme.SMALL, bold=True) + _MARGIN if heading else 0
    said = canvas.line(words, _SIZE, max_width=room - 2 * _MARGIN - indent)
    lead = indent + said.width / canvas.unit + 2 * _MARGIN + _GAP if message else 0

    def total() -> float:
        return lead + sum(caps) + sum(widths) + (8 + _GAP) * len(caps) - _GAP

    # A prompt with no words belongs to the next one, and goes with it.
    while message and labelled and (total() > room or not labelled[-1][1]):
        labelled, caps, widths = labelled[:-1], caps[:-1], widths[:-1]
    if (excess := total() - room) > 0:  # every prompt's words give up the same share of their width
        share = 1 - excess / sum(width for width in widths if width > 0) if labelled else 1
        widths = [width * share if width > 0 else width for width in widths]
    x = (canvas.width - total()) / 2
    if title:
        canvas.text(title, (16, y), _SIZE, theme.INK, bold=True, max_width=x - 16 - _MARGIN / 2)
    if message:
        canvas.panel(FRect(x, y - 15, lead - _GAP, 30), theme.RAISED, theme.RULE, 10)
        canvas.text(heading, (x + _MARGIN, y), theme.SMALL, bold=True)
        canvas.put(said, (x + _MARGIN + indent, y), LEFT)
        x += lead
    for (label, words), cap, width in zip(labelled, caps, widths, strict=True):
        draw_cap(canvas, label, (x, y), device)
        canvas.text(words, (x + cap + 8, y), _SIZE, theme.QUIET, max_width=max(1, width))
        x += cap + 8 + width + _GAP


def cap_width(canvas: Canvas, label: str) -> float:
    if _shape_of(label):
        return _CAP_HEIGHT
    return max(_CAP_HEIGHT, canvas.text_width(label, theme.TINY, bold=True) + 16)


def draw_cap(canvas: Canvas, label: str, left: Position, device: Device) -> float:
    """Buttons are round and keys are square. Returns the width."""
    box = FRect(left[0], left[1] - _CAP_HEIGHT / 2, cap_width(canvas, label), _CAP_HEIGHT)
    canvas.panel(box, theme.RAISED, theme.RULE, _CAP_HEIGHT / 2 if device is Device.PAD else 5)
    draw_mark(canvas, label, box.center, theme.TINY)
    return box.width


def draw_mark(canvas: Canvas, label: str, at: Position, size: float) -> None:
    if shape := _shape_of(label):
        canvas.put(_mark(shape, canvas.pixels(size)), at)
    else:
        canvas.text(label, at, size, theme.INK, CENTRE, bold=True)


def _shape_of(label: str) -> str | None:
    return next((shape for name, shape in _MARKS.items() if pgettext("pad button", name) == label), None)


@cached
def _mark(shape: str, pixels: int) -> Surface:
    paint = f'fill="none" stroke="{theme.css(theme.INK)}" stroke-width="13" stroke-linecap="round"'
    return render_tile(f'<g {paint} stroke-linejoin="round">{shape}</g>', pixels)
