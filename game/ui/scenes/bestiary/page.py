"""Draws one foe's page: its portrait, its words and the player's record against it."""

from pygame import BLEND_RGB_MAX, FRect, Surface

from game.campaigns.catalogue import DESCENT
from game.campaigns.names import zone_name
from game.language import _
from game.storage.encounters import Record
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import RIGHT, Canvas
from game.ui.draw.sprites import sprite, tinted
from game.ui.draw.text import clock_text, score_text
from game.ui.level.actors.poses import Mood, actor
from game.ui.scenes.bestiary.foes import Foe

_SILHOUETTE = (40, 50, 88)
_ROW_HEIGHT = 38


@cached
def silhouette(name: str, pixels: int) -> Surface:
    shape = tinted(sprite(name, pixels).copy(), theme.BLACK)
    shape.fill(_SILHOUETTE, special_flags=BLEND_RGB_MAX)
    return shape


def draw_portrait(canvas: Canvas, box: FRect, foe: Foe, is_met: bool, seconds: float) -> None:
    """In place of a live maze: for a boss, and for any foe that has not been met."""
    pixels = canvas.pixels(box.height * (0.86 if foe.kind.is_boss else 0.6))
    canvas.panel(box, theme.NIGHT, theme.RULE)
    if is_met:
        canvas.glow(box.center, box.height / 2, theme.dimmed(foe.colour, 0.45))
        canvas.put(actor(foe.sprite, pixels, None, False, Mood.CALM, seconds), box.center)
    else:
        canvas.put(silhouette(foe.sprite, pixels), box.center)


def draw_words(canvas: Canvas, box: FRect, foe: Foe, record: Record | None) -> None:
    """With no `record`, it has not been met."""
    left, top, width = box.left, box.top, box.width
    zone = zone_name(DESCENT.zone_of(foe.number))
    if not record:
        canvas.text(_("Not met yet"), (left, top + 22), theme.LARGE, theme.FAINT, bold=True, max_width=width)
        canvas.text(zone, (left, top + 56), theme.SMALL, theme.FAINT, max_width=width)
        return
    canvas.text(_(foe.title), (left, top + 22), theme.LARGE, bold=True, max_width=width)
    canvas.text(
        _(foe.epithet) if foe.epithet else zone, (left, top + 56), theme.SMALL, foe.colour, max_width=width
    )
    rows = _record_rows(foe, record)
    y = box.bottom - 3 * _ROW_HEIGHT
    canvas.paragraph(_(foe.line), (left, top + 96), width, colour=theme.INK, max_height=y - top - 94)
    canvas.panel(FRect(left, y - 6, width, 2), theme.RULE, None)
    for place, (label, value) in enumerate(rows):
        middle = y + (place + 0.5) * _ROW_HEIGHT
        taken = canvas.digits(value, (box.right, middle), theme.BODY, align=RIGHT)
        canvas.text(label, (left, middle), theme.SMALL, theme.QUIET, max_width=width - taken - 12)


def _record_rows(foe: Foe, record: Record) -> list[tuple[str, str]]:
    rows = [(_("Times it caught you"), score_text(record.catches))] * foe.kind.catches
    if not foe.kind.is_boss:
        burnt = _("Times you burnt it"), score_text(record.burns)
        return [*rows, burnt, (_("Dashes through it"), score_text(record.dashes))]
    ticks = record.best_ticks or record.assisted_ticks
    label = _("Best time, with assists") if ticks and not record.best_ticks else _("Best time")
    return [*rows, (_("Wins"), score_text(record.wins)), (label, clock_text(ticks) if ticks else "–")]
