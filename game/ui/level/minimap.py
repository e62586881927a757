"""The minimap, and markers at the edge for what is off screen."""

import math

from pygame import Rect, Surface, draw

from game.rules.goals import is_exit_open, targets
from game.rules.level import Level, Loot
from game.rules.state import Mode, State
from game.ui.draw import theme
from game.ui.draw.sprites import sprite, turned
from game.ui.level.actors import stamp
from game.ui.level.camera import Camera, Spot
from game.ui.level.looks import HUNTER_LOOKS, LOOT_LOOKS
from game.ui.level.map_image import MapImage

MINIMAP_UNITS = (190, 108)
_ICON_UNITS = 11
_MARKER_UNITS = 24
_ANGLE_GRAIN_DEGREES = 15
_KEEP_CLEAR_CELLS = 4
_SEE_THROUGH_SHARE = 0.75
_FADE_SECONDS = 0.2


class Minimap:
    """It keeps away from the flame. Over anything else that matters it fades, then tries the other corner."""

    def __init__(self, map_image: MapImage, unit: float) -> None:
        self.map_image, self._unit = map_image, unit
        self._is_left = self._is_in_the_way = False
        self._faded = 0.0

    def update(self, seconds: float, lively: bool) -> None:
        step = seconds / _FADE_SECONDS if lively else 1
        self._faded = min(1.0, self._faded + step) if self._is_in_the_way else max(0.0, self._faded - step)

    def draw(self, surface: Surface, camera: Camera, state: State, flame: Spot, things: list[Spot]) -> Rect:
        """`things` are what it must not hide. Returns where it is."""
        clear = 2 * _KEEP_CLEAR_CELLS * camera.cell
        margin = round(16 * self._unit)
        room = camera.viewport.inflate(-margin, -margin)
        left, right = (
            self.map_image.image.get_rect(bottomleft=room.bottomleft),
            self.map_image.image.get_rect(bottomright=room.bottomright),
        )
        if (left if self._is_left else right).inflate(clear, clear).collidepoint(camera.to_screen(flame)):
            self._is_left = camera.to_screen(flame)[0] > room.centerx
        box, other = (left, right) if self._is_left else (right, left)
        is_other_near_flame = other.inflate(clear, clear).collidepoint(camera.to_screen(flame))
        if (
            self._faded == 1
            and self._is_in_the_way
            and not is_other_near_flame
            and not _covers(other, camera, things)
        ):
            box, self._is_left = other, not self._is_left
        self._is_in_the_way = _covers(box, camera, things)
        if not self._faded:
            self._draw_at(surface, box, camera, state)
        elif area := box.inflate(margin, margin).clip(surface.get_rect()):
            behind = surface.subsurface(area).copy()
            self._draw_at(surface, box, camera, state)
            behind.set_alpha(round(255 * _SEE_THROUGH_SHARE * self._faded))
            surface.blit(behind, area)
        return box

    def _draw_at(self, surface: Surface, box: Rect, camera: Camera, state: State) -> None:
        draw.rect(surface, theme.RULE, box.inflate(4, 4), 2)
        self.map_image.draw(surface, box, state, round(_ICON_UNITS * self._unit))
        top, bottom, first, last = camera.in_sight(margin=0)
        corner, opposite = (
            self.map_image.to_screen(box, (top, first)),
            self.map_image.to_screen(box, (bottom, last)),
        )
        draw.rect(
            surface,
            theme.QUIET,
            Rect(corner, (opposite[0] - corner[0], opposite[1] - corner[1])).clip(box),
            1,
        )


def _covers(box: Rect, camera: Camera, things: list[Spot]) -> bool:
    near = box.inflate(camera.cell, camera.cell)
    return any(near.collidepoint(camera.to_screen(spot)) for spot in things)


def draw_markers(
    surface: Surface,
    camera: Camera,
    unit: float,
    level: Level,
    state: State,
    flame: Spot,
    hunters: list[Spot],
    covered: Rect,
) -> None:
    is_open = is_exit_open(level, state.tally)
    marks: list[tuple[str, Spot, theme.Colour]] = [
        ("exit_open" if is_open else "exit_shut", level.exit, theme.INK if is_open else theme.FAINT),
        *(("key", key, theme.GOLD) for key in level.keys if key in state.loot),
        *_lantern_marks(level, state, flame),
        *(
            (HUNTER_LOOKS[hunter.kind].sprite, spot, HUNTER_LOOKS[hunter.kind].colour)
            for hunter, spot in zip(state.hunters, hunters, strict=True)
            if hunter.mode is not Mode.BURNT
        ),
    ]
    size = round(_MARKER_UNITS * unit)
    edge = camera.viewport.inflate(-2 * size, -2 * size)
    from_x, from_y = camera.to_screen(flame)
    for name, spot, colour in marks:
        x, y = camera.to_screen(spot)
        if camera.viewport.collidepoint(x, y):
            continue
        line = edge.clipline(from_x, from_y, x, y)
        at = line[1] if line else (max(edge.left, min(edge.right, x)), max(edge.top, min(edge.bottom, y)))
        if crossing := covered.inflate(size, size).clipline(from_x, from_y, *at):
            at = crossing[0]
        angle = (
            round(math.degrees(math.atan2(y - from_y, x - from_x)) / _ANGLE_GRAIN_DEGREES)
            * _ANGLE_GRAIN_DEGREES
        )
        stamp(surface, sprite("marker", 2 * size, turned(angle), colour), at)
        stamp(surface, sprite(name, size * 5 // 6), at)


def _lantern_marks(level: Level, state: State, flame: Spot) -> list[tuple[str, Spot, theme.Colour]]:
    """Each unlit lantern, bright if it is the place to go; or, if moths are, the nearest of them."""
    if not any(state.tally.needs):
        return []
    wanted = targets(level, state)
    marks: list[tuple[str, Spot, theme.Colour]] = [
        ("lantern", lantern.cell, theme.MINT if lantern.cell in wanted else theme.FAINT)
        for lantern, needs in zip(level.lanterns, state.tally.needs, strict=True)
        if needs
    ]
    if state.loot.get(wanted[0]) is Loot.MOTH:
        look = LOOT_LOOKS[Loot.MOTH]
        marks.append((look.sprite, min(wanted, key=lambda cell: math.dist(cell, flame)), look.colour))
    return marks
