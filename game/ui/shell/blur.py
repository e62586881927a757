"""The dim, blurred picture behind an overlay, in two steps of about the same cost."""

from pygame import Surface, transform

from game.ui.draw.sprites import tinted

_SMALL_HEIGHT_PIXELS = 180  # blurring this and stretching it costs a hundredth of blurring at full size
_TINT = (120, 120, 132)


def shrunk(picture: Surface) -> Surface:
    width, height = picture.size
    small_height = min(height, _SMALL_HEIGHT_PIXELS)
    small_width = max(1, width * small_height // height)
    sampled = transform.scale(picture, (min(width, 2 * small_width), min(height, 2 * small_height)))
    return transform.smoothscale(sampled, (small_width, small_height))


def draw_blurred(surface: Surface, small: Surface) -> None:
    """Fills the surface that `small` was shrunk from."""
    if min(small.size) > 2:
        small = transform.box_blur(small, 1)
    transform.smoothscale(tinted(small, _TINT), surface.size, surface)
