"""Short messages that show for a while over whichever scene is open."""

import logging
from collections import deque

from pygame import FRect

from game.ui.draw import fonts, theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.widgets.prompts import BAND_HEIGHT

_BASE_SECONDS = 2.0
_SECONDS_PER_CHARACTER = 0.04
_WIDTH = 860
_BAND_TEXT_SIZE = 16
_log = logging.getLogger("labyrun")


class Notices:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque(maxlen=12)
        self._shown_seconds = 0.0

    @property
    def current(self) -> str | None:
        return self._waiting[0] if self._waiting else None

    def add(self, message: str) -> None:
        if message not in self._waiting:
            _log.info("notice: %s", message)
            self._waiting.append(message)

    def update(self, seconds: float) -> None:
        if self.current:
            self._shown_seconds += seconds
            if self._shown_seconds > _seconds_for(self.current):
                self._waiting.popleft()
                self._shown_seconds = 0.0

    def draw(self, canvas: Canvas, in_band: bool = False) -> None:
        """It takes the place of the prompts, where it covers nothing. A long one goes at the top instead.

        With `in_band` even that stays below, a line at a time.
        """
        if not self.current:
            return
        lines = canvas.lines(self.current, _BAND_TEXT_SIZE, canvas.width - 60)
        if len(lines) > 1 and not in_band:
            draw_banner(canvas, self.current, FRect(0, 8, canvas.width, canvas.height))
            return
        line = lines[min(len(lines) - 1, int(len(lines) * self._shown_seconds / _seconds_for(self.current)))]
        band = FRect(0, canvas.height - BAND_HEIGHT, canvas.width, BAND_HEIGHT)
        canvas.panel(band.inflate(-8, -4), theme.PANEL, theme.GOLD, 10)
        canvas.text(line, band.center, _BAND_TEXT_SIZE, theme.INK, CENTRE)


def _seconds_for(message: str) -> float:
    """A Chinese character says about as much as three letters."""
    letters = sum(len(run) * (3 if is_wide else 1) for run, is_wide in fonts.runs(message))
    return _BASE_SECONDS + letters * _SECONDS_PER_CHARACTER


def draw_banner(canvas: Canvas, words: str, room: FRect, *, at_foot: bool = False) -> None:
    """As small as its words allow, at the top of the room or at its foot."""
    inside = min(_WIDTH, room.width - 44)
    width = max(canvas.text_width(line, theme.SMALL) for line in canvas.lines(words, theme.SMALL, inside))
    box = FRect(0, 0, width + 44, canvas.paragraph_height(words, theme.SMALL, inside) + 20)
    box = box.move_to(midbottom=room.midbottom) if at_foot else box.move_to(midtop=room.midtop)
    canvas.panel(box, theme.PANEL, theme.GOLD)
    canvas.paragraph(words, (box.centerx, box.top + 22), inside, theme.SMALL, theme.INK, CENTRE)
