"""One strip across the view: the dark, the flames' light on it, and a blaze's heat on that.

It remembers the discs that it shows, and repaints only the columns where they or the ground have changed.
"""

import math
from itertools import repeat

from pygame import BLEND_MAX, Rect, Surface

from game.ui.level.ground.chunks import ChunkedLayer
from game.ui.level.ground.light_and_dark.blaze_glow import paint_heat
from game.ui.level.ground.light_and_dark.discs import (
    DOT_PIXELS,
    STRIP_DOTS,
    Disc,
    blank_mask,
    boxes,
    multiply,
)
from game.ui.level.ground.light_and_dark.masks import small_mask
from game.ui.level.ground.light_and_dark.surface import StripSurface

_NO_COLUMNS = 0, 0
_FURTHEST_DOTS = 1000
_ALL_COLUMNS = -1
_HEAT_SLACK_SHARE = 1.5  # fire may waver more than light


class LightStrip:
    def __init__(self, surface: StripSurface, is_dark: bool) -> None:
        self.surface, self._top = surface, surface.top
        self.dirty = 0
        self.owed = self.owed_by = 0  # columns that can wait for the next painting, and until which frame
        self.lag_at_zero = math.inf  # plus the layer's `travelled`, this is the most that its discs can lag
        self._flames: list[Disc] = []
        self._heat: Disc | None = None
        self._touched = self._lit = 0 if is_dark else _ALL_COLUMNS  # by any light, and by a light's core
        self._hot = self._all_fire = 0

    def follow(self, flames: list[Disc], heat: Disc | None, slack: float, travelled: float) -> bool:
        """Takes up the discs whose edges here have moved more than `slack` dots. Returns whether any had."""
        was, changed, top = self._heat, 0, self._top
        lag = heat_lag = -math.inf
        if len(flames) != len(self._flames):
            lag = math.inf
        elif flames:
            lag = max(map(Disc.drift, flames, self._flames, repeat(top)))
        if heat or was:
            heat_lag = heat.drift(was, top) / _HEAT_SLACK_SHARE if heat and was else math.inf
        if lag > slack:
            touched, lit, lag = self._touched, self._lit, 0
            self._show_flames(flames)
            changed = (touched | self._touched) & ~(lit & self._lit)
        if heat_lag > slack:
            changed, heat_lag = changed | self._hot, 0
            self._show_heat(heat)
            changed |= self._hot
        self.lag_at_zero = max(lag, heat_lag, -_FURTHEST_DOTS) - travelled
        self.dirty |= changed
        return changed != 0

    def paint(self, lit: ChunkedLayer, dark: ChunkedLayer) -> None:
        picture, corner, top = self.surface.picture, self.surface.box.topleft, self._top
        dirty = (self.dirty | self.owed) & self.surface.columns
        back, touched = (-corner[0], -corner[1]), dirty & self._touched
        for layer, columns in ((dark, dirty ^ touched), (lit, touched)):
            for box in boxes(columns, top):
                picture.set_clip(box.move(back))
                layer.draw_part(picture, box, corner)
        for box in boxes(touched & ~self._lit, top):
            picture.set_clip(on_strip := box.move(back))
            multiply(picture, on_strip, *self._mask_over(box))
            dark.draw_part(picture, box, corner, BLEND_MAX)
        picture.set_clip(None)
        if self._heat:
            paint_heat(self.surface, self._heat, dirty & self._hot, self._all_fire)
        self.dirty = self.owed = 0

    def _show_flames(self, flames: list[Disc]) -> None:
        touched = lit = 0
        for disc in flames:
            outer, inner = disc.columns(self._top)
            touched, lit = touched | outer, lit | inner
        self._flames, self._touched, self._lit = flames, touched, lit

    def _show_heat(self, heat: Disc | None) -> None:
        self._heat, (self._hot, self._all_fire) = heat, heat.columns(self._top) if heat else _NO_COLUMNS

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
