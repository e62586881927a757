"""The fields that the HUD can show. Each turns the run into a `Reading`, and `bar.py` draws that.

`goals.py` says which fields each goal has. The blaze's meter is not among them: it rings the flame.
"""

import math
from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from game.campaigns.names import short_zone_name
from game.language import _, pgettext
from game.maze.search import distances
from game.rules.goal_phases.climb import leader
from game.rules.goal_phases.vigil import night_ticks_left
from game.rules.goals import is_exit_open
from game.rules.level import Level
from game.rules.modes import Identity
from game.rules.player.counting import count_train
from game.rules.player.lanterns import delivery_at
from game.rules.player.trains import is_whole
from game.rules.scoring import multiplier
from game.rules.space import TICKS_PER_SECOND, nearest_cell
from game.rules.state import State
from game.rules.tick import Tick
from game.ui.draw import theme
from game.ui.draw.text import clock_text, score_text
from game.ui.level.ground.corridors.bands import zone_at
from game.ui.level.looks.bosses import boss_look
from game.ui.level.moths.delivery import Deliveries
from game.ui.level.queries import good_train, is_night_stalled, most_laden, steps_to_water

_LIVES_SHOWN = 3
_steps_to = lru_cache(1)(distances)
_WATER_STEPS = 12  # by corridor; further water leaves its bar empty


@dataclass(frozen=True)
class Standing:
    """What the HUD shows from beyond this one run."""

    score: int = 0
    lives: int | None = None  # None is endless, or not in play
    best: int | None = None  # the best run's score at this point
    computers: frozenset[int] = frozenset()  # the seats that they play


class Facts(NamedTuple):
    """All that a field may show."""

    level: Level
    state: State
    deliveries: Deliveries
    standing: Standing

    @property
    def points(self) -> int:
        """Without those of deliveries that are still being counted out."""
        return self.standing.score + self.state.points - sum(self.deliveries.points_to_come())


class Reading(NamedTuple):
    """From the left: players' badges, the sprites, the value, and the label over a note or a bar."""

    label: str
    value: str = ""
    colour: theme.Colour = theme.INK
    sprites: tuple[str, ...] = ()
    note: str = ""
    share: float | None = None  # of the bar
    plate: theme.Colour | None = None  # behind it all
    badges: tuple[Identity, ...] = ()
    scorers: Container[int] = ()  # the seats whose totals fly to it


Field = Callable[[Facts], Reading | None]
"""It gives None where it does not apply, and then takes no room."""


def time(facts: Facts) -> Reading:
    clock, par = facts.state.clock, facts.level.par_ticks
    if to_beat := next((ticks for ticks in facts.level.medal_ticks if clock <= ticks), 0):
        return Reading(_("TIME"), clock_text(clock), note=_("medal {time}").format(time=clock_text(to_beat)))
    note = _("par {time}").format(time=clock_text(par)[:-2]) if par else ""
    return Reading(_("TIME"), clock_text(clock), theme.QUIET if 0 < par < clock else theme.INK, note=note)


def score(facts: Facts) -> Reading:
    """It glows while a delivery's total rolls in."""
    colour = theme.FIRE if any(each.share_paid for each in facts.deliveries.shown) else theme.INK
    return Reading(_("SCORE"), score_text(facts.points), colour, scorers=range(len(facts.state.players)))


def chained_score(facts: Facts) -> Reading:
    """While a chain lasts, its multiplier and the time that it has left."""
    tuning, chain = facts.level.tuning, facts.state.players[0].score
    if (factor := multiplier(tuning, chain)) == 1:
        return score(facts)
    share = (chain.chain_until - facts.state.clock) / tuning.chain_ticks
    return Reading(f"×{factor}", score_text(facts.points), theme.EMBER, share=share)


def keys(facts: Facts) -> Reading | None:
    return _progress(_("KEYS"), "key", facts.state.tally.keys, facts.level.key_count)


def gems(facts: Facts) -> Reading | None:
    reading = _progress(_("GEMS"), "gem", facts.state.gems, len(facts.level.gems))
    return reading and reading._replace(colour=theme.MINT)


def lanterns(facts: Facts) -> Reading | None:
    return _progress(_("LANTERNS"), "lantern", facts.deliveries.needs().count(0), len(facts.level.lanterns))


def water(facts: Facts) -> Reading:
    """A count to the breach, and then a bar that fills as the water nears."""
    state, flood = facts.state, facts.state.world.water
    if not flood.wet:
        seconds = max(1, math.ceil((flood.rises_at - state.clock) / TICKS_PER_SECOND))
        return Reading(_("TO THE FLOOD"), _countdown(seconds), theme.ICE, ("drop",))
    steps = steps_to_water(state, _WATER_STEPS)
    colour = theme.DANGER if steps <= _WATER_STEPS // 4 else theme.ICE
    return Reading(_("WATER"), "", colour, ("drop",), share=1 - steps / _WATER_STEPS)


def flood(facts: Facts) -> Reading:
    """The lantern that opens the exit while that is unlit, and then the water."""
    reading, needs = water(facts), facts.deliveries.needs()
    if not any(needs):
        return reading
    note = "" if facts.state.world.water.wet else _("flood in {time}").format(time=reading.value)
    return Reading(_("LANTERN"), f"{needs.count(0)}/{len(needs)}", theme.GOLD, ("lantern",), note)


