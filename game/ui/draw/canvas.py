"""Drawing in units that scale with the window, at the window's own resolution.

Whatever its size or shape, a window is at least 960 units wide and 720 high.

Text varies in length with the language, and in size with the player's setting. So it shrinks to fit the room
that it is given, or else the panel that it stands in. Measure it with the methods here, never from its size.
"""

import math
from collections import deque

import pygame
from pygame import FRect, Rect, Surface

from game.ui.draw import sprites, text, theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import Pose
from game.ui.draw.theme import Colour

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
SMALLEST_SIZE_UNITS = (960, 720)
LINE_SPACING = 1.4
SMALLEST_TEXT = 11  # units: 9 pixels in a window of 800×600
_MOST_SHRINKING = 0.55
_CLOSEST_SPACING = 1.2
_PANEL_MARGIN = 12
_PANELS_REMEMBERED = 100
_MOST_ENLARGEMENT = 1.25

Position = tuple[float, float]


def unit_pixels(size: tuple[int, int]) -> float:
    return max(0.01, min(size[0] / SMALLEST_SIZE_UNITS[0], size[1] / SMALLEST_SIZE_UNITS[1]))


class Canvas:
    def __init__(self, surface: Surface, unit: float | None = None) -> None:
        self.surface = surface
        self.unit = unit or unit_pixels(surface.size)
        self.width, self.height = surface.width / self.unit, surface.height / self.unit
        self._panels: deque[FRect] = deque(maxlen=_PANELS_REMEMBERED)

    def enlarged(self) -> "Canvas":
        """With larger units, as far as the window is wider than it need be. It may be under 720 high."""
        return Canvas(self.surface, self.unit * min(_MOST_ENLARGEMENT, self.width / SMALLEST_SIZE_UNITS[0]))

    def pixels(self, units: float) -> int:
        return round(units * self.unit)

    def to_pixels(self, box: FRect) -> Rect:
        return Rect(self.pixels(box.x), self.pixels(box.y), self.pixels(box.width), self.pixels(box.height))

    def centred(self, width: float, height: float) -> FRect:
        return FRect((self.width - width) / 2, (self.height - height) / 2, width, height)

    def put(self, image: Surface, at: Position, align: float = CENTRE) -> float:
        """Draws an image centred vertically on `at`, and aligned to it horizontally. Returns its width."""
        corner = round(at[0] * self.unit - image.width * align), round(at[1] * self.unit - image.height / 2)
        self.surface.blit(image, corner)
        return image.width / self.unit

    def text(
        self,
        words: str,
        at: Position,
        size: float = theme.BODY,
        colour: Colour = theme.INK,
        align: float = LEFT,
        *,
        bold: bool = False,
        max_width: float = 0,
    ) -> float:
        """One line, shrunk to fit `max_width` or else the panel that it starts in. Returns its width.

        Only `max_width` can cut it short.
        """
        panel = self._panel_at(at)
        width = self.pixels(max_width or _width_in(panel, at[0], align))
        pixels, least = self._pixel_range(size, panel.height)
        return self.put(
            text.render_line(words, pixels, colour, bold, width, least, bool(max_width)), at, align
        )

    def line(
        self,
        words: str,
        size: float,
        colour: Colour = theme.INK,
        *,
        bold: bool = False,
        max_width: float = 0,
        max_height: float = math.inf,
    ) -> Surface:
        """The picture that `text` draws, for a caller that must know its width first."""
        pixels, least = self._pixel_range(size, max_height)
        return text.render_line(words, pixels, colour, bold, self.pixels(max_width), least, True)

    def text_width(self, words: str, size: float, colour: Colour = theme.INK, *, bold: bool = False) -> float:
        return self.line(words, size, colour, bold=bold).width / self.unit

    def digits(
        self, digits: str, at: Position, size: float, colour: Colour = theme.INK, align: float = LEFT
    ) -> float:
        return self.put(text.render_digits(digits, self.pixels(text.preferred(size)), colour), at, align)

    def lines(self, words: str, size: float, width: float) -> tuple[str, ...]:
        return text.wrapped(words, self.pixels(text.preferred(size)), self.pixels(width))

    def paragraph_height(self, words: str, size: float, width: float, max_height: float = math.inf) -> float:
        lines, _size, pitch = self._set(words, size, width, max_height)
        return len(lines) * pitch

    def paragraph(
        self,
        words: str,
        at: Position,
        width: float,
        size: float = theme.SMALL,
        colour: Colour = theme.QUIET,
        align: float = LEFT,
        *,
        max_height: float = 0,
    ) -> float:
        """Wrapped text, with a first line of that size centred vertically on `at`. Returns the height.

        It shrinks to fit `max_height`, or else the panel that it starts in.
        """
        top = at[1] - size * LINE_SPACING / 2
        lines, size, pitch = self._set(
            words, size, width, max_height or self._panel_at(at).bottom - _PANEL_MARGIN / 2 - top
        )
        for number, line in enumerate(lines):
            image = text.render_line(line, self.pixels(size), colour)
            self.put(image, (at[0], top + (number + 0.5) * pitch), align)
        return len(lines) * pitch

    def sprite(
        self, name: str, at: Position, size: float, pose: Pose = (), colour: Colour | None = None
    ) -> None:
        self.put(sprites.sprite(name, self.pixels(size), pose, colour), at)

    def glow(self, at: Position, radius: float, colour: Colour) -> None:
        light = sprites.halo(colour, self.pixels(radius))
        centre = self.pixels(at[0]), self.pixels(at[1])
        self.surface.blit(light, light.get_rect(center=centre), special_flags=pygame.BLEND_ADD)

    def panel(
        self,
        box: FRect,
        fill: Colour | None = theme.PANEL,
        outline: Colour | None = theme.RULE,
        radius: float = 14,
    ) -> None:
        """A rounded box: four smooth corners, and plain fills between them."""
        self._panels.append(box.copy())
        rect, surface = self.to_pixels(box), self.surface
        corner = max(1, min(self.pixels(radius), rect.width // 2, rect.height // 2))
        line = max(1, self.pixels(1.5))
        across, down = rect.inflate(0, -2 * corner), rect.inflate(-2 * corner, 0)
        if fill:
            self._fill(fill, across)
            self._fill(fill, Rect(down.left, rect.top, down.width, corner))
            self._fill(fill, Rect(down.left, across.bottom, down.width, corner))
        if outline:
            for x in (rect.left, rect.right - line):
                self._fill(outline, Rect(x, across.top, line, across.height))
            for y in (rect.top, rect.bottom - line):
                self._fill(outline, Rect(down.left, y, down.width, line))
        disc = _disc(corner, line, fill, outline)
        for x, source_x in ((rect.left, 0), (down.right, corner)):
            for y, source_y in ((rect.top, 0), (across.bottom, corner)):
                surface.blit(disc, (x, y), (source_x, source_y, corner, corner))

    def bar(self, box: FRect, share: float, colour: Colour) -> None:
        self.panel(box, theme.RULE, None, box.height / 2)
        if share > 0:
            full = FRect(box.topleft, (max(box.height, box.width * min(1, share)), box.height))
            self.panel(full, colour, None, box.height / 2)

    def _set(
        self, words: str, size: float, width: float, height: float
    ) -> tuple[tuple[str, ...], float, float]:
        """A paragraph's lines, their size and their pitch. Lines close up before their letters shrink."""
        size, least = text.preferred(size), _least(size)
        while True:
            lines = text.wrapped(words, self.pixels(size), self.pixels(width))
            if len(lines) * size * _CLOSEST_SPACING <= height or size <= least:
                pitch = max(size * _CLOSEST_SPACING, min(size * LINE_SPACING, height / len(lines)))
                return lines, size, pitch
            size = max(least, size - 1)

    def _panel_at(self, at: Position) -> FRect:
        """The last that was drawn there, or else the whole canvas."""
        found = (box for box in reversed(self._panels) if box.collidepoint(at))
        return next(found, FRect(0, 0, self.width, self.height))

    def _pixel_range(self, size: float, height: float) -> tuple[int, int]:
        """The largest and the smallest that a line may be. It grows only as far as the height allows."""
        largest = min(text.preferred(size), max(size, height / LINE_SPACING))
        return self.pixels(largest), self.pixels(_least(size))

    def _fill(self, colour: Colour, rect: Rect) -> None:
        # Without the clip, `Surface.fill` misplaces a rectangle that overhangs the top or left edge.
        self.surface.fill(colour, rect.clip(self.surface.get_rect()))


def _width_in(panel: FRect, x: float, align: float) -> float:
    """The room for a line that is aligned to `x`. Off the canvas it is 0, which means no limit."""
    margin = min(_PANEL_MARGIN, panel.height / 6)
    before = (x - panel.left - margin) / align if align > LEFT else math.inf
    after = (panel.right - margin - x) / (1 - align) if align < RIGHT else math.inf
    return max(0, min(before, after))


def _least(size: float) -> float:
    """How far text of this size may shrink to fit."""
    return min(size, max(SMALLEST_TEXT, size * _MOST_SHRINKING))


@cached
def _disc(radius: int, line: int, fill: Colour | None, outline: Colour | None) -> Surface:
    stroke = 50 * line / radius if outline else 0
    paint = (
        f'fill="{theme.css(fill) if fill else "none"}" stroke="{theme.css(outline) if outline else "none"}"'
    )
    return sprites.render_tile(
        f'<circle cx="50" cy="50" r="{50 - stroke / 2}" stroke-width="{stroke}" {paint}/>', 2 * radius
    )


def ease_out(progress: float) -> float:
    """Starts fast and ends slowly. Clamps to 0..1."""
    return 1 - (1 - min(1.0, max(0.0, progress))) ** 3


def smooth(progress: float) -> float:
    """Starts and ends slowly. Clamps to 0..1."""
    progress = min(1.0, max(0.0, progress))
    return progress * progress * (3 - 2 * progress)
