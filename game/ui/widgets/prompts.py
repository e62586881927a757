"""The line of controls along the bottom of the window, named for the device last used."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import SRCALPHA, FRect, Surface

from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.draw.theme import Colour
from game.ui.input.actions import Action, Device
from game.ui.input.controls import Controls

BAND_HEIGHT = 36
_SIZE = 16
_GAP = 26

Prompt = tuple[Action, str]


def draw_prompts(
    canvas: Canvas, controls: Controls, prompts: Sequence[Prompt], fill: Colour | None = None
) -> None:
    labelled = tuple((controls.label(action), words) for action, words in prompts)
    band = _band(canvas.surface.width, canvas.unit, labelled, controls.device, fill)
    canvas.surface.blit(band, (0, canvas.surface.height - band.height))


@lru_cache(2)
def _band(
    pixels: int, unit: float, labelled: tuple[tuple[str, str], ...], device: Device, fill: Colour | None
) -> Surface:
    canvas = Canvas(Surface((pixels, round(BAND_HEIGHT * unit)), 0 if fill else SRCALPHA), unit)
    if fill:
        canvas.surface.fill(fill)
    caps = [max(24, canvas.text_width(label, theme.TINY, bold=True) + 16) for label, _ in labelled]
    widths = [canvas.text_width(words, _SIZE, theme.QUIET) if words else -_GAP - 4 for _, words in labelled]
    x, y = (canvas.width - sum(caps) - sum(widths) - (8 + _GAP) * len(labelled) + _GAP) / 2, BAND_HEIGHT / 2
    radius = 12 if device is Device.PAD else 5  # round buttons, square keys
    for (label, words), cap, width in zip(labelled, caps, widths, strict=True):
        canvas.panel(FRect(x, y - 12, cap, 24), theme.RAISED, theme.RULE, radius)
        canvas.text(label, (x + cap / 2, y), theme.TINY, theme.INK, CENTRE, bold=True)
        canvas.text(words, (x + cap + 8, y), _SIZE, theme.QUIET)
        x += cap + 8 + width + _GAP
    return canvas.surface
