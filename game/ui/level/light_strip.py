"""One strip of a sheet: the dark, the flames' light on it, and a blaze's heat on that.

It remembers the discs that it shows, and repaints only the columns where they or the ground have changed.
"""

from pygame import BLEND_MAX, Rect, Surface

from game.ui.level.discs import DOT_PIXELS, STRIP_DOTS, Disc, blank_mask, boxes, multiply
from game.ui.level.falloff import small_mask
from game.ui.level.heat import paint_heat
from game.ui.level.walls import Chunks

_NO_COLUMNS = 0, 0


class LightStrip:
    def __init__(self, top: int, columns: int, is_dark: bool) -> None:
        """`top` is in dots down the sheet, and `columns` are all of the sheet's."""
        self.top, self._columns, self._is_dark = top, columns, is_dark
        self.dirty = columns
        self._flames: list[Disc] = []
        self._heat: Disc | None = None
        self.touched = self._lit = 0 if is_dark else columns  # by any light, and by a light's core
        self._hot = self._all_fire = 0

    def move(self, right: int, down: int) -> None:
        """The sheet's picture has been moved by so many dots."""

        def moved(columns: int) -> int:
            return (columns << right if right > 0 else columns >> -right) & self._columns

        shown = moved(self._columns & ~self.dirty)
        self.top, self.dirty = self.top + down, self._columns & ~shown
        self._show_flames([disc.moved(right, down) for disc in self._flames])
        self._show_heat(self._heat and self._heat.moved(right, down))

    def follow(self, flames: list[Disc], heat: Disc | None, slack: float) -> bool:
        """Takes up the discs whose edges here have moved more than `slack` dots. Returns whether any had."""
        was, changed = self._heat, 0
        if self._have_moved(flames, slack):
            touched, lit = self.touched, self._lit
            self._show_flames(flames)
            changed = (touched | self.touched) & ~(lit & self._lit)
        if heat.drift(was, self.top) > slack if heat and was else heat != was:
            changed |= self._hot
            self._show_heat(heat)
            changed |= self._hot
        self.dirty |= changed
        return changed != 0

    def paint(self, picture: Surface, lit: Chunks, dark: Chunks) -> None:
        dirty, top = self.dirty & self._columns, self.top
        for box in boxes(dirty & ~self.touched, top):
            picture.set_clip(box)
            dark.draw(picture, box)
        for box in boxes(dirty & self.touched, top):
            picture.set_clip(box)
            lit.draw(picture, box)
        for box in boxes(dirty & self.touched & ~self._lit, top):
            picture.set_clip(box)
            multiply(picture, box, *self._mask_over(box))
            dark.draw(picture, box, BLEND_MAX)
        picture.set_clip(None)
        if self._heat:
            paint_heat(picture, self._heat, top, dirty & self._hot, self._all_fire)
        self.dirty = 0

    def _have_moved(self, flames: list[Disc], slack: float) -> bool:
        if len(flames) != len(self._flames):
            return True
        for disc, was in zip(flames, self._flames, strict=True):  # noqa: SIM110 (a generator is slower)
            if disc.drift(was, self.top) > slack:
                return True
        return False

    def _show_flames(self, flames: list[Disc]) -> None:
        touched = lit = 0 if self._is_dark else self._columns
        for disc in flames:
            outer, inner = disc.columns(self.top)
            touched, lit = touched | outer, lit | inner
        self._flames, self.touched, self._lit = flames, touched, lit

    def _show_heat(self, heat: Disc | None) -> None:
        self._heat, (self._hot, self._all_fire) = heat, heat.columns(self.top) if heat else _NO_COLUMNS

    def _mask_over(self, box: Rect) -> tuple[Surface, int, int]:
        """The flames' mask, and its dot at the box's corner."""
        if len(self._flames) == 1:
            (disc,) = self._flames
            return small_mask(disc.light), *disc.on_mask(box)
        shared = blank_mask((box.width // DOT_PIXELS, STRIP_DOTS))
        for disc in self._flames:
            x, y = disc.on_mask(box)
            shared.blit(small_mask(disc.light), (-x, -y), None, BLEND_MAX)
        return shared, 0, 0
