"""A seat's card: its flame, shape and name on its own colour, and in the lobby its controls."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.computer.strengths import Strength
from game.language import N_, _
from game.rules.modes import Identity
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas, Position
from game.ui.draw.seat_looks import SEAT_LOOKS, name_of, seat_badge
from game.ui.input import names
from game.ui.input.actions import Action, Device
from game.ui.input.party_roster import Occupant, Person
from game.ui.input.seat_controls import KeyboardHalf, OnePad, control_label
from game.ui.level.actors.poses import Mood, seat_flame
from game.ui.shell.app import App
from game.ui.widgets.prompts import cap_width, draw_cap

HOP_SECONDS = 0.45
FLAME_SIZE = 112
FLAME_TOP = 122  # from the top of a card to the flame's middle
_GAP, _WIDEST = 16, 290
_HOP_HEIGHT = 14
_LINE_HEIGHT = 28
_WAYS = Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT
_STRENGTHS = {  # a name, and the same as a seat's occupant
    Strength.GENTLE: (N_("Gentle"), N_("Gentle computer")),
    Strength.STEADY: (N_("Steady"), N_("Steady computer")),
    Strength.FIERCE: (N_("Fierce"), N_("Fierce computer")),
}
_HOW_IT_PLAYS = {
    Strength.GENTLE: N_("Sees you late, and often takes a wrong turn."),
    Strength.STEADY: N_("A little late to see you, and seldom lost."),
    Strength.FIERCE: N_("Greedy, quick to see, and never lost."),
}
_HALVES = {KeyboardHalf.LEFT: N_("Left keys"), KeyboardHalf.RIGHT: N_("Right keys")}

Line = tuple[Device, Sequence[str], str]
"""Some controls, and what they do."""


def card_boxes(row: FRect, count: int) -> list[FRect]:
    width = min(_WIDEST, (row.width - _GAP * (count - 1)) / count)
    left = row.centerx - (count * (width + _GAP) - _GAP) / 2
    return [FRect(left + place * (width + _GAP), row.top, width, row.height) for place in range(count)]


def occupant_text(occupant: Occupant | None) -> str:
    match occupant:
        case Person((OnePad(),)):
            return _("Controller")
        case Person((KeyboardHalf() as half,)):
            return _(_HALVES[half])
        case Person():
            return _("Keyboard")
    return _("Computer") if occupant else ""


def computer_text(strength: Strength) -> str:
    return _(_STRENGTHS[strength][1])


def draw_card(canvas: Canvas, box: FRect, identity: Identity, occupant: Occupant | None) -> None:
    """All but the flame and what goes below it."""
    look, (x, y) = SEAT_LOOKS[identity.colour], box.topleft
    if not occupant:
        canvas.panel(box, theme.mix(theme.NIGHT, theme.PANEL, 0.5), theme.RAISED, 18)
        return
    canvas.panel(box, theme.mix(theme.PANEL, look.colour, 0.07), look.colour, 18)
    canvas.glow((box.centerx, y + FLAME_TOP + 8), 106, theme.dimmed(look.colour, 0.42))
    canvas.put(seat_badge(identity, canvas.pixels(38)), (x + 32, y + 31))
    canvas.text(
        name_of(identity), (x + 58, y + 22), theme.BODY, theme.mix(look.colour, theme.WHITE, 0.3), bold=True
    )
    canvas.text(occupant_text(occupant), (x + 59, y + 44), theme.TINY, theme.QUIET)


def draw_seat_card(
    canvas: Canvas, box: FRect, app: App, seat: int, seconds: float, hop_seconds: float
) -> None:
    occupant = app.seating.occupants[seat]
    draw_card(canvas, box, app.seating.identities[seat], occupant)
    at, below = (box.centerx, box.top + FLAME_TOP), (box.centerx, box.top + 204)
    if occupant is None:
        _draw_vacancy(canvas, app, seat, at, below, seconds)
        return
    is_hopping = 0 < hop_seconds < HOP_SECONDS
    lift = _HOP_HEIGHT * math.sin(math.pi * hop_seconds / HOP_SECONDS) * is_hopping
    mood = Mood.HAPPY if is_hopping else Mood.CALM
    flame = seat_flame(app.seating.identities[seat], canvas.pixels(FLAME_SIZE), mood, seconds + seat / 3)
    canvas.put(flame, (at[0], at[1] - lift))
    if isinstance(occupant, Person):
        _draw_lines(canvas, _controls_of(app, occupant), below)
    else:
        _draw_strength(canvas, occupant, below, box.width - 32)


def _draw_vacancy(canvas: Canvas, app: App, seat: int, at: Position, below: Position, seconds: float) -> None:
    if seat != app.seating.next_seat():
        return
    controls = app.controls
    lines: list[Line] = [
        (Device.PAD, (names.label((Device.PAD, "a"), controls.family(controls.pad_in_use)),), _("Controller"))
    ]
    lines += [
        (Device.KEYBOARD, (control_label(controls, half, Action.ITEM),), _(_HALVES[half]))
        for half in KeyboardHalf
        if app.seating.seat_of(half) is None
    ]
    glow = theme.mix(theme.GOLD, theme.EMBER, round(2 + 2 * math.sin(seconds * 4)) / 4)
    canvas.text(_("Press to join"), (below[0], below[1] - 12), theme.BODY, glow, CENTRE, bold=True)
    _draw_lines(canvas, lines, (below[0], below[1] + 22))


def _controls_of(app: App, person: Person) -> list[Line]:
    controls, device = app.controls, person.devices[0]
    blaze, dash = (control_label(controls, device, action) for action in (Action.BLAZE, Action.ITEM))
    if isinstance(device, OnePad):
        kind, ways = Device.PAD, [_("Stick")]
        leave = names.label((kind, "b"), controls.family(device.instance))
    else:
        kind, ways, leave = Device.KEYBOARD, [control_label(controls, device, way) for way in _WAYS], blaze
    in_play = (kind, ways, _("run")), (kind, [dash], _("dash or item")), (kind, [blaze], _("blaze"))
    # A control is shown only with what it does now. The level names the blaze's whenever it is ready.
    return [*(line for line in in_play if line[1] != [leave]), (kind, [leave], _("leave this seat"))]


def _draw_lines(canvas: Canvas, lines: list[Line], top: Position) -> None:
    """Left-aligned with each other, and centred as a block."""
    widths = (
        sum(cap_width(canvas, label) + 3 for label in labels) + canvas.text_width(words, 16, theme.QUIET)
        for _, labels, words in lines
    )
    left = top[0] - (max(widths) + 6) / 2
    for number, (device, labels, words) in enumerate(lines):
        x, y = left, top[1] + number * _LINE_HEIGHT
        for label in labels:
            x += draw_cap(canvas, label, (x, y), device) + 3
        canvas.text(words, (x + 6, y), 16, theme.QUIET)


def _draw_strength(canvas: Canvas, strength: Strength, at: Position, width: float) -> None:
    x, y = at
    canvas.text(_(_STRENGTHS[strength][0]), (x, y - 4), theme.BODY, align=CENTRE, bold=True)
    for place in range(len(Strength)):
        colour = theme.GOLD if place <= list(Strength).index(strength) else theme.RULE
        canvas.panel(FRect(x - 45 + 31 * place, y + 18, 27, 7), colour, None, 3)
    canvas.paragraph(_(_HOW_IT_PLAYS[strength]), (x, y + 48), width, 16, align=CENTRE)
