"""The HUD with several seats: a panel for each, and what they share."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import _
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.party.minotaur import lunge_wait_ticks
from game.rules.party.standings import leaders
from game.rules.rush.pace import pace_multiplier
from game.rules.space import TICKS_PER_SECOND
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT
from game.ui.draw.seat_looks import SEAT_LOOKS, seat_badge
from game.ui.draw.text import clock_text, score_text
from game.ui.level.arena.edge_lamps import pace_colour
from game.ui.level.hud import fields as solo
from game.ui.level.hud.arena_fields import CLOCK
from game.ui.level.hud.fields import VALUE_SIZE, VALUE_Y, Field, Reading, Slot
from game.ui.level.looks.loot import LOOT_LOOKS
from game.ui.level.looks.seats import seat_ink
from game.ui.level.queries import embers, hunted_seat, meter_share

_PARTNER_WIDTH, _RIVAL_WIDTH, _WIDEST = 118, 184, 230
_TOP, _HEIGHT, _GAP = 6, 56, 8
_UPPER_Y, _LOWER_Y = 24, 49
_BADGE_SIZE, _BADGE_COLUMN = 30, 40
_METER_STEPS = 16
_FOR_ONE = (solo.PLACE, solo.TIME, solo.TRAIN, solo.METER, solo.ITEM)


class Panel(NamedTuple):
    points: int | None  # None where the score is shared
    moths: int
    meter_steps: int
    is_blazing: bool
    item: Loot | None
    is_computer: bool
    is_leader: bool
    is_ember: bool
    is_hunted: bool


def party_fields(level: Level, seats: int, usual: tuple[Field, ...]) -> list[Field]:
    """Rivals sit either side of the clock. Partners come after what is left of the `usual` fields."""
    width = _RIVAL_WIDTH if level.rules.has_rivals else _PARTNER_WIDTH
    panels = [Field(width, partial(_read_panel, seat), partial(_draw_panel, seat)) for seat in range(seats)]
    if level.rules.has_rivals:
        return [*panels[: seats // 2], _ROUND_CLOCK, _PACE, *panels[seats // 2 :]]
    shared = (
        solo.SCORE if field is solo.CHAINED_SCORE else field for field in usual if field not in _FOR_ONE
    )
    return [_LEVEL, *shared, *panels]


def _read_panel(seat: int, now: Reading) -> tuple[Panel]:
    level, state = now.level, now.state
    player, share = state.players[seat], 0.0
    if seat == level.minotaur_seat:
        share = 1 - lunge_wait_ticks(level.tuning, player, state.clock) / level.tuning.lunge_rest_ticks
    elif player.stats.blaze_sparks:
        share = meter_share(player)
    panel = Panel(
        player.score.points - now.points_to_come[seat] if level.rules.has_rivals else None,
        player.train.moths,
        int(share * _METER_STEPS),
        player.blaze.ticks_left > 0,
        player.item,
        seat in now.computers,
        level.rules.has_rivals and leaders(state.players) == (seat,),
        player.is_out and seat in embers(level, state),
        player.train.moths > 0 and seat == hunted_seat(level, state),
    )
    return (panel,)


def _draw_panel(seat: int, slot: Slot, panel: Panel) -> None:
    band, colour, width = slot.band, SEAT_LOOKS[seat].colour, min(_WIDEST, slot.width - _GAP)
    box = FRect(slot.x + (slot.width - _GAP - width) / 2, _TOP, width, _HEIGHT)
    band.panel(box, theme.mix(theme.PANEL, colour, 0.2 if panel.is_leader else 0.08), colour, 10)
    badge_x, left, right = box.left + _BADGE_COLUMN / 2 + 1, box.left + _BADGE_COLUMN, box.right - 8
    badge = seat_badge(seat, band.pixels(_BADGE_SIZE))
    band.put(badge, (badge_x, _UPPER_Y + 1 if panel.is_computer else box.centery))
    if panel.is_computer:
        band.text(_("CPU"), (badge_x, _LOWER_Y + 1), theme.TINY - 1, theme.QUIET, CENTRE, bold=True)
    if panel.is_ember:
        band.text(_("Help!"), (left, box.centery), theme.SMALL, theme.DANGER, bold=True)
        return
    if panel.item:
        band.sprite(LOOT_LOOKS[panel.item].sprite, (right - 4, _UPPER_Y), 18)
    elif panel.is_leader:
        band.sprite("crown", (right - 10, _UPPER_Y - 1), 24)
    if panel.points is None:
        band.sprite("moth_resting", (left + 8, _UPPER_Y), 17)
        band.digits(str(panel.moths), (left + 17, _UPPER_Y), theme.SMALL, seat_ink(seat))
    else:
        band.digits(score_text(panel.points), (left, _UPPER_Y), theme.BODY)
        right = _draw_train(slot, seat, panel, right)
    is_ready = panel.meter_steps == _METER_STEPS
    fill = theme.WHITE if panel.is_blazing else theme.GOLD if is_ready else theme.EMBER
    thickness = 11 if is_ready or panel.is_blazing else 7
    band.bar(
        FRect(left, _LOWER_Y - thickness / 2, right - left, thickness), panel.meter_steps / _METER_STEPS, fill
    )


def _draw_train(slot: Slot, seat: int, panel: Panel, right: float) -> float:
    """A rival's train, beside the Minotaur's head if that is after it. Returns where the meter must end."""
    is_minotaur, band = seat == slot.level.minotaur_seat, slot.band
    if is_minotaur:
        band.sprite("minotaur", (right - 11, _LOWER_Y - 2), 26)
        return right - 30
    band.sprite("minotaur" if panel.is_hunted else "moth_resting", (right - 34, _LOWER_Y - 1), 20)
    colour = theme.DANGER if panel.is_hunted else seat_ink(seat)
    band.digits(str(panel.moths), (right + 2, _LOWER_Y - 1), theme.SMALL, colour, RIGHT)
    return right - 50


def _draw_level(slot: Slot, clock: int) -> None:
    origin = slot.level.origin
    slot.label(_("LEVEL {number}").format(number=origin.number) if origin else _("TIME"))
    slot.band.digits(clock_text(clock)[:-2], (slot.x, VALUE_Y), VALUE_SIZE)


def _draw_pace(slot: Slot, multiplier: int) -> None:
    tuning = slot.level.tuning
    slot.label(_("PACE"))
    colour = pace_colour(multiplier / pace_multiplier(tuning, tuning.top_pace))
    slot.band.digits(f"×{multiplier}", (slot.x, VALUE_Y), VALUE_SIZE, colour)


_LEVEL = Field(
    88, lambda now: (now.state.clock // TICKS_PER_SECOND * TICKS_PER_SECOND,), _draw_level, stretches=False
)
_ROUND_CLOCK = replace(CLOCK, stretches=False)
_PACE = Field(
    60,
    lambda now: (pace_multiplier(now.level.tuning, now.state.rush.pace),),
    _draw_pace,
    lambda level: level.tuning.top_pace,
    stretches=False,
)
