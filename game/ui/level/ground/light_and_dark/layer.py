"""The ground with the flames' light and a blaze's heat on it, kept in strips from frame to frame.

Blending a light costs more than all else in a frame. But its edge is soft, so a strip is left as it is until
that edge has moved far enough to show. Once the lights stand still, every strip is exact.

Copying the strips is bound by memory: other sizes of chunk, dirty rectangles and scrolling in place save
nothing.
"""

from collections.abc import Iterator

from pygame import Rect, Surface

from game.ui.level.camera import Camera, Spot
from game.ui.level.ground.chunks import ChunkedLayer
from game.ui.level.ground.light_and_dark.discs import DOT_PIXELS, STRIP_PIXELS, Disc, Falloff, span
from game.ui.level.ground.light_and_dark.strip import LightStrip
from game.ui.level.ground.light_and_dark.surface import StripSurface

_SLACK_CELLS = 0.32
LONGEST_LAG_CELLS = 0.44  # of a strip that has had to wait its turn
_FRAMES_TO_GO_ROUND = 4
_FAR_DOTS = 10_000  # the stride when a disc comes or goes; it must outreach a strip's `_FURTHEST_DOTS`

Light = tuple[Spot, Falloff]


class LightLayer:
    def __init__(self, lit: ChunkedLayer, dark: ChunkedLayer | None) -> None:
        """With no `dark`, all is lit."""
        self._lit, self._dark = lit, dark
        self._strips: dict[int, LightStrip] = {}  # by number, from the top of the maze
        self._shown: list[LightStrip] = []
        self._shown_for: object = None
        self._last_lights: object = None
        self._last_discs: list[Disc] = []
        self._travelled = 0.0  # in dots: no edge of any disc has travelled further, in all
        self._frames = 0
        self._changed: list[Rect] = []
        self._changed_in_dark: list[Rect] = []
        lit.watchers.append(self._changed.append)
        if dark:
            dark.watchers.append(self._changed_in_dark.append)

    def draw(self, surface: Surface, camera: Camera, flames: list[Light], heat: Light | None) -> None:
        """Covers the viewport. The surface's clip must keep it there."""
        seen, extent = self._lit.draw_surround(surface, camera), self._lit.extent(camera)
        area = seen.move(-extent.left, -extent.top)
        self._frames += 1
        if self._changed or self._changed_in_dark:
            self._mark_changes()
        strips, lit, dark = self._strips_for(area, camera), self._lit, self._dark or self._lit
        are_gliding = self._follow(strips, flames, heat)
        clip, (x, y) = surface.get_clip(), extent.topleft
        surface.set_clip(seen.clip(clip))
        for strip in strips:
            if strip.dirty or (strip.owed and not (are_gliding and self._frames < strip.owed_by)):
                strip.paint(lit, dark)
            surface.blit(strip.surface.picture, strip.surface.box.move(x, y))
        surface.set_clip(clip)
        self._look_ahead(area, flames)

    def _strips_for(self, area: Rect, camera: Camera) -> list[LightStrip]:
        """Each with room for the columns of `area`."""
        if self._shown_for != (question := (numbers := _numbers(area), area.left, area.right)):
            self._shown = self._strips_over(numbers, camera)
            for strip in self._shown:
                strip.dirty |= strip.surface.follow(area)
            self._shown_for = question
        return self._shown

    def _strips_over(self, numbers: range, camera: Camera) -> list[LightStrip]:
        for number in sorted(set(numbers).difference(self._strips)):
            kept = range(numbers.start - 1, numbers.stop + 1)  # a shake brings those back at once
            self._strips = {each: strip for each, strip in self._strips.items() if each in kept}
            surface = StripSurface(number, camera.viewport.width, self._lit.extent(camera).width)
            self._strips[number] = LightStrip(surface, self._dark is not None)
        return list(map(self._strips.__getitem__, numbers))

    def _follow(self, strips: list[LightStrip], flames: list[Light], heat: Light | None) -> bool:
        """Returns whether the lights are gliding: neither at rest, nor jumping."""
        cell, is_at_rest = self._lit.cell, (flames, heat) == self._last_lights
        if is_at_rest and not (flames or heat):
            return False
        self._last_lights = flames, heat
        discs, hot = [self._placed(each) for each in flames], heat and self._placed(heat)
        stride = self._stride_to([*discs, hot] if hot else discs)
        self._travelled = travelled = self._travelled + stride
        dots = 0 if is_at_rest else cell / DOT_PIXELS
        slack, longest = _SLACK_CELLS * dots, LONGEST_LAG_CELLS * dots
        turns_left = len(strips) / _FRAMES_TO_GO_ROUND  # or all would fall due together
        for strip in strips:
            if travelled + strip.lag_at_zero > (allowed := slack if turns_left > 0 else longest):
                turns_left -= strip.follow(discs, hot, allowed, travelled)
        return stride < longest

    def _stride_to(self, discs: list[Disc]) -> int:
        """The furthest that any edge has moved since the last frame."""
        before, self._last_discs = self._last_discs, discs
        return max(map(Disc.most_drift, discs, before), default=0) if len(discs) == len(before) else _FAR_DOTS

    def _look_ahead(self, area: Rect, flames: list[Light]) -> None:
        """The layers take turns, so that no frame bakes for both."""
        if self._dark and self._frames % 2:
            self._dark.look_ahead(area, area)
        else:
            squares = [disc.square() for disc in self._last_discs[: len(flames)]]
            self._lit.look_ahead(area.clip(squares[0].unionall(squares)) if squares else area, area)

    def _mark_changes(self) -> None:
        """What is explored lies at a light's rim, so it can wait a little for that to be painted."""
        for strip, columns in self._showing(self._changed):
            strip.dirty |= columns
        for strip, columns in self._showing(self._changed_in_dark):
            if not strip.owed:
                strip.owed_by = self._frames + _FRAMES_TO_GO_ROUND
            strip.owed |= columns
        self._changed.clear()
        self._changed_in_dark.clear()

    def _showing(self, boxes: list[Rect]) -> Iterator[tuple[LightStrip, int]]:
        """Strips with their columns."""
        for box in boxes:
            columns = span(box.left // DOT_PIXELS, (box.right - 1) // DOT_PIXELS + 1)
            for number in _numbers(box):
                if strip := self._strips.get(number):
                    yield strip, columns

    def _placed(self, light: Light) -> Disc:
        x, y = self._lit.pixel_at(light[0])
        return Disc(round(x / DOT_PIXELS), round(y / DOT_PIXELS), light[1])


def _numbers(area: Rect) -> range:
    return range(area.top // STRIP_PIXELS, (area.bottom - 1) // STRIP_PIXELS + 1)
