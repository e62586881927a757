"""Shows on the board how far the flame's light reaches in a dark level, leaving the rest fit to edit."""

import pygame
from pygame import Rect, Surface

from game.rules.level import Level
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import radial
from game.ui.level.ground.chunks import margins
from game.ui.workshop.view.editor_camera import EditorCamera

_SHADE = (92, 88, 124)
_STOPS = ((0.7, theme.WHITE), (1.0, _SHADE))
_MASK_RADIUS_PIXELS = 200


def draw_darkness(surface: Surface, camera: EditorCamera, level: Level) -> None:
    if not level.light_cells:
        return
    view, centre = camera.viewport, camera.to_screen(level.start)
    radius = max(1, round((level.light_cells + 0.5) * camera.cell_pixels))
    square = Rect(0, 0, 2 * radius, 2 * radius).move_to(center=centre)
    shade = _shade(view.size)
    for margin in margins(view, square):
        surface.blit(shade, margin, ((0, 0), margin.size), pygame.BLEND_MULT)
    if seen := square.clip(view):
        part = seen.left - square.left, seen.top - square.top, *seen.size
        surface.blit(_light(radius, part), seen, None, pygame.BLEND_MULT)
    pygame.draw.circle(surface, theme.dimmed(theme.EMBER, 0.6), centre, radius, max(1, round(camera.unit)))


@cached
def _shade(size: tuple[int, int]) -> Surface:
    shade = Surface(size)
    shade.fill(_SHADE)
    return shade


@cached
def _light(radius: int, part: tuple[int, int, int, int]) -> Surface:
    """Only the part that is in view: zoomed in, the whole would be many times the window's size."""
    mask, scale = radial(_STOPS, _MASK_RADIUS_PIXELS), _MASK_RADIUS_PIXELS / radius
    left, top, width, height = part
    source = Rect(left * scale, top * scale, max(1, width * scale), max(1, height * scale))
    return pygame.transform.smoothscale(mask.subsurface(source.clamp(mask.get_rect())), (width, height))
