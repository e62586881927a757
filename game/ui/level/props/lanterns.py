"""Draws lanterns: what each still needs, whether the train would light it, and a delivery's points."""

import math
from collections.abc import Sequence

from pygame import Surface

from game.rules.level import Lantern, Level
from game.ui.draw import text, theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile, shine, sprite, stamp
from game.ui.level.camera import Camera
from game.ui.level.frame import Frame
from game.ui.level.labels import label_pixels, outlined, put_label
from game.ui.level.looks.flames import seat_ink
from game.ui.level.moths.delivery import Deliveries
from game.ui.level.queries import is_party

_CELL_SHARE = 0.9
_FILL_STEPS = 12
_FULLEST = 0.75  # of the glass, so that a lantern that needs one more moth is plainly not full
_FLICKER_FRAMES = 6
_LIT_LIGHT = (104, 70, 20)
_LIT_LIGHT_CELLS = 1.7
_UNLIT_LIGHT = (34, 30, 30)


def draw_lanterns(
    surface: Surface, camera: Camera, level: Level, needs: Sequence[int], train: int = 0, seconds: float = 0
) -> None:
    """`needs` is what each still needs, and `train` the length of the longest train."""
    for lantern, still in zip(level.lanterns, needs, strict=True):
        if still:
            _draw_unlit(surface, camera, lantern, still, train >= still, seconds)
            if level.stats.moth_sparks:  # a delivery charges the blaze
                corner = lantern.cell[0] + 0.28, lantern.cell[1] - 0.35
                stamp(surface, sprite("blaze", camera.cell * 45 // 100), camera.to_screen(corner))
        else:
            _draw_lit(surface, camera, lantern, seconds)


def draw_delivery_points(frame: Frame, deliveries: Deliveries) -> None:
    """The points of each delivery so far, in figures that grow with it."""
    for delivery in deliveries.shown:
        if delivery.landed:
            pixels = round(label_pixels(frame.camera) * (1.15 + 0.25 * min(4, delivery.landed // 4)))
            colour = theme.GOLD if delivery.landed == delivery.count else theme.INK
            colour = seat_ink(delivery.event.seat) if is_party(frame.state) else colour
            words = "+" + text.score_text(deliveries.paid(delivery))
            put_label(frame, outlined(words, pixels, colour), delivery.event.cell, 0.45)


def _draw_lit(surface: Surface, camera: Camera, lantern: Lantern, seconds: float) -> None:
    at = camera.to_screen(lantern.cell)
    sway = 9 * math.sin(math.tau * (int(seconds * 7) % _FLICKER_FRAMES) / _FLICKER_FRAMES)
    pose = (("tip", f'transform="translate(50 76) skewX({sway:.0f}) translate(-50 -76)"'),)
    shine(surface, _LIT_LIGHT, int(camera.cell * _LIT_LIGHT_CELLS), at)
    stamp(surface, sprite("lantern_lit", round(camera.cell * _CELL_SHARE), pose), at)


def _draw_unlit(
    surface: Surface, camera: Camera, lantern: Lantern, still: int, would_light: bool, seconds: float
) -> None:
    (x, y), cell = camera.to_screen(lantern.cell), camera.cell
    share = _FULLEST * math.ceil(_FILL_STEPS * (1 - still / lantern.needs)) / _FILL_STEPS
    fill = (("fill", f'transform="translate(0 79) scale(1 {share:.2f}) translate(0 -79)"'),)
    glow = (
        theme.dimmed(theme.MINT, round(6 + 2 * math.sin(seconds * 5)) / 20) if would_light else _UNLIT_LIGHT
    )
    shine(surface, glow, cell * 9 // 10, (x, y))
    if would_light:
        stamp(surface, _beckoning_ring(cell * 13 // 10, int(seconds * 12) % 6), (x, y))
        y -= round(abs(math.sin(seconds * 5)) * cell * 0.07)
    stamp(surface, sprite("lantern", round(cell * _CELL_SHARE), fill if share else ()), (x, y))
    badge = needs_badge(still, label_pixels(camera), would_light)
    stamp(surface, badge, (x + cell * 35 // 100, y + cell * 28 // 100))


@cached
def needs_badge(still: int, pixels: int, would_light: bool) -> Surface:
    """Pale figures on dark, or dark on bright once the train is long enough."""
    fill, ink = (theme.MINT, theme.NIGHT) if would_light else (theme.NIGHT, theme.INK)
    rim = theme.css(theme.NIGHT if would_light else theme.QUIET)
    disc = f'<circle cx="50" cy="50" r="46" fill="{theme.css(fill)}" stroke="{rim}" stroke-width="7"/>'
    badge = render_tile(disc, pixels * 14 // 10)
    figures = text.render_line(str(still), pixels if still < 10 else pixels * 85 // 100, ink, True)
    stamp(badge, figures, badge.get_rect().center)
    return badge


@cached
def _beckoning_ring(pixels: int, frame: int) -> Surface:
    arrowheads = "".join(
        f'<path d="M43 2h14l-7 10z" transform="rotate({60 * number + 10 * frame} 50 50)"/>'
        for number in range(6)
    )
    return render_tile(f'<g fill="{theme.css(theme.MINT)}">{arrowheads}</g>', pixels)
