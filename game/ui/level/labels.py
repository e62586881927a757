"""Words and numbers that stand in the maze, and the boxes on the screen that they must keep clear of."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import product
from math import dist

from pygame import SRCALPHA, Rect, Surface, Vector2, transform

from game.rules.loot import Loot
from game.ui.draw import text, theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import ease_out
from game.ui.draw.theme import Colour
from game.ui.level.camera import Camera, Spot, spot_of
from game.ui.level.frame import Frame

SMALLEST_PIXELS = 15
POP_SECONDS = 0.22

_ROUND_RIM = [Vector2(1, 0).rotate(degrees) for degrees in range(0, 360, 30)]
_BODY_SHARE, _BOSS_SHARE = 0.9, 1.5  # of an actor's sprite
_TAG_OFFSETS = 0.42, 0.75, 1.1  # of it, up or down and to the side; the further ones only to clear something


def label_pixels(camera: Camera) -> int:
    """Larger in a large cell, but not in proportion: the maze matters more."""
    pixels = max(SMALLEST_PIXELS, min(camera.cell * 42 // 100, camera.viewport.height // 32))
    return round(pixels * text.LARGER) if text.is_larger() else pixels


@cached
def outlined(words: str, pixels: int, colour: Colour) -> Surface:
    """A dark outline keeps words readable over any wall."""
    rim = max(1, round(pixels / 11))
    ink, shadow = (text.render_line(words, pixels, each, True) for each in (colour, theme.NIGHT))
    image = Surface((ink.width + 2 * rim, ink.height + 2 * rim), SRCALPHA)
    image.fblits([(shadow, (rim + round(x * rim), rim + round(y * rim))) for x, y in _ROUND_RIM])
    image.blit(ink, (rim, rim))
    return image


def in_a_row(images: Sequence[Surface], gap: int) -> Surface:
    width = sum(image.width + gap for image in images) - gap
    row, left = Surface((width, max(image.height for image in images)), SRCALPHA), 0
    for image in images:
        row.blit(image, (left, (row.height - image.height) // 2))
        left += image.width + gap
    return row


def scaled(image: Surface, share: float) -> Surface:
    return image if share == 1 else transform.smoothscale_by(image, share)


def popped(frame: Frame, image: Surface, age: float, growth: float) -> Surface:
    """It appears larger by `growth`, and settles."""
    return scaled(image, 1 + growth * (1 - ease_out(age / POP_SECONDS)) * frame.lively)


def room_beside(frame: Frame, size: tuple[int, int], spot: Spot, clear_cells: float, is_below: bool) -> Rect:
    """A box above or below the spot, and always in view. It stands beyond the labels so far, if it can."""
    (x, y), view, box = frame.camera.to_screen(spot), frame.camera.viewport, Rect((0, 0), size)
    clear, places = round(clear_cells * frame.cell), []
    for goes_down in is_below, not is_below:
        box = box.move_to(midtop=(x, y + clear)) if goes_down else box.move_to(midbottom=(x, y - clear))
        box.clamp_ip(view.inflate(-frame.cell // 2, 0))
        while (hit := box.collidelist(frame.labels)) >= 0:
            box.top = frame.labels[hit].bottom if goes_down else frame.labels[hit].top - box.height
        if view.contains(box):
            return box
        places.append(box)
    return places[0].clamp(view)


def put_label(frame: Frame, image: Surface, spot: Spot, above_cells: float) -> Rect:
    """The label's foot is `above_cells` above the spot. Where the view ends, it goes below.

    It keeps clear of the labels drawn so far in this frame, and joins them.
    """
    camera, others = frame.camera, frame.labels
    (x, y), clear = camera.to_screen(spot), round(above_cells * camera.cell)
    box = image.get_rect(midbottom=(x, y - clear))
    is_in_view = camera.viewport.collidepoint(x, y)
    if is_in_view:
        box.left = box.clamp(camera.viewport.inflate(-camera.cell // 2, 0)).left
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


def put_tag(frame: Frame, image: Surface, flame: Spot) -> None:
    """On a diagonal of the flame, off its way and its train.

    Rather than hide anything, or stand nearer to another flame, it is left out.
    """
    (x, y), (width, height), level = frame.camera.to_screen(flame), image.size, frame.level
    goals: list[Spot] = [*level.lantern_numbers, *frame.state.lying(Loot.KEY)]
    if level.rules.has_exit:
        goals.append(level.exit)
    if frame.state.queen:
        goals.append(spot_of(frame.state.queen.runner.at))
    others = [spot for spot in frame.flames if spot != flame]
    taken = [*frame.labels, *boxes_round(frame, (*goals, *others)), *hunter_boxes(frame)]
    for offset in _TAG_OFFSETS:
        clear = round(frame.body * offset)
        for top, left in product((y - clear - height, y + clear), (x + clear, x - clear - width)):
            box = Rect(left, top, width, height)
            nearest = min((x, y), *map(frame.camera.to_screen, frame.flames), key=partial(dist, box.center))
            if nearest == (x, y) and frame.camera.viewport.contains(box) and box.collidelist(taken) < 0:
                frame.labels.append(frame.surface.blit(image, box))
                return


def boxes_round(frame: Frame, spots: Iterable[Spot], share: float = _BODY_SHARE) -> list[Rect]:
    box = Rect(0, 0, frame.body * share, frame.body * share)
    return [box.move_to(center=frame.camera.to_screen(spot)) for spot in spots]


def hunter_boxes(frame: Frame) -> list[Rect]:
    """A burnt hunter's box is that of the mark where it will come back."""
    bosses = (
        spot for each, spot in zip(frame.state.hunters, frame.hunters, strict=True) if each.kind.is_boss
    )
    return boxes_round(frame, frame.hunters) + boxes_round(frame, bosses, _BOSS_SHARE)
