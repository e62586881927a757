"""The pictures of a renewal. Each lies along a row, or with `is_upright` along a column."""

from pygame import SRCALPHA, Surface, transform

from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_svg, tinted
from game.ui.draw.theme import Colour, Theme
from game.ui.level.ground.thin_walls.tiles import tiles_for

STAGES = 6
_BEAM_CELLS = (1.5, 0.5)
_BEAM_STROKES = ((49, 0.1), (39, 0.14), (29, 0.2), (18, 0.4), (8, 1.0))  # width and opacity
_COOLING = ((255, 250, 226), (255, 208, 96), (236, 136, 30), (176, 72, 12), (110, 34, 8), (52, 12, 4))


@cached
def cut(cell: int, is_upright: bool, stage: int) -> Surface:
    """Light to add, from one cell's centre to the next: white hot, then cooling like a poker."""
    return _turned(_beam(cell, _COOLING[stage]), is_upright)


@cached
def slam(look: Theme, cell: int, is_upright: bool, stage: int) -> Surface:
    """Light to add to a wall that has just risen."""
    return _turned(_beam(cell, theme.dimmed(look.edge, 0.9 * (1 - stage / STAGES))), is_upright)


@cached
def sinking(look: Theme, cell: int, is_upright: bool, stage: int) -> Surface:
    """It is already passable, so even its first stage is thinner and fainter than a wall."""
    left = 1 - (stage + 1) / (STAGES + 1)
    wall = _wall(look, cell, 0.5 + left / 2, left)
    wall.set_alpha(round(60 + 170 * left))
    return _turned(wall, is_upright)


@cached
def warning(look: Theme, cell: int, is_upright: bool, stage: int) -> Surface:
    """Dashes where a wall will stand. In the last stages its top comes up between them."""
    height, grown = max(2, cell * 3 // 10), stage / (STAGES - 1)
    paint = (
        f'stroke="{theme.css(warning_colour(look))}" stroke-width="{5 + 3 * grown}" stroke-dasharray="16 10"'
    )
    dashes = f'<path d="M3 15H97" {paint} stroke-opacity="{0.55 + 0.45 * grown}"/>'
    picture = Surface((cell, height), SRCALPHA)
    if grown > 0.5:
        wall = _wall(look, cell, 0.9, grown - 0.3)
        wall.set_alpha(round(190 * grown))
        picture.blit(wall, wall.get_rect(center=picture.get_rect().center))
    picture.blit(render_svg(f'<svg viewBox="0 0 100 30">{dashes}</svg>', cell, height))
    return _turned(picture, is_upright)


def warning_colour(look: Theme) -> Colour:
    return theme.mix(look.edge, theme.WHITE, 0.5)


def _wall(look: Theme, cell: int, length_share: float, width_share: float) -> Surface:
    pieces = tiles_for(look, cell).pieces
    size = max(1, round(cell * length_share)), max(1, round(pieces.band * width_share))
    return transform.smoothscale(pieces.across.subsurface(0, 0, cell, pieces.band), size)


def _beam(cell: int, colour: Colour) -> Surface:
    width, height = (max(1, round(cell * share)) for share in _BEAM_CELLS)
    strokes = "".join(
        f'<path d="M25 25H125" stroke-width="{stroke}" stroke-opacity="{opacity}"/>'
        for stroke, opacity in _BEAM_STROKES
    )
    svg = f'<svg viewBox="0 0 150 50"><g stroke="#fff" stroke-linecap="round">{strokes}</g></svg>'
    light = Surface((width, height))
    light.blit(render_svg(svg, width, height))
    return tinted(light, colour)


def _turned(picture: Surface, is_upright: bool) -> Surface:
    return transform.rotate(picture, 90) if is_upright else picture