def queen(facts: Facts) -> Reading:
    """How far she still is from the exit."""
    level, her = facts.level, facts.state.queen
    if not (her and level.queen):
        return Reading(pgettext("where the queen must go", "HOME"), "", theme.QUIET, ("queen",), share=1)
    steps, index = _steps_to(level.maze, level.exit), level.maze.index
    share = 1 - steps[index(nearest_cell(her.runner.at))] / max(1, steps[index(level.queen)])
    label = _("QUEEN") if her.is_following else _("ASLEEP")
    return Reading(label, "", theme.GOLD, ("queen",), share=min(1.0, max(0.0, share)))


def dawn(facts: Facts) -> Reading:
    level, tally = facts.level, facts.state.tally
    seconds = math.ceil(night_ticks_left(level, tally) / TICKS_PER_SECOND)
    is_stalled = is_night_stalled(level, facts.state)
    label, colour = (_("DAWN WAITS"), theme.DANGER) if is_stalled else (_("TO DAWN"), theme.GOLD)
    return Reading(
        label,
        _countdown(seconds),
        colour,
        ("dawn",),
        share=1 - seconds * TICKS_PER_SECOND / level.tuning.dawn_ticks,
    )


def beacon(facts: Facts) -> Reading:
    """How many moths the train is still short of."""
    if not (needs := min(filter(None, facts.state.tally.needs), default=0)):
        # Translators: lanterns that are alight.
        return Reading(_("LIT"), "", theme.QUIET, ("beacon",), share=1)
    moths = min(needs, most_laden(facts.state).train.moths)
    label, value = (_("MORE MOTHS"), str(needs - moths)) if moths < needs else (_("READY"), "")
    return Reading(label, value, theme.GOLD, ("beacon",), share=moths / needs)


def height(facts: Facts) -> Reading:
    """Of the highest flame in a climb, with the zone that it is in."""
    level, players = facts.level, facts.state.players
    row = nearest_cell(players[leader(players)].runner.at)[0]
    share = min(1.0, max(0.0, 1 - row / max(1, level.start[0])))
    return Reading(short_zone_name(zone_at(level.maze, row)).upper(), "", theme.GOLD, ("dawn",), share=share)


def swarm(facts: Facts) -> Reading:
    state = facts.state
    moths = facts.level.swarm + state.tally.moths + sum(player.train.moths for player in state.players)
    return Reading(_("MOTHS"), score_text(moths), sprites=("moth_resting",))


def boss(facts: Facts) -> Reading:
    """A pip for each wound that it can still take."""
    wounds, total = facts.state.tally.wounds, len(facts.level.boss_phases)
    pip = boss_look(facts.level).sprite if facts.level.boss else "boss_pip"
    pips = (pip,) * (total - wounds) + ("boss_pip_lost",) * wounds
    return Reading(_(boss_look(facts.level).hud_label), sprites=pips)


def train(facts: Facts) -> Reading:
    """Its length against the star's while it is short of that, and what it would pay if delivered now."""
    level, state, player = facts.level, facts.state, most_laden(facts.state)
    moths, asked = player.train.moths, good_train(level)
    points = _worth(level, state, state.players.index(player)) if moths else 0
    note = "+" + score_text(points) if points else ""
    if is_whole(level.tuning, player):  # shown apart, since a dash would lose it
        note = f"+{score_text(points // 2)} ×2"
    if not level.rules.is_timed and asked <= state.tally.longest_train:
        asked = 0  # the star is won
    purpose = _("FOR PACE") if level.rules.has_pace else _("FOR A STAR")
    label, value = (purpose, f"{moths}/{asked}") if moths < asked else (_("MOTHS"), str(moths))
    return Reading(
        label,
        value,
        theme.MINT if 0 < asked <= moths else theme.INK,
        ("moth_resting",),
        note,
    )


def _worth(level: Level, state: State, seat: int) -> int:
    """At the nearest place that would take the train, since some charms pay by the place."""
    tick, player = Tick(level, state), state.players[seat]
    takers = [lantern.cell for lantern, needs in zip(level.lanterns, state.tally.needs, strict=True) if needs]
    if level.rules.has_exit and is_exit_open(level, state.tally):
        takers.append(level.exit)
    cell = min(takers, key=partial(math.dist, nearest_cell(player.runner.at)), default=level.exit)
    return count_train(tick, seat, delivery_at(tick, cell, player.train.moths)).points


def lives(facts: Facts) -> Reading | None:
    if (left := facts.standing.lives) is None:
        return None
    if left > _LIVES_SHOWN:
        return Reading(_("LIVES"), f"×{left}", sprites=("flame",))
    return Reading(_("LIVES"), sprites=("flame",) * left)


def _countdown(seconds: int) -> str:
    return clock_text(seconds * TICKS_PER_SECOND)[:-2]


def _progress(label: str, sprite: str, done: int, total: int) -> Reading | None:
    colour = theme.GOLD if done < total else theme.QUIET
    return Reading(label, f"{done}/{total}", colour, (sprite,)) if total else None
