"""The line of controls along the bottom of the window, named for the device last used."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import LEFT, Canvas
from game.ui.draw.text import render_line
from game.ui.draw.theme import Colour
from game.ui.input.actions import Action, Device
from game.ui.input.controls import Controls
from game.ui.widgets.caps import cap_width, draw_cap

BAND_HEIGHT = 36
_SIZE = 16
_GAP = 26
_MARGIN = 12

Prompt = tuple[Action, str]
Labelled = tuple[tuple[str, str], ...]
"""Pairs of a control's label and what it does."""


def draw_prompts(
    canvas: Canvas,
    controls: Controls,
    prompts: Sequence[Prompt],
    fill: Colour | None = None,
    message: str = "",
    title: str = "",
) -> None:
    """A `message` comes first, with as many of the prompts as fit beside it. A `title` is at the far left."""
    labelled = tuple((controls.label(action), words) for action, words in prompts)
    draw_labelled(canvas, labelled, controls.device, fill, message, title)


def draw_labelled(
    canvas: Canvas,
    labelled: Labelled,
    device: Device,
    fill: Colour | None = None,
    message: str = "",
    title: str = "",
) -> None:
    """For a scene that names its controls itself."""
    if fill:
        band = _band(canvas.surface.width, canvas.unit, fill, labelled, device, message, title)
        canvas.surface.blit(band, (0, canvas.surface.height - band.height))
    else:
        _draw_line(canvas, labelled, device, message, title)


@cached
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
    room = canvas.width - 2 * _MARGIN
    said = render_line(message, canvas.pixels(_SIZE), theme.INK, False, canvas.pixels(room - 2 * _MARGIN))
    lead = said.width / canvas.unit + 2 * _MARGIN + _GAP if message else 0

    def total() -> float:
        return lead + sum(caps) + sum(widths) + (8 + _GAP) * len(caps) - _GAP

    # A prompt with no words belongs to the next one, and goes with it.
    while message and labelled and (total() > room or not labelled[-1][1]):
        labelled, caps, widths = labelled[:-1], caps[:-1], widths[:-1]
    x = (canvas.width - total()) / 2
    if title:
        canvas.text(title, (16, y), _SIZE, theme.GOLD, bold=True, max_width=canvas.width / 2 - 330)
    if message:
        canvas.panel(FRect(x, y - 15, lead - _GAP, 30), theme.RAISED, theme.GOLD, 10)
        canvas.put(said, (x + _MARGIN, y), LEFT)
        x += lead
    for (label, words), cap, width in zip(labelled, caps, widths, strict=True):
        draw_cap(canvas, label, (x, y), device)
        canvas.text(words, (x + cap + 8, y), _SIZE, theme.QUIET)
        x += cap + 8 + width + _GAP
