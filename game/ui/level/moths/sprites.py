"""Draws moths by the hundred. Each wingbeat is rendered once and then only turned."""

import math
from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from pygame import BLEND_ADD, Surface, transform

from game.rules.loot import Loot
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import cropped, halo, render_tile, sprite
from game.ui.level.camera import Camera, Spot
from game.ui.level.looks.flames import EMBER, FlameLook
from game.ui.level.looks.loot import LOOT_LOOKS

ALARM_COLOUR = (255, 168, 160)
MOST_IN_A_SWARM = 320  # that are drawn
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))  # as in a sunflower, whose seeds never overlap
_LOOK = LOOT_LOOKS[Loot.MOTH]
_FLYING_CELL_SHARE = 0.54  # two to a cell, with hardly an overlap
_WING_SPANS = (1.0, 0.86, 0.68, 0.5)
_BEAT = (0, 0, 1, 2, 3, 2, 1)  # places in _WING_SPANS; the wings linger open, where they read best
_ANGLES = 24
_SIZES = 6
_OVERSAMPLING = 2  # turning blurs a picture, so it is rendered larger and shrunk as it turns


class Plumage(IntEnum):
    RESTING = auto()  # the only one that does not glow
    CALM = auto()
    ALARMED = auto()  # with shock lines round it, so that it does not differ by colour alone
    WARM = auto()  # on its way into a lantern


_WINGS = {Plumage.ALARMED: ALARM_COLOUR, Plumage.WARM: (255, 226, 200)}
_LIGHTS = {
    Plumage.CALM: (36, 36, 76),
    Plumage.ALARMED: (84, 18, 34),
    Plumage.WARM: (70, 36, 14),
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


def draw_moths(
    surface: Surface,
    camera: Camera,
    moths: Sequence[Moth],
    scale: float = 1,
    faint: bool = False,
    glowing: bool = True,
) -> None:
    """The first is drawn on top. `faint` is for a ghost's."""
    if not moths:
        return
    cell = round(camera.cell * scale)
    glows = {plumage: halo(light, cell * 42 // 100) for plumage, light in _LIGHTS.items() if glowing}
    lights, bodies = [], []
    for spot, plumage, bearing, beats, size, look in reversed(moths):
        if sixths := round(size * _SIZES):
            wings, angle = (
                _BEAT[int(beats * len(_BEAT)) % len(_BEAT)],
                round(bearing / math.tau * _ANGLES) % _ANGLES,
            )
            bodies.append((_turned(cell, look, plumage, wings, angle, sixths, faint), spot))
            if plumage in glows and sixths > _SIZES // 2:
                lights.append((glows[plumage], spot))
    camera.stamp_all(surface, lights, BLEND_ADD)
    camera.stamp_all(surface, bodies)


@cached
def _turned(
    cell: int, look: FlameLook, plumage: Plumage, wings: int, angle: int, sixths: int, faint: bool
) -> Surface:
    scale = sixths / _SIZES / _OVERSAMPLING
    image = cropped(transform.rotozoom(_upright(cell, look, plumage, wings), -360 * angle / _ANGLES, scale))
    image.set_alpha(70 if faint else 255)
    return image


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
        f'<path d="M50 8v9" transform="rotate({side * turn} 50 50)"/>'
        for side in (-1, 1)
        for turn in (72, 108)
    )
    paint = f'stroke="{theme.css(theme.DANGER)}" stroke-width="6" stroke-linecap="round"'
    return render_tile(f"<g {paint}>{lines}</g>", pixels)
