"""The ground with the flames' light and a blaze's heat on it, kept in strips from frame to frame.

Blending a light costs more than all else in a frame. But its edge is soft, so a strip is left as it is until
that edge has moved far enough to show. Once the lights stand still, every strip is exact.
"""

from pygame import Rect, Surface

from game.maze.grid import Cell
from game.ui.level.camera import Camera, Spot
from game.ui.level.discs import DOT_PIXELS, STRIP_PIXELS, Disc, Falloff, span
from game.ui.level.light_strip import LightStrip
from game.ui.level.strip_paper import StripPaper
from game.ui.level.walls import WallLayer

SLACK_CELLS = 0.22
_FRAMES_TO_GO_ROUND = 3

Light = tuple[Spot, Falloff]


class LightLayer:
    def __init__(self, lit: WallLayer, dark: WallLayer | None) -> None:
        """With no `dark`, all is lit."""
        self._lit, self._dark = lit, dark
        self._strips: dict[int, LightStrip] = {}  # by number, from the top of the maze
        self._last_lights: object = None
        self._changed: list[Cell] = []
        for layer in filter(None, (lit, dark)):
            layer.watchers.append(self._changed.append)

    def forget(self) -> None:
        """When the whole ground has changed."""
        self._strips.clear()
        self._changed.clear()

    def draw(self, surface: Surface, camera: Camera, flames: list[Light], heat: Light | None) -> None:
        """Covers the viewport. The surface's clip must keep it there."""
        seen, extent = self._lit.draw_surround(surface, camera), self._lit.extent(camera)
        area = seen.move(-extent.left, -extent.top)
        self._mark_changes()
        strips = self._strips_over(area, camera.viewport.width, extent.width)
        self._follow(strips, flames, heat)
        for strip in strips:
            paper = strip.paper
            strip.dirty |= paper.follow(area)
            if strip.dirty:
                strip.paint(self._lit, self._dark or self._lit)
            part = area.clip(box := paper.box)
            surface.blit(paper.picture, part.move(extent.topleft), part.move(-box.left, -box.top))
        self._look_ahead(area, flames)

    def look_ahead_of(self, camera: Camera) -> None:
        """Gets a little ready for the first picture, while something else is shown."""
        extent = self._lit.extent(camera)
        area = camera.viewport.clip(extent).move(-extent.left, -extent.top)
        area.height = min(area.height, STRIP_PIXELS * len(self._strips) + 1)
        self._strips_over(area, camera.viewport.width, extent.width)
        self._lit.look_ahead_of(camera)

    def _strips_over(self, area: Rect, view_width: int, maze_width: int) -> list[LightStrip]:
        numbers = range(area.top // STRIP_PIXELS, (area.bottom - 1) // STRIP_PIXELS + 1)
        for number in numbers:
            if number not in self._strips:
                kept = range(numbers.start - 1, numbers.stop + 1)  # a shake brings those back at once
                self._strips = {each: strip for each, strip in self._strips.items() if each in kept}
                paper = StripPaper(number, view_width, maze_width)
                self._strips[number] = LightStrip(paper, self._dark is not None)
        return [self._strips[number] for number in numbers]

    def _follow(self, strips: list[LightStrip], flames: list[Light], heat: Light | None) -> None:
        cell, is_at_rest = self._lit.cell, (flames, heat) == self._last_lights
        if is_at_rest and not (flames or heat):
            return
        slack = 0 if is_at_rest else SLACK_CELLS * cell / DOT_PIXELS
        self._last_lights = flames, heat
        discs, hot = [_placed(each, cell) for each in flames], heat and _placed(heat, cell)
        turns_left = len(strips) // _FRAMES_TO_GO_ROUND  # or all would fall due together
        for strip in strips:
            turns_left -= strip.follow(discs, hot, slack if turns_left > 0 else 2 * slack)

    def _look_ahead(self, area: Rect, flames: list[Light]) -> None:
        if self._dark:
            self._dark.look_ahead(area, area)
        squares = [_placed(each, self._lit.cell).square() for each in flames]
        self._lit.look_ahead(area.clip(squares[0].unionall(squares)) if squares else area, area)

    def _mark_changes(self) -> None:
        """A cell shows in the tiles of its four posts."""
        cell = self._lit.cell
        for row, col in self._changed:
            left, top = col * cell, row * cell
            columns = span(left // DOT_PIXELS, (left + 2 * cell - 1) // DOT_PIXELS + 1)
            for number in range(top // STRIP_PIXELS, (top + 2 * cell - 1) // STRIP_PIXELS + 1):
                if strip := self._strips.get(number):
                    strip.dirty |= columns
        self._changed.clear()


def _placed(light: Light, cell: int) -> Disc:
    (row, col), falloff = light
    return Disc(round((col + 1) * cell / DOT_PIXELS), round((row + 1) * cell / DOT_PIXELS), falloff)
