"""The countdown. Its figures are light added to the ground, so they cover nothing."""

import math

from pygame import BLEND_ADD, Surface

from game.language import _
from game.rules.level import Level
from game.rules.rush.clock import COUNTDOWN_TICKS
from game.rules.space import TICKS_PER_SECOND
from game.ui.draw import fonts, theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile, tinted
from game.ui.draw.theme import Colour
from game.ui.level.camera import Spot, between
from game.ui.level.frame import Frame
from game.ui.level.labels import outlined
from game.ui.level.moths.sprites import bearing_to
from game.work import Work

SECONDS = COUNTDOWN_TICKS // TICKS_PER_SECOND
_FIGURE_CELLS = 7
_FIGURE_LIGHT = (92, 84, 96)
_POINTER_ANGLES = 24
_POINTER_CELLS = 1.15  # from the flame
_BEACON_FRAMES = 6


def draw_figure(frame: Frame, seconds: int) -> None:
    draw_on_ground(frame, str(seconds), _FIGURE_CELLS, _FIGURE_LIGHT)


def draw_on_ground(frame: Frame, words: str, cells: int, colour: Colour) -> None:
    frame.stamp(_light(words, frame.cell * cells, colour), _middle(frame.level), BLEND_ADD)


def draw_pointers(frame: Frame) -> None:
    """Arrows close in on each lantern, and one points from each flame that has moths to the nearer."""
    laden = [flame for flame, each in zip(frame.flames, frame.state.players, strict=True) if each.train.moths]
    lanterns = [lantern.cell for lantern in frame.level.lanterns]
    for cell in lanterns if laden else ():
        frame.stamp(_beacon(frame.cell, int(frame.seconds * 12) % _BEACON_FRAMES), cell)
    for flame in laden:
        apart, nearer = min((math.dist(flame, cell), cell) for cell in lanterns)
        if apart > 2 * _POINTER_CELLS:
            angle = round(bearing_to(flame, nearer) * _POINTER_ANGLES / math.tau) % _POINTER_ANGLES
            spot = between(flame, nearer, _POINTER_CELLS / apart)
            frame.stamp(_pointer(frame.cell, angle), spot)


def draw_time_up(frame: Frame) -> None:
    frame.stamp(outlined(_("Time!"), frame.cell * 2, theme.INK), _middle(frame.level))


def preload_countdown(cell: int) -> Work[None]:
    for seconds in range(SECONDS):
        yield
        _light(str(seconds + 1), cell * _FIGURE_CELLS, _FIGURE_LIGHT)


def _middle(level: Level) -> Spot:
    return (level.maze.height - 1) / 2, (level.maze.width - 1) / 2


@cached
def _light(words: str, pixels: int, colour: Colour) -> Surface:
    ink = fonts.render(words, pixels, theme.WHITE, True)
    box = ink.get_bounding_rect()
    light = Surface(box.size)
    light.blit(ink, (0, 0), box)
    return tinted(light, colour)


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
