"""A seat's card in the lobby: its flame, shape and name on its own colour, and its controls."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.computer.strengths import Strength
from game.language import N_, _, pgettext
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas, Position
from game.ui.draw.seat_looks import SEAT_LOOKS, name_of, seat_badge
from game.ui.input import names
from game.ui.input.actions import Action, Device
from game.ui.input.party_roster import Person
from game.ui.input.seat_controls import KeyboardHalf, OnePad, control_label
from game.ui.level.actors.poses import Mood, seat_flame
from game.ui.scenes.party.wording import HALF_NAMES, occupant_text
from game.ui.shell.app import App
from game.ui.widgets.prompts import cap_width, draw_cap

HOP_SECONDS = 0.45
COLOUR_BUTTON, NAME_BUTTON = (Device.PAD, "x"), (Device.PAD, "y")
_FLAME_SIZE = 104
_FLAME_TOP, _LINES_TOP = 120, 198  # from the top of a card
_HOP_HEIGHT = 14
_LINE_HEIGHT = 26
_LINES_ENLARGEMENT = 1.15
_WAYS = Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT
_STRENGTHS = {  # a name, and the same as a seat's occupant
    # Translators: this and the next two are how well the computer plays.
    Strength.GENTLE: (N_("Gentle"), N_("Gentle computer")),
    Strength.STEADY: (N_("Steady"), N_("Steady computer")),
    Strength.FIERCE: (N_("Fierce"), N_("Fierce computer")),
}

Line = tuple[Device, Sequence[str], str]
"""Some controls, and what they do."""


def computer_text(strength: Strength) -> str:
    return _(_STRENGTHS[strength][1])


def draw_seat_card(
    canvas: Canvas, box: FRect, app: App, seat: int, seconds: float, hop_seconds: float
) -> None:
    occupant, identity = app.seating.occupants[seat], app.seating.identities[seat]
    if occupant is None:
        canvas.panel(box, theme.mix(theme.NIGHT, theme.PANEL, 0.5), theme.RAISED, 18)
        if seat == app.seating.next_seat():
            _draw_invitation(canvas, box, app, seconds)
        return
    look, (x, y), room = SEAT_LOOKS[identity.colour], box.topleft, box.width - 70
    canvas.panel(box, theme.mix(theme.PANEL, look.colour, 0.07), look.colour, 18)
    canvas.glow((box.centerx, y + _FLAME_TOP + 8), 100, theme.dimmed(look.colour, 0.42))
    canvas.put(seat_badge(identity, canvas.pixels(44)), (x + 33, y + 34))
    canvas.text(name_of(identity), (x + 62, y + 23), 26, look.ink, bold=True, max_width=room)
    canvas.text(occupant_text(occupant), (x + 63, y + 49), theme.SMALL, theme.QUIET, max_width=room)
    is_hopping = 0 < hop_seconds < HOP_SECONDS
    lift = _HOP_HEIGHT * math.sin(math.pi * hop_seconds / HOP_SECONDS) * is_hopping
    mood = Mood.HAPPY if is_hopping else Mood.CALM
    flame = seat_flame(identity, canvas.pixels(_FLAME_SIZE), mood, seconds + seat / 3)
    canvas.put(flame, (box.centerx, y + _FLAME_TOP - lift))
    if isinstance(occupant, Person):
        _draw_lines(canvas, _controls_of(app, occupant), box.move(0, _LINES_TOP))
    else:
        _draw_strength(canvas, occupant, (box.centerx, y + _LINES_TOP + 12))


def _draw_invitation(canvas: Canvas, box: FRect, app: App, seconds: float) -> None:
    controls = app.controls
    lines: list[Line] = [
        (Device.PAD, (names.label((Device.PAD, "a"), controls.family(controls.pad_in_use)),), _("Controller"))
    ]
    lines += [
        (Device.KEYBOARD, (control_label(controls, half, Action.ITEM),), _(HALF_NAMES[half]))
        for half in KeyboardHalf
        if app.seating.seat_of(half) is None
    ]
    glow = theme.mix(theme.GOLD, theme.EMBER, round(2 + 2 * math.sin(seconds * 4)) / 4)
    at = box.centerx, box.top + 92
    canvas.text(_("Press to join"), at, 26, glow, CENTRE, bold=True, max_width=box.width - 16)
    _draw_lines(canvas, lines, box.move(0, 140))


def _controls_of(app: App, person: Person) -> list[Line]:
    """What they do here. A keyboard half is also told how to run, as a pad need not be."""
    controls, device = app.controls, person.devices[0]
    if isinstance(device, OnePad):
        # Translators: what a button does in the lobby: change the colour, change the name, leave the seat.
        uses = (
            (COLOUR_BUTTON, _("colour")),
            (NAME_BUTTON, _("name")),
            ((Device.PAD, "b"), pgettext("a seat", "leave")),
        )
        family = controls.family(device.instance)
        return [(Device.PAD, [names.label(button, family)], words) for button, words in uses]
    keys = (
        (_WAYS, pgettext("verb", "run")),
        ([Action.ITEM], _("dash")),
        ([Action.BLAZE], pgettext("a seat", "leave")),
    )
    return [
        (Device.KEYBOARD, [control_label(controls, device, each) for each in actions], words)
        for actions, words in keys
    ]


def _draw_lines(canvas: Canvas, lines: list[Line], box: FRect) -> None:
    """From the top of the box: left-aligned with each other, and centred as a block."""
    large = Canvas(canvas.surface, canvas.unit * _LINES_ENLARGEMENT)
    middle, top, room = (each / _LINES_ENLARGEMENT for each in (box.centerx, box.top, box.width - 12))
    widths = (
        sum(cap_width(large, label) + 3 for label in labels)
        + large.text_width(words, theme.SMALL, theme.QUIET)
        for _, labels, words in lines
    )
    left = middle - min(room, max(widths) + 6) / 2
    for number, (device, labels, words) in enumerate(lines):
        x, y = left, top + number * _LINE_HEIGHT
        for label in labels:
            x += draw_cap(large, label, (x, y), device) + 3
        large.text(words, (x + 6, y), theme.SMALL, theme.QUIET, max_width=max(1, left + room - x - 5))


def _draw_strength(canvas: Canvas, strength: Strength, at: Position) -> None:
    x, y = at
    canvas.text(_(_STRENGTHS[strength][0]), at, 26, align=CENTRE, bold=True)
    for place in range(len(Strength)):
        colour = theme.GOLD if place <= list(Strength).index(strength) else theme.RULE
        canvas.panel(FRect(x - 57 + 39 * place, y + 26, 35, 10), colour, None, 4)
