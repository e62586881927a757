"""The HUD with several seats: a panel for each, and what they share."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.language import _
from game.rules.level import Level
from game.rules.party.standings import leaders
from game.rules.rush.pace import pace_multiplier
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT
from game.ui.draw.seat_looks import SEAT_LOOKS, seat_badge
from game.ui.draw.text import clock_text, score_text
from game.ui.level.arena.edge_lamps import pace_colour
from game.ui.level.hud import fields as solo
from game.ui.level.hud.arena_fields import CLOCK
from game.ui.level.hud.fields import VALUE_SIZE, VALUE_Y, Field, Slot
from game.ui.level.looks.flames import seat_ink
from game.ui.level.looks.loot import LOOT_LOOKS
from game.ui.level.queries import embers, hunted_seat, lunge_share, meter_share

_PARTNER_WIDTH, _RIVAL_WIDTH, _WIDEST = 118, 184, 230
_TOP, _HEIGHT, _GAP = 6, 56, 8
_UPPER_Y, _LOWER_Y = 24, 49
_BADGE_SIZE, _BADGE_COLUMN = 30, 40
_FOR_ONE = (solo.PLACE, solo.TIME, solo.TRAIN, solo.METER, solo.ITEM)


def party_fields(level: Level, seats: int, usual: tuple[Field, ...]) -> list[Field]:
    """Rivals sit either side of the clock. Partners come after what is left of the `usual` fields."""
    width = _RIVAL_WIDTH if level.rules.has_rivals else _PARTNER_WIDTH
    panels = [Field(width, partial(_draw_panel, seat)) for seat in range(seats)]
    if level.rules.has_rivals:
        return [*panels[: seats // 2], _ROUND_CLOCK, _PACE, *panels[seats // 2 :]]
    shared = (
        solo.SCORE if field is solo.CHAINED_SCORE else field for field in usual if field not in _FOR_ONE
    )
    return [_LEVEL, *shared, *panels]


def _draw_panel(seat: int, slot: Slot) -> None:
    level, state, player = slot.level, slot.state, slot.state.players[seat]
    is_leader = level.rules.has_rivals and leaders(state.players) == (seat,)
    band, colour, width = slot.band, SEAT_LOOKS[seat].colour, min(_WIDEST, slot.width - _GAP)
    box = FRect(slot.x + (slot.width - _GAP - width) / 2, _TOP, width, _HEIGHT)
    band.panel(box, theme.mix(theme.PANEL, colour, 0.2 if is_leader else 0.08), colour, 10)
    badge_x, left, right = box.left + _BADGE_COLUMN / 2 + 1, box.left + _BADGE_COLUMN, box.right - 8
    badge = seat_badge(seat, band.pixels(_BADGE_SIZE))
    band.put(badge, (badge_x, _UPPER_Y + 1 if seat in slot.computers else box.centery))
    if seat in slot.computers:
        band.text(_("CPU"), (badge_x, _LOWER_Y + 1), theme.TINY - 1, theme.QUIET, CENTRE, bold=True)
    if seat in embers(level, state):
        band.text(_("Help!"), (left, box.centery), theme.SMALL, theme.DANGER, bold=True)
        return
    if player.item:
        band.sprite(LOOT_LOOKS[player.item].sprite, (right - 4, _UPPER_Y), 18)
    elif is_leader:
        band.sprite("crown", (right - 10, _UPPER_Y - 1), 24)
    if level.rules.has_rivals:
        points = player.score.points - slot.deliveries.points_to_come()[seat]
        band.digits(score_text(points), (left, _UPPER_Y), theme.BODY)
        right = _draw_train(slot, seat, right)
    else:
        band.sprite("moth_resting", (left + 8, _UPPER_Y), 17)
        band.digits(str(player.train.moths), (left + 17, _UPPER_Y), theme.SMALL, seat_ink(seat))
    share = lunge_share(level, state, seat) if seat == level.minotaur_seat else meter_share(player)
    fill = theme.WHITE if player.blaze.ticks_left else theme.GOLD if share == 1 else theme.EMBER
    thickness = 11 if share == 1 or player.blaze.ticks_left else 7
    band.bar(FRect(left, _LOWER_Y - thickness / 2, right - left, thickness), share, fill)


def _draw_train(slot: Slot, seat: int, right: float) -> float:
    """A rival's train, beside the Minotaur's head if that is after it. Returns where the meter must end."""
    band, is_hunted = slot.band, seat == hunted_seat(slot.level, slot.state)
    if seat == slot.level.minotaur_seat:
        band.sprite("minotaur", (right - 11, _LOWER_Y - 2), 26)
        return right - 30
    band.sprite("minotaur" if is_hunted else "moth_resting", (right - 34, _LOWER_Y - 1), 20)
    colour = theme.DANGER if is_hunted else seat_ink(seat)
    band.digits(
        str(slot.state.players[seat].train.moths), (right + 2, _LOWER_Y - 1), theme.SMALL, colour, RIGHT
    )
    return right - 50


def _draw_level(slot: Slot) -> None:
    origin = slot.level.origin
    slot.label(_("LEVEL {number}").format(number=origin.number) if origin else _("TIME"))
    slot.band.digits(clock_text(slot.state.clock)[:-2], (slot.x, VALUE_Y), VALUE_SIZE)


def _draw_pace(slot: Slot) -> None:
    tuning = slot.level.tuning
    multiplier = pace_multiplier(tuning, slot.state.rush.pace)
    slot.label(_("PACE"))
    colour = pace_colour(multiplier / pace_multiplier(tuning, tuning.top_pace))
    slot.band.digits(f"×{multiplier}", (slot.x, VALUE_Y), VALUE_SIZE, colour)


_LEVEL = Field(88, _draw_level, stretches=False)
_ROUND_CLOCK = replace(CLOCK, stretches=False)
_PACE = Field(60, _draw_pace, lambda level: level.tuning.top_pace, stretches=False)
