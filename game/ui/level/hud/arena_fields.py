"""The HUD's fields for an arena: the clock, the pace, and the race against the best run or the rivals."""

import math
from functools import partial

from game.language import _
from game.rules.modes import Team
from game.rules.party.standings import leading_team, team_points
from game.rules.rush.clock import COUNTDOWN_TICKS, is_fever, ticks_left
from game.rules.rush.pace import pace_multiplier
from game.rules.space import TICKS_PER_SECOND
from game.ui.draw import theme
from game.ui.draw.seat_looks import identity_in, seat_look, seat_name
from game.ui.draw.text import clock_text, score_text
from game.ui.level.arena.edge_lamps import pace_colour
from game.ui.level.hud.fields import Facts, Field, Reading

_FEVER_PLATE = (104, 30, 8)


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
    if is_fever(facts.level, facts.state.clock):
        label = _("FEVER ×{times}").format(times=tuning.fever_times)
        return Reading(
            label, f"×{pace_multiplier(tuning, now)}", theme.WHITE, share=share, plate=_FEVER_PLATE
        )
    return Reading(label, f"×{pace_multiplier(tuning, now)}", colour, share=share)


def lead(facts: Facts) -> Reading | None:
    if facts.standing.best is None:
        return None
    if (ahead := facts.standing.score + facts.state.points - facts.standing.best) < 0:
        return Reading(_("BEHIND BEST"), "\N{MINUS SIGN}" + score_text(-ahead), theme.DANGER)
    if ahead:
        return Reading(_("AHEAD OF BEST"), "+" + score_text(ahead), theme.MINT)
    return Reading(_("LEVEL WITH BEST"), "0", theme.QUIET)


def for_rivals(teams: tuple[Team, ...]) -> tuple[Field, ...]:
    """Their scores, on either side of the clock."""
    scores = [partial(_rival, team) for team in teams]
    return *scores[: len(teams) // 2], _bare_clock, *scores[len(teams) // 2 :]


def _bare_clock(facts: Facts) -> Reading:
    """A turn is too short for any warning before its last seconds."""
    reading = clock(facts)
    return reading if reading.plate == theme.DANGER else Reading("", reading.value)


def _rival(team: Team, facts: Facts) -> Reading:
    level, players, to_come = facts.level, facts.state.players, facts.deliveries.points_to_come()
    is_leading = leading_team(level, players) == team
    return Reading(
        seat_name(level, team[0]) if len(team) == 1 else "",
        score_text(team_points(team, players) - sum(to_come[seat] for seat in team)),
        # Translators: a seat that the computer plays.
        note=_("CPU") if facts.standing.computers.issuperset(team) else "",
        plate=theme.mix(theme.PANEL, seat_look(level, team[0]).colour, 0.28 if is_leading else 0.12),
        sprites=("crown",) * is_leading,
        badges=tuple(identity_in(level, seat) for seat in team),
        scorers=team,
    )
