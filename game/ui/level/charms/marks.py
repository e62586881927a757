"""Draws what a charm's `marks` ask for: moths in the train, lanterns, and a tag beside the flame."""

import math
from collections.abc import Sequence

from pygame import Surface

from game.rules.charm import Charm, Family, Marks
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile, sprite
from game.ui.draw.theme import Colour, css
from game.ui.level.camera import Spot
from game.ui.level.frame import Frame
from game.ui.level.labels import in_a_row, label_pixels, outlined
from game.ui.widgets.charms import charm_colour, charm_icon

_FLICKER_FRAMES = 4
_RING_FRAMES, _RING_DASHES = 5, 10


def mark_moths(frame: Frame, charm: Charm, marks: Marks, train: Sequence[Spot]) -> None:
    """A blaze's charm sets them alight. Otherwise single moths are pearls, and a run of them is ringed."""
    spots, pixels = (
        [train[place] for place in marks.moths if place < len(train)],
        frame.cell * frame.sizes.loot,
    )
    if charm.family is Family.BLAZE:
        beat = int(frame.seconds * 14)
        images = [_fire(round(pixels), (beat + place) % _FLICKER_FRAMES) for place in range(len(spots))]
    else:
        draw, share = (_pearl, 0.54) if marks.moths.step > 1 else (_hoop, 0.7)
        images = [draw(round(pixels * share), charm_colour(charm))] * len(spots)
    frame.camera.stamp_all(frame.surface, zip(images, spots, strict=True))


def mark_cells(frame: Frame, charm: Charm, marks: Marks, place: int) -> None:
    """A turning ring, with the icon on it. Charms that mark the same cell each have their own `place`."""
    size, angle = frame.sizes.goal, 0.6 + 0.9 * place
    ring = _ring(round(frame.cell * size * 1.3), charm_colour(charm), int(frame.seconds * 8) % _RING_FRAMES)
    icon = charm_icon(charm, label_pixels(frame.camera) * 4 // 3)
    for row, col in frame.camera.in_view(marks.cells):
        frame.stamp(ring, (row, col))
        frame.stamp(icon, (row - 0.62 * size * math.cos(angle), col + 0.62 * size * math.sin(angle)))


@cached
def tag(numbers: tuple[tuple[Charm, int], ...], pixels: int) -> Surface:
    """The icon of each charm that is ready, and what it has saved up, if anything."""
    parts = []
    for charm, number in numbers:
        parts.append(charm_icon(charm, pixels * 5 // 4))
        if number:
            parts.append(outlined(str(number), pixels * 9 // 10, charm_colour(charm)))
    return in_a_row(parts, 1)


@cached
def _fire(pixels: int, frame: int) -> Surface:
    lean = 12 * math.sin(math.tau * frame / _FLICKER_FRAMES)
    outer = f"M{50 + lean:.0f} 0Q56 24 70 36A26 27 0 1 1 28 42Q44 26 {50 + lean:.0f} 0z"
    image = render_tile(f'<path d="{outer}" fill="{css(theme.FIRE)}"/>', pixels)
    moth = sprite("moth", pixels * 2 // 5, (), theme.WHITE)
    image.blit(moth, moth.get_rect(center=(pixels // 2, pixels * 55 // 100)))
    return image


@cached
def _pearl(pixels: int, colour: Colour) -> Surface:
    return render_tile(
        '<radialGradient id="sheen" gradientUnits="userSpaceOnUse" cx="38" cy="36" r="58">'
        f'<stop offset=".3" stop-color="#fff"/><stop offset="1" stop-color="{css(colour)}"/></radialGradient>'
        f'<circle cx="50" cy="50" r="42" fill="url(#sheen)" stroke="{css(theme.NIGHT)}" stroke-width="5"/>',
        pixels,
    )


@cached
def _hoop(pixels: int, colour: Colour) -> Surface:
    paint = f'fill="none" stroke="{css(colour)}" stroke-width="6"'
    return render_tile(f'<circle cx="50" cy="50" r="45" {paint}/>', pixels)


@cached
def _ring(pixels: int, colour: Colour, frame: int) -> Surface:
    dash = math.pi * 46 / _RING_DASHES
    paint = f'fill="none" stroke="{css(colour)}" stroke-width="3" stroke-dasharray="{dash:.2f} {dash:.2f}"'
    turn = 360 / _RING_DASHES * frame / _RING_FRAMES
    return render_tile(f'<circle cx="50" cy="50" r="46" {paint} transform="rotate({turn} 50 50)"/>', pixels)
