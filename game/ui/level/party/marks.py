"""What a seat wears in the maze: its tag, the leader's crown, the Minotaur's sights, and an ember's call."""

from pygame import SRCALPHA, Surface

from game.rules.modes import Identity
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.seat_looks import SEAT_LOOKS, seat_badge, seat_look
from game.ui.draw.sprites import render_tile, sprite
from game.ui.level.actors.poses import rimmed
from game.ui.level.camera import Camera, Spot
from game.ui.level.frame import Frame
from game.ui.level.labels import label_pixels

_CALL_FRAMES = 8
_CALLS_PER_SECOND = 1.0
_CALL_CELLS = 3
_SIGHTS_SIZE = 2.2  # of the flame's sprite
_SIGHTS_FRAMES = 6
_SWAYS = (0, 8, 0, -8)  # degrees


def tag_pixels(camera: Camera) -> int:
    """Larger than other labels, to be read from a couch."""
    return label_pixels(camera) * 4 // 3


def draw_sights(frame: Frame, spot: Spot) -> None:
    frame.stamp(_sights(frame.body, int(frame.seconds * 12) % _SIGHTS_FRAMES), spot)


def draw_call(frame: Frame, seat: int, spot: Spot) -> None:
    """Rings spread from an ember. With motion reduced, one stands still."""
    spread = frame.seconds * _CALLS_PER_SECOND % 1 if frame.lively else 0.25
    frame.shine(theme.dimmed(seat_look(frame.level, seat).colour, 0.4), frame.cell, spot)
    frame.stamp(_call(seat_look(frame.level, seat).ink, frame.cell, int(spread * _CALL_FRAMES)), spot)


def draw_ember(frame: Frame, seat: int, spot: Spot) -> None:
    sway = _SWAYS[int(frame.now * 5) % len(_SWAYS)]
    pose = (("tip", f'transform="rotate({sway} 50 50)"'),)
    image = sprite("ember", frame.body, pose, seat_look(frame.level, seat).colour)
    frame.stamp(rimmed(image), spot)


@cached
def tag(identity: Identity, pixels: int, words: Surface | None, is_leader: bool) -> Surface:
    """The player's badge, or its bare shape and the words; then a crown for the leader."""
    look = SEAT_LOOKS[identity.colour]
    paint = f'fill="{theme.css(look.colour)}" stroke="{theme.css(theme.NIGHT)}" stroke-width="8"'
    shape = f"<g {paint}>{look.shape}</g>"
    parts = [render_tile(shape, pixels), words] if words else [rimmed(seat_badge(identity, pixels * 5 // 4))]
    parts += [sprite("crown", pixels * 5 // 4)] if is_leader else []
    size = max(part.height for part in parts)
    image, left = Surface((sum(part.width for part in parts), size), SRCALPHA), 0
    for part in parts:
        image.blit(part, (left, (size - part.height) // 2))
        left += part.width
    return image


@cached
def _sights(body: int, frame: int) -> Surface:
    turns = (90 * (tooth + frame / _SIGHTS_FRAMES) for tooth in range(4))
    teeth = "".join(f'<path d="M41 2h18L50 19z" transform="rotate({turn} 50 50)"/>' for turn in turns)
    paint = f'fill="{theme.css(theme.DANGER)}" stroke="{theme.css(theme.NIGHT)}" stroke-width="2.5"'
    return render_tile(f"<g {paint}>{teeth}</g>", round(body * _SIGHTS_SIZE))


@cached
def _call(colour: theme.Colour, cell: int, frame: int) -> Surface:
    spread = frame / _CALL_FRAMES
    paint = f'fill="none" stroke="{theme.css(colour)}" stroke-opacity="{1 - spread**2}"'
    ring = f'<circle cx="50" cy="50" r="{20 + 30 * spread}" stroke-width="3.5" {paint}/>'
    return render_tile(ring, cell * _CALL_CELLS)
