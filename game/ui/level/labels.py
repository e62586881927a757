"""Words and numbers that stand in the maze, and the boxes that they must keep clear of.

Those boxes are in pixels from the centre of cell (0, 0).
"""

from itertools import product

from pygame import SRCALPHA, Rect, Surface

from game.rules.state import State
from game.ui.draw import text, theme
from game.ui.draw.cache import cached
from game.ui.draw.theme import Colour
from game.ui.level.camera import Camera, Spot, spot_of
from game.ui.level.frame import Frame

_SMALLEST_PIXELS = 15

_BODY_CELLS, _BOSS_CELLS = 0.78, 1.3  # across, without the thin rim of a sprite


def label_pixels(camera: Camera) -> int:
    """Larger in a large cell, but not in proportion: the maze matters more."""
    return max(_SMALLEST_PIXELS, min(camera.cell * 42 // 100, camera.viewport.height // 32))


@cached
def outlined(words: str, pixels: int, colour: Colour) -> Surface:
    """A dark outline keeps words readable over any wall."""
    face, rim = text.font(pixels, True), max(1, round(pixels / 11))
    words = text.spaced(words, pixels)
    ink, shadow = face.render(words, True, colour), face.render(words, True, theme.NIGHT)
    image = Surface((ink.width + 2 * rim, ink.height + 2 * rim), SRCALPHA)
    image.fblits([(shadow, (x * rim, y * rim)) for x in range(3) for y in range(3)])
    image.blit(ink, (rim, rim))
    return image


def put_label(frame: Frame, image: Surface, spot: Spot, above_cells: float) -> Rect:
    """The label's foot is `above_cells` above the spot. Where the view ends, it goes below.

    It keeps clear of the labels drawn so far in this frame, and joins them.
    """
    camera, others = frame.camera, frame.labels
    (x, y), clear = camera.to_screen(spot), round(above_cells * camera.cell)
    box = image.get_rect(midbottom=(x, y - clear))
    is_in_view = camera.viewport.collidepoint(x, y)
    if is_in_view:
        box.left = box.clamp(camera.viewport).left
    while (hit := box.collidelist(others)) >= 0:
        box.bottom = others[hit].top
    if box.centery < camera.viewport.top:
        box.top = y + clear
    if is_in_view:
        box.clamp_ip(camera.viewport)
    while (hit := box.collidelist(others)) >= 0:
        box.top = others[hit].bottom
    frame.surface.blit(image, box)
    others.append(box)
    return box


def diagonals(at: tuple[int, int], size: tuple[int, int], clear: int) -> list[Rect]:
    """The four places for a tag beside a flame, which cover neither the way ahead nor the train behind."""
    (x, y), (width, height) = at, size
    corners = product((y - clear - height, y + clear), (x + clear, x - clear - width))
    return [Rect(left, top, width, height) for top, left in corners]


def box_round(spot: Spot, cell: int, cells: float = _BODY_CELLS) -> Rect:
    side = cell * cells
    return Rect(spot[1] * cell - side / 2, spot[0] * cell - side / 2, side, side)


def hunter_boxes(state: State, cell: int) -> list[Rect]:
    """A burnt hunter's box is that of the mark where it will come back."""
    return [
        box_round(spot_of(each.at), cell, _BOSS_CELLS if each.kind.is_boss else _BODY_CELLS)
        for each in state.hunters
    ]
