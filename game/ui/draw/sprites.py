"""SVG sprites, drawn at the size they are shown, and the soft light that surrounds them."""

import io
from functools import cache
from importlib.resources import files

import pygame
from pygame import Surface

from game.ui.draw.cache import cached
from game.ui.draw.theme import WHITE, Colour, css, dimmed

Pose = tuple[tuple[str, str], ...]
"""Pairs of a group's id in the SVG and attributes to give it, such as a transform."""

Stops = tuple[tuple[float, Colour], ...]
"""A gradient: pairs of a fraction of the radius and the colour there."""

Blit = tuple[Surface, tuple[float, float]]
"""A picture, and where its corner goes."""

_RADIAL_SOURCE_PIXELS = 64
_TINT_ROWS = 32
_HALO_STOPS = tuple((tenth / 10, dimmed(WHITE, (1 - (tenth / 10) ** 2) ** 3)) for tenth in range(11))


def render_svg(svg: str, width: int, height: int) -> Surface:
    return pygame.image.load_sized_svg(
        io.BytesIO(svg.encode()), (max(1, width), max(1, height))
    ).convert_alpha()


def render_tile(content: str, pixels: int) -> Surface:
    """Renders SVG elements whose coordinates run from 0 to 100 on both axes."""
    return render_svg(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{content}</svg>', pixels, pixels
    )


@cached
def sprite(name: str, pixels: int, pose: Pose = (), colour: Colour | None = None) -> Surface:
    """Fits a square of that many pixels. `colour` fills the parts that the SVG leaves to `currentColor`."""
    svg = _source(name)
    for group, attributes in pose:
        svg = svg.replace(f'id="{group}" display="none"', f'id="{group}"').replace(
            f'id="{group}"', attributes
        )
    if colour:
        svg = svg.replace("currentColor", css(colour))
    return render_svg(svg, pixels, pixels)


def turned(degrees: float) -> Pose:
    return (("body", f'transform="rotate({degrees:.0f} 50 50)"'),)


@cached
def halo(colour: Colour, radius: int) -> Surface:
    """A pool of light, to be added with BLEND_ADD."""
    return tinted(radial(_HALO_STOPS, radius), colour)


def radial(stops: Stops, radius: int) -> Surface:
    """An opaque round gradient. It is drawn small and stretched, which is much quicker and looks the same."""
    return pygame.transform.smoothscale(_small_radial(stops), (2 * max(1, radius),) * 2)


def opaque(image: Surface) -> Surface:
    """A copy of 32 bits a pixel. A bare `convert` follows the display, and 16 cannot be smoothly scaled."""
    return image.convert(Surface((1, 1), 0, 32))


def tinted(surface: Surface, colour: Colour) -> Surface:
    """Multiply in place. A blit does this many times faster than `fill` with the same flag."""
    tint = Surface((surface.width, _TINT_ROWS), 0, surface)
    tint.fill(colour)
    surface.fblits([(tint, (0, top)) for top in range(0, surface.height, _TINT_ROWS)], pygame.BLEND_MULT)
    return surface


def cropped(image: Surface) -> Surface:
    """Without its clear margins, as far as they can go while its middle stays where it is."""
    ink, whole = image.get_bounding_rect(), image.get_rect()
    across, down = min(ink.left, whole.right - ink.right), min(ink.top, whole.bottom - ink.bottom)
    return image.subsurface(whole.inflate(-2 * across, -2 * down)).copy()


@cache
def _source(name: str) -> str:
    return (files("labyrun_assets") / "sprites" / f"{name}.svg").read_text(encoding="utf-8")


@cache
def _small_radial(stops: Stops) -> Surface:
    gradient = "".join(f'<stop offset="{share}" stop-color="{css(colour)}"/>' for share, colour in stops)
    light = f'<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="49">{gradient}'
    square = '</radialGradient><rect width="100" height="100" fill="url(#light)"/>'
    return opaque(render_tile(light + square, _RADIAL_SOURCE_PIXELS))


def stamp(surface: Surface, image: Surface, at: tuple[int, int], blend: int = 0) -> None:
    """Centred on `at`."""
    surface.blit(image, (at[0] - image.width // 2, at[1] - image.height // 2), None, blend)


def shine(surface: Surface, colour: Colour, radius: int, at: tuple[int, int]) -> None:
    stamp(surface, halo(colour, radius), at, pygame.BLEND_ADD)
