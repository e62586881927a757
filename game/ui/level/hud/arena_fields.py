"""The HUD's fields for an arena: the clock, the pace, and the race against the best run."""

import math

from pygame import FRect

from game.language import _
from game.rules.rush.clock import COUNTDOWN_TICKS, ticks_left
from game.rules.rush.pace import pace_multiplier
from game.rules.space import TICKS_PER_SECOND
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE
from game.ui.draw.text import clock_text, score_text
from game.ui.level.arena.edge_lamps import pace_colour
from game.ui.level.hud.fields import VALUE_SIZE, VALUE_Y, Field, Slot

_CLOCK_WIDTH = 96
_COUNT_SIZE = 46
_PACE_BAR_WIDTH = 76


def _draw_arena(slot: Slot) -> None:
    slot.label(_("RUSH"))
    colour = theme.mix(slot.look.edge, theme.WHITE, 0.55)
    slot.band.text(slot.look.name, (slot.x, VALUE_Y), VALUE_SIZE, colour, bold=True)


def _draw_clock(slot: Slot) -> None:
    """The last seconds are dark on red, and fill the band."""
    seconds = math.ceil(ticks_left(slot.level, slot.state.clock) / TICKS_PER_SECOND)
    band, ticks = slot.band, seconds * TICKS_PER_SECOND
    if ticks > COUNTDOWN_TICKS:
        slot.label(_("TIME LEFT"))
        colour = theme.GOLD if ticks <= 3 * COUNTDOWN_TICKS else theme.INK
        band.digits(clock_text(ticks)[:-2], (slot.x, VALUE_Y), VALUE_SIZE, colour)
    else:
        box = FRect(slot.x, 8, _CLOCK_WIDTH - 14, 56)
        band.panel(box, theme.DANGER, None, 12)
        band.digits(str(seconds), box.center, _COUNT_SIZE, theme.NIGHT, CENTRE)


def _draw_pace(slot: Slot) -> None:
    """The bar fills towards the next multiplier."""
    band, tuning, pace = slot.band, slot.level.tuning, slot.state.rush.pace
    is_top, colour = pace >= tuning.top_pace, pace_colour(pace / max(1, tuning.top_pace))
    width = slot.label(_("TOP PACE") if is_top else _("PACE"), colour if is_top else theme.QUIET)
    if pace and tuning.pace_fade_ticks and not is_top:
        slot.note(_("fades slowly"), width)
    width = band.digits(f"×{pace_multiplier(tuning, pace)}", (slot.x, VALUE_Y), VALUE_SIZE, colour)
    share = 1 if is_top else pace % tuning.pace_per_multiplier / tuning.pace_per_multiplier
    band.bar(FRect(slot.x + width + 6, VALUE_Y - 5, _PACE_BAR_WIDTH, 12), share, colour)


def _draw_lead(slot: Slot) -> None:
    if slot.best is None:
        return
    lead = slot.points - slot.best
    colour = theme.MINT if lead > 0 else theme.DANGER if lead < 0 else theme.QUIET
    slot.label(
        _("AHEAD OF BEST") if lead > 0 else _("BEHIND BEST") if lead < 0 else _("LEVEL WITH BEST"), colour
    )
    sign = "+" if lead > 0 else "\N{MINUS SIGN}" if lead < 0 else ""
    slot.band.digits(sign + score_text(abs(lead)), (slot.x, VALUE_Y), theme.BODY, colour)


ARENA = Field(176, _draw_arena)
CLOCK = Field(_CLOCK_WIDTH, _draw_clock)
PACE = Field(146, _draw_pace)
LEAD = Field(140, _draw_lead)
