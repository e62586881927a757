"""The dim, blurred picture behind an overlay."""

from pygame import Surface, transform

from game.ui.draw.sprites import tinted

_SMALL_HEIGHT_PIXELS = 180  # blurring this and stretching it costs a hundredth of blurring at full size
_TINT = (120, 120, 132)


def blur(picture: Surface, result: Surface) -> None:
    """Spoils `picture`. Fresh memory is slow, so the larger steps borrow a corner of these two."""
    width, height = picture.size
    small_height = min(height, _SMALL_HEIGHT_PIXELS)
    small_width = max(1, width * small_height // height)
    sampled = result.subsurface(0, 0, min(width, 2 * small_width), min(height, 2 * small_height))
    transform.scale(picture, sampled.size, sampled)
    small = transform.smoothscale(sampled, (small_width, small_height))
    if min(small.size) > 2:
        small = transform.box_blur(small, 1)
    wide = picture.subsurface(0, 0, width, small_height)
    transform.smoothscale(tinted(small, _TINT), wide.size, wide)
    transform.smoothscale(wide, result.size, result)
