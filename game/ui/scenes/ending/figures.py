"""The run in figures, counted up a line at a time."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.language import _
from game.rules.scoring import Stars
from game.rules.space import TICKS_PER_SECOND
from game.storage.journey import Journey
from game.ui.draw import theme
from game.ui.draw.canvas import RIGHT, Canvas, ease_out
from game.ui.draw.text import score_text

LINE_SECONDS = 0.55
LINE_HEIGHT = 46


class Figure(NamedTuple):
    label: str
    sprite: str
    value: int
    to_text: Callable[[int], str] = score_text


def figures(journey: Journey, score: int) -> list[Figure]:
    most_stars = len(Stars) * len(journey.won)
    return [
        Figure(_("Moths rescued"), "moth_resting", journey.moths),
        Figure(_("Longest train"), "train", journey.longest_train),
        Figure(_("Hunters burnt"), "blaze", journey.burns),
        Figure(_("Times caught"), "minotaur", journey.catches),
        Figure(_("Stars"), "star", journey.stars, lambda stars: f"{stars} / {most_stars}"),
        Figure(_("Time"), "tool_wait", journey.ticks, _long_clock_text),
        Figure(_("Score"), "gem", score),
    ]


def draw_figures(canvas: Canvas, box: FRect, lines: list[Figure], seconds: float) -> None:
    for place, figure in enumerate(lines):
        if (share := seconds / LINE_SECONDS - place) <= 0:
            return
        y, colour = box.top + (place + 0.5) * LINE_HEIGHT, theme.GOLD if figure is lines[-1] else theme.INK
        canvas.sprite(figure.sprite, (box.left + 16, y), 30, colour=theme.INK)
        canvas.text(figure.label, (box.left + 46, y), theme.BODY, theme.QUIET)
        counted = figure.to_text(round(figure.value * ease_out(share)))
        canvas.digits(counted, (box.right, y), theme.LARGE, colour, RIGHT)


def _long_clock_text(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
