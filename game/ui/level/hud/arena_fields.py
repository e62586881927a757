"""The HUD's fields for an arena: the clock, the pace, and the race against the best run or the rivals."""

import math
from functools import partial

from game.language import _
from game.rules.party.standings import leaders
from game.rules.rush.clock import COUNTDOWN_TICKS, ticks_left
from game.rules.rush.pace import pace_multiplier
from game.rules.space import TICKS_PER_SECOND
from game.ui.draw import theme
from game.ui.draw.seat_looks import SEAT_LOOKS
from game.ui.draw.text import clock_text, score_text
from game.ui.level.arena.edge_lamps import pace_colour
from game.ui.level.hud.fields import Facts, Field, Reading


def clock(facts: Facts) -> Reading:
    """The last seconds are dark on red."""
    seconds = math.ceil(ticks_left(facts.level, facts.state.clock) / TICKS_PER_SECOND)
    if (ticks := seconds * TICKS_PER_SECOND) <= COUNTDOWN_TICKS:
        return Reading("", str(seconds), theme.NIGHT, plate=theme.DANGER)
    colour = theme.DANGER if ticks <= 3 * COUNTDOWN_TICKS else theme.INK
    return Reading(_("TIME LEFT"), clock_text(ticks)[:-2], colour)


def pace(facts: Facts) -> Reading:
    """The bar fills towards the next multiplier."""
    tuning, now = facts.level.tuning, facts.state.rush.pace
    is_top, colour = now >= tuning.top_pace, pace_colour(now / max(1, tuning.top_pace))
    share = 1 if is_top else now % tuning.pace_per_multiplier / tuning.pace_per_multiplier
    label = _("TOP PACE") if is_top else _("PACE FADES") if now and tuning.pace_fade_ticks else _("PACE")
    return Reading(label, f"×{pace_multiplier(tuning, now)}", colour, share=share)


def lead(facts: Facts) -> Reading | None:
    if facts.standing.best is None:
        return None
    if (ahead := facts.points - facts.standing.best) < 0:
        return Reading(_("BEHIND BEST"), "\N{MINUS SIGN}" + score_text(-ahead), theme.DANGER)
    if ahead:
        return Reading(_("AHEAD OF BEST"), "+" + score_text(ahead), theme.MINT)
    return Reading(_("LEVEL WITH BEST"), "0", theme.QUIET)


def for_rivals(seats: int) -> tuple[Field, ...]:
    """Their scores, on either side of the clock."""
    scores = [partial(_rival, seat) for seat in range(seats)]
    return *scores[: seats // 2], clock, *scores[seats // 2 :]


def _rival(seat: int, facts: Facts) -> Reading:
    is_leader = leaders(facts.state.players) == (seat,)
    points = facts.state.players[seat].score.points - facts.deliveries.points_to_come()[seat]
    return Reading(
        _("CPU") if seat in facts.standing.computers else "",
        score_text(points),
        sprites=("crown",) * is_leader,
        plate=theme.mix(theme.PANEL, SEAT_LOOKS[seat].colour, 0.3 if is_leader else 0.12),
        seat=seat,
    )
