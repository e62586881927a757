"""Beside a maze that scrolls: the minimap, and who hunts here. It has its own room, and so covers nothing."""

from collections import Counter
from functools import lru_cache

from pygame import FRect, Rect, Surface, draw

from game.rules.hunter_kind import HunterKind
from game.rules.level import Level
from game.rules.state import Activity, State
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.spares import take_spare
from game.ui.draw.sprites import render_tile
from game.ui.draw.warming import breakable
from game.ui.level.boss_looks import hunter_look
from game.ui.level.camera import Camera
from game.ui.level.map_image import MapImage
from game.ui.level.rota import Chore, Rota
from game.ui.level.walls import unaligned

WIDTH = 204
_MARGIN = 11
_MAP_TOP, _TALLEST_MAP = 34, 220
_ICON_UNITS = 12
_ROW_HEIGHT = 56
_REFRESHES_PER_SECOND = 10  # between which nothing moves by more than a cell
_GROUNDS_PER_SECOND = 5  # for what has been explored; a change to the maze shows at the next refresh


class SidePanel:
    def __init__(
        self,
        level: Level,
        state: State,
        look: theme.Theme,
        box: Rect,
        unit: float,
        explored: bytearray | None,
        rota: Rota,
    ) -> None:
        self._level, self._look, self._box, self._explored = level, look, box, explored
        self._canvas = canvas = Canvas(_blank(box.size), unit)
        self._refresh = Chore(rota, _REFRESHES_PER_SECOND)
        self._ground = Chore(rota, _GROUNDS_PER_SECOND)
        self.redraw_walls(state)
        left = (box.width - self.map_image.image.width) // 2
        self._map_box = self.map_image.image.get_rect(left=left, top=canvas.pixels(_MAP_TOP))
        canvas.surface.fill(look.void)
        rule = theme.mix(look.void, look.edge, 0.3)
        canvas.surface.fill(rule, (0, 0, max(1, canvas.pixels(1)), box.height))
        canvas.text("MAP", (_MARGIN, _MAP_TOP - 18), theme.TINY, theme.QUIET, bold=True)
        draw.rect(canvas.surface, rule, self._map_box.inflate(4, 4), 2)
        overhang = canvas.pixels(_ICON_UNITS + 2)  # of icons at the map's edge
        self._frame_box = self._map_box.inflate(overhang, overhang).clip(canvas.surface.get_rect())
        self._frame = Surface(self._frame_box.size)
        self._frame.blit(canvas.surface, (0, 0), self._frame_box)
        self._listed: list[HunterKind] = []

    @property
    def surface(self) -> Surface:
        return self._canvas.surface

    def redraw_walls(self, state: State) -> None:
        room = self._canvas.pixels(WIDTH - 2 * _MARGIN), self._canvas.pixels(_TALLEST_MAP)
        self.map_image = MapImage(self._level, state, self._look, room, self._explored)

    def draw(self, canvas: Canvas, camera: Camera, state: State) -> None:
        changes = []
        if self._refresh.is_due():
            changes.append(self._canvas.surface.get_rect() if self._list_hunters(state) else self._frame_box)
            self._draw_map(camera, state)
            self._refresh.note_done()
        canvas.pane(self._canvas.surface, self._box.topleft, changes)

    def _draw_map(self, camera: Camera, state: State) -> None:
        panel, box = self._canvas.surface, self._map_box
        panel.set_clip(self._frame_box)
        if self._ground.is_due(subject := (self.map_image, state.world)):
            corner = self._frame_box
            self.map_image.draw_ground(self._frame, box.move(-corner.left, -corner.top), state.world)
            self._ground.note_done(subject)
        panel.blit(self._frame, self._frame_box)
        self.map_image.draw_icons(panel, box, state, self._canvas.pixels(_ICON_UNITS))
        top, bottom, first, last = camera.in_sight(margin=0)
        left, upper = self.map_image.to_screen(box, (top, first))
        right, lower = self.map_image.to_screen(box, (bottom, last))
        draw.rect(panel, theme.QUIET, Rect(left, upper, right - left, lower - upper).clip(box), 1)

    def _list_hunters(self, state: State) -> bool:
        """Each with the dots that mark its route. Returns whether the list has changed."""
        kinds = [hunter.kind for hunter in state.hunters if hunter.activity is not Activity.GONE]
        if kinds == self._listed:
            return False
        canvas, counts = self._canvas, Counter(kinds)
        top = self._map_box.bottom / canvas.unit + 30
        canvas.surface.set_clip(None)
        canvas.surface.fill(self._look.void, canvas.to_pixels(FRect(_MARGIN, top - 12, WIDTH, canvas.height)))
        if counts:
            canvas.text("HUNTERS", (_MARGIN, top), theme.TINY, theme.QUIET, bold=True)
        for row, (kind, count) in enumerate(counts.items()):
            look = hunter_look(self._level, kind)
            card = FRect(_MARGIN, top + 16 + row * _ROW_HEIGHT, WIDTH - 2 * _MARGIN, _ROW_HEIGHT - 6)
            if card.bottom > canvas.height:
                break
            canvas.panel(card, theme.mix(self._look.void, self._look.edge, 0.1), None, 10)
            canvas.sprite(look.sprite, (card.left + 26, card.centery), 36)
            name = look.title if count == 1 else f"{look.title} ×{count}"
            canvas.text(name, (card.left + 52, card.top + 16), theme.TINY, bold=True, max_width=124)
            mark = _dot(look.route_mark, look.colour, canvas.pixels(11))
            for number in range(6):
                canvas.put(mark, (card.left + 58 + 20 * number, card.top + 36))
        self._listed = kinds  # last, as a first picture may be broken off
        return True


@breakable
def _blank(size: tuple[int, int]) -> Surface:
    return take_spare(size) or unaligned(*size)


@lru_cache(16)
def _dot(mark: str, colour: theme.Colour, pixels: int) -> Surface:
    paint = f'fill="{theme.css(colour)}" stroke="{theme.css(colour)}" stroke-width="0"'
    return render_tile(f'<g {paint} transform="translate(50 50) scale(4)">{mark}</g>', pixels)
