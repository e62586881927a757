"""The ground with the flames' light and a blaze's heat on it, kept as one picture from frame to frame.

Blending a light costs more than all else in a frame. But its edge is soft, so a strip of the picture is left
as it is until that edge has moved far enough to show. Once the lights stand still, every strip is exact.
"""

from functools import reduce
from operator import or_

from pygame import Rect, Surface

from game.maze.grid import Cell
from game.ui.level.camera import Camera, Spot
from game.ui.level.discs import DOT_PIXELS, STRIP_DOTS, STRIP_PIXELS, Disc, Falloff, span
from game.ui.level.light_strip import LightStrip
from game.ui.level.sheet import Sheet
from game.ui.level.walls import WallLayer

SLACK_CELLS = 0.22
_FRAMES_TO_GO_ROUND = 3

Light = tuple[Spot, Falloff]


class LightLayer:
    def __init__(self, lit: WallLayer, dark: WallLayer | None) -> None:
        """With no `dark`, all is lit."""
        self._lit, self._dark = lit, dark
        self._sheet: Sheet | None = None
        self._strips: dict[int, LightStrip] = {}  # by number, from the top of the maze
        self._last_lights: object = None
        self._changed: list[Cell] = []
        for layer in filter(None, (lit, dark)):
            layer.watchers.append(self._changed.append)

    def forget(self) -> None:
        """When the whole ground has changed, or in a frame that is drawn without this."""
        self._strips.clear()
        self._changed.clear()

    def draw(self, surface: Surface, camera: Camera, flames: list[Light], heat: Light | None) -> None:
        seen, extent = self._lit.draw_surround(surface, camera), self._lit.extent(camera)
        area = seen.move(-extent.left, -extent.top)
        sheet = self._sheet = self._sheet or Sheet(camera.viewport.size, extent.size)
        if shift := sheet.follow(area):
            self._move_strips(sheet, *shift)
        self._mark_changes(sheet)
        numbers = range(area.top // STRIP_PIXELS, (area.bottom - 1) // STRIP_PIXELS + 1)
        strips = [self._strips.get(number) or self._new_strip(sheet, number) for number in numbers]
        self._follow(sheet, strips, flames, heat)
        self._paint(sheet, strips)
        surface.blit(sheet.picture, seen, area.move(-sheet.box.left, -sheet.box.top))

    def _new_strip(self, sheet: Sheet, number: int) -> LightStrip:
        top = number * STRIP_DOTS - sheet.box.top // DOT_PIXELS
        self._strips[number] = LightStrip(top, sheet.columns, self._dark is not None)
        return self._strips[number]

    def _follow(
        self, sheet: Sheet, strips: list[LightStrip], flames: list[Light], heat: Light | None
    ) -> None:
        box, cell = sheet.box, self._lit.cell
        slack = 0 if (flames, heat) == self._last_lights else SLACK_CELLS * cell / DOT_PIXELS
        self._last_lights = flames, heat
        discs, hot = [_placed(each, box, cell) for each in flames], heat and _placed(heat, box, cell)
        turns_left = len(strips) // _FRAMES_TO_GO_ROUND  # or all would fall due together
        for strip in strips:
            turns_left -= strip.follow(discs, hot, slack if turns_left > 0 else 2 * slack)

    def _paint(self, sheet: Sheet, strips: list[LightStrip]) -> None:
        corner, dark = sheet.box.topleft, self._dark
        rows = _round(strips, sheet.columns).move(corner)
        touched = [strip for strip in strips if strip.touched]
        in_light = _round(touched, reduce(or_, [strip.touched for strip in touched], 0)).move(corner)
        lit_chunks = self._lit.laid_out(in_light, corner)
        dark_chunks = dark.laid_out(rows, corner) if dark else lit_chunks
        for strip in strips:
            if strip.dirty:
                strip.paint(sheet.picture, lit_chunks, dark_chunks)
        self._lit.look_ahead(in_light, rows)
        if dark:
            dark.look_ahead(rows, rows)

    def _move_strips(self, sheet: Sheet, right: int, down: int) -> None:
        kept = range(sheet.box.top // STRIP_PIXELS, sheet.box.bottom // STRIP_PIXELS)
        self._strips = {number: strip for number, strip in self._strips.items() if number in kept}
        for strip in self._strips.values():
            strip.move(right // DOT_PIXELS, down // DOT_PIXELS)

    def _mark_changes(self, sheet: Sheet) -> None:
        """A cell shows in the tiles of its four posts."""
        cell = self._lit.cell
        for row, col in self._changed:
            left, top = col * cell - sheet.box.left, row * cell
            columns = span(left // DOT_PIXELS, (left + 2 * cell - 1) // DOT_PIXELS + 1)
            for number in range(top // STRIP_PIXELS, (top + 2 * cell - 1) // STRIP_PIXELS + 1):
                if strip := self._strips.get(number):
                    strip.dirty |= columns
        self._changed.clear()


def _placed(light: Light, box: Rect, cell: int) -> Disc:
    (row, col), falloff = light
    x, y = (col + 1) * cell - box.left, (row + 1) * cell - box.top
    return Disc(round(x / DOT_PIXELS), round(y / DOT_PIXELS), falloff)


def _round(strips: list[LightStrip], columns: int) -> Rect:
    """The box round these columns of these strips, in pixels on their sheet."""
    if not strips:
        return Rect()
    left, top = (columns & -columns).bit_length() - 1, strips[0].top
    dots = left, top, columns.bit_length() - left, strips[-1].top + STRIP_DOTS - top
    return Rect([each * DOT_PIXELS for each in dots])
