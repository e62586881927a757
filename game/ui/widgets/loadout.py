"""What a run carries, as rows of a picture, a title and a line: charms, a depth, a peril and its prize."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.campaigns.descent.hardships import HARDSHIPS
from game.campaigns.descent.run.forks import Fork, Prize
from game.campaigns.descent.run.setup import DEPTHS
from game.language import N_, _
from game.rules.charm import Charm
from game.sessions.run.sharing import depth_title
from game.ui.draw import theme
from game.ui.draw.canvas import LEFT, LINE_SPACING, Canvas
from game.ui.draw.text import preferred
from game.ui.draw.theme import Colour
from game.ui.widgets.charms import charm_colour, draw_charm

ROW_HEIGHT = 66
_PRIZES = {
    Prize.LIFE: ("flame", N_("A life"), N_("Yours once the level is won.")),
    Prize.CHARM: ("talisman", N_("A rare charm"), N_("One more pick, once it is won.")),
    Prize.POINTS: ("star", N_("Double points"), N_("The level's points are doubled.")),
}
_LINE_SIZE = 16


class Row(NamedTuple):
    picture: Charm | str  # a charm's icon, or a sprite
    title: str
    line: str
    colour: Colour
    is_locked: bool = False
    share: float | None = None  # drawn as a bar


def charm_row(charm: Charm) -> Row:
    return Row(charm, _(charm.title), charm.line, charm_colour(charm))


def depth_rows(depth: int) -> list[Row]:
    """None at no depth. A few hardships are told in full, and more only named."""
    hardships = [HARDSHIPS[name] for name in DEPTHS[:depth]]
    told, named = (_(each.text) for each in hardships), (_(each.title) for each in hardships)
    line = " ".join(told) if depth <= 2 else " · ".join(named)
    return [Row(hardships[-1].sprite, depth_title(depth), line, theme.DANGER)] if hardships else []


def peril_rows(peril: Fork | None) -> list[Row]:
    """The hazard, and then the prize."""
    if not peril:
        return []
    hazard, (sprite, title, line) = HARDSHIPS[peril.hardship], _PRIZES[peril.prize]
    return [
        Row(hazard.sprite, _(hazard.title), _(hazard.text), theme.DANGER),
        Row(sprite, _(title), _(line), theme.GOLD),
    ]


def draw_rows(canvas: Canvas, box: FRect, rows: Sequence[Row], row_height: float = ROW_HEIGHT) -> float:
    """From the top of the box, closer together if they must be. Returns their height."""
    height = min(row_height, box.height / max(1, len(rows)))
    for place, row in enumerate(rows):
        draw_row(canvas, FRect(box.left, box.top + place * height, box.width, height), row)
    return height * len(rows)


def draw_row(canvas: Canvas, box: FRect, row: Row) -> None:
    size = min(box.height - 10, 64)
    at, left = (box.left + size / 2, box.centery), box.left + size + 12
    if isinstance(row.picture, Charm):
        draw_charm(canvas, row.picture, at, size, is_locked=row.is_locked)
    else:
        canvas.sprite(row.picture, at, size * 0.9, colour=row.colour)
    width, title_height = box.right - left, preferred(theme.SMALL) * 1.25
    line_height = canvas.paragraph_height(row.line, _LINE_SIZE, width, box.height - title_height)
    y = box.centery - line_height / 2
    used = canvas.text(row.title, (left, y), theme.SMALL, row.colour, bold=True, max_width=width) + 14
    if row.share is not None:
        canvas.bar(FRect(left + used, y - 3, width - used, 7), row.share, row.colour)
    line_at = left, y + (title_height + _LINE_SIZE * LINE_SPACING) / 2
    canvas.paragraph(
        row.line, line_at, width, _LINE_SIZE, theme.INK, LEFT, max_height=box.height - title_height
    )
