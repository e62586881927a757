"""Paints pools of light on the remembered maze. Only a light's own square is drawn twice."""

import copy
from functools import lru_cache

from pygame import BLEND_MAX, BLEND_MULT, Rect, Surface, transform

from game.maze.grid import Cell
from game.ui.draw.sprites import radial
from game.ui.level.camera import Camera
from game.ui.level.lights import Lights, Pool
from game.ui.level.shared_light import SharedLight
from game.ui.level.walls import WallLayer, margins, unaligned

_STOPS = ((0.64, (255, 255, 255)), (0.74, (206, 200, 192)), (0.9, (48, 38, 30)), (1.0, (0, 0, 0)))
_CROWDED_SHARE = 0.6


class Darkness:
    def __init__(self, lit: WallLayer, remembered: WallLayer, usual_cells: int) -> None:
        """`usual_cells` is the reach of a flame with no train."""
        self._lit, self._remembered, self._usual_cells = lit, remembered, usual_cells
        self._lanterns: dict[Pool, Surface] = {}  # they stand still, so each one's light is kept
        self._stale: list[Cell] = []
        lit.on_change = self._stale.append
        self._masks: dict[int, tuple[Surface, Surface]] = {}  # by seat: a mask, and the room that it lies in
        self._scratch = Surface((0, 0))
        self._shared = SharedLight(lit, remembered, _STOPS)

    def draw(self, surface: Surface, camera: Camera, lights: Lights) -> None:
        view = camera.viewport
        self._remembered.look_ahead(camera, view)
        if self._are_crowded(camera, lights):
            pools = lights.flames + lights.lanterns
            discs = [(camera.to_screen(pool.spot), _radius(pool.reach_cells, camera)) for pool in pools]
            self._shared.draw(surface, camera, discs)
            self._lanterns.clear()
            self._stale.clear()
            return
        for seat, pool in enumerate(lights.flames):
            mask = self._flame_mask(seat, pool, camera)
            square = mask.get_rect(center=camera.to_screen(pool.spot))
            if not seat:
                self._draw_first_flame(surface, camera, mask, square, square.clip(view))
            elif area := square.clip(view):
                self._add_flame(surface, camera, mask, square, area)
        for pool in lights.lanterns:
            self._add_lantern(surface, camera, pool)
        self._stale.clear()

    def _are_crowded(self, camera: Camera, lights: Lights) -> bool:
        """Whether several flames' squares, even at their usual size, add up to much of the view."""
        flames, view = len(lights.flames), camera.viewport
        squares = flames * (2 * _radius(self._usual_cells, camera)) ** 2
        return flames > 1 and squares > _CROWDED_SHARE * view.width * view.height

    def _draw_first_flame(
        self, surface: Surface, camera: Camera, mask: Surface, square: Rect, area: Rect
    ) -> None:
        """With no other light there yet, it is painted in place, and the dark round it."""
        for dark in margins(camera.viewport, area):
            surface.set_clip(dark)
            self._remembered.draw(surface, camera, dark)
        surface.set_clip(area)
        self._lit.draw(surface, camera, area)
        surface.blit(mask, square, special_flags=BLEND_MULT)
        self._remembered.draw(surface, camera, area, BLEND_MAX)
        surface.set_clip(camera.viewport)
        self._lit.look_ahead(camera, area)

    def _add_flame(self, surface: Surface, camera: Camera, mask: Surface, square: Rect, area: Rect) -> None:
        if self._scratch.width < mask.width:
            self._scratch = unaligned(*mask.size)
        part = area.move(-square.left, -square.top)
        self._paint(self._scratch, camera, mask, square, part)
        surface.blit(self._scratch, area, part, BLEND_MAX)

    def _add_lantern(self, surface: Surface, camera: Camera, pool: Pool) -> None:
        mask = _mask(_radius(pool.reach_cells, camera))
        square = mask.get_rect(center=camera.to_screen(pool.spot))
        if not square.colliderect(camera.viewport):
            self._lanterns.pop(pool, None)
            return
        if picture := self._lanterns.get(pool):
            for cell in self._stale:
                around = Rect(0, 0, 2 * camera.cell, 2 * camera.cell).move_to(center=camera.to_screen(cell))
                if part := around.clip(square):
                    self._paint(picture, camera, mask, square, part.move(-square.left, -square.top))
        else:
            picture = unaligned(*mask.size)
            self._paint(picture, camera, mask, square, mask.get_rect())
            self._lanterns[pool] = picture
        surface.blit(picture, square, special_flags=BLEND_MAX)

    def _paint(self, picture: Surface, camera: Camera, mask: Surface, square: Rect, part: Rect) -> None:
        """A part of the light that falls on `square` of the screen."""
        shifted = copy.copy(camera)
        shifted.x, shifted.y = camera.x - square.left, camera.y - square.top
        picture.set_clip(part)
        self._lit.draw(picture, shifted, part)
        picture.blit(mask, (0, 0), special_flags=BLEND_MULT)

    def _flame_mask(self, seat: int, pool: Pool, camera: Camera) -> Surface:
        """Stretched from the usual one, and only in a frame when its size changes."""
        usual, side = _mask(_radius(self._usual_cells, camera)), 2 * _radius(pool.reach_cells, camera)
        if side == usual.width:
            return usual
        mask, room = self._masks.get(seat, (usual, None))
        if room is None or mask.width != side:
            if room is None or room.width < side:
                room = Surface((side + 2 * camera.cell,) * 2, 0, usual)
            mask = transform.scale(usual, (side, side), room.subsurface(0, 0, side, side))
            self._masks[seat] = mask, room
        return mask


def _radius(reach_cells: float, camera: Camera) -> int:
    return round((reach_cells + 0.5) * camera.cell)


@lru_cache(4)
def _mask(radius: int) -> Surface:
    return radial(_STOPS, radius)
