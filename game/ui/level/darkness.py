"""Paints the flames' light on the remembered maze. Only a light's rim is drawn twice."""

from collections import defaultdict

from pygame import BLEND_MAX, BLEND_MULT, Surface

from game.ui.level.camera import Camera
from game.ui.level.discs import StretchedMask, scratch, strips
from game.ui.level.falloff import falloff, small_mask
from game.ui.level.lights import Lights
from game.ui.level.remembered import RememberedLayer
from game.ui.level.shared_light import Disc, SharedLight
from game.ui.level.walls import WallLayer

_CROWDED_SHARE = 0.6
_STRIP_ROWS = 18  # of a small mask


class Darkness:
    def __init__(self, lit: WallLayer, remembered: RememberedLayer, usual_cells: int) -> None:
        """`usual_cells` is the reach of a flame with no train."""
        self._lit, self._remembered, self._usual_cells = lit, remembered, usual_cells
        self._masks = defaultdict[int, StretchedMask](StretchedMask)  # by seat
        self._shared = SharedLight(lit, remembered)

    def draw(self, surface: Surface, camera: Camera, lights: Lights) -> None:
        view = camera.viewport
        self._remembered.light(lights.lanterns)
        self._remembered.look_ahead(camera, view)
        discs = [Disc(camera.to_screen(spot), falloff(reach, camera.cell)) for spot, reach in lights.flames]
        if self._are_crowded(camera, lights):
            self._shared.draw(surface, camera, discs)
            return
        for seat, disc in enumerate(discs):
            self._masks[seat].use(small_mask(disc.light))
            (self._add if seat else self._draw_first)(surface, camera, disc, self._masks[seat])
        surface.set_clip(view)
        self._lit.look_ahead(camera, discs[0].square.clip(view))

    def _are_crowded(self, camera: Camera, lights: Lights) -> bool:
        """Whether several flames' squares, even at their usual size, add up to much of the view."""
        flames, view = len(lights.flames), camera.viewport
        squares = flames * ((2 * self._usual_cells + 1) * camera.cell) ** 2
        return flames > 1 and squares > _CROWDED_SHARE * view.width * view.height

    def _draw_first(self, surface: Surface, camera: Camera, disc: Disc, mask: StretchedMask) -> None:
        """With no other light there yet, it is painted in place, and the dark round it."""
        seen = self._remembered.draw_surround(surface, camera, camera.viewport)
        square, (x, y), clip, fblits = disc.square, disc.middle, surface.set_clip, surface.fblits
        dark, lit = self._remembered.laid_out(camera, seen), self._lit.laid_out(camera, square.clip(seen))
        left, top, width, height = seen
        for start, end in ((top, square.top), (square.bottom, top + height)):
            clip(part := seen.clip(left, start, width, max(0, end - start)))
            fblits(dark.beside(part))
        for strip in strips(*disc.light, _STRIP_ROWS):
            box = strip.box.move(x, y)
            if not (row := seen.clip(left, box.top, width, box.height)):
                continue
            under = dark.beside(row)
            if box.left > left:
                clip(row.clip(left, top, box.left - left, height))
                fblits(under)
            clip(box.clip(row))
            fblits(lit.beside(row))
            for rim in strip.rims:
                if part := row.clip(place := rim.move(x, y)):
                    clip(part)
                    surface.blit(mask.part(rim), place, None, BLEND_MULT)
                    fblits(under, BLEND_MAX)
            if box.right < row.right:
                clip(row.clip(box.right, top, row.right - box.right, height))
                fblits(under)

    def _add(self, surface: Surface, camera: Camera, disc: Disc, mask: StretchedMask) -> None:
        seen = disc.square.clip(camera.viewport).clip(self._lit.extent(camera))
        lit, under = self._lit.laid_out(camera, seen), scratch(disc.light.radius, _STRIP_ROWS)
        for strip in strips(*disc.light, _STRIP_ROWS):
            if not (box := strip.box.move(disc.middle).clip(seen)):
                continue
            under.blit(surface, (0, 0), box)
            surface.set_clip(box)
            surface.fblits(lit.beside(box))
            for rim in strip.rims:
                surface.set_clip(box.clip(place := rim.move(disc.middle)))
                surface.blit(mask.part(rim), place, None, BLEND_MULT)
                surface.blit(under, box, None, BLEND_MAX)
