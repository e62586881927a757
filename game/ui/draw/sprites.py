"""SVG sprites, drawn at the size they are shown, and the soft light that surrounds them."""

import io
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise

import pygame
from pygame import Surface

from game.ui.draw.theme import WHITE, Colour, css, dimmed
from game.ui.draw.warming import breakable

Pose = tuple[tuple[str, str], ...]
"""Pairs of a group's id in the SVG and attributes to give it, such as a transform."""

Stops = tuple[tuple[float, Colour], ...]
"""A gradient: pairs of a fraction of the radius and the colour there."""

_SQUARE = 'viewBox="0 0 100 100"'
_BAND_AREA_PIXELS, _MOST_BANDS = 30_000, 10
_RADIAL_SOURCE_PIXELS = 64
_HALO_SHOWN = 0.86  # of its radius, past which it is too faint to see
_TINT_ROWS = 32
_HALO_STOPS = tuple((tenth / 10, dimmed(WHITE, (1 - (tenth / 10) ** 2) ** 3)) for tenth in range(11))


@breakable
def render_svg(svg: str, width: int, height: int) -> Surface:
    return pygame.image.load_sized_svg(
        io.BytesIO(svg.encode()), (max(1, width), max(1, height))
    ).convert_alpha()


def render_tile(content: str, pixels: int) -> Surface:
    """Renders SVG elements whose coordinates run from 0 to 100 on both axes."""
    return render_svg(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{content}</svg>', pixels, pixels
    )


@lru_cache(384)
def sprite(name: str, pixels: int, pose: Pose = (), colour: Colour | None = None) -> Surface:
    """Fits a square of that many pixels. `colour` fills the parts that the SVG leaves to `currentColor`."""
    return render_sprite(name, pixels, pose, colour)


# A level's runners have up to 750 poses, and the next level's are rendered while it is played.
@lru_cache(1536)
def retouched(name: str, pixels: int, pose: Pose, retouch: Callable[[Surface], Surface]) -> Surface:
    """Only the result is kept, and apart from the other sprites, which so many would push out."""
    return retouch(render_sprite(name, pixels, pose))


def render_sprite(name: str, pixels: int, pose: Pose, colour: Colour | None = None) -> Surface:
    """Not kept."""
    svg = _source(name)
    for group, attributes in pose:
        svg = svg.replace(f'id="{group}" display="none"', f'id="{group}"').replace(
            f'id="{group}"', attributes
        )
    if colour:
        svg = svg.replace("currentColor", css(colour))
    if (count := min(_MOST_BANDS, pixels**2 // _BAND_AREA_PIXELS + 1)) > 1 and _SQUARE in svg:
        return _render_in_bands(svg, pixels, count)
    return render_svg(svg, pixels, pixels)


def _render_in_bands(svg: str, pixels: int, count: int) -> Surface:
    """So that a rehearsal can break off between them."""
    tops = [pixels * band // count for band in range(count + 1)]
    bands = [(_band(svg, pixels, top, bottom), (0, top)) for top, bottom in pairwise(tops)]
    whole = Surface((pixels, pixels), pygame.SRCALPHA)
    whole.fblits(bands, pygame.BLEND_RGBA_MAX)
    return whole


@lru_cache(2 * _MOST_BANDS)
def _band(svg: str, pixels: int, top: int, bottom: int) -> Surface:
    height = bottom - top
    view = f'width="{pixels}" height="{height}" viewBox="0 {100 * top / pixels} 100 {100 * height / pixels}"'
    return render_svg(svg.replace(_SQUARE, view, 1), pixels, height)


def turned(degrees: float) -> Pose:
    return (("body", f'transform="rotate({degrees:.0f} 50 50)"'),)


@lru_cache(256)
@breakable
def halo(colour: Colour, radius: int) -> Surface:
    """A pool of light, to be added with BLEND_ADD."""
    return tinted(radial(_HALO_STOPS, radius), colour)


def halo_rows(colour: Colour, radius: int, rows: range) -> Surface:
    """Those rows of a halo that would be slow to make whole."""
    small, side = _small_radial(_HALO_STOPS), 2 * max(1, radius)
    tall = pygame.transform.smoothscale(small, (small.width, side))
    part = tall.subsurface(0, rows.start, small.width, len(rows))
    return pygame.transform.smoothscale(tinted(part, colour), (side, len(rows)))


def trimmed(light: Surface) -> Surface:
    """A halo without its faintest margin, which is a quarter of its pixels."""
    spare = (2 * int(side * (1 - _HALO_SHOWN) / 2) for side in light.size)
    return light.subsurface(light.get_rect().inflate(*(-pixels for pixels in spare)))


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


def cropped(image: Surface) -> tuple[Surface, int, int]:
    """Without its clear margins, and with the offset of its new corner from its old middle."""
    ink = image.get_bounding_rect()
    return image.subsurface(ink).copy(), ink.left - image.width // 2, ink.top - image.height // 2


def forget_sizes() -> None:
    """Call when the window is resized, to free the images of the old size."""
    for cached in (sprite, retouched, halo):
        cached.cache_clear()


@cache
def _source(name: str) -> str:
    return (files("labyrun_assets") / "sprites" / f"{name}.svg").read_text(encoding="utf-8")


@cache
def _small_radial(stops: Stops) -> Surface:
    gradient = "".join(f'<stop offset="{share}" stop-color="{css(colour)}"/>' for share, colour in stops)
    light = f'<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="49">{gradient}'
    square = '</radialGradient><rect width="100" height="100" fill="url(#light)"/>'
    return opaque(render_tile(light + square, _RADIAL_SOURCE_PIXELS))
