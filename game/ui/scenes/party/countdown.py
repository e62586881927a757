"""Three, two, one: the round stands still while each flame is pointed out by its badge."""

import math
from collections.abc import Sequence

import pygame

from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas, Position, ease_out
from game.ui.draw.seat_looks import SEAT_LOOKS, seat_badge
from game.ui.sound.effects import Effect
from game.ui.sound.speaker import Speaker

_BEATS = 3
_BEAT_SECONDS = 0.8
_BADGE_SIZE = 52
_REACH, _FAN_WIDTH = (
    84,
    104,
)  # from a flame to its badge, and between the badges of flames that stand together
_CLEAR_OF_TOP = 190
_DISC_RADIUS = 62


class Countdown:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._seconds = 0.0
        self._beats_sounded = 0

    @property
    def is_running(self) -> bool:
        return self._seconds < _BEATS * _BEAT_SECONDS

    @property
    def is_showing(self) -> bool:
        """Nothing is left of it once play begins, when it could hide a hunter."""
        return self._beats_sounded > 0 and self.is_running

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._beats_sounded <= min(_BEATS, self._seconds // _BEAT_SECONDS):
            self._beats_sounded += 1
            self._speaker.play(Effect.COUNT if self.is_running else Effect.GO)

    def draw(self, canvas: Canvas, flames: Sequence[Position], captions: Sequence[str], lively: bool) -> None:
        beat, into_beat = divmod(self._seconds / _BEAT_SECONDS, 1)
        badges = _badge_places(canvas, flames)
        for seat, (flame, badge) in enumerate(zip(flames, badges, strict=True)):
            _draw_pointer(canvas, seat, flame, badge, 1 - ease_out(into_beat) if lively else 0)
        for seat, (badge, caption) in enumerate(zip(badges, captions, strict=True)):
            _draw_badge(canvas, seat, badge, caption, is_above=badge[1] < flames[seat][1])
        at = _clearest_place(canvas, [*flames, *badges])
        disc = pygame.FRect(0, 0, 2 * _DISC_RADIUS, 2 * _DISC_RADIUS).move_to(center=at)
        canvas.glow(at, 2 * _DISC_RADIUS, theme.dimmed(theme.EMBER, 0.4))
        canvas.panel(disc, theme.PANEL, theme.GOLD, _DISC_RADIUS)
        canvas.text(str(_BEATS - int(beat)), at, theme.HUGE * 1.4, theme.GOLD, CENTRE, bold=True)


def _badge_places(canvas: Canvas, flames: Sequence[Position]) -> list[Position]:
    """Above each flame if there is room, and side by side for flames that stand together."""
    places = []
    for seat, flame in enumerate(flames):
        near = [other for other, at in enumerate(flames) if math.dist(at, flame) < _FAN_WIDTH]
        near.sort(key=lambda other: flames[other][0])
        half = len(near) * _FAN_WIDTH / 2
        middle = max(half, min(canvas.width - half, sum(flames[other][0] for other in near) / len(near)))
        heights = [flames[other][1] for other in near]
        y = min(heights) - _REACH if min(heights) > _CLEAR_OF_TOP else max(heights) + _REACH
        places.append((middle - half + (near.index(seat) + 0.5) * _FAN_WIDTH, y))
    return places


def _clearest_place(canvas: Canvas, taken: Sequence[Position]) -> Position:
    places = [(canvas.width / 2, canvas.height * share) for share in (0.5, 0.25, 0.75)]
    return max(places, key=lambda at: min(2.2 * _DISC_RADIUS, *(math.dist(at, each) for each in taken)))


def _draw_pointer(canvas: Canvas, seat: int, flame: Position, badge: Position, swell: float) -> None:
    colour, radius = SEAT_LOOKS[seat].colour, 26 + 16 * swell
    centre, end = (pygame.Vector2(at) * canvas.unit for at in (flame, badge))
    start = centre.move_towards(end, radius * canvas.unit)
    pygame.draw.line(canvas.surface, colour, start, end, max(1, canvas.pixels(4)))
    pygame.draw.aacircle(
        canvas.surface, colour, centre, max(2, canvas.pixels(radius)), max(1, canvas.pixels(3))
    )


def _draw_badge(canvas: Canvas, seat: int, at: Position, caption: str, is_above: bool) -> None:
    canvas.put(seat_badge(seat, canvas.pixels(_BADGE_SIZE)), at)
    plate = pygame.FRect(0, 0, canvas.text_width(caption, theme.TINY, bold=True) + 16, 24)
    plate.center = at[0], at[1] + (-40 if is_above else 40)
    canvas.panel(plate, theme.PANEL, SEAT_LOOKS[seat].colour, 12)
    canvas.text(caption, plate.center, theme.TINY, align=CENTRE, bold=True)
