"""Paints what is above the ground: the sky, hills, and the mouth of the well."""

import math
from collections.abc import Sequence

from pygame import BLEND_ADD, SRCALPHA, FRect, Surface, draw

from game.maze.dice import Dice
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import Stops, halo
from game.ui.scenes.shaft.zone_picture import BEDROCK, MOUTH_REACH

SKY_HEIGHT = 680
ZENITH = (10, 12, 40)
# From the top down: shares of the sky's height, and the colour there.
_DAWN = (
    (0.0, ZENITH),
    (0.42, (32, 26, 82)),
    (0.68, (96, 48, 112)),
    (0.84, (206, 98, 104)),
    (1.0, (255, 196, 120)),
)
_SUN, _SUNLIGHT = (255, 240, 196), (96, 60, 24)
_SUN_RADIUS, _SUN_HEIGHT = 44, 84
_HILLS = (74, 20), (48, 16), (20, 7)  # from the furthest: a range's height, and the height of its swell
_HILLS_AT_DAWN = (132, 66, 104), (66, 36, 80)
_STONE, _STONE_SHADE = (104, 92, 132), (40, 32, 66)
_COURSES, _COURSE_HEIGHT = 4, 14  # of the well's stones
_DICE = Dice("sky")
# Each star's shares of the sky's width and height, its radius, and how brightly it shines.
STARS = [
    (_DICE.fraction(), 0.66 * _DICE.fraction(), 0.7 + _DICE.fraction(), 0.4 + _DICE.fraction())
    for _ in range(110)
]


def paint_sky(mouth: float, width: int, unit: float) -> Surface:
    """At dawn. `mouth` is the well's x, in units, and `width` is in pixels."""
    picture = paint_gradient(_DAWN, width, unit)
    for across, down, size, shine in STARS:
        colour = theme.mix(_colour_at(_DAWN, down), theme.INK, (0.7 - down) * shine)
        draw.aacircle(picture, colour, (across * width, down * picture.height), max(1, unit * size))
    sun = round((mouth + 150) * unit), round((SKY_HEIGHT - _SUN_HEIGHT) * unit)
    light = halo(_SUNLIGHT, round(4 * _SUN_RADIUS * unit))
    picture.blit(light, light.get_rect(center=sun), None, BLEND_ADD)
    draw.aacircle(picture, _SUN, sun, max(1, _SUN_RADIUS * unit))
    paint_hills(picture, _HILLS_AT_DAWN, mouth, unit)
    well = paint_well(unit)
    picture.blit(well, (round(mouth * unit - well.width / 2), picture.height - well.height))
    return picture


def paint_gradient(stops: Stops, width: int, unit: float) -> Surface:
    picture = Surface((width, math.ceil(SKY_HEIGHT * unit)))
    for y in range(picture.height):
        picture.fill(_colour_at(stops, y / picture.height), (0, y, width, 1))
    return picture


def paint_hills(picture: Surface, colours: Sequence[theme.Colour], mouth: float, unit: float) -> None:
    """On a picture of the sky. The colours are the far range's and the middle one's."""
    for (height, swell), colour in zip(_HILLS, (*colours, BEDROCK), strict=True):
        ridge = [
            (x, (SKY_HEIGHT - height - swell * _swell((x / unit - mouth) / 130 + height)) * unit)
            for x in range(0, picture.width + 8, 8)
        ]
        draw.polygon(picture, colour, [(0, picture.height), *ridge, (picture.width + 8, picture.height)])
        draw.aalines(picture, colour, False, ridge)


def _colour_at(stops: Stops, share: float) -> theme.Colour:
    below = next(place for place, (stop, _) in enumerate(stops) if stop > share)
    (top, upper), (bottom, lower) = stops[below - 1], stops[below]
    return theme.mix(upper, lower, (share - top) / (bottom - top))


def _swell(angle: float) -> float:
    return 0.7 * math.sin(angle) + 0.3 * math.sin(2.3 * angle + 1)


def paint_well(unit: float) -> Surface:
    size = math.ceil(4 * MOUTH_REACH * unit), math.ceil(_COURSES * _COURSE_HEIGHT * unit)
    canvas = Canvas(Surface(size, SRCALPHA), unit)
    mouth, ground = canvas.width / 2, canvas.height
    inside = FRect(mouth - MOUTH_REACH, ground - 44, 2 * MOUTH_REACH, 48)
    canvas.panel(inside, theme.mix(_STONE_SHADE, BEDROCK, 0.5), None, 2)
    for course in range(_COURSES):
        for side in (-1, 1):
            stone = FRect(0, ground - _COURSE_HEIGHT * (course + 1), 22 + 8 * (course % 2), _COURSE_HEIGHT)
            stone.centerx = mouth + side * (MOUTH_REACH + 10)
            canvas.panel(stone, _STONE_SHADE, _STONE, 4)
    return canvas.surface
