"""The countdown. Its figures are light added to the ground, so they cover nothing."""

import math

from pygame import BLEND_ADD, Surface

from game.language import _
from game.rules.level import Level
from game.rules.rush.clock import COUNTDOWN_TICKS
from game.rules.space import TICKS_PER_SECOND
from game.ui.draw import text, theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile, stamp, tinted
from game.ui.level.camera import Camera, Spot, between
from game.ui.level.labels import outlined
from game.ui.level.moths.sprites import bearing_to
from game.work import Work

SECONDS = COUNTDOWN_TICKS // TICKS_PER_SECOND
_FIGURE_CELLS = 7
_FIGURE_LIGHT = (92, 84, 96)
_POINTER_ANGLES = 24
_POINTER_CELLS = 1.15  # from the flame
_BEACON_FRAMES = 6


def draw_figure(surface: Surface, camera: Camera, level: Level, seconds: int) -> None:
    image = _figure(seconds, camera.cell)
    surface.blit(image, image.get_rect(center=camera.to_screen(_middle(level))), special_flags=BLEND_ADD)


def draw_pointers(surface: Surface, camera: Camera, level: Level, laden: list[Spot], seconds: float) -> None:
    """Arrows close in on each lantern, and one points from each flame that has moths to the nearer."""
    lanterns = [lantern.cell for lantern in level.lanterns]
    for cell in lanterns if laden else ():
        at = camera.to_screen(cell)
        stamp(surface, _beacon(camera.cell, int(seconds * 12) % _BEACON_FRAMES), at)
    for flame in laden:
        apart, nearer = min((math.dist(flame, cell), cell) for cell in lanterns)
        if apart > 2 * _POINTER_CELLS:
            angle = round(bearing_to(flame, nearer) * _POINTER_ANGLES / math.tau) % _POINTER_ANGLES
            spot = between(flame, nearer, _POINTER_CELLS / apart)
            stamp(surface, _pointer(camera.cell, angle), camera.to_screen(spot))


def draw_time_up(surface: Surface, camera: Camera, level: Level) -> None:
    stamp(surface, _time_up(camera.cell), camera.to_screen(_middle(level)))


def preload_countdown(cell: int) -> Work[None]:
    for seconds in range(SECONDS):
        yield
        _figure(seconds + 1, cell)


def _middle(level: Level) -> Spot:
    return (level.maze.height - 1) / 2, (level.maze.width - 1) / 2


@cached
def _figure(seconds: int, cell: int) -> Surface:
    ink = text.font(cell * _FIGURE_CELLS, True).render(str(seconds), True, theme.WHITE)
    box = ink.get_bounding_rect()
    light = Surface(box.size)
    light.blit(ink, (0, 0), box)
    return tinted(light, _FIGURE_LIGHT)


@cached
def _time_up(cell: int) -> Surface:
    return outlined(_("Time!"), cell * 2, theme.GOLD)


@cached
def _beacon(cell: int, frame: int) -> Surface:
    inset = 5 + 12 * frame / _BEACON_FRAMES
    arrows = "".join(
        f'<path d="M41 {inset}l9 9 9-9" transform="rotate({turn} 50 50)"/>' for turn in range(0, 360, 60)
    )
    rim = f'<g stroke="{theme.css(theme.NIGHT)}" stroke-width="8">{arrows}</g>'
    face = f'<g stroke="{theme.css(theme.INK)}" stroke-width="4">{arrows}</g>'
    return render_tile(f'<g fill="none" stroke-linecap="round">{rim}{face}</g>', cell * 26 // 10)


@cached
def _pointer(cell: int, angle: int) -> Surface:
    paint = f'fill="{theme.css(theme.INK)}" stroke="{theme.css(theme.NIGHT)}" stroke-width="7"'
    turn = f'transform="rotate({360 * angle / _POINTER_ANGLES} 50 50)"'
    return render_tile(f'<path d="M50 8L82 80 50 64 18 80z" {paint} {turn}/>', cell * 3 // 4)
