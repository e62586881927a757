"""Draws the opening: the ending's hills and well, by night."""

import math

from pygame import Surface, draw, transform

from game.storage.settings import Settings
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas, Position
from game.ui.draw.sprites import sprite, tinted
from game.ui.level.actors.poses import Mood, actor
from game.ui.level.looks.bosses import BOSS_LOOKS
from game.ui.level.looks.flames import look_named
from game.ui.scenes.opening import story
from game.ui.scenes.shaft.sky import SKY_HEIGHT, STARS, ZENITH, paint_gradient, paint_hills, paint_well
from game.ui.scenes.shaft.swarm import draw_fliers
from game.ui.scenes.shaft.trail import Drop
from game.ui.scenes.shaft.view import ShaftView
from game.ui.scenes.shaft.zone_picture import BEDROCK

_NIGHT = ((0.0, ZENITH), (0.4, (24, 28, 84)), (0.75, (48, 58, 128)), (1.0, (96, 112, 176)))
_HILLS = (44, 50, 108), (22, 24, 62)
_DARKEST = (62, 56, 84)  # what the sky is multiplied by, once the light has gone
_MOONLIGHT, _CRATER = (62, 66, 112), (208, 210, 244)
_MOON = (0j, 41, (232, 234, 255)), (-13 - 12j, 10, _CRATER), (16 + 5j, 7, _CRATER), (-5 + 21j, 5, _CRATER)
_MOTH_LIGHT = (30, 26, 60)
_GROUND_HEIGHT, _WELL_RIGHT = 92, 56  # from the window's bottom, and from its middle
_FLAME_UNITS, _SHADES = 74, 16
_ARM_POSES, _ARM_DEGREES = 16, 78
_SHADOW_WIDTH_SHARE, _MOST_SHADOW_PIXELS = 1.6, 912  # larger, it is stretched: it has many poses
_EYES_SHARE = 0.7  # of its height


class OpeningView:
    """For one size of window."""

    def __init__(self, canvas: Canvas, settings: Settings, first_zone: str) -> None:
        self.size, self._mouth = canvas.surface.size, canvas.width / 2 + _WELL_RIGHT
        self._look, self._is_lively = look_named(settings.look), not settings.reduced_motion
        self._sky = paint_gradient(_NIGHT, canvas.surface.width, canvas.unit)
        paint_hills(self._sky, _HILLS, self._mouth, canvas.unit)
        self._well = paint_well(canvas.unit)
        zones = [theme.theme_named(first_zone, settings.high_contrast)]
        self._shaft = ShaftView(canvas, zones, Drop(self._mouth))

    def draw(self, canvas: Canvas, seconds: float) -> None:
        ground = canvas.height - _GROUND_HEIGHT - story.camera_drop(seconds) * self._is_lively
        well = complex(self._mouth, ground)
        self._draw_sky(canvas, well, seconds)
        _draw_stars(canvas, well, seconds)
        _draw_moon(canvas, well, seconds)
        _draw_shadow(canvas, well, seconds)
        self._draw_underground(canvas, ground, seconds)
        canvas.put(self._well, (well.real, ground - self._well.height / canvas.unit / 2))
        flame, moths = story.flame(seconds), story.moths(seconds)
        at, strength = _position(well + flame.at), round(flame.strength * _SHADES) / _SHADES
        canvas.glow(at, 280, _faded(_MOTH_LIGHT, 1 - story.during(story.GRASPS, story.ALONE, seconds)))
        draw_fliers(canvas, (moth._replace(at=well + moth.at) for moth in moths), seconds)
        canvas.glow(at, 140 * strength, theme.dimmed(self._look.light, 0.5 * strength))
        pixels, is_moving = canvas.pixels(_FLAME_UNITS * (0.4 + 0.6 * strength)), flame.mood is Mood.CALM
        canvas.put(actor(self._look.sprite, pixels, None, is_moving, flame.mood, seconds), at)

    def _draw_sky(self, canvas: Canvas, well: complex, seconds: float) -> None:
        surface, box = canvas.surface, self._sky.get_rect(bottom=canvas.pixels(well.imag))
        surface.fill(ZENITH, (0, 0, surface.width, max(0, box.top)))
        surface.blit(self._sky, box)
        if darkness := story.darkness(seconds):
            tinted(surface, theme.mix(theme.WHITE, _DARKEST, darkness))

    def _draw_underground(self, canvas: Canvas, ground: float, seconds: float) -> None:
        """It is black until the flame brings its light there."""
        surface = canvas.surface
        below = surface.get_rect(top=canvas.pixels(ground)).clip(surface.get_rect())
        if light := story.during(story.FALLS - 0.2, story.END - 0.4, seconds):
            self._shaft.draw_zones(canvas, -ground, lively=False)
            tinted(surface.subsurface(below), theme.dimmed(theme.WHITE, light))
        else:
            surface.fill(BEDROCK, below)


