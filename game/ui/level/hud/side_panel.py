"""Beside a maze that scrolls: the minimap, and who hunts here. It has its own room, and so covers nothing."""

from collections import Counter

from pygame import FRect, Rect, Surface, draw

from game.language import _
from game.rules.replay import Run
from game.rules.state import Activity
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import render_tile
from game.ui.level.camera import Camera
from game.ui.level.ground.chunks import unaligned
from game.ui.level.hud.minimap import MapImage
from game.ui.level.looks.bosses import hunter_look
from game.ui.level.looks.hunters import HunterLook

WIDTH = 204
_MARGIN = 11
_MAP_TOP, _TALLEST_MAP = 34, 220
_ICON_UNITS = 12
_ROW_HEIGHT = 56

_Listed = tuple[HunterLook, int]  # a kind of hunter, and how many of it there are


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
        state, panel, unit, image = self._run.state, self._box, self._unit, self.map_image.image
        kinds = Counter(hunter.kind for hunter in state.hunters if hunter.activity is not Activity.GONE)
        hunters = tuple((hunter_look(self._run.level, kind), count) for kind, count in kinds.items())
        surface.blit(_backdrop(panel.size, unit, self._look, image.height, hunters), panel)
        box = image.get_rect(left=(panel.width - image.width) // 2, top=round(_MAP_TOP * unit)).move(
            panel.topleft
        )
        draw.rect(surface, _rule_colour(self._look), box.inflate(4, 4), 2)
        self.map_image.draw(surface, box, state, round(_ICON_UNITS * unit))
        top, bottom, first, last = camera.in_sight(margin=0)
        left, upper = self.map_image.to_screen(box, (top, first))
        right, lower = self.map_image.to_screen(box, (bottom, last))
        draw.rect(surface, theme.QUIET, Rect(left, upper, right - left, lower - upper).clip(box), 1)


@cached
def _backdrop(
    size: tuple[int, int], unit: float, look: theme.Theme, map_pixels: int, hunters: tuple[_Listed, ...]
) -> Surface:
    """All but the map, which is `map_pixels` high. Each hunter's card has the dots that mark its route."""
    canvas, top = Canvas(unaligned(*size), unit), _MAP_TOP + map_pixels / unit + 30
    canvas.surface.fill(look.void)
    canvas.surface.fill(_rule_colour(look), (0, 0, max(1, canvas.pixels(1)), size[1]))
    canvas.text(_("MAP"), (_MARGIN, _MAP_TOP - 18), theme.TINY, theme.QUIET, bold=True)
    if hunters:
        canvas.text(_("HUNTERS"), (_MARGIN, top), theme.TINY, theme.QUIET, bold=True)
    for row, (hunter, count) in enumerate(hunters):
        card = FRect(_MARGIN, top + 16 + row * _ROW_HEIGHT, WIDTH - 2 * _MARGIN, _ROW_HEIGHT - 6)
        if card.bottom > canvas.height:
            break
        canvas.panel(card, theme.mix(look.void, look.edge, 0.1), None, 10)
        canvas.sprite(hunter.sprite, (card.left + 26, card.centery), 36)
        name = _(hunter.title) if count == 1 else f"{_(hunter.title)} ×{count}"
        canvas.text(name, (card.left + 52, card.top + 16), theme.TINY, bold=True, max_width=124)
        paint = f'fill="{theme.css(hunter.colour)}" stroke="{theme.css(hunter.colour)}" stroke-width="0"'
        dot = f'<g {paint} transform="translate(50 50) scale(4)">{hunter.route_mark}</g>'
        for number in range(6):
            canvas.put(render_tile(dot, canvas.pixels(11)), (card.left + 58 + 20 * number, card.top + 36))
    return canvas.surface


def _rule_colour(look: theme.Theme) -> theme.Colour:
    return theme.mix(look.void, look.edge, 0.3)
