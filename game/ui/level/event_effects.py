"""Which particles each event throws."""

from statistics import fmean

from game.language import _, ngettext
from game.rules import events
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.state import State
from game.ui.draw import theme
from game.ui.level.camera import Spot, middle_of, spot_of
from game.ui.level.effects.particles import Particles
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.level.looks.loot import LOOT_LOOKS
from game.ui.level.moths.delivery import Landing
from game.ui.level.moths.sprites import ALARM_COLOUR
from game.ui.level.party.event_effects import throw_for_party
from game.ui.level.queries import is_party, most_laden

_TAG_CELLS = 0.7  # words rise from above the train's tag


def throw_particles(
    particles: Particles, level: Level, state: State, event: events.Event, lively: bool
) -> None:
    """Words tell the player something, so they show even when motion is reduced."""
    player = state.players[event.seat] if isinstance(event, events.PlayerEvent) else most_laden(state)
    flame = spot_of(player.runner.at)
    if is_party(state) and isinstance(event, events.PlayerEvent):
        throw_for_party(particles, state, event, lively)
    _say(particles, level, event, flame)
    if lively:
        _throw(particles, level, state, event, flame)


def throw_for_landing(particles: Particles, landing: Landing) -> None:
    particles.burst(landing.cell, theme.EMBER, 3, 4 + min(landing.number, 20) / 4)
    if landing.lights_lantern:
        particles.burst(landing.cell, theme.GOLD, 30, 7)
        particles.ring(landing.cell, theme.GOLD, 2.5)


def _say(particles: Particles, level: Level, event: events.Event, flame: Spot) -> None:
    if level.moths:
        flame = flame[0] - _TAG_CELLS, flame[1]
    match event:
        case events.Gathered(_, loot, cell, points) if loot not in (Loot.SPARK, Loot.MOTH):
            particles.say(
                cell, LOOT_LOOKS[loot].colour, f"+{points}" if points else _(LOOT_LOOKS[loot].title)
            )
        case events.ChainRose(_, multiplier):
            particles.say(flame, theme.EMBER, f"×{multiplier}")
        case events.NearMiss(_, points):
            particles.say(
                flame, theme.ICE, _("Near miss +{points}").format(points=points) if points else _("Near miss")
            )
        case events.ItemRefused():
            particles.say(flame, theme.QUIET, _("Not here"))
        case events.BlazeReady():
            particles.say(flame, theme.GOLD, _("Blaze ready"))
        case events.Delivered(_, cell, moths) if level.stats.moth_sparks and cell != level.exit:
            sparks = len(moths) * level.stats.moth_sparks
            words = ngettext("+{count} spark", "+{count} sparks", sparks).format(count=sparks)
            particles.say((flame[0] - _TAG_CELLS, flame[1]), theme.EMBER, words)
        case events.SparksReturned(cells) if cells:
            particles.say(flame, LOOT_LOOKS[Loot.SPARK].colour, _("The sparks are back"))
        case events.BlazeRefused():
            particles.say(flame, theme.QUIET, _("More sparks first"))
        case events.Caught(_, None):
            particles.say(flame, theme.ICE, _("Doused!"))
        case events.Enraged():
            particles.say(flame, theme.DANGER, _("Run for the exit!"))


def _throw(particles: Particles, level: Level, state: State, event: events.Event, flame: Spot) -> None:
    match event:
        case events.Gathered(_, Loot.SPARK, cell):
            particles.burst(cell, LOOT_LOOKS[Loot.SPARK].colour, 4, 2.5)
        case events.Gathered(_, Loot.MOTH, cell):
            particles.burst(cell, LOOT_LOOKS[Loot.MOTH].colour, 8, 3)
        case events.Gathered(_, loot, cell):
            particles.burst(cell, LOOT_LOOKS[loot].colour, 18)
            particles.ring(cell, LOOT_LOOKS[loot].colour, 1.3)
        case events.ExitOpened():
            particles.ring(level.exit, theme.GOLD, 3)
        case events.NearMiss():
            particles.ring(flame, theme.ICE, 1.5)
        case events.GateMoved(side):
            particles.burst(middle_of(side), theme.INK, 10, 2.5)
        case events.HedgeBurnt(_, side):
            particles.burst(middle_of(side), theme.EMBER, 22, 5)
        case events.HunterFell(hunter_id, at):
            particles.ring(spot_of(at), HUNTER_LOOKS[state.hunter(hunter_id).kind].colour, 1.4)
        case events.Breached() if level.breach:
            particles.burst(level.breach, theme.ICE, 40, 8)
            particles.ring(level.breach, theme.ICE, 2.5)
        case events.Caught(_, None):
            particles.burst(flame, theme.ICE, 40, 6)
            particles.ring(flame, theme.ICE, 2)
        case events.WallsChanged(cells):
            middle = fmean(row for row, _ in cells), fmean(col for _, col in cells)
            particles.burst(middle, theme.INK, 36, 6)
        case events.Froze():
            particles.ring(flame, theme.ICE, 6)
        case events.Caught(_, hunter_id):
            particles.burst(flame, theme.EMBER, 60, 9)
            if hunter_id is not None:
                particles.ring(flame, HUNTER_LOOKS[state.hunter(hunter_id).kind].colour, 2.5)
        case events.Escaped():
            particles.burst(flame, theme.GOLD, 70, 11)
            particles.ring(flame, theme.WHITE, 3.5)
        case events.Scattered(_, _, flights):
            if len(flights) > 2:  # a hunter that follows the train takes one every few ticks
                particles.ring(spot_of(flights[0][0]), ALARM_COLOUR, 1.6)
            for start, _end in flights:
                particles.burst(spot_of(start), ALARM_COLOUR, 3, 4)
        case events.BlazeReady():
            particles.ring(flame, theme.GOLD, 1.6)
        case events.Blazed():
            particles.burst(flame, theme.EMBER, 50, 14)
            particles.ring(flame, theme.GOLD, 5)
        case events.BlazeEnded():
            particles.burst(flame, theme.FAINT, 16, 3)
        case events.Burned(_, hunter_id, at, _, count):
            particles.burst(spot_of(at), theme.EMBER, 30, 8)
            particles.burst(spot_of(at), HUNTER_LOOKS[state.hunter(hunter_id).kind].colour, 20, 6)
            particles.ring(spot_of(at), theme.WHITE, 1.5 + min(count, 4) / 2)
        case events.BossCrashed(_, side):
            particles.burst(middle_of(side), theme.EMBER, 24, 9)
            particles.ring(middle_of(side), theme.INK, 3)
        case events.Returned(hunter_id):
            hunter = state.hunter(hunter_id)
            particles.ring(spot_of(hunter.at), HUNTER_LOOKS[hunter.kind].colour, 1.8)
        case events.Rekindled():
            particles.ring(flame, theme.ICE, 2.5)