def _draw_stars(canvas: Canvas, well: complex, seconds: float) -> None:
    """Each leaves a streak as it is dragged down."""
    for place, (across, down, size, shine) in enumerate(STARS):
        home = complex(across * canvas.width - well.real, (down - 1) * SKY_HEIGHT)
        lateness = 0.2 + place / len(STARS)
        at, share = story.dragged(home, lateness, seconds)
        if share < 1:
            tail, _share = story.dragged(home, lateness, seconds - 0.05)
            twinkle = (1 - down) * shine * (0.85 + 0.15 * math.sin(seconds * 2 + place))
            colour = theme.mix(_NIGHT[2][1], theme.INK, min(1.0, twinkle + share))
            head, end = (_position((well + each) * canvas.unit) for each in (at, tail))
            draw.aaline(canvas.surface, colour, head, end)
            draw.aacircle(canvas.surface, colour, head, max(1, round(canvas.unit * size)))


def _draw_moon(canvas: Canvas, well: complex, seconds: float) -> None:
    at, share = story.moon(seconds)
    if share:
        canvas.glow(_position(well + at), 250, _faded(_MOONLIGHT, share))
        scale = share * _slimness(share)  # so that it stays between the horns
        for offset, radius, colour in _MOON:
            middle = _position((well + at + offset * scale) * canvas.unit)
            draw.aacircle(canvas.surface, colour, middle, max(1, radius * scale * canvas.unit))


def _draw_shadow(canvas: Canvas, well: complex, seconds: float) -> None:
    """It swells out of the well like smoke. The well glows before it comes, and after it has gone."""
    rim, aura, growth = well + story.RIM, BOSS_LOOKS["abyss"].aura, story.shadow_growth(seconds)
    stirring = story.during(story.RISES - 0.7, story.RISES + 0.3, seconds)
    glow = stirring - story.during(story.ALONE - 0.3, story.RESOLVES, seconds)
    canvas.glow(_position(rim), 190, _faded(theme.dimmed(aura, 0.4), glow))
    if not (height := story.SHADOW_HEIGHT * growth):
        return
    full = min(_MOST_SHADOW_PIXELS, canvas.pixels(story.SHADOW_HEIGHT * _SHADOW_WIDTH_SHARE))
    pose = _shadow(full, round(story.shadow_reach(seconds) * _ARM_POSES))
    size = canvas.pixels(height * _SHADOW_WIDTH_SHARE * _slimness(growth)), canvas.pixels(height)
    canvas.put(transform.smoothscale(pose, size), (rim.real, rim.imag - height / 2 + 4))
    eyes = _faded(theme.dimmed(aura, 0.3), growth**2)
    canvas.glow((rim.real, rim.imag - height * _EYES_SHARE), 64, eyes)


def _slimness(growth: float) -> float:
    """The shadow is a wisp before it is a figure."""
    return 0.35 + 0.65 * growth


def _shadow(pixels: int, pose: int) -> Surface:
    turn = f'transform="rotate({(pose / _ARM_POSES - 1) * _ARM_DEGREES:.0f} 68 42)"'
    return sprite("shadow", pixels, (("left-arm", turn), ("right-arm", turn)))


def _faded(colour: theme.Colour, share: float) -> theme.Colour:
    """In few shades, so that few lights are rendered."""
    return theme.dimmed(colour, round(share * _SHADES) / _SHADES)


def _position(at: complex) -> Position:
    return at.real, at.imag
