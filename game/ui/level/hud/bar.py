"""The slim band along the top of a level. It sets out the readings of the fields that the goal asks for."""

from pygame import FRect, Surface

from game.ui.draw import text, theme
from game.ui.draw.canvas import LEFT, Canvas
from game.ui.draw.seat_looks import seat_badge
from game.ui.draw.sprites import sprite
from game.ui.level.hud.arena_fields import for_rivals
from game.ui.level.hud.fields import Facts, Reading
from game.ui.level.hud.goals import goal_look

HEIGHT = 44
VALUE_SIZE, LABEL_SIZE = 24, 13
_NAME_SIZE = 15  # of a player, in place of a label
_WIDEST_FIELD, _MARGIN, _GAP = 220, 8, 7
_SPRITE_SIZE, _WIDEST_SPRITES = 30, 100
_BAR_WIDTH = 52
_LABEL_Y, _NOTE_Y = 13, 33


def readings(facts: Facts) -> list[Reading]:
    """At most five, in every mode."""
    level = facts.level
    fields = (
        for_rivals(level.party.rivals) if level.party and level.rules.has_rivals else goal_look(level).fields
    )
    return [reading for field in fields if (reading := field(facts))]


class Hud:
    """Drawing every field would take a tenth of a frame, so each is drawn only when its reading changes."""

    def __init__(self, fill: theme.Colour, canvas: Canvas) -> None:
        self._fill = fill
        self._band = Canvas(Surface((canvas.surface.width, max(1, canvas.pixels(HEIGHT)))), canvas.unit)
        self._band.surface.fill(fill)
        self._shown: list[Reading] = []

    def draw(self, surface: Surface, facts: Facts) -> None:
        band, now = self._band, readings(facts)
        if len(now) != len(self._shown):
            band.surface.fill(self._fill)
        for place, reading in enumerate(now):
            if len(now) != len(self._shown) or reading != self._shown[place]:
                box = self._box(place, len(now))
                band.surface.set_clip(band.to_pixels(box))
                band.surface.fill(self._fill)
                _draw_reading(band, box, reading)
                band.surface.set_clip(None)
        self._shown = now
        surface.blit(band.surface)

    def score_at(self, seat: int) -> tuple[int, int]:
        """The pixel where that seat's score was last drawn, or else the middle of the band."""
        for place, reading in enumerate(self._shown):
            if seat in reading.scorers:
                return self._band.to_pixels(self._box(place, len(self._shown))).center
        return self._band.surface.get_rect().center

    def _box(self, place: int, count: int) -> FRect:
        width = min(_WIDEST_FIELD, (self._band.width - 2 * _MARGIN) / count)
        return FRect(self._band.width / 2 + width * (place - count / 2), 0, width, HEIGHT)


def _draw_reading(band: Canvas, box: FRect, reading: Reading) -> None:
    """In the middle of its box. The words shrink to the room that the figures leave."""
    size = band.pixels(min(_SPRITE_SIZE, _WIDEST_SPRITES / max(1, len(reading.sprites))))
    images = [seat_badge(each, size) for each in reading.badges]
    images += [sprite(name, size) for name in reading.sprites]
    value = text.render_digits(reading.value or " ", band.pixels(VALUE_SIZE), reading.colour)
    most = band.pixels(box.width - 2 * _GAP) - sum(image.width for image in images)
    if value.width > most > 0:
        value = text.render_digits(
            reading.value, band.pixels(VALUE_SIZE) * most // value.width, reading.colour
        )
    taken = sum(image.width for image in (*images, value)) / band.unit + _GAP * bool(reading.value) * 2
    if reading.scorers and box.width - taken - _GAP < _BAR_WIDTH:  # a huge score needs no label
        reading = reading._replace(label="", note="")
    room = max(_BAR_WIDTH / 2, box.width - taken - _GAP - 2 * _MARGIN * bool(reading.badges))
    label_size, ink = (_NAME_SIZE, theme.INK) if reading.badges else (LABEL_SIZE, theme.QUIET)
    label = band.line(reading.label, label_size, ink, bold=True, max_width=room)
    note = band.line(reading.note, LABEL_SIZE, theme.QUIET, max_width=room)
    words_width = max(
        label.width / band.unit, note.width / band.unit, _BAR_WIDTH * (reading.share is not None)
    )
    x = box.centerx - (taken + words_width) / 2
    if reading.plate:
        band.panel(box.inflate(-2 * _MARGIN, -6), reading.plate, None, 10)
    for image in images:
        x += band.put(image, (x, box.centery), LEFT)
    x += _GAP * bool(reading.value)
    x += band.put(value, (x, box.centery), LEFT) + _GAP * bool(reading.value)
    band.put(label, (x, _LABEL_Y if reading.note or reading.share is not None else box.centery + 2), LEFT)
    band.put(note, (x, _NOTE_Y), LEFT)
    if reading.share is not None:
        band.bar(FRect(x, _NOTE_Y - 4, _BAR_WIDTH, 7), reading.share, reading.colour)
