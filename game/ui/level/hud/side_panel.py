"""Beside a maze that scrolls: the minimap, and who hunts here. It has its own room, and so covers nothing."""

from collections import Counter

from pygame import FRect, Rect, Surface, draw

from game.language import _
from game.rules.hunter_kind import HunterKind
from game.rules.level import Level
from game.rules.state import Activity, State
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import render_tile
from game.ui.level.camera import Camera
from game.ui.level.ground.chunks import unaligned
from game.ui.level.hud.minimap import MapImage
from game.ui.level.looks.bosses import hunter_look

WIDTH = 204
_MARGIN = 11
_MAP_TOP, _TALLEST_MAP = 34, 220
_ICON_UNITS = 12
_ROW_HEIGHT = 56


class SidePanel:
    def __init__(
        self,
        level: Level,
        state: State,
        look: theme.Theme,
        box: Rect,
        unit: float,
        explored: bytearray | None,
    ) -> None:
        self._level, self._look, self._box, self._explored = level, look, box, explored
        self._canvas = canvas = Canvas(unaligned(*box.size), unit)
        self.redraw_walls(state)
        left = (box.width - self.map_image.image.width) // 2
        self._map_box = self.map_image.image.get_rect(left=left, top=canvas.pixels(_MAP_TOP))
        canvas.surface.fill(look.void)
        rule = theme.mix(look.void, look.edge, 0.3)
        canvas.surface.fill(rule, (0, 0, max(1, canvas.pixels(1)), box.height))
        canvas.text(_("MAP"), (_MARGIN, _MAP_TOP - 18), theme.TINY, theme.QUIET, bold=True)
        draw.rect(canvas.surface, rule, self._map_box.inflate(4, 4), 2)
        self._listed: list[HunterKind] = []

    def redraw_walls(self, state: State) -> None:
        room = self._canvas.pixels(WIDTH - 2 * _MARGIN), self._canvas.pixels(_TALLEST_MAP)
        self.map_image = MapImage(self._level, state, self._look, room, self._explored)

    def draw(self, canvas: Canvas, camera: Camera, state: State) -> None:
        surface, box = canvas.surface, self._map_box.move(self._box.topleft)
        self._list_hunters(state)
        surface.blit(self._canvas.surface, self._box)
        self.map_image.draw(surface, box, state, canvas.pixels(_ICON_UNITS))
        top, bottom, first, last = camera.in_sight(margin=0)
        left, upper = self.map_image.to_screen(box, (top, first))
        right, lower = self.map_image.to_screen(box, (bottom, last))
        draw.rect(surface, theme.QUIET, Rect(left, upper, right - left, lower - upper).clip(box), 1)

    def _list_hunters(self, state: State) -> None:
        """Each with the dots that mark its route."""
        kinds = [hunter.kind for hunter in state.hunters if hunter.activity is not Activity.GONE]
        if kinds == self._listed:
            return
        canvas, counts = self._canvas, Counter(kinds)
        top = self._map_box.bottom / canvas.unit + 30
        canvas.surface.fill(self._look.void, canvas.to_pixels(FRect(_MARGIN, top - 12, WIDTH, canvas.height)))
        if counts:
            canvas.text(_("HUNTERS"), (_MARGIN, top), theme.TINY, theme.QUIET, bold=True)
        for row, (kind, count) in enumerate(counts.items()):
            look = hunter_look(self._level, kind)
            card = FRect(_MARGIN, top + 16 + row * _ROW_HEIGHT, WIDTH - 2 * _MARGIN, _ROW_HEIGHT - 6)
            if card.bottom > canvas.height:
                break
            canvas.panel(card, theme.mix(self._look.void, self._look.edge, 0.1), None, 10)
            canvas.sprite(look.sprite, (card.left + 26, card.centery), 36)
            name = _(look.title) if count == 1 else f"{_(look.title)} ×{count}"
            canvas.text(name, (card.left + 52, card.top + 16), theme.TINY, bold=True, max_width=124)
            mark = _dot(look.route_mark, look.colour, canvas.pixels(11))
            for number in range(6):
                canvas.put(mark, (card.left + 58 + 20 * number, card.top + 36))
        self._listed = kinds


@cached
def _dot(mark: str, colour: theme.Colour, pixels: int) -> Surface:
    paint = f'fill="{theme.css(colour)}" stroke="{theme.css(colour)}" stroke-width="0"'
    return render_tile(f'<g {paint} transform="translate(50 50) scale(4)">{mark}</g>', pixels)
