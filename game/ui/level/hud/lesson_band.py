"""Draws a lesson: its words below the maze, where they cover nothing, and brackets on its subject."""

import math

from pygame import FRect, Surface

from game.language import _
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import LEFT, Canvas
from game.ui.draw.sprites import render_tile
from game.ui.draw.theme import Colour
from game.ui.input.controls import Controls
from game.ui.level.camera import Spot
from game.ui.level.frame import Frame
from game.ui.level.hud.lessons import Lesson
from game.ui.widgets.prompts import BAND_HEIGHT, draw_mark

_HEIGHT = 32
_MARGIN = 10


def draw_lesson(canvas: Canvas, controls: Controls, lesson: Lesson, fill: Colour) -> None:
    label = controls.label(lesson.control) if lesson.control else ""
    band = _band(canvas.surface.width, canvas.unit, lesson, label, fill)
    canvas.surface.blit(band, (0, canvas.surface.height - band.height))


def draw_brackets(frame: Frame, subject: Spot) -> None:
    breath = round(2 * math.sin(frame.seconds * 6)) / 25
    frame.stamp(_brackets(round(frame.body * (1.45 + breath))), subject)


@cached
def _band(pixels: int, unit: float, lesson: Lesson, label: str, fill: Colour) -> Surface:
    """Dark on white, as nothing else on the screen is, so that it is noticed from the corner of the eye."""
    canvas = Canvas(Surface((pixels, round(BAND_HEIGHT * unit))), unit)
    canvas.surface.fill(fill)
    cap = max(40, canvas.text_width(label, theme.SMALL, bold=True) + 24) if label else 44
    room = canvas.width - cap - 5 * _MARGIN
    words = canvas.line(
        _(lesson.words), theme.BODY, theme.NIGHT, bold=True, max_width=room, max_height=_HEIGHT
    )
    width = 3 + cap + words.width / unit + 3 * _MARGIN
    box = FRect((canvas.width - width) / 2, (BAND_HEIGHT - _HEIGHT) / 2, width, _HEIGHT)
    key = FRect(box.left + 3, box.top + 3, cap, _HEIGHT - 6)
    canvas.panel(box, theme.INK, None, 10)
    canvas.panel(key, theme.PANEL, None, 8)
    if label:
        draw_mark(canvas, label, key.center, theme.SMALL)
    else:
        canvas.sprite(lesson.icon, key.center, 25)
    canvas.put(words, (key.right + _MARGIN, box.centery), LEFT)
    return canvas.surface


@cached
def _brackets(pixels: int) -> Surface:
    corners = "".join(
        f'<path d="M5 26V13q0-8 8-8h13" transform="rotate({turn} 50 50)"/>' for turn in range(0, 360, 90)
    )
    paint = f'fill="none" stroke="{theme.css(theme.INK)}" stroke-width="5" stroke-linecap="round"'
    return render_tile(f"<g {paint}>{corners}</g>", pixels)
