"""The dim, blurred picture behind an overlay, in two steps of about the same cost.

It works in surfaces that it keeps, as touching fresh memory would take several times as long as the work.
"""

from functools import lru_cache

from pygame import Surface, transform

from game.ui.draw.sprites import tinted

_SMALL_HEIGHT_PIXELS = 180  # blurring this and stretching it costs a hundredth of blurring at full size
_TINT = (120, 120, 132)


def shrunk(picture: Surface) -> Surface:
    """The result lasts until the next call."""
    (width, height), masks = picture.size, picture.get_masks()
    small_height = min(height, _SMALL_HEIGHT_PIXELS)
    small_width = max(1, width * small_height // height)
    size = min(width, 2 * small_width), min(height, 2 * small_height)
    sampled = transform.scale(picture, size, _kept("sampled", size, masks))
    return _smoothly_into(_kept("small", (small_width, small_height), masks), sampled)


def draw_blurred(surface: Surface, small: Surface) -> None:
    """Fills the surface that `small` was shrunk from."""
    if min(small.size) > 2:
        small = transform.box_blur(small, 1)
    _smoothly_into(surface, tinted(small, _TINT))


def _smoothly_into(target: Surface, source: Surface) -> Surface:
    """One way at a time, or pygame would make its own picture in between."""
    between = _kept("between", (target.width, source.height), source.get_masks())
    transform.smoothscale(source, between.size, between)
    return transform.smoothscale(between, target.size, target)


@lru_cache(4)
def _kept(purpose: str, size: tuple[int, int], masks: tuple[int, int, int, int]) -> Surface:
    return Surface(size, 0, 32, masks)
