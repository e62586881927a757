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


class Minimap:
    """It changes corner rather than cover the corridors around the flame."""

    def __init__(self, map_image: MapImage, unit: float) -> None:
        self.map_image, self._unit = map_image, unit
        self._is_left = False

    def draw(self, surface: Surface, camera: Camera, state: State, flame: Spot) -> Rect:
        """Returns what it covers."""
        clear = 2 * _KEEP_CLEAR_CELLS * camera.cell
        room = camera.viewport.inflate(-round(16 * self._unit), -round(16 * self._unit))
        left, right = (
            self.map_image.image.get_rect(bottomleft=room.bottomleft),
            self.map_image.image.get_rect(bottomright=room.bottomright),
        )
        if (left if self._is_left else right).inflate(clear, clear).collidepoint(camera.to_screen(flame)):
            self._is_left = camera.to_screen(flame)[0] > room.centerx
        box = left if self._is_left else right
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
        return box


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
        is_covered = covered.collidepoint(x, y) and spot not in hunters  # hunters are drawn over it
        if camera.viewport.collidepoint(x, y) and not is_covered:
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
