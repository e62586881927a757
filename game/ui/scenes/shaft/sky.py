"""Paints what is above the ground: a dawn, hills, and the mouth of the well."""

import math

from pygame import BLEND_ADD, SRCALPHA, FRect, Surface, draw

from game.maze.dice import Dice
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import halo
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
# From the furthest: a range's height, the height of its swell, and its colour.
_HILLS = ((74, 20, (132, 66, 104)), (48, 16, (66, 36, 80)), (20, 7, BEDROCK))
_STONE, _STONE_SHADE = (104, 92, 132), (40, 32, 66)
_STARS = 110
_COURSES, _COURSE_HEIGHT = 4, 14  # of the well's stones


def paint_sky(mouth: float, width: int, unit: float) -> Surface:
    """`mouth` is the well's x, in units, and `width` is in pixels."""
    picture = Surface((width, math.ceil(SKY_HEIGHT * unit)))
    for y in range(picture.height):
        picture.fill(_dawn_at(y / picture.height), (0, y, width, 1))
    dice = Dice("sky")
    for _ in range(_STARS):
        across, down = dice.fraction(), 0.66 * dice.fraction()
        colour = theme.mix(_dawn_at(down), theme.INK, (0.7 - down) * (0.4 + dice.fraction()))
        at = across * width, down * picture.height
        draw.aacircle(picture, colour, at, max(1, unit * (0.7 + dice.fraction())))
    sun = round((mouth + 150) * unit), round((SKY_HEIGHT - _SUN_HEIGHT) * unit)
    light = halo(_SUNLIGHT, round(4 * _SUN_RADIUS * unit))
    picture.blit(light, light.get_rect(center=sun), None, BLEND_ADD)
    draw.aacircle(picture, _SUN, sun, max(1, _SUN_RADIUS * unit))
    for height, swell, colour in _HILLS:
        ridge = [
            (x, (SKY_HEIGHT - height - swell * _swell((x / unit - mouth) / 130 + height)) * unit)
            for x in range(0, width + 8, 8)
        ]
        draw.polygon(picture, colour, [(0, picture.height), *ridge, (width + 8, picture.height)])
        draw.aalines(picture, colour, False, ridge)
    well = _well(unit)
    picture.blit(well, (round(mouth * unit - well.width / 2), picture.height - well.height))
    return picture


def _dawn_at(share: float) -> theme.Colour:
    below = next(place for place, (stop, _) in enumerate(_DAWN) if stop > share)
    (top, upper), (bottom, lower) = _DAWN[below - 1], _DAWN[below]
    return theme.mix(upper, lower, (share - top) / (bottom - top))


def _swell(angle: float) -> float:
    return 0.7 * math.sin(angle) + 0.3 * math.sin(2.3 * angle + 1)


def _well(unit: float) -> Surface:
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
