"""Three, two, one: the round stands still while each flame is pointed out by its badge."""

import math
from collections.abc import Sequence

import pygame

from game.rules.level import Level
from game.rules.modes import Identity
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas, Position, ease_out
from game.ui.draw.seat_looks import SEAT_LOOKS, identity_in, seat_badge
from game.ui.sound.effects import Effect
from game.ui.sound.speaker import Speaker

_BEATS = 3
_BEAT_SECONDS = 0.8
_BADGE_SIZE = 52
_REACHES = 84, 140  # from a flame to its badge
_TURNS_DEGREES = 0, 180, -45, 45, -135, 135, -90, 90  # from straight up
_FLAME_CLEARANCE, _BADGE_CLEARANCE, _NUMBER_CLEARANCE = 80, 104, 136
_SIDE_MARGIN, _TOP_MARGIN = 52, 118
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

    def skip(self) -> None:
        self._seconds, self._beats_sounded = max(self._seconds, _BEATS * _BEAT_SECONDS), _BEATS + 1
        self._speaker.play(Effect.GO)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._beats_sounded <= min(_BEATS, self._seconds // _BEAT_SECONDS):
            self._beats_sounded += 1
            self._speaker.play(Effect.COUNT if self.is_running else Effect.GO)

    def draw(
        self, canvas: Canvas, level: Level, flames: Sequence[Position], captions: Sequence[str], lively: bool
    ) -> None:
        beat, into_beat = divmod(self._seconds / _BEAT_SECONDS, 1)
        badges, at = _lay_out((canvas.width, canvas.height), tuple(flames))
        for seat, (flame, badge) in enumerate(zip(flames, badges, strict=True)):
            _draw_pointer(
                canvas, identity_in(level, seat), flame, badge, 1 - ease_out(into_beat) if lively else 0
            )
        for seat, (badge, caption) in enumerate(zip(badges, captions, strict=True)):
            _draw_badge(canvas, identity_in(level, seat), badge, caption, is_above=badge[1] < flames[seat][1])
        disc = pygame.FRect(0, 0, 2 * _DISC_RADIUS, 2 * _DISC_RADIUS).move_to(center=at)
        canvas.glow(at, 2 * _DISC_RADIUS, theme.dimmed(theme.EMBER, 0.4))
        canvas.panel(disc, theme.PANEL, theme.GOLD, _DISC_RADIUS)
        canvas.text(str(_BEATS - int(beat)), at, theme.HUGE * 1.4, theme.GOLD, CENTRE, bold=True)


def _lay_out(size: Position, flames: tuple[Position, ...]) -> tuple[list[Position], Position]:
    """Each flame's badge and then the number go to the first of their places that is clear of the rest."""
    room = pygame.FRect((0, 0), size).inflate(-2 * _SIDE_MARGIN, -2 * _TOP_MARGIN)
    badges: list[Position] = []
    for x, y in flames:
        ways = [pygame.Vector2(0, -reach).rotate(turn) for reach in _REACHES for turn in _TURNS_DEGREES]
        places = [(x + way.x, y + way.y) for way in ways if room.collidepoint(x + way.x, y + way.y)]
        taken = [(at, _FLAME_CLEARANCE) for at in flames] + [(at, _BADGE_CLEARANCE) for at in badges]
        badges.append(_clearest(places or [room.center], taken))
    middles = [(size[0] * across, size[1] * down) for down in (0.5, 0.3, 0.7) for across in (0.5, 0.3, 0.7)]
    return badges, _clearest(middles, [(at, _NUMBER_CLEARANCE) for at in (*flames, *badges)])


def _clearest(places: list[Position], taken: Sequence[tuple[Position, float]]) -> Position:
    def clearance(place: Position) -> float:
        return min([1.0, *(math.dist(place, at) / wanted for at, wanted in taken)])

    return max(places, key=clearance)


def _draw_pointer(canvas: Canvas, identity: Identity, flame: Position, badge: Position, swell: float) -> None:
    colour, radius = SEAT_LOOKS[identity.colour].colour, 26 + 16 * swell
    centre, end = (pygame.Vector2(at) * canvas.unit for at in (flame, badge))
    start = centre.move_towards(end, radius * canvas.unit)
    line, pixels = max(1, canvas.pixels(3)), max(2, canvas.pixels(radius))
    pygame.draw.line(canvas.surface, colour, start, end, line + 1)
    pygame.draw.aacircle(canvas.surface, colour, centre, pixels, line)


def _draw_badge(canvas: Canvas, identity: Identity, at: Position, caption: str, is_above: bool) -> None:
    canvas.put(seat_badge(identity, canvas.pixels(_BADGE_SIZE)), at)
    plate = pygame.FRect(0, 0, canvas.text_width(caption, theme.SMALL, bold=True) + 20, 30)
    plate.center = at[0], at[1] + (-43 if is_above else 43)
    canvas.panel(plate, theme.PANEL, SEAT_LOOKS[identity.colour].colour, 12)
    canvas.text(caption, plate.center, theme.SMALL, align=CENTRE, bold=True)
