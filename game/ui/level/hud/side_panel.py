"""The minimap, beside a maze that scrolls. It has its own room, and so covers nothing."""

from pygame import Rect, Surface, draw

from game.rules.replay import Run
from game.ui.draw import theme
from game.ui.level.camera import Camera
from game.ui.level.hud.minimap import MapImage

WIDTH = 204
_MARGIN, _TALLEST_MAP = 11, 220
_ICON_UNITS = 12


class SidePanel:
    def __init__(
        self, run: Run, look: theme.Theme, box: Rect, unit: float, explored: bytearray | None
    ) -> None:
        self._run, self._look, self._box, self._unit, self._explored = run, look, box, unit, explored
        self.redraw_walls()

    def redraw_walls(self) -> None:
        room = round((WIDTH - 2 * _MARGIN) * self._unit), round(_TALLEST_MAP * self._unit)
        self.map_image = MapImage(self._run.level, self._run.state, self._look, room, self._explored)

    def draw(self, surface: Surface, camera: Camera) -> None:
        surface.fill(self._look.void, self._box)
        box = self.map_image.image.get_rect(midtop=self._box.midtop).move(0, round(_MARGIN * self._unit))
        draw.rect(surface, theme.mix(self._look.void, self._look.edge, 0.3), box.inflate(4, 4), 2)
        self.map_image.draw(surface, box, self._run.state, round(_ICON_UNITS * self._unit))
        top, bottom, first, last = camera.in_sight(margin=0)
        left, upper = self.map_image.to_screen(box, (top, first))
        right, lower = self.map_image.to_screen(box, (bottom, last))
        draw.rect(surface, theme.QUIET, Rect(left, upper, right - left, lower - upper).clip(box), 1)
