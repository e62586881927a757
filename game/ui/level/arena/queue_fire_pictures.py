"""The pictures of a burning queue. A heat runs from 0, a dull orange, to white-hot for a full queue."""

from pygame import BLEND_MULT, Surface, transform

from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import halo, radial, render_tile, tinted
from game.ui.draw.theme import Colour, css
from game.ui.level.arena.sleepers import bat
from game.ui.level.ground.svg_shapes import fill, placed
from game.ui.level.labels import outlined

HEATS, FLAME_FRAMES, TUMBLE_FRAMES = 5, 4, 8
_EMBER, _PALE = (226, 64, 20), (255, 214, 180)
_RAYS = 18


def ink(heat: int) -> Colour:
    return theme.mix(theme.FIRE, theme.WHITE, heat / (HEATS - 1))


def glow(cell: int, heat: int) -> Surface:
    """Light to add to the ground."""
    return halo(theme.dimmed(theme.FIRE, 0.13 + 0.012 * heat), cell * (8 + heat) // 4)


@cached
def flame(pixels: int, heat: int, frame: int) -> Surface:
    share, (lean, height) = heat / (HEATS - 1), ((-9, 1), (-2, 0.88), (9, 1), (3, 0.92))[frame]
    tongue = f"M0 0C-30 0-27-28-16-44l7 11Q-10-54 {lean}-76Q11-54 18-40C30-22 26 0 0 0z"
    layers = (
        (theme.mix(_EMBER, theme.FIRE, share), 1),
        (theme.mix(theme.FIRE, _PALE, share), 0.74),
        (theme.mix(_PALE, theme.WHITE, share), 0.34 + 0.2 * share),
    )
    return render_tile(
        "".join(placed(fill(tongue, css(each)), 50, 77, 0, size * height) for each, size in layers), pixels
    )


@cached
def tumbling(pixels: int, side: int, frame: int) -> Surface:
    left = 1 - frame / TUMBLE_FRAMES
    charred = tinted(bat(pixels, False, frame % 2 * 2).copy(), (255, 190, 90))
    image = transform.rotozoom(charred, -side * 55 * frame, 0.5 + 0.6 * left)
    image.set_alpha(round(255 * min(1.0, 2 * left)))
    return image


@cached
def total(words: str, pixels: int) -> Surface:
    """White-hot at the top, and orange at the foot."""
    image, ramp = outlined(words, pixels, theme.WHITE).copy(), Surface((1, 5))
    for y, colour in enumerate((theme.WHITE, theme.WHITE, _PALE, theme.FIRE, _EMBER)):
        ramp.set_at((0, y), colour)
    image.blit(transform.smoothscale(ramp, image.size), special_flags=BLEND_MULT)
    return image


@cached
def rays(pixels: int, strength: float) -> Surface:
    """Light to add behind the total."""
    turns = (360 * ray / _RAYS for ray in range(_RAYS))
    spokes = "".join(
        f'<path d="M50 50L46 0h8z" fill="#fff" transform="rotate({turn} 50 50)"/>' for turn in turns
    )
    light = radial(
        (
            (0, theme.dimmed(_PALE, strength)),
            (0.4, theme.dimmed(theme.FIRE, 0.7 * strength)),
            (1, theme.BLACK),
        ),
        pixels // 2,
    )
    light.blit(
        render_tile(f'<rect width="100" height="100" fill="#404040"/>{spokes}', light.width),
        special_flags=BLEND_MULT,
    )
    return light
