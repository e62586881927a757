"""A charm's icon, its card, and a build in a row. Each family has its own shape as well as its own colour."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.language import N_, NC_, _
from game.rules.charm import Charm, Family
from game.ui.draw import sprites, theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import CENTRE, LEFT, LINE_SPACING, Canvas, Position
from game.ui.draw.theme import Colour, css, mix


class FamilyLook(NamedTuple):
    title: str
    colour: Colour  # never gold, which in a level is the goal's alone
    outline: str  # an SVG path, in a square of 100


FAMILY_LOOKS = {
    # Translators: a family of charms, for the line of moths that follows the flame.
    Family.TRAIN: FamilyLook(N_("Train"), (196, 172, 255), "M50 5a46 46 0 0 0 0 92a46 46 0 0 0 0-92z"),
    Family.BLAZE: FamilyLook(
        N_("Blaze"),
        (255, 128, 48),
        "M50 3Q56 15 70 19L84 9Q84 26 91 40A43 43 0 1 1 9 40Q16 26 16 9L30 19Q44 15 50 3z",
    ),
    Family.DASH: FamilyLook(NC_("family of charms", "Dash"), theme.DASH, "M19 11H97L81 91H3z"),
    Family.LANTERN: FamilyLook(N_("Lantern"), theme.MINT, "M50 3L90 26V95H10V26z"),
    Family.CURSE: FamilyLook(N_("Curse"), (255, 96, 200), "M5 6L30 13H70L95 6L89 66L50 97L11 66z"),
}

_DRAWING_SHARE = 0.66  # of the icon's width
_DRAWING_MIDDLE = (0.5, 0.52)
_SPARKLE = '<path d="M83 0Q86 14 100 17Q86 20 83 34Q80 20 66 17Q80 14 83 0z" fill="#fff" stroke="#060914"/>'
_ROW_PITCH = 1.14  # icons
_CARD_MARGIN = 14
_CARD_FOOT = 28  # of an upright card, kept clear for the charms that it bears on


def charm_colour(charm: Charm) -> Colour:
    return FAMILY_LOOKS[charm.family].colour


def charm_icon(charm: Charm, pixels: int, *, is_locked: bool = False) -> Surface:
    """A locked one shows only its family."""
    return _icon("" if is_locked else charm.name, charm.family, charm.is_rare and not is_locked, pixels)


def draw_charm(canvas: Canvas, charm: Charm, at: Position, size: float, *, is_locked: bool = False) -> None:
    canvas.put(charm_icon(charm, canvas.pixels(size), is_locked=is_locked), at)


def draw_build(
    canvas: Canvas, build: Sequence[Charm], at: Position, size: float, align: float = CENTRE, slots: int = 0
) -> list[FRect]:
    """Icons in a row, then a dot for each of `slots` that is empty. Returns the box of every place."""
    places, pitch = max(len(build), slots), size * _ROW_PITCH
    left = at[0] - align * (pitch * (places - 1) + size)
    boxes = [FRect(left + place * pitch, at[1] - size / 2, size, size) for place in range(places)]
    for charm, box in zip(build, boxes, strict=False):
        draw_charm(canvas, charm, box.center, size)
    for box in boxes[len(build) :]:
        canvas.panel(box.scale_by(0.3), None, theme.RULE, size)
    return boxes


def draw_charm_card(
    canvas: Canvas, charm: Charm, box: FRect, *, is_chosen: bool = False, locked_line: str = ""
) -> None:
    """Upright in a tall box (about 250 by 300), and with its icon at the left in a wide one (420 by 90).

    `locked_line` hides the charm, and says how to unlock it.
    """
    colour = theme.FAINT if locked_line else charm_colour(charm)
    if is_chosen:  # it stands out in shape as well as colour
        canvas.panel(box.inflate(8, 8), colour, None, 18)
        canvas.panel(box, mix(theme.PANEL, colour, 0.13), None)
    else:
        canvas.panel(box, theme.PANEL, mix(theme.PANEL, colour, 0.45))
    inside = box.inflate(-2 * _CARD_MARGIN, -2 * _CARD_MARGIN)
    if box.width > 1.6 * box.height:
        size, align = min(inside.height + 8, 96), LEFT
        icon_at = inside.left + size / 2, inside.centery
        words = FRect(inside.left + size + 12, box.top + 8, inside.width - size - 12, box.height - 16)
    else:
        size, align = min(0.42 * inside.height, 128), CENTRE
        icon_at = inside.centerx, inside.top + 6 + size / 2
        words = FRect(
            inside.left, inside.top + size + 16, inside.width, inside.height - size - 16 - _CARD_FOOT
        )
    if is_chosen and align == CENTRE:
        canvas.glow(icon_at, 0.62 * size + _CARD_MARGIN, theme.dimmed(colour, 0.4))
    draw_charm(canvas, charm, icon_at, size, is_locked=bool(locked_line))
    title = _("Locked") if locked_line else _(charm.title)
    _draw_words(canvas, title, locked_line or charm.line, words, colour, align)


def _draw_words(canvas: Canvas, title: str, line: str, box: FRect, colour: Colour, align: float) -> None:
    """The line is set as large as will fit. Beside an icon the words are centred from top to bottom."""
    title_height = theme.BODY * LINE_SPACING
    room = box.height - title_height
    height = title_height + canvas.paragraph_height(line, theme.SMALL, box.width, room)
    x, top = box.left + align * box.width, box.centery - height / 2 if align == LEFT else box.top
    canvas.text(title, (x, top + title_height / 2), theme.BODY, colour, align, bold=True, max_width=box.width)
    at = x, top + title_height + theme.SMALL * LINE_SPACING / 2
    canvas.paragraph(line, at, box.width, theme.SMALL, theme.INK, align, max_height=room)


@cached
def _icon(name: str, family: Family, is_rare: bool, pixels: int) -> Surface:
    colour = FAMILY_LOOKS[family].colour if name else theme.RULE
    icon = sprites.render_tile(_frame(FAMILY_LOOKS[family].outline, colour, is_rare), pixels)
    side = round(pixels * (_DRAWING_SHARE if name else 0.5))
    drawing = sprites.sprite(f"charm_{name}" if name else "padlock", side, (), colour)
    icon.blit(drawing, drawing.get_rect(center=pygame.Vector2(_DRAWING_MIDDLE) * pixels))
    return icon


def _frame(outline: str, colour: Colour, is_rare: bool) -> str:
    """A rare one is lit from within, and has a white rim and a sparkle."""
    middle, edge = (mix(theme.NIGHT, colour, share) for share in ((0.16, 0.62) if is_rare else (0.2, 0.08)))
    rim = theme.WHITE if is_rare else colour
    return (
        '<radialGradient id="inside" gradientUnits="userSpaceOnUse" cx="50" cy="52" r="50">'
        f'<stop offset=".45" stop-color="{css(middle)}"/><stop offset="1" stop-color="{css(edge)}"/>'
        f'</radialGradient><path d="{outline}" fill="url(#inside)" stroke="{css(rim)}" stroke-width="5"'
        f' stroke-linejoin="round"/>{_SPARKLE if is_rare else ""}'
    )
