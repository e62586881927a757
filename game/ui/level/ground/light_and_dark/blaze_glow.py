"""A blaze's heat, which turns the floor and walls round the flame to the colours of fire."""

from functools import cache

from pygame import BLEND_ADD, Surface, transform

from game.rules.state import Player
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import radial
from game.ui.level.camera import Camera
from game.ui.level.ground.light_and_dark.discs import (
    DOT_PIXELS,
    STRIP_DOTS,
    STRIP_PIXELS,
    Disc,
    Falloff,
    boxes,
    multiply,
    padded_mask,
    span,
)
from game.ui.level.ground.light_and_dark.surface import StripSurface
from game.ui.level.queries import GUTTER_TICKS

_HEAT_CELLS = 5
_LARGEST_HEAT_SHARE = 0.44  # of the view's height
_FLARE_TICKS = 16
_SCRATCH_STEP_PIXELS = 64
_ALL_FIRE_SHARE = 0.72  # of the radius
_FIRE = ((0.0, (230, 136, 84)), (0.35, (230, 98, 36)), (0.75, (210, 62, 14)), (1.0, theme.BLACK))
_OWN_COLOUR_KEPT = ((_ALL_FIRE_SHARE + 0.03, theme.BLACK), (1.0, theme.WHITE))


def heat_of(camera: Camera, player: Player) -> Falloff:
    """It flares out at the start, and in the last second closes in to nothing, so nothing flashes."""
    widest = min(_HEAT_CELLS * camera.cell, _LARGEST_HEAT_SHARE * camera.viewport.height)
    blaze = player.blaze
    flare = ease_out((player.stats.blaze_ticks - blaze.ticks_left + 1) / _FLARE_TICKS)
    share = min(flare, 0.12 + 0.88 * blaze.ticks_left / GUTTER_TICKS)
    radius = max(1, round(widest * share / DOT_PIXELS))
    return Falloff(radius, radius * _ALL_FIRE_SHARE)


def paint_heat(strip: StripSurface, disc: Disc, columns: int, core: int) -> None:
    """On these columns. Those of `core` keep none of their own colour."""
    surface, top, back = strip.picture, strip.top, (-strip.box.left, -strip.box.top)
    for box in boxes(columns, top):
        (fire, kept), corner, whole = _masks(disc.light.radius), (-box.left, -box.top), box.move(back)
        hot = _scratch(box.width // _SCRATCH_STEP_PIXELS + 1)
        run = span(box.left // DOT_PIXELS, box.right // DOT_PIXELS)
        hot.blit(surface, (0, 0), whole)
        transform.grayscale(hot, hot)
        multiply(hot, box.move(corner), fire, *disc.on_mask(box))
        for rim in boxes(run & ~core, top):
            multiply(surface, rim.move(back), kept, *disc.on_mask(rim))
            surface.blit(hot, rim.move(back), rim.move(corner), BLEND_ADD)
        for middle in boxes(run & core, top):
            surface.blit(hot, middle.move(back), middle.move(corner))
        surface.blit(hot, whole, box.move(corner), BLEND_ADD)  # again, to be twice as bright as the walls


@cache
def _scratch(steps: int) -> Surface:
    """It is no subsurface, as `grayscale` misreads those. For its odd width, see `unaligned`."""
    return Surface((steps * _SCRATCH_STEP_PIXELS + 1, STRIP_PIXELS))


@cached
def _masks(radius: int) -> tuple[Surface, Surface]:
    masks = padded_mask(radius, theme.BLACK), padded_mask(radius, theme.WHITE)
    for mask, stops in zip(masks, (_FIRE, _OWN_COLOUR_KEPT), strict=True):
        mask.blit(radial(stops, radius), (0, STRIP_DOTS))
    return masks
