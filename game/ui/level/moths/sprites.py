"""Draws moths by the hundred. Each wingbeat is rendered once and then only turned."""

import math
from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from pygame import BLEND_ADD, BLEND_PREMULTIPLIED, BLEND_RGBA_MULT, Surface, transform

from game.rules.loot import Loot
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import Blit, cropped, halo, render_tile, sprite, trimmed
from game.ui.level.camera import Camera, Spot
from game.ui.level.looks.flames import EMBER, FlameLook
from game.ui.level.looks.loot import LOOT_LOOKS

ALARM_COLOUR = (255, 150, 170)
_LOOK = LOOT_LOOKS[Loot.MOTH]
_FLYING_CELL_SHARE = 0.54  # two to a cell, with hardly an overlap
_WING_SPANS = (1.0, 0.86, 0.68, 0.5)
_BEAT = (0, 0, 1, 2, 3, 2, 1)  # places in _WING_SPANS; the wings linger open, where they read best
_BEAT_FRAMES = len(_BEAT)
_ANGLES = 24
_ANGLES_PER_RADIAN = _ANGLES / math.tau
_ROUNDING = _ANGLES + 0.5  # for `int`, which rounds a negative angle the wrong way
_SIZES = 6
_OVERSAMPLING = 2  # turning blurs a picture, so it is rendered larger and shrunk as it turns


class Plumage(IntEnum):  # a number, which is many times quicker to look up than a plain Enum
    RESTING = 0  # the only one that does not glow
    CALM = auto()
    ALARMED = auto()  # with shock lines round it, so that it does not differ by colour alone
    GOLDEN = auto()


_WINGS = {Plumage.ALARMED: ALARM_COLOUR, Plumage.GOLDEN: (255, 232, 150)}
_LIGHTS = {
    Plumage.CALM: (52, 52, 104),
    Plumage.ALARMED: (84, 18, 34),
    Plumage.GOLDEN: (64, 48, 14),
}


class Moth(NamedTuple):
    spot: Spot
    plumage: Plumage
    bearing: float = 0  # in radians, clockwise from up
    beats: float = 0  # how many times its wings have beaten
    size: float = 1
    look: FlameLook = EMBER  # which it takes on in a train


def bearing_to(start: Spot, end: Spot) -> float:
    return math.atan2(end[1] - start[1], start[0] - end[0])


def draw_moths(surface: Surface, camera: Camera, moths: Sequence[Moth], faint: bool = False) -> None:
    """The first is drawn on top. `faint` is for a ghost's."""
    if not moths:
        return
    cell, origin_x, origin_y = camera.cell, camera.x, camera.y
    glows, least_glowing = _glows(cell), math.inf if faint else _SIZES // 2
    radius = glows[Plumage.CALM].width // 2
    lights: list[Blit] = []
    bodies: list[Blit] = []
    for (row, col), plumage, bearing, beats, size, look in reversed(moths):
        if sixths := int(size * _SIZES + 0.5):
            x, y = origin_x + col * cell, origin_y + row * cell
            wings = _BEAT[int(beats * _BEAT_FRAMES) % _BEAT_FRAMES]
            angle = int(bearing * _ANGLES_PER_RADIAN + _ROUNDING) % _ANGLES
            image, across, down = _turned(cell, look, plumage, wings, angle, sixths, faint)
            bodies.append((image, (x + across, y + down)))
            if plumage and sixths > least_glowing:
                lights.append((glows[plumage], (x - radius, y - radius)))
    surface.fblits(lights, BLEND_ADD)
    surface.fblits(bodies, BLEND_PREMULTIPLIED)


@cached
def _glows(cell: int) -> dict[Plumage, Surface]:
    return {plumage: trimmed(halo(light, cell * 42 // 100)) for plumage, light in _LIGHTS.items()}


@cached
def wingbeat(cell: int, look: FlameLook, plumage: Plumage) -> list[tuple[Surface, int, int]]:
    """Each frame of an upright moth, premultiplied, with the offset of its corner from its middle."""
    return [_turned(cell, look, plumage, wings, 0, _SIZES, False) for wings in _BEAT]


@cached
def _turned(
    cell: int, look: FlameLook, plumage: Plumage, wings: int, angle: int, sixths: int, faint: bool
) -> tuple[Surface, int, int]:
    """With the offset of its corner from its middle. It is premultiplied, which halves a blit's time."""
    scale = sixths / _SIZES / _OVERSAMPLING
    whole = transform.rotozoom(_upright(cell, look, plumage, wings), -360 * angle / _ANGLES, scale)
    image, right, down = cropped(whole)
    if faint:
        image.fill((*theme.WHITE, 70), special_flags=BLEND_RGBA_MULT)
    return image.premul_alpha(), right, down


@cached
def _upright(cell: int, look: FlameLook, plumage: Plumage, wings: int) -> Surface:
    share = _LOOK.cell_share if plumage is Plumage.RESTING else _FLYING_CELL_SHARE
    pixels, span = round(cell * share * look.growth) * _OVERSAMPLING, _WING_SPANS[wings]
    if plumage is Plumage.RESTING:
        span = 0.7 + 0.3 * span
    folded = f'transform="translate(50 0) scale({span:.2f} 1) translate(-50 0)"'
    wagged = f'transform="rotate({(span - 0.75) * 110:.0f} 50 56)"'
    dimmed = f'opacity="{2 * span - 1:.2f}"'
    pose = ("left-wing", folded), ("right-wing", folded), ("tail", wagged), ("blinker", dimmed)
    if plumage is Plumage.RESTING:
        return sprite(_LOOK.sprite, pixels, pose)
    moth = sprite(look.flier, pixels, pose + look.marks, _WINGS.get(plumage, look.flier_colour))
    if plumage is not Plumage.ALARMED:
        return moth
    startled = _shock_lines(pixels * 3 // 2)
    startled.blit(moth, moth.get_rect(center=startled.get_rect().center))
    return startled


def _shock_lines(pixels: int) -> Surface:
    """Thin, so that a frightened moth is never mistaken for a hunter."""
    lines = "".join(
        f'<path d="M50 4v10" transform="rotate({side * turn} 50 50)"/>'
        for side in (-1, 1)
        for turn in (58, 90, 122)
    )
    paint = f'stroke="{theme.css(theme.DANGER)}" stroke-width="6" stroke-linecap="round"'
    return render_tile(f"<g {paint}>{lines}</g>", pixels)
